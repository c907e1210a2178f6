#pragma once

#include "core/audit/audit.hpp"
#include "core/audit/criteria.hpp"
#include "core/audit/impact.hpp"
#include "core/audit/significance.hpp"
#include "wasm/tables.hpp"

// The types that several audits share.

namespace biaslab {

DESCRIBE_ENUM(Metric, "Metric", SelectionRate, BaseRate, Accuracy, TruePositiveRate, FalsePositiveRate,
              FalseNegativeRate, TrueNegativeRate, Precision, NegativePredictiveValue)
DESCRIBE_ENUM(Direction, "Direction", Higher, Lower, Unclear, TooFew, Undefined, Withheld)
DESCRIBE_ENUM(Finding, "Finding", Met, Unmet, TooClose, TooFew, Undefined, Withheld)
DESCRIBE_ENUM(Evidence, "Evidence", Clear, Unclear, TooFew, Undefined, Withheld)
DESCRIBE_ENUM(ThresholdSide, "", Below, AtOrAbove, Undefined)
DESCRIBE_ENUM(FairnessCriterion, "FairnessCriterion", Independence, Separation, Sufficiency)
DESCRIBE_STRUCT(AuditScope, "AuditScope", FIELDS(Required, (groups, groupColumns)),
                FIELDS(Optional, weight, count, outcome, reference))

void readValue(const Input& input, AnswerSource& source);

/// `reason` says why `estimate` is empty, if it is.
External<"Measure"> toMeasure(const std::optional<Estimate>& estimate, const Message& reason = {});
External<"Rate"> toObject(const Rate& rate, const Message& reason = {});

inline auto toObject(const Estimate& estimate) {
  return makeObject<"Interval">("value"_f = estimate.value, "low"_f = estimate.low, "high"_f = estimate.high);
}

inline auto toObject(const Significance& significance) {
  return makeObject<"Significance">(
      /// The chance of a difference this large if the groups were alike.
      "p"_f = significance.p,
      /// Whether `p` comes from an exact test, as it does when counts are small.
      "isExact"_f = significance.isExact);
}

inline auto toObject(const ImpactCheck::Group& group) {
  return makeObject<"ImpactVerdict">(
      "side"_f = group.side,  ///< Where the observed ratio lies against the threshold.
      /// `unmet` if `unmetAgainst` is set, `met` if the ratio's interval is at or above the threshold, else
      /// `tooClose`.
      "finding"_f = group.finding,
      /// The index of a group against which the ratio is below the threshold and the difference is
      /// significant.
      "unmetAgainst"_f = group.unmetAgainst);
}

}  // namespace biaslab
