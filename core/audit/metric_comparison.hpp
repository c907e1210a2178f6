#pragma once

#include <optional>
#include <vector>

#include "core/audit/audit.hpp"
#include "core/audit/group_comparison.hpp"

namespace biaslab {

/// One rate of each group of an audit that has any decision.
struct MetricRates {
  MetricRates(const Audit& audit, Metric metric, bool isForPublication);

  /// For each of `rates`, the index of its group in the audit.
  std::vector<size_t> groupIndices;
  /// An empty element is withheld.
  std::vector<std::optional<RateBounds>> rates;
};

/// The comparison of those rates. For the two error rates, which share one type I error rate, lower is
/// better.
struct MetricComparison : MetricRates, GroupComparison {
  MetricComparison(const Audit& audit, Metric metric, bool isForPublication);

  /// Only for the selection rate.
  std::optional<ImpactCheck> impact;
};

/// Whether the audit has outcomes, they are one-sided, and reporting that reveals no suppressed count.
bool reportsOneSidedOutcome(const Audit& audit, bool isForPublication);

}  // namespace biaslab
