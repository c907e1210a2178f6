#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/audit/estimate.hpp"

namespace biaslab {

/// A p-value under the null hypothesis of equal groups.
struct Significance {
  double p;
  /// Whether `p` comes from an exact test, as for small counts, and not from an asymptotic distribution.
  bool isExact;
};

struct RateTest {
  /// Pearson's statistic, and for two groups the same with Yates's correction.
  double chiSquared;
  std::optional<double> yates;
  Significance significance;
};

/// Tests whether groups share one rate. Undefined rates are excluded, and the result is empty with fewer than
/// two defined rates. When an expected count is under 5, `p` is Fisher's exact test; with more than two
/// groups, the minimum p-value of each group against the rest, times the number of groups. Weighted rates
/// count by their effective size.
std::optional<RateTest> testRates(std::span<const Rate> rates);

/// A conservative p-value for two defined rates: unlike Pearson's, it satisfies P(p < level) <= level under
/// the null hypothesis. It is Fisher's exact test, or Yates's approximation of it for large counts.
double getConservativeP(const Rate& first, const Rate& second);

/// The two-sided p-value of a standard normal statistic.
double getTwoSidedNormalP(double deviations);

/// The standard normal statistic whose two-sided p-value is `level`.
double getCriticalValue(double level);

}  // namespace biaslab
