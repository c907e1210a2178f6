#include "core/audit/group_comparison.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <tuple>

namespace biaslab {
namespace {

/// `RateBounds` as two arrays, in which a withheld rate is 0/0.
struct RateLimits {
  explicit RateLimits(std::span<const std::optional<RateBounds>> rates) {
    for (const std::optional<RateBounds>& bounds : rates) {
      minimums.push_back(bounds ? bounds->minimum : Rate{});
      maximums.push_back(bounds ? bounds->maximum : Rate{});
    }
  }

  std::vector<Rate> minimums;
  std::vector<Rate> maximums;
};

/// Limits of a group's interval, signed so that greater is better.
double getWorstCase(const RateBounds& bounds, bool isHigherBetter) {
  return isHigherBetter ? bounds.minimum.getEstimate()->low : -bounds.maximum.getEstimate()->high;
}

double getBestCase(const RateBounds& bounds, bool isHigherBetter) {
  return -getWorstCase(bounds, !isHigherBetter);
}

std::optional<size_t> selectBenchmark(std::span<const std::optional<RateBounds>> rates, bool isHigherBetter) {
  std::optional<size_t> benchmark;
  std::pair<bool, double> bestKey;
  for (size_t index = 0; index < rates.size(); ++index) {
    if (!rates[index] || !rates[index]->minimum.getShare()) continue;
    const std::pair key{isComparable(rates[index]->minimum), getWorstCase(*rates[index], isHigherBetter)};
    if (benchmark && key <= bestKey) continue;
    bestKey = key;
    benchmark = index;
  }
  return benchmark;
}

std::vector<GroupComparison::Group> compareWithBenchmark(std::span<const std::optional<RateBounds>> rates,
                                                         size_t benchmarkIndex,
                                                         const ComparisonFamily& family) {
  std::vector<GroupComparison::Group> groups(rates.size());
  const RateBounds& benchmark = *rates[benchmarkIndex];
  for (size_t index = 0; index < rates.size(); ++index) {
    if (!rates[index] || index == benchmarkIndex) continue;
    const RateBounds& bounds = *rates[index];
    const Gap gap(bounds.minimum, benchmark.maximum, family);
    if (bounds.isExact() && benchmark.isExact()) {
      groups[index] = {gap.difference, gap.ratio, gap.direction};
    } else {
      const bool isConstant = gap.direction == family.getDirection(bounds.maximum, benchmark.minimum);
      groups[index].direction = isConstant ? gap.direction : Direction::Withheld;
    }
  }
  return groups;
}

}  // namespace

GroupComparison::GroupComparison(std::span<const std::optional<RateBounds>> rates, bool isHigherBetter,
                                 size_t metricCount, double tolerance)
    : benchmark(selectBenchmark(rates, isHigherBetter)), groups(rates.size()) {
  const auto [minimums, maximums] = RateLimits(rates);
  const ComparisonFamily family(countComparablePairs(minimums) * metricCount);
  const GapBounds bounds(minimums, maximums, family);
  const Direction worse = isHigherBetter ? Direction::Lower : Direction::Higher;
  if (benchmark) groups = compareWithBenchmark(rates, *benchmark, family);
  if (bounds.significantPair && !std::ranges::contains(groups, worse, &Group::direction)) {
    benchmark = isHigherBetter ? bounds.significantPair->higher : bounds.significantPair->lower;
    groups = compareWithBenchmark(rates, *benchmark, family);
  }

  std::vector<std::tuple<bool, bool, double, size_t>> ranking;
  for (size_t index = 0; index < rates.size(); ++index) {
    if (index == benchmark || !isComparable(minimums[index])) continue;
    ranking.emplace_back(groups[index].direction != worse, groups[index].direction != Direction::Withheld,
                         getBestCase(*rates[index], isHigherBetter), index);
  }
  std::ranges::sort(ranking);
  for (const size_t index : ranking | std::views::elements<3>) {
    if (!worst) worst = index;
    if (groups[index].direction == worse) worseGroups.push_back(index);
  }

  const bool isAnyWithheld = std::ranges::any_of(rates, std::logical_not());
  if (worst) {
    evidence = worseGroups.empty() ? Evidence::Unclear : Evidence::Clear;
    finding = classifyGap(bounds.low, bounds.high, tolerance);
  }
  if (evidence != Evidence::Clear &&
      (isAnyWithheld || std::ranges::contains(groups, Direction::Withheld, &Group::direction)))
    evidence = Evidence::Withheld;
  const auto isSuppressed = [](const std::optional<RateBounds>& rate) {
    return rate && isComparable(rate->minimum) && !rate->isExact();
  };
  if (isAnyWithheld ? finding != Finding::Unmet
                    : finding == Finding::TooClose && std::ranges::any_of(rates, isSuppressed))
    finding = Finding::Withheld;
}

bool isOutcomeOneSided(const Confusion& counts) {
  return counts.getRate(Metric::Precision).whole.rowCount == 0 ||
         counts.getRate(Metric::NegativePredictiveValue).whole.rowCount == 0;
}

std::optional<ImpactCheck> checkImpactWithinBounds(std::span<const std::optional<RateBounds>> rates) {
  if (rates.empty()) return std::nullopt;
  auto [exactRates, maximums] = RateLimits(rates);
  const ComparisonFamily family(countComparablePairs(maximums));
  for (size_t index = 0; index < rates.size(); ++index) {
    if (rates[index] && !rates[index]->isExact()) exactRates[index] = {};
  }
  ImpactCheck check(exactRates, kFourFifths, family);
  const auto couldBeHighest = [&](const Rate& maximum) {
    return isComparable(maximum) && maximum.getShare() > exactRates[check.highest].getShare();
  };
  if (std::ranges::any_of(maximums, couldBeHighest)) return std::nullopt;
  return check;
}

}  // namespace biaslab
