#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/learn/logistic/logistic.hpp"
#include "core/learn/tree/tree.hpp"

// Manual corrections to an interpretable model.

namespace biaslab {

struct LeafCorrection {
  uint32_t leaf;
  bool decision;
};

/// Assigns a score of 1 or 0 to every row in a corrected leaf.
Predictions predictCorrected(const Tree& tree, std::span<const LeafCorrection> corrections,
                             const Table& table);

struct CoefficientCorrection {
  std::string feature;
  /// Which of a category's coefficients.
  std::optional<Category> value;
  double coefficient;
};

/// A new slope is centred on the feature's mean, so that the score at the mean is unchanged.
Logistic correctCoefficients(const Logistic& model, std::span<const CoefficientCorrection> corrections);

}  // namespace biaslab
