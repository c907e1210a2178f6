#include "core/mitigate/repair.hpp"

#include <numeric>

#include "core/audit/attacker.hpp"
#include "core/audit/contingency.hpp"
#include "core/learn/normalized_weights.hpp"
#include "core/progress.hpp"

namespace biaslab {
namespace {

/// The dependence of `target` on the group, conditional on `condition`, as a z-score.
double measureDependence(const CategoryCodes& target, const CategoryCodes* condition,
                         const CategoryCodes& groups, Frequencies frequencies) {
  const size_t cellSize = size_t{target.count} * groups.count;
  const size_t cellCount = condition == nullptr ? 1 : condition->count;
  // Cells of one or two rows would be overfitted.
  if (condition != nullptr && cellCount * target.count > groups.codes.size()) return 0;
  std::vector<double> counts(cellCount * cellSize);
  for (size_t row = 0; row < groups.codes.size(); ++row)
    counts[(condition == nullptr ? 0 : condition->codes[row]) * cellSize + target.codes[row] * groups.count +
           groups.codes[row]] += getFrequency(frequencies, row);
  double chiSquared = 0;
  double degreesOfFreedom = 0;
  for (size_t cell = 0; cell < cellCount; ++cell) {
    const auto table = Contingency::fromCounts({counts.data() + cell * cellSize, cellSize}, groups.count);
    chiSquared += table.chiSquared;
    degreesOfFreedom += table.getDegreesOfFreedom();
  }
  return degreesOfFreedom > 0 ? (chiSquared - degreesOfFreedom) / std::sqrt(2 * degreesOfFreedom) : 0;
}

/// Repairs the feature with the highest z-score until all are below `kMinZScore`.
std::vector<QuantileRepair> repairDependencies(Table& table, const std::vector<std::string>& features,
                                               const CategoryCodes& groups, uint32_t seed,
                                               Frequencies frequencies) {
  constexpr double kMinZScore = 4;
  constexpr size_t kRoundsPerFeature = 5;
  const size_t count = features.size();
  std::vector<CategoryCodes> featureCodes;
  featureCodes.reserve(count);
  for (const std::string& name : features)
    featureCodes.push_back(encodeDeciles(table.getColumn(name), frequencies));

  // Indexed by target, then by conditioning feature. The diagonal is unconditional. NaN marks a stale entry.
  std::vector<double> zScores(count * count, NAN);
  std::vector<QuantileRepair> steps;
  while (steps.size() < kRoundsPerFeature * count) {
    for (size_t pair = 0; pair < zScores.size(); ++pair) {
      const auto [target, condition] = std::pair(pair / count, pair % count);
      if (std::isnan(zScores[pair]))
        zScores[pair] =
            measureDependence(featureCodes[target], condition == target ? nullptr : &featureCodes[condition],
                              groups, frequencies);
    }
    const size_t maxIndex = std::ranges::max_element(zScores) - zScores.begin();
    if (zScores[maxIndex] < kMinZScore) break;
    const auto [target, condition] = std::pair(maxIndex / count, maxIndex % count);
    const Column* conditionColumn = condition == target ? nullptr : &table.getColumn(features[condition]);
    steps.emplace_back(table.getColumn(features[target]), conditionColumn, groups, seed, steps.size() + 1,
                       frequencies);
    table = steps.back().transformTable(table, groups);
    featureCodes[target] = encodeDeciles(table.getColumn(features[target]), frequencies);
    for (size_t other = 0; other < count; ++other)
      zScores[target * count + other] = zScores[other * count + target] = NAN;
    reportProgress(steps.size(), kRoundsPerFeature * count);
  }
  return steps;
}

/// The weights, scaled to sum to their effective sample size. A row is repaired as a unit, so it is one
/// observation regardless of its weight.
std::vector<double> scaleToEffectiveSize(const Table& table, const std::optional<std::string>& weight) {
  if (!weight) return {};
  std::vector<double> weights = NormalizedWeights(table.getColumn(*weight)).getFrequencies();
  const double scale = std::accumulate(weights.begin(), weights.end(), 0.0) /
                       std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
  for (double& value : weights) value *= scale;
  return weights;
}

}  // namespace

Repair::Repair(Table table, std::vector<std::string> features, const KnownGroups& groups, double target,
               uint32_t seed, const std::optional<std::string>& weight) {
  constexpr double kMaxRows = 30'000;
  requireBetween("repair", target, 0.5, 1);
  if (table.getRowCount() > kMaxRows)
    table = table.selectRows(
        splitRows(table.getRowCount(), std::clamp(kMaxRows / table.getRowCount(), 0.01, 0.99), seed).test);
  const CategoryCodes groupCodes = groups.encodeGroups(table);
  const auto runAttack = [&] {
    Attack result(table, features, groupCodes,
                  {.seed = seed, .maxRows = 4500, .trees = 20, .weight = weight});
    if (!result.auc) throw Error("tooFewToAttack", {static_cast<double>(Attack::kMinGroupRows)});
    aucAfter = *result.auc;
    return result;
  };
  const auto runInProgressPart = [](double index, auto runTask) {
    const ProgressPart part(index, 3);
    return runTask();
  };

  runInProgressPart(0, runAttack);
  aucBefore = aucAfter;
  if (aucBefore.value <= target) return;
  steps = runInProgressPart(1, [&] {
    return repairDependencies(table, features, groupCodes, seed, scaleToEffectiveSize(table, weight));
  });
  for (Attack lastAttack = runInProgressPart(2, runAttack); aucAfter.value > target && !features.empty();
       lastAttack = runInProgressPart(2, runAttack)) {
    const auto strongestProxy = features.begin() + (std::ranges::max_element(lastAttack.importances) -
                                                    lastAttack.importances.begin());
    dropped.push_back(*strongestProxy);
    features.erase(strongestProxy);
  }
}

std::set<std::string> Repair::listChangedFeatures() const {
  std::set<std::string> names;
  for (const QuantileRepair& step : steps) names.insert(step.getName());
  for (const std::string& name : dropped) names.erase(name);
  return names;
}

}  // namespace biaslab
