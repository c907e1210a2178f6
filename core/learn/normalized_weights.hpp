#pragma once

#include <vector>

#include "core/table/column.hpp"

namespace biaslab {

/// Row weights in a form that is invariant under scaling by a constant.
///
/// Weights that are small integer multiples of one unit, such as 1 and 5 or 0.2 and 0.3, are read as counts
/// of rows. Any others are relative, and their unit is the mean of those above zero.
struct NormalizedWeights {
  explicit NormalizedWeights(const Column& column);

  /// In the column's own scale. Any sum of them is exact, and so is each ratio of counts.
  std::vector<double> weights;
  /// The weight of one row.
  double unit = 1;

  /// `weights` in multiples of `unit`.
  [[nodiscard]] std::vector<double> getFrequencies() const;
};

}  // namespace biaslab
