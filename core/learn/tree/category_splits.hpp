#pragma once

#include <optional>

#include "core/learn/tree/criterion.hpp"
#include "core/learn/tree/node_rows.hpp"

// Splits of a category column. Missing values form an additional category.

namespace biaslab {

std::optional<Split> splitPerCategory(const GainScorer& scorer, const Histogram& histogram);

/// The best binary partition of the categories, or empty if it cannot reach `gainToMatch`. Exact, unless the
/// minimum leaf size excludes the best subset of more than 12 categories: then it is the best allowed cut
/// through the categories sorted by positive rate.
std::optional<Split> findBestSubset(const GainScorer& scorer, const Histogram& histogram, double gainToMatch);

}  // namespace biaslab
