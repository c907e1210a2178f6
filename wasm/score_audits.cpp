#include "core/audit/calibration.hpp"
#include "core/audit/threshold_map.hpp"
#include "core/audit/two_samples.hpp"
#include "wasm/audits.hpp"

namespace biaslab {

void readValue(const Input& input, ScoreSource& source) {
  if (isObject(input.value))
    source = ObjectReader(input).get<const Model*>("model");
  else
    source = readAs<std::string>(input);
}

auto toObject(const ScoreComparison& comparison) {
  /// How a group's scores differ from the reference group's, whatever the outcomes.
  return makeObject<"ScoreComparison">(
      /// The chance that one of the group outscores one of the reference group.
      "auc"_f = makeObject(toObject(comparison.auc), toObject(comparison.aucSignificance),
                           "direction"_f = comparison.aucDirection),
      /// Kolmogorov–Smirnov: the most by which the cumulative shares differ, and the score at which they do.
      "ks"_f = makeObject(toObject(comparison.distanceSignificance), "value"_f = comparison.distance.value,
                          "at"_f = comparison.distance.at, "evidence"_f = comparison.distanceEvidence));
}

namespace {

struct ScoreAuditSpec : AuditScope {
  ScoreSource score;
};
DESCRIBE_STRUCT(ScoreAuditSpec, "", EMBED(AuditScope, self), FIELDS(Required, score))

struct ThresholdMapSpec : ScoreAuditSpec {
  double tolerance = kDefaultTolerance;
};
DESCRIBE_STRUCT(ThresholdMapSpec, "", FIELDS(Optional, tolerance), EMBED(ScoreAuditSpec, self))

External<"Sweep"> summarizeSweep(const Sweep& sweep) {
  Properties series = makeObject("thresholds"_f = Float64Array(sweep.thresholds));
  for (const auto [metric, rates] : std::views::zip(Sweep::kMetrics, sweep.rates))
    series.add(Property{getEnumName(metric), Float64Array(rates).value});
  return {series};
}

auto summarizeCalibration(const Calibration::Group& group, const Message& reason) {
  const auto summarizeBand = [&](const Calibration::Band& band) {
    return makeObject("score"_f = band.meanScore, "observed"_f = toObject(band.observed, reason));
  };
  return makeObject<"Calibration">(
      /// Each band's mean score, and how many in it had an outcome of yes.
      "bands"_f = mapItems(group.bands, summarizeBand),
      /// The rate of yes that the scores lead one to expect, less the rate seen.
      "excess"_f = toMeasure(group.excess, reason),
      /// `higher` means that the scores overestimate this group.
      "direction"_f = group.direction);
}

auto auditScores(const Table& table, const ScoreAuditSpec& spec) {
  const ScoreAudit audit(table, spec.score, spec);
  const Calibration calibration(audit.profiles);
  const auto comparisons = compareScoresWithReference(audit.profiles, audit.reference);
  const bool hasOutcomes = !audit.outcomes.answers.empty();
  const auto summarizeGroup = [&](size_t group) {
    const TwoSamples byOutcome(audit.profiles[group]);
    const auto auc = computeIf(!byOutcome.hasEmptySide(), [&] { return byOutcome.computeAuc(); });
    return makeObject<"GroupScores">(
        "values"_f = audit.groups.values[group], "sweep"_f = summarizeSweep(Sweep(audit.profiles[group])),
        "calibration"_f =
            summarizeCalibration(calibration.groups[group], {hasOutcomes ? "emptyRate" : "noOutcomes", {""}}),
        /// How well the score tells this group's outcomes apart.
        "auc"_f = toMeasure(auc, {hasOutcomes ? "oneOutcomeInGroup" : "noOutcomes"}),
        /// Null for the reference group, or if either group has no scores.
        "versusReference"_f = comparisons[group]);
  };
  return makeObject<"ScoreAudit">("groups"_f = mapIndices(audit.profiles.size(), summarizeGroup),
                                  "reference"_f = audit.reference, "notices"_f = audit.notices,
                                  /// True if all lie from 0 to 1. Otherwise a score leads one to expect the
                                  /// rate in its band over all groups.
                                  "scoresAreChances"_f = calibration.scoresAreChances);
}

auto mapThresholds(const Table& table, const ThresholdMapSpec& spec) {
  requireBetween("tolerance", spec.tolerance, 0, 1);
  const ScoreAudit audit(table, spec.score, spec);
  if (audit.profiles.size() != 2) throw Error("needsTwoGroups", {1.0 * audit.profiles.size()});
  const ThresholdMap map(audit.profiles[0], audit.profiles[1], spec.tolerance);
  const auto summarizeCriterionMap = [&](FairnessCriterion criterion) {
    const ThresholdMap::Criterion& cells = map.criteria[std::to_underlying(criterion)];
    const auto best = cells.best.transform([&](size_t cell) { return map.getThresholdPair(cell); });
    return makeObject<"CriterionMap">(
        /// `gaps[i][j]` is the criterion's largest difference with thresholds `[0][i]` and `[1][j]`. Null is
        /// undefined.
        "gaps"_f = castTo<"(number | null)[][]">(Float64Array(cells.gaps)),
        /// The most accurate pair of thresholds whose observed gap is within the tolerance, or else the
        /// closest.
        "best"_f = castTo<"[number, number] | null">(best));
  };
  const auto listFindings = [&](FairnessCriterion criterion) {
    return castTo<"Finding[][]">(map.criteria[std::to_underlying(criterion)].findings);
  };
  return makeObject<"ThresholdMap">(
      mapEnum<FairnessCriterion>(summarizeCriterionMap), "values"_f = audit.groups.values,
      "tolerance"_f = spec.tolerance, "notices"_f = audit.notices,
      /// For each of the two groups, the thresholds that select some of it but not all.
      "thresholds"_f = castTo<"[number[], number[]]">(map.thresholds),
      /// The finding that `audit` gives at each pair of thresholds, indexed like `gaps`.
      "findings"_f = mapEnum<FairnessCriterion>(listFindings));
}

}  // namespace

EMSCRIPTEN_BINDINGS(score_audits) {
  defineOperation<auditScores, "table", "spec">("auditScores");
  defineOperation<mapThresholds, "table", "spec">("mapThresholds");
}

}  // namespace biaslab
