#include "core/audit/selection_bias.hpp"

#include <algorithm>
#include <array>

#include "core/learn/tree/criterion.hpp"

namespace biaslab {
namespace {

constexpr double kMinCategoryCount = 12;

/// Counts distinct rows. Weights and bootstrap copies are not independent evidence.
Contingency tabulateOutcomes(std::span<const Tally> tallies) {
  std::array<double, 2> classTotals{};
  std::array<double, 2> classRatioSums{};
  std::vector<double> rowTotals;
  rowTotals.reserve(tallies.size());
  for (const Tally& tally : tallies) {
    const double rowTotal = rowTotals.emplace_back(tally.rowCount);
    const std::array<double, 2> counts{rowTotal - tally.yesRowCount, 1.0 * tally.yesRowCount};
    for (size_t label = 0; label < 2; ++label) {
      classTotals[label] += counts[label];
      classRatioSums[label] += counts[label] * counts[label] / rowTotal;
    }
  }
  return {rowTotals, classTotals, classRatioSums[0] / classTotals[0] + classRatioSums[1] / classTotals[1]};
}

double correctGain(const Split& split, const Histogram& histogram, bool (*isNoise)(const Contingency&)) {
  std::vector<Tally> tallies;
  tallies.reserve(histogram.bins.size() + 1);
  for (const Bin& bin : histogram.bins) tallies.push_back(bin.tally);
  if (histogram.missing.rowCount > 0) tallies.push_back(histogram.missing);
  if (tallies.size() <= 2) return split.gain;

  const Contingency table = tabulateOutcomes(tallies);
  if (isNoise(table)) return GainScorer::kNotAllowed;
  const double corrected = table.getEquivalentChiSquared();
  const double observed = tabulateOutcomes(split.branches).chiSquared;
  return corrected < observed ? split.gain * corrected / observed : split.gain;
}

}  // namespace

bool isHighCardinalityNoise(const Contingency& table) {
  constexpr double kSignificanceLevel = 0.002;
  if (table.rowCount < kMinCategoryCount) return false;
  // The p-value is expensive to compute, and outside these bounds its comparison with the significance level
  // is already determined.
  const double statistic = table.getEquivalentChiSquared();
  return statistic < 4 || (statistic < 16 && table.getPValue() > kSignificanceLevel);
}

double correctSelectionBias(const Split& split, const Histogram& histogram) {
  return correctGain(split, histogram, isHighCardinalityNoise);
}

double correctScreenedSelectionBias(const Split& split, const Histogram& histogram) {
  return correctGain(split, histogram, [](const Contingency& table) {
    return table.rowCount >= kMinCategoryCount && table.getEquivalentChiSquared() < 1;
  });
}

}  // namespace biaslab
