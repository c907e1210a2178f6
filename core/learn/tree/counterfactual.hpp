#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/learn/tree/tree.hpp"

namespace biaslab {

struct Change {
  uint32_t feature;
  /// Empty for a missing value.
  std::optional<Detail> to;
};

/// Changes that reverse the decision.
struct Counterfactual {
  uint32_t leaf;
  /// In column order.
  std::vector<Change> changes;
};

/// The smallest change to the first row of `instance` that reverses the tree's decision without changing
/// `immutableFeatures`. Smallest means the fewest features, then the least distance: a numeric change as a
/// fraction of its range in `training`, and 1 for any other change. Integer columns keep integer values.
std::optional<Counterfactual> findCounterfactual(const Tree& tree, const Table& training,
                                                 const Table& instance,
                                                 const std::vector<std::string>& immutableFeatures);

}  // namespace biaslab
