#include "core/audit/estimate.hpp"

#include <algorithm>
#include <cmath>

namespace biaslab {

std::optional<Estimate> Rate::getEstimate(double criticalValue, double continuityCorrection) const {
  if (whole.weight <= 0) return std::nullopt;
  const double value = part.weight / whole.weight;
  const double rowCount = whole.getEffectiveRowCount();
  const double squaredCriticalValue = criticalValue * criticalValue;
  const auto getLimit = [&](double sign) {
    const double share = value + sign * continuityCorrection / rowCount;
    if (sign < 0 ? share <= 0 : share >= 1) return sign < 0 ? 0.0 : 1.0;
    const double halfWidth =
        criticalValue * std::sqrt(rowCount * share * (1 - share) + squaredCriticalValue / 4);
    return (rowCount * share + squaredCriticalValue / 2 + sign * halfWidth) /
           (rowCount + squaredCriticalValue);
  };
  return Estimate{value, getLimit(-1), getLimit(1)};
}

Estimate computeDifference(const Estimate& rate, const Estimate& reference) {
  // Not std::hypot, whose overflow guard is slow: this runs for every pair of up to 1,000 groups.
  const auto combineMargins = [](double first, double second) {
    return std::sqrt(first * first + second * second);
  };
  const double value = rate.value - reference.value;
  return {value, value - combineMargins(rate.value - rate.low, reference.high - reference.value),
          value + combineMargins(rate.high - rate.value, reference.value - reference.low)};
}

std::optional<Estimate> computeRatio(const Estimate& rate, const Estimate& reference) {
  if (reference.value == 0) return std::nullopt;
  // Each limit is the multiple of the reference at which the difference's interval reaches zero.
  const double product = rate.value * reference.value;
  const auto computeTerm = [](const Estimate& estimate, double limit) {
    return limit * (2 * estimate.value - limit);
  };
  const auto computeRoot = [&](double first, double second) {
    return product + std::sqrt(std::max(0.0, product * product - first * second));
  };
  const double low = rate.value == 0
                         ? 0
                         : computeTerm(rate, rate.low) / computeRoot(computeTerm(rate, rate.low),
                                                                     computeTerm(reference, reference.high));
  const double high = computeRoot(computeTerm(rate, rate.high), computeTerm(reference, reference.low)) /
                      computeTerm(reference, reference.low);
  return Estimate{rate.value / reference.value, low, high};
}

Direction getIntervalDirection(const Estimate& difference) {
  if (difference.low > 0) return Direction::Higher;
  return difference.high < 0 ? Direction::Lower : Direction::Unclear;
}

}  // namespace biaslab
