#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/learn/logistic/logistic.hpp"

namespace biaslab {

/// One term of a logistic model, as it is reported.
struct Coefficient {
  enum class Kind : uint8_t { Number, Category, Blank };

  /// Clamped to the largest finite number.
  [[nodiscard]] double getOddsRatio() const;

  std::string feature;
  Kind kind;
  double logOdds;
  /// Set for `Kind::Category`.
  std::optional<std::string> category;
  /// Set if the feature is a category column.
  std::optional<std::string> referenceCategory;
};

/// In order of feature. Reference categories and those unseen in training have no coefficient.
std::vector<Coefficient> listCoefficients(const Logistic& model);

}  // namespace biaslab
