#pragma once

#include <optional>
#include <vector>

#include "core/learn/tree/criterion.hpp"
#include "core/learn/tree/node_rows.hpp"

// Splits of a number column. Rows with a missing value are routed to the branch with the higher gain, or form
// a separate branch. Each search returns empty if no split reaches `gainToMatch`, which lets it prune most
// cuts.

namespace biaslab {

std::optional<Split> findBestThreshold(const GainScorer& scorer, const Histogram& histogram,
                                       double gainToMatch);

/// The same result from a node's rows in order of `values`, without scoring every threshold.
std::optional<Split> findBestThreshold(const GainScorer& scorer, const NodeRows& rows,
                                       std::span<const PackedRow> sorted, std::span<const double> values,
                                       double gainToMatch);

/// The split at the caller's threshold, or empty if a branch would be below the minimum leaf size.
std::optional<Split> splitAtThreshold(const GainScorer& scorer, const Histogram& histogram, double threshold);

struct ThresholdGain {
  double threshold;
  double gain;
};

/// Every allowed threshold between two values, in ascending order.
std::vector<ThresholdGain> computeGainCurve(const GainScorer& scorer, const Histogram& histogram);

}  // namespace biaslab
