#include "core/audit/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "core/audit/significance.hpp"

namespace biaslab {

bool isComparable(const Rate& rate) { return rate.whole.weight > 0 && !rate.isTooFew(); }

size_t countComparable(std::span<const Rate> rates) { return std::ranges::count_if(rates, isComparable); }

size_t countComparablePairs(std::span<const Rate> rates) {
  const size_t groupCount = countComparable(rates);
  return groupCount * (groupCount - 1) / 2;
}

ComparisonFamily::ComparisonFamily(size_t comparisonCount)
    : comparisonCount_(std::max<size_t>(1, comparisonCount)),
      criticalValue_(comparisonCount > 1 ? getCriticalValue(kSignificanceLevel / comparisonCount) : kZ95) {}

double ComparisonFamily::adjustP(double p) const { return std::min(1.0, p * comparisonCount_); }

Estimate ComparisonFamily::getAdjustedInterval(const Rate& rate) const {
  // Below this count of either class, the uncorrected interval undercovers.
  constexpr double kMinUncorrectedCount = 10;
  const double rarerCount =
      std::min(*rate.getShare(), 1 - *rate.getShare()) * rate.whole.getEffectiveRowCount();
  return *rate.getEstimate(criticalValue_, std::round(rarerCount) < kMinUncorrectedCount ? 0.5 : 0);
}

Direction ComparisonFamily::getDirection(const Rate& rate, const Rate& reference) const {
  const std::optional<Estimate> estimate = rate.getEstimate();
  const std::optional<Estimate> referenceEstimate = reference.getEstimate();
  if (!estimate || !referenceEstimate) return Direction::Undefined;
  if (rate.isTooFew() || reference.isTooFew()) return Direction::TooFew;
  const Direction direction = getIntervalDirection(computeDifference(*estimate, *referenceEstimate));
  return direction != Direction::Unclear && isSignificant(getConservativeP(rate, reference))
             ? direction
             : Direction::Unclear;
}

Gap::Gap(const Rate& rate, const Rate& reference, const ComparisonFamily& family)
    : direction(family.getDirection(rate, reference)) {
  if (direction == Direction::Undefined) return;
  difference = computeDifference(*rate.getEstimate(), *reference.getEstimate());
  ratio = computeRatio(*rate.getEstimate(), *reference.getEstimate());
  if (direction != Direction::TooFew) adjustedP = family.adjustP(getConservativeP(rate, reference));
}

std::vector<Gap> compareWithReference(std::span<const Rate> rates, size_t referenceIndex) {
  const ComparisonFamily family(std::max<size_t>(1, countComparable(rates)) - 1);
  std::vector<Gap> gaps;
  gaps.reserve(rates.size());
  for (const Rate& rate : rates) gaps.emplace_back(rate, rates[referenceIndex], family);
  return gaps;
}

Finding classifyGap(double low, double high, double tolerance) {
  if (low > tolerance) return Finding::Unmet;
  return high <= tolerance ? Finding::Met : Finding::TooClose;
}

Finding classifyDifference(const Estimate& difference, double tolerance) {
  return classifyGap(std::max(difference.low, -difference.high), std::max(difference.high, -difference.low),
                     tolerance);
}

GapBounds::GapBounds(std::span<const Rate> minimums, std::span<const Rate> maximums,
                     const ComparisonFamily& family) {
  struct Intervals {
    size_t index;
    Estimate minimum;
    Estimate maximum;
    Estimate adjustedMinimum;
    Estimate adjustedMaximum;
  };
  std::vector<Intervals> groups;
  for (size_t index = 0; index < minimums.size(); ++index) {
    if (!isComparable(minimums[index])) continue;
    groups.push_back({index, *minimums[index].getEstimate(), *maximums[index].getEstimate(),
                      family.getAdjustedInterval(minimums[index]),
                      family.getAdjustedInterval(maximums[index])});
  }

  for (const Intervals& higher : groups) {
    for (const Intervals& lower : groups) {
      if (higher.index == lower.index) continue;
      // The first operand of each condition is a cheap bound that skips most pairs.
      if (higher.maximum.high - lower.minimum.low > high)
        high = std::max(high, computeDifference(higher.maximum, lower.minimum).high);
      if (higher.minimum.low - lower.maximum.value <= low ||
          computeDifference(higher.minimum, lower.maximum).low <= 0)
        continue;
      const double limit =
          std::max(0.0, computeDifference(higher.adjustedMinimum, lower.adjustedMaximum).low);
      if (significantPair && limit <= low) continue;
      if (family.getDirection(minimums[higher.index], maximums[lower.index]) != Direction::Higher) continue;
      significantPair = {higher.index, lower.index};
      low = limit;
    }
  }
}

}  // namespace biaslab
