#pragma once

#include <optional>

#include "core/learn/training_set.hpp"

// In a model that is linear in its inputs, one extreme value can set a feature's scale and slope for all
// rows. Such a model is also fitted without the outliers, and that fit is used if it `isClearlyBetter` on all
// rows.

namespace biaslab {

/// `training` without the rows that have an outlier in any number feature, and with `notices` that count
/// them. Empty if there are none. An outlier lies over 40 lower-quartile deviations (13 standard deviations
/// of a normal variable) from the median distinct value, in a column whose spread the outliers more than
/// quadruple.
std::optional<TrainingSet> excludeOutliers(const TrainingSet& training);

struct TrainingScore {
  TrainingScore(const Model& model, const TrainingSet& training);

  /// Whether the Brier score is lower than that of `other` by more than 1%.
  [[nodiscard]] bool isClearlyBetter(const TrainingScore& other) const {
    return brierScore < 0.99 * other.brierScore;
  }

  /// Both are weighted.
  double accuracy = 0;
  double brierScore = 0;
};

}  // namespace biaslab
