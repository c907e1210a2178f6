#pragma once

#include "core/audit/contingency.hpp"
#include "core/learn/tree/node_rows.hpp"

// The best subset of many random categories has a large gain under the null hypothesis, so a tree that is
// used as evidence must not compare raw gains across columns.

namespace biaslab {

/// Whether `table`, with one row per category, has 12 or more of them and is not significant at 0.2%.
bool isHighCardinalityNoise(const Contingency& table);

/// A `GainCorrection`. It scales the gain of a split of three or more categories down to that of an equally
/// significant binary split, and disallows the split if `isHighCardinalityNoise`.
double correctSelectionBias(const Split& split, const Histogram& histogram);

/// `correctSelectionBias` for features that have passed that test on all rows. It disallows a split only
/// within one standard deviation of the null mean.
double correctScreenedSelectionBias(const Split& split, const Histogram& histogram);

}  // namespace biaslab
