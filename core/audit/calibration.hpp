#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/audit/score_profile.hpp"

namespace biaslab {

/// Calibration of scores within each group.
struct Calibration {
  explicit Calibration(std::span<const ScoreProfile> profiles);

  struct Band {
    double meanScore;
    /// The positive outcome rate in the band.
    Rate observed;
  };

  struct Group {
    /// The bands in which the group has a known outcome. All groups share the bands' limits: one for each
    /// score if there are few, or else ten bands of about equal size.
    std::vector<Band> bands;
    /// The expected positive rate minus the observed rate. A positive value is an overestimate.
    std::optional<Estimate> excess;
    /// The sign of `excess`, by a binomial test. All groups form one family.
    Direction direction = Direction::Undefined;
  };

  /// Scores in [0, 1] are probabilities. For other scores, the expected rate is the band's rate pooled over
  /// all groups.
  bool scoresAreChances = true;
  std::vector<Group> groups;
};

}  // namespace biaslab
