#include "core/mitigate/quantile_repair.hpp"

#include "core/random.hpp"

namespace biaslab {
namespace {

/// A missing value or an unseen category is the level after the last.
uint32_t getLevel(const Feature& feature, const FeatureReader& reader, size_t row) {
  return reader.getColumn().isMissing(row) ? feature.categories.size() : reader.getLevel(row);
}

double mapMissingToInfinity(double value) { return std::isnan(value) ? INFINITY : value; }

/// Moves rows from a level in which their group is over-represented to one in which it is under-represented.
uint32_t reassignLevel(uint32_t level, std::span<const double> groupDistribution,
                       std::span<const double> pooled, double draw) {
  const double excess = groupDistribution[level] - pooled[level];
  double remainder = draw * groupDistribution[level] - pooled[level];
  if (remainder <= 0) return level;
  const auto getDeficit = [&](size_t other) {
    return std::max(0.0, pooled[other] - groupDistribution[other]);
  };
  double totalDeficit = 0;
  for (size_t other = 0; other < groupDistribution.size(); ++other) totalDeficit += getDeficit(other);
  remainder *= totalDeficit / excess;
  for (uint32_t other = 0; other < groupDistribution.size(); ++other) {
    remainder -= getDeficit(other);
    if (remainder <= 0) return other;
  }
  return level;
}

}  // namespace

double QuantileRepair::Distribution::matchQuantile(double value, const Distribution& source,
                                                   double draw) const {
  const auto equal = std::ranges::equal_range(source.values, mapMissingToInfinity(value));
  const double quantile = std::lerp(source.cumulativeShares[equal.begin() - source.values.begin()],
                                    source.cumulativeShares[equal.end() - source.values.begin()], draw);
  const size_t above = std::ranges::upper_bound(cumulativeShares, quantile) - cumulativeShares.begin();
  const double quantileValue = values[std::min(above, values.size()) - 1];
  return std::isinf(quantileValue) ? NAN : quantileValue;
}

QuantileRepair::QuantileRepair(const Column& target, const Column* condition, const CategoryCodes& groups,
                               uint32_t seed, uint32_t stream, Frequencies frequencies)
    : target_(Feature::fromColumn(target)), seed_(seed), stream_(stream) {
  CategoryCodes cells{std::vector<uint32_t>(target.size()), 1};
  if (condition != nullptr) {
    condition_ = Feature::fromColumn(*condition);
    givenUpperBounds_ = computeBandUpperBounds(*condition, 10, frequencies);
    cells = encodeColumn(*condition, givenUpperBounds_);
  }
  distributions_.assign(cells.count, std::vector<Distribution>(groups.count + 1));
  std::vector<uint32_t> rows(target.size());
  std::iota(rows.begin(), rows.end(), 0);
  if (target.isNumber()) rows = getSortedRows(target.getRanking());
  for (const uint32_t row : rows) {
    for (const uint32_t group : {groups.codes[row], groups.count}) {
      auto& [values, cumulativeShares, levelShares] = distributions_[cells.codes[row]][group];
      if (target.isNumber()) {
        if (values.empty()) cumulativeShares.push_back(0);
        values.push_back(mapMissingToInfinity(target.getNumbers()[row]));
        cumulativeShares.push_back(cumulativeShares.back() + getFrequency(frequencies, row));
      } else {
        levelShares.resize(target.getCategories().size() + 1);
        levelShares[target.getCodes()[row]] += getFrequency(frequencies, row);
      }
    }
  }
  for (std::vector<Distribution>& cell : distributions_) {
    for (auto& [values, cumulativeShares, levelShares] : cell) {
      const double total = values.empty() ? std::accumulate(levelShares.begin(), levelShares.end(), 0.0)
                                          : cumulativeShares.back();
      for (double& share : values.empty() ? levelShares : cumulativeShares) share /= total;
    }
  }
}

std::vector<uint32_t> QuantileRepair::assignCells(const Table& table) const {
  std::vector<uint32_t> cells(table.getRowCount(), distributions_.size() - 1);
  if (!condition_) return cells;
  const FeatureReader reader(*condition_, table);
  if (reader.getColumn().getMissingCount() == table.getRowCount()) return cells;
  if (condition_->kind == ColumnKind::Number)
    return encodeColumn(reader.getColumn(), givenUpperBounds_).codes;
  for (size_t row = 0; row < cells.size(); ++row) cells[row] = getLevel(*condition_, reader, row);
  return cells;
}

Table QuantileRepair::transformTable(const Table& table, const CategoryCodes& groups) const {
  const FeatureReader reader(target_, table);
  const std::vector<uint32_t> cells = assignCells(table);
  const bool isNumber = target_.kind == ColumnKind::Number;
  Random random(seed_, stream_);
  std::vector<double> numbers;
  std::vector<uint32_t> codes;
  for (size_t row = 0; row < table.getRowCount(); ++row) {
    const Distribution& groupDistribution = distributions_[cells[row]][groups.codes[row]];
    const Distribution& pooled = distributions_[cells[row]].back();
    const bool isUnchanged = groupDistribution.isEmpty() || &groupDistribution == &pooled;
    const double draw = random.drawUniform();
    if (isNumber) {
      numbers.push_back(isUnchanged ? reader.getNumber(row)
                                    : pooled.matchQuantile(reader.getNumber(row), groupDistribution, draw));
    } else {
      const uint32_t level = getLevel(target_, reader, row);
      codes.push_back(isUnchanged
                          ? level
                          : reassignLevel(level, groupDistribution.levelShares, pooled.levelShares, draw));
    }
  }
  if (isNumber)
    return table.withColumn(Column::fromNumbers(getName(), std::move(numbers), {.format = target_.format}));
  return table.withColumn(Column::fromCategories(getName(), target_.categories, std::move(codes)));
}

}  // namespace biaslab
