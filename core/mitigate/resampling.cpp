#include "core/mitigate/resampling.hpp"

#include <ranges>

#include "core/random.hpp"
#include "core/table/concatenate.hpp"
#include "core/table/weights.hpp"

namespace biaslab {
namespace {

std::vector<double> readRowWeights(const Table& table, const std::optional<std::string>& weight) {
  if (!weight) return std::vector<double>(table.getRowCount(), 1);
  (void)readWeights(table.getColumn(*weight));  // Validates the weights.
  return {std::from_range, table.getColumn(*weight).getNumbers()};
}

/// Each group's weight deficit relative to the largest group.
class GroupDeficits {
 public:
  GroupDeficits(const CategoryCodes& groups, std::span<const double> weights) : sizes_(groups.count + 1) {
    for (size_t row = 0; row < weights.size(); ++row) sizes_[groups.codes[row]] += weights[row];
    largest_ = std::ranges::max(sizes_);
  }

  /// Zero for an empty group.
  [[nodiscard]] double getDeficit(size_t group) const {
    const double deficit = largest_ - sizes_[group];
    return sizes_[group] > 0 && deficit > kRelativeTolerance * largest_ ? deficit : 0;
  }
  [[nodiscard]] bool isAnyPositive() const {
    return std::ranges::any_of(std::views::iota(size_t{0}, sizes_.size()),
                               [&](size_t group) { return getDeficit(group) > 0; });
  }
  /// The number of complete copies of the group whose total weight is within its deficit.
  [[nodiscard]] double countWholeCopies(size_t group) const {
    return getDeficit(group) > 0 ? std::floor(getDeficit(group) / sizes_[group] + kRelativeTolerance) : 0;
  }
  /// Adds up to `weight` to the group, and returns the weight added.
  double addWeight(size_t group, double weight) {
    const double addedWeight = std::min(weight, getDeficit(group));
    sizes_[group] += addedWeight;
    return addedWeight;
  }

 private:
  static constexpr double kRelativeTolerance = 1e-10;

  std::vector<double> sizes_;
  double largest_;
};

Table setWeightColumn(const Table& table, const std::optional<std::string>& weight,
                      std::vector<double> weights) {
  return weight ? table.withColumn(Column::fromNumbers(*weight, std::move(weights))) : table;
}

}  // namespace

bool hasSmallerGroup(const Table& table, const CategoryCodes& groups,
                     const std::optional<std::string>& weight) {
  return GroupDeficits(groups, readRowWeights(table, weight)).isAnyPositive();
}

Table duplicateSmallerGroups(const Table& table, CategoryCodes& groups,
                             const std::optional<std::string>& weight, uint32_t seed) {
  std::vector<double> weights = readRowWeights(table, weight);
  GroupDeficits deficits(groups, weights);
  if (!deficits.isAnyPositive()) throw Error("noSmallerGroup");
  std::vector<std::vector<uint32_t>> members(groups.count);
  for (const uint32_t row : Random(seed).drawPermutation(table.getRowCount()))
    members[groups.codes[row]].push_back(row);

  std::vector<uint32_t> rows(table.getRowCount());
  std::iota(rows.begin(), rows.end(), 0);
  for (uint32_t group = 0; group < groups.count; ++group) {
    // With weights, the complete copies are added in one step, regardless of their count.
    const double wholeCopies = weight ? deficits.countWholeCopies(group) : 0;
    for (const uint32_t row : members[group]) deficits.addWeight(group, wholeCopies * weights[row]);
    for (size_t index = 0;
         deficits.getDeficit(group) > 0 || (wholeCopies > 0 && index < members[group].size()); ++index) {
      const uint32_t row = members[group][index % members[group].size()];
      const double addedWeight = wholeCopies * weights[row] + deficits.addWeight(group, weights[row]);
      rows.push_back(row);
      weights.push_back(addedWeight);
      groups.codes.push_back(group);
    }
  }
  return setWeightColumn(table.selectRows(rows), weight, std::move(weights));
}

Table collectSmallerGroups(const Table& table, const KnownGroups& groups, const Table& extraRows,
                           const std::optional<std::string>& weight) {
  std::vector<double> weights = readRowWeights(table, weight);
  GroupDeficits deficits(groups.encodeGroups(table), weights);
  if (!deficits.isAnyPositive()) throw Error("noSmallerGroup");
  const CategoryCodes extraGroups = groups.encodeGroups(extraRows);
  const std::vector<double> extraWeights = readRowWeights(extraRows, weight);
  std::vector<uint32_t> addedRows;
  for (uint32_t row = 0; row < extraRows.getRowCount(); ++row) {
    const double addedWeight = deficits.addWeight(extraGroups.codes[row], extraWeights[row]);
    if (addedWeight == 0) continue;
    addedRows.push_back(row);
    weights.push_back(addedWeight);
  }
  if (addedRows.empty()) throw Error("nothingToCollect");
  std::vector<Column> columns;
  for (const Column& column : table.getColumns())
    columns.push_back(
        concatenateColumns(column, extraRows.getColumn(column.getName()).selectRows(addedRows)));
  return setWeightColumn(Table(std::move(columns)), weight, std::move(weights));
}

size_t correctLabels(TrainingSet& training, const Labels& truth, double share, uint32_t seed) {
  requireBetween("share", share, 0, 1);
  if (truth.absentPositive) throw Error(*truth.absentPositive);
  Random random(seed);
  size_t changedCount = 0;
  for (size_t row = 0; row < truth.answers.size(); ++row) {
    Answer& label = training.labels.answers[row];
    if (!random.drawBernoulli(share) || label == kUnknown || truth.answers[row] == kUnknown) continue;
    changedCount += std::exchange(label, truth.answers[row]) == truth.answers[row] ? 0 : 1;
  }
  return changedCount;
}

std::vector<std::array<double, 2>> sumOutcomeWeights(const TrainingSet& training,
                                                     const CategoryCodes& groups) {
  std::vector<std::array<double, 2>> weights(groups.count);
  for (size_t row = 0; row < groups.codes.size(); ++row) {
    const Answer answer = training.labels.answers[row];
    if (answer != kUnknown) weights[groups.codes[row]][answer] += training.getWeight(row);
  }
  return weights;
}

std::vector<std::array<double, 2>> reweighRows(TrainingSet& training, const CategoryCodes& groups) {
  std::vector<std::array<double, 2>> factors = sumOutcomeWeights(training, groups);
  std::array<double, 2> outcomeTotals{};
  for (const auto& group : factors)
    outcomeTotals = {outcomeTotals[kNo] + group[kNo], outcomeTotals[kYes] + group[kYes]};
  for (auto& group : factors) {
    const double share = (group[kNo] + group[kYes]) / (outcomeTotals[kNo] + outcomeTotals[kYes]);
    for (const Answer answer : {kNo, kYes})
      group[answer] = group[answer] > 0 ? share * outcomeTotals[answer] / group[answer] : NAN;
  }

  std::vector<double> weights(groups.codes.size());
  for (size_t row = 0; row < weights.size(); ++row) {
    const Answer answer = training.labels.answers[row];
    if (answer != kUnknown) weights[row] = training.getWeight(row) * factors[groups.codes[row]][answer];
  }
  training.setWeights(readWeights(Column::fromNumbers("", std::move(weights))));
  return factors;
}

}  // namespace biaslab
