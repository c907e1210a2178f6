#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/audit/estimate.hpp"
#include "core/table/table.hpp"

namespace biaslab {

/// Each row's frequency and sampling weight. Both default to 1.
class RowWeights {
 public:
  RowWeights(const Table& table, const std::optional<std::string>& weight,
             const std::optional<std::string>& count, std::vector<Message>& notices);

  /// A row of weight zero has a count of zero.
  WeightedCount operator[](size_t row) const {
    const double weight = weights_.empty() ? 1 : weights_[row];
    const double personCount = counts_.empty() ? 1 : counts_[row];
    return WeightedCount::fromCount(weight > 0 ? personCount : 0, weight);
  }

 private:
  std::vector<double> weights_;
  std::span<const double> counts_;
};

}  // namespace biaslab
