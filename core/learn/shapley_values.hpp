#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/learn/model.hpp"

namespace biaslab {

/// Each feature's Shapley value for one instance under any model, estimated by seeded permutation sampling.
/// The values sum exactly to the score minus `baseline`.
struct ShapleyValues {
  /// The instance is the first row of `instance`.
  ShapleyValues(const Model& model, std::span<const std::string> features, const Table& instance,
                const Table& background);

  /// The mean score of the sampled `background` rows.
  double baseline = 0;
  std::vector<double> amounts;
};

}  // namespace biaslab
