#pragma once

#include <vector>

#include "core/audit/association.hpp"
#include "core/learn/feature.hpp"

namespace biaslab {

/// Coarsens one feature. A numeric value becomes the mean of its half of the rows. Categories are merged in
/// pairs, the highest share of the largest group with the lowest, so that the pairs have similar shares.
class Coarsening {
 public:
  Coarsening(const Column& column, const CategoryCodes& groups, Frequencies frequencies);

  /// Needs no groups. Missing values stay missing, and an unseen category becomes missing.
  [[nodiscard]] Table transformTable(const Table& table) const;

 private:
  void pairCategories(const CategoryCodes& levels, const CategoryCodes& groups, Frequencies frequencies);

  Feature feature_;
  std::vector<double> upperBounds_;
  std::vector<double> means_;
  std::vector<Category> pairs_;
  std::vector<uint32_t> pairOfLevel_;
};

}  // namespace biaslab
