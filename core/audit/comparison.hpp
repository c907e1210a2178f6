#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/audit/estimate.hpp"

// The decision rule behind every verdict that compares groups.

namespace biaslab {

/// The family-wise type I error rate of each kind of verdict.
constexpr double kSignificanceLevel = 0.05;
constexpr double kDefaultTolerance = 0.05;

/// A verdict against a tolerance or a ratio threshold. `Withheld` depends on a suppressed count.
enum class Finding : uint8_t { Met, Unmet, TooClose, TooFew, Undefined, Withheld };

/// Whether a difference of any size is significant.
enum class Evidence : uint8_t { Clear, Unclear, TooFew, Undefined, Withheld };

/// Whether `rate` is defined and has enough rows to be included in a verdict.
bool isComparable(const Rate& rate);
size_t countComparable(std::span<const Rate> rates);
size_t countComparablePairs(std::span<const Rate> rates);

/// Comparisons that share `kSignificanceLevel`, by Bonferroni's correction.
class ComparisonFamily {
 public:
  explicit ComparisonFamily(size_t comparisonCount = 1);

  [[nodiscard]] double adjustP(double p) const;
  [[nodiscard]] bool isSignificant(double p) const { return adjustP(p) < kSignificanceLevel; }
  /// Wilson's interval at the family's level, with continuity correction for small counts. `rate` is defined.
  [[nodiscard]] Estimate getAdjustedInterval(const Rate& rate) const;
  /// Higher or lower if the 95% interval of the difference excludes zero and `getConservativeP` is
  /// significant in this family.
  [[nodiscard]] Direction getDirection(const Rate& rate, const Rate& reference) const;

 private:
  double comparisonCount_;
  double criticalValue_;
};

/// One group's rate against a reference rate.
struct Gap {
  Gap(const Rate& rate, const Rate& reference, const ComparisonFamily& family = ComparisonFamily());

  std::optional<Estimate> difference;
  std::optional<Estimate> ratio;
  /// The p-value that decides `direction`. Empty unless both rates are comparable.
  std::optional<double> adjustedP;
  Direction direction;
};

/// Each of `rates` against `rates[referenceIndex]`, as one family.
std::vector<Gap> compareWithReference(std::span<const Rate> rates, size_t referenceIndex);

/// Met if `high` is within `tolerance`, unmet if `low` exceeds it, and otherwise `Finding::TooClose`.
Finding classifyGap(double low, double high, double tolerance);
/// `classifyGap` for the magnitude of a signed difference.
Finding classifyDifference(const Estimate& difference, double tolerance);

/// Confidence limits of the largest true difference between two comparable groups.
struct GapBounds {
  /// Group i's observed rate lies from `minimums[i]` to `maximums[i]`, which differ only if its count is
  /// suppressed. The limits hold for every such rate.
  GapBounds(std::span<const Rate> minimums, std::span<const Rate> maximums, const ComparisonFamily& family);

  /// The greatest adjusted lower limit among the pairs that differ significantly, or 0.
  double low = 0;
  /// The greatest 95% upper limit. `Finding::Met` requires every pair to pass, so it needs no multiplicity
  /// correction.
  double high = 0;

  struct Pair {
    size_t higher;
    size_t lower;
  };
  /// The pair that sets `low`. Empty if no pair differs significantly.
  std::optional<Pair> significantPair;
};

}  // namespace biaslab
