#include "core/audit/significance.hpp"

#include <algorithm>
#include <array>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>
#include <vector>

namespace biaslab {
namespace {

struct BinomialCounts {
  double successCount;
  double trialCount;
};

BinomialCounts getEffectiveCounts(const Rate& rate) {
  const double size = rate.whole.getEffectiveRowCount();
  return {rate.part.weight / rate.whole.weight * size, size};
}

/// Two-sided: the total probability of the tables with these margins whose probability is at most that of the
/// observed table.
double getFisherP(BinomialCounts group, BinomialCounts total) {
  const double size = std::round(group.trialCount);
  const double otherSize = std::round(total.trialCount - group.trialCount);
  const double observed = std::min(size, std::round(group.successCount));
  const double successCount =
      observed + std::min(otherSize, std::round(total.successCount - group.successCount));
  // The hypergeometric probability of count + step, divided by that of count.
  const auto getStepRatio = [&](double count, double step) {
    const double lower = std::min(count, count + step);
    const double numerator = (size - lower) * (successCount - lower);
    const double denominator = (lower + 1) * (otherSize - successCount + lower + 1);
    return step > 0 ? numerator / denominator : denominator / numerator;
  };

  // Probabilities are relative to the mode's, and each tail ends once its terms are negligible.
  const double mode = std::clamp(std::floor((size + 1) * (successCount + 1) / (size + otherSize + 2)),
                                 std::max(0.0, successCount - otherSize), std::min(size, successCount));
  const double stepToObserved = observed > mode ? 1 : -1;
  double cutoff = 1 + 1e-7;
  for (double count = mode; count != observed && cutoff > 0; count += stepToObserved)
    cutoff *= getStepRatio(count, stepToObserved);

  double sum = 1;
  double tailSum = cutoff >= 1 ? 1 : 0;
  for (const double step : {-1.0, 1.0}) {
    double count = mode;
    double term = 1;
    while (term > cutoff * 1e-16) {
      term *= getStepRatio(count, step);
      count += step;
      sum += term;
      if (term <= cutoff) tailSum += term;
    }
  }
  return std::min(1.0, tailSum / sum);
}

/// Pearson's statistic, with each count first moved `correction` towards its expected value.
double getChiSquared(std::span<const BinomialCounts> groups, double share, double correction) {
  double statistic = 0;
  for (const BinomialCounts group : groups) {
    const double excess = std::max(0.0, std::abs(group.successCount - group.trialCount * share) - correction);
    if (excess > 0) statistic += excess * excess / (group.trialCount * share * (1 - share));
  }
  return statistic;
}

double getPearsonP(double statistic, size_t groups) {
  return boost::math::gamma_q((groups - 1) / 2.0, statistic / 2);
}

}  // namespace

std::optional<RateTest> testRates(std::span<const Rate> rates) {
  std::vector<BinomialCounts> groups;
  BinomialCounts total{};
  for (const Rate& rate : rates) {
    if (rate.whole.weight <= 0) continue;
    groups.push_back(getEffectiveCounts(rate));
    total = {total.successCount + groups.back().successCount, total.trialCount + groups.back().trialCount};
  }
  if (groups.size() < 2) return std::nullopt;

  const double share = total.successCount / total.trialCount;
  RateTest test{getChiSquared(groups, share, 0)};
  if (groups.size() == 2) test.yates = getChiSquared(groups, share, 0.5);

  const auto isSmall = [&](BinomialCounts group) {
    return group.trialCount * std::min(share, 1 - share) < 5;
  };
  if (std::ranges::none_of(groups, isSmall)) {
    test.significance = {getPearsonP(test.chiSquared, groups.size()), false};
  } else if (groups.size() == 2) {
    test.significance = {getFisherP(groups[0], total), true};
  } else {
    double minP = 1;
    for (const BinomialCounts group : groups) {
      const std::array pair{group, BinomialCounts{total.successCount - group.successCount,
                                                  total.trialCount - group.trialCount}};
      minP =
          std::min(minP, std::ranges::any_of(pair, isSmall) ? getFisherP(group, total)
                                                            : getPearsonP(getChiSquared(pair, share, 0), 2));
    }
    test.significance = {std::min(1.0, minP * groups.size()), true};
  }
  return test;
}

double getConservativeP(const Rate& first, const Rate& second) {
  // Above this hypergeometric variance the distribution is approximately normal, even in the far tails.
  constexpr double kMaxExactVariance = 250;
  const std::array pair{getEffectiveCounts(first), getEffectiveCounts(second)};
  const BinomialCounts total{pair[0].successCount + pair[1].successCount,
                             pair[0].trialCount + pair[1].trialCount};
  const double share = total.successCount / total.trialCount;
  const double variance = share * (1 - share) * pair[0].trialCount * pair[1].trialCount / total.trialCount;
  return variance <= kMaxExactVariance ? getFisherP(pair[0], total)
                                       : getPearsonP(getChiSquared(pair, share, 0.5), 2);
}

double getCriticalValue(double level) { return std::numbers::sqrt2 * boost::math::erfc_inv(level); }

double getTwoSidedNormalP(double deviations) { return std::erfc(std::abs(deviations) / std::numbers::sqrt2); }

}  // namespace biaslab
