#include "core/audit/impact.hpp"

#include <utility>

namespace biaslab {
namespace {

/// Allows for floating-point error: 0.6 / 0.75 evaluates to just under 0.8.
bool isBelowThreshold(double ratio, double threshold) { return ratio < threshold - 1e-12; }

}  // namespace

ImpactCheck::ImpactCheck(std::span<const Rate> rates, double threshold, const ComparisonFamily& family)
    : groups(rates.size()) {
  const auto getSortKey = [&](size_t index) {
    const Rate& rate = rates[index];
    return std::pair(isComparable(rate), rate.whole.weight > 0 ? *rate.getShare() : -1);
  };
  for (size_t index = 1; index < rates.size(); ++index) {
    if (getSortKey(index) > getSortKey(highest)) highest = index;
  }

  for (size_t index = 0; index < rates.size(); ++index) {
    const Rate& rate = rates[index];
    Group& group = groups[index];
    if (rate.whole.weight > 0) group.ratio = computeRatio(*rate.getEstimate(), *rates[highest].getEstimate());
    if (!group.ratio) continue;
    if (index == highest) group.ratio = {1, 1, 1};
    const bool isBelow = isBelowThreshold(group.ratio->value, threshold);
    group.side = isBelow ? ThresholdSide::Below : ThresholdSide::AtOrAbove;
    if (rate.isTooFew()) {
      group.finding = Finding::TooFew;
      continue;
    }

    for (size_t offset = 0; isBelow && !group.unmetAgainst && offset < rates.size(); ++offset) {
      const size_t other = (highest + offset) % rates.size();
      if (rates[other].part.weight > 0 &&
          isBelowThreshold(*rate.getShare() / *rates[other].getShare(), threshold) &&
          family.getDirection(rate, rates[other]) == Direction::Lower)
        group.unmetAgainst = other;
    }
    group.finding = group.ratio->low >= threshold ? Finding::Met : Finding::TooClose;
    if (group.unmetAgainst) group.finding = Finding::Unmet;
  }
}

}  // namespace biaslab
