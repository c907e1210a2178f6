#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/audit/criteria.hpp"
#include "core/audit/score_profile.hpp"

namespace biaslab {

/// Each criterion at every pair of thresholds, one for each of two groups.
struct ThresholdMap {
  static constexpr size_t kMaxThresholdCount = 200;

  ThresholdMap(const ScoreProfile& first, const ScoreProfile& second, double tolerance);

  /// The two groups' thresholds at an index into a criterion's `gaps`.
  [[nodiscard]] std::array<double, 2> getThresholdPair(size_t index) const {
    return {thresholds[0][index / thresholds[1].size()], thresholds[1][index % thresholds[1].size()]};
  }

  /// For each group, the thresholds that select some of it but not all.
  std::array<std::vector<double>, 2> thresholds;

  struct Criterion {
    /// The largest difference in the criterion's rates, or NaN. The second group's threshold varies fastest.
    std::vector<double> gaps;
    /// The criterion's finding for each element of `gaps`.
    std::vector<Finding> findings;
    /// The most accurate pair whose observed gap is within the tolerance, or else the pair with the smallest
    /// gap.
    std::optional<size_t> best;
  };
  /// In the order of `FairnessCriterion`.
  std::array<Criterion, 3> criteria;
};

}  // namespace biaslab
