#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/learn/feature.hpp"
#include "core/table/tally.hpp"

namespace biaslab {

/// A test of one feature, which routes each row to one branch.
struct Split {
  struct Route {
    uint32_t level;
    uint32_t branch;
  };

  uint32_t feature = 0;
  double gain = 0;
  /// The training rows that take each branch.
  std::vector<Tally> branches;
  /// Set if any of those rows had a missing value.
  std::optional<uint32_t> missingBranch;

  /// For numbers: values up to this take branch 0. Infinity separates present from missing values.
  double threshold = NAN;
  /// For numbers: a higher threshold with the same gain, if there is one.
  std::optional<double> tiedThreshold;
  /// For categories: the branch of each level that occurs in the node's rows, in order of level.
  std::vector<Route> routes;

  /// Empty if no training row at this node had such a value.
  [[nodiscard]] std::optional<uint32_t> getNumberBranch(double value) const {
    if (std::isnan(value)) return missingBranch;
    return value <= threshold ? 0 : 1;
  }
  [[nodiscard]] std::optional<uint32_t> getLevelBranch(uint32_t level) const {
    const auto route = std::ranges::lower_bound(routes, level, {}, &Route::level);
    if (route == routes.end() || route->level != level) return std::nullopt;
    return route->branch;
  }
  [[nodiscard]] std::optional<uint32_t> getBranch(const FeatureReader& reader, size_t row) const {
    if (reader.getColumn().isNumber()) return getNumberBranch(reader.getNumber(row));
    return reader.getColumn().isMissing(row) ? missingBranch : getLevelBranch(reader.getLevel(row));
  }

  /// The branch for a value unseen at this node in training: the first branch of maximum weight.
  [[nodiscard]] uint32_t getFallbackBranch() const {
    return std::ranges::max_element(branches, {}, &Tally::weight) - branches.begin();
  }
};

}  // namespace biaslab
