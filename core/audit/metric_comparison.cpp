#include "core/audit/metric_comparison.hpp"

namespace biaslab {
namespace {

bool isErrorRate(Metric metric) {
  return metric == Metric::FalseNegativeRate || metric == Metric::FalsePositiveRate;
}

}  // namespace

MetricRates::MetricRates(const Audit& audit, Metric metric, bool isForPublication) {
  for (size_t index = 0; index < audit.counts.size(); ++index) {
    const Confusion& counts = audit.counts[index];
    if (counts.getTotal().rowCount == 0) continue;
    groupIndices.push_back(index);
    rates.push_back(isForPublication ? getPublishedRate(counts, metric)
                                     : RateBounds::fromExactRate(counts.getRate(metric)));
  }
}

MetricComparison::MetricComparison(const Audit& audit, Metric metric, bool isForPublication)
    : MetricRates(audit, metric, isForPublication),
      GroupComparison(rates, !isErrorRate(metric), isErrorRate(metric) ? 2 : 1) {
  if (metric == Metric::SelectionRate) impact = checkImpactWithinBounds(rates);
}

bool reportsOneSidedOutcome(const Audit& audit, bool isForPublication) {
  return !audit.outcomes.answers.empty() && isOutcomeOneSided(audit.overall) &&
         (!isForPublication || canPublishOneSidedness(audit.overall));
}

}  // namespace biaslab
