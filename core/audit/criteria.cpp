#include "core/audit/criteria.hpp"

#include <algorithm>

namespace biaslab {
namespace {

constexpr std::array kCriterionMetrics{Metric::SelectionRate, Metric::TruePositiveRate,
                                       Metric::FalsePositiveRate, Metric::Precision,
                                       Metric::NegativePredictiveValue};

/// Whichever of `first` and `second` comes earlier in `precedence`.
template <typename Enum>
Enum selectByPrecedence(Enum first, Enum second, std::initializer_list<Enum> precedence) {
  return *std::ranges::find_if(precedence, [&](Enum value) { return value == first || value == second; });
}

void evaluateSpread(RateSpread& spread, std::span<const Confusion> groups, const ComparisonFamily& family,
                    double tolerance) {
  std::vector<Rate>& rates = spread.rates;
  const bool canCompare = countComparable(rates) >= 2;
  size_t definedCount = 0;
  bool isLargeGroupUndefined = false;
  for (size_t index = 0; index < rates.size(); ++index) {
    const std::optional<Estimate> estimate = rates[index].getEstimate();
    if (!estimate && groups[index].getTotal().rowCount >= Rate::kMinRowCount) isLargeGroupUndefined = true;
    if (!estimate || (canCompare && rates[index].isTooFew())) {
      rates[index] = {};
      continue;
    }
    if (definedCount++ == 0) spread.highest = spread.lowest = index;
    if (estimate->value >= rates[spread.highest].getShare()) spread.highest = index;
    if (estimate->value < rates[spread.lowest].getShare()) spread.lowest = index;
  }
  if (definedCount < 2) return;

  const Estimate observed =
      computeDifference(*rates[spread.highest].getEstimate(), *rates[spread.lowest].getEstimate());
  const GapBounds bounds(rates, rates, family);
  spread.finding = canCompare ? classifyGap(bounds.low, bounds.high, tolerance) : Finding::TooFew;
  spread.evidence = canCompare ? Evidence::Unclear : Evidence::TooFew;
  if (bounds.significantPair) spread.evidence = Evidence::Clear;
  if (isLargeGroupUndefined) {
    // The other groups can show that the rates differ, but not that all of them are equal.
    if (spread.finding != Finding::Unmet) spread.finding = Finding::Undefined;
    return;
  }
  spread.difference = observed;
  spread.gap = {observed.value, bounds.low, std::max(bounds.high, observed.high)};
}

}  // namespace

std::span<const Metric> getCriterionMetrics(FairnessCriterion criterion) {
  const std::span all = kCriterionMetrics;
  if (criterion == FairnessCriterion::Independence) return all.first(1);
  return criterion == FairnessCriterion::Separation ? all.subspan(1, 2) : all.last(2);
}

std::vector<Rate> getRates(std::span<const Confusion> groups, Metric metric) {
  std::vector<Rate> rates;
  rates.reserve(groups.size());
  for (const Confusion& group : groups) rates.push_back(group.getRate(metric));
  return rates;
}

CriterionCheck::CriterionCheck(std::span<const Confusion> groups, FairnessCriterion criterion,
                               double tolerance)
    : GapVerdict{Estimate{}, Finding::Met, Evidence::Unclear} {
  size_t pairCount = 0;
  for (const Metric metric : getCriterionMetrics(criterion)) {
    spreads.push_back({{}, metric, getRates(groups, metric)});
    pairCount += countComparablePairs(spreads.back().rates);
  }
  for (size_t index = 0; index < groups.size(); ++index) {
    const auto hasTooFewRows = [&](const RateSpread& spread) {
      const Rate& rate = spread.rates[index];
      return rate.whole.rowCount > 0 ? rate.isTooFew()
                                     : groups[index].getTotal().rowCount < Rate::kMinRowCount;
    };
    if (std::ranges::any_of(spreads, hasTooFewRows)) tooFewGroups.push_back(index);
  }

  const ComparisonFamily family(pairCount);
  for (RateSpread& spread : spreads) {
    evaluateSpread(spread, groups, family, tolerance);
    finding = selectByPrecedence(
        finding, spread.finding,
        {Finding::Unmet, Finding::Undefined, Finding::TooFew, Finding::TooClose, Finding::Met});
    evidence =
        selectByPrecedence(evidence, spread.evidence,
                           {Evidence::Clear, Evidence::Undefined, Evidence::TooFew, Evidence::Unclear});
    if (!gap || !spread.gap) {
      gap.reset();
      continue;
    }
    gap = {std::max(gap->value, spread.gap->value), std::max(gap->low, spread.gap->low),
           std::max(gap->high, spread.gap->high)};
  }
}

}  // namespace biaslab
