#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/audit/comparison.hpp"

namespace biaslab {

constexpr double kFourFifths = 0.8;

/// The position of an observed ratio relative to the threshold, regardless of significance.
enum class ThresholdSide : uint8_t { Below, AtOrAbove, Undefined };

/// The four-fifths guideline: each group's rate of the favourable decision divided by the highest group's.
struct ImpactCheck {
  /// `family` covers every pair of groups, since the highest is selected from the data.
  ImpactCheck(std::span<const Rate> rates, double threshold, const ComparisonFamily& family);
  ImpactCheck(std::span<const Rate> rates, double threshold)
      : ImpactCheck(rates, threshold, ComparisonFamily(countComparablePairs(rates))) {}

  struct Group {
    std::optional<Estimate> ratio;
    ThresholdSide side = ThresholdSide::Undefined;
    /// Unmet if `unmetAgainst` is set, met if the 95% interval of `ratio` is at or above the threshold, and
    /// otherwise `Finding::TooClose`.
    Finding finding = Finding::Undefined;
    /// A group against which the observed ratio is below the threshold and the difference is significant.
    /// Every group is tested after the highest, which may be too small to show a disparity among the others.
    std::optional<size_t> unmetAgainst;
  };

  /// The comparable group with the highest rate. A group with too few rows is used only if none is
  /// comparable.
  size_t highest = 0;
  std::vector<Group> groups;
};

}  // namespace biaslab
