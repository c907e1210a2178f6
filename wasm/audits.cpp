#include "wasm/audits.hpp"

namespace biaslab {

auto toObject(const RateTest& test) {
  return makeObject<"RateTest">(toObject(test.significance), "chiSquared"_f = test.chiSquared,
                                /// The same with Yates's correction, for two groups.
                                "yates"_f = omitIfEmpty(test.yates));
}

namespace {

struct AuditSpec : AuditScope {
  AnswerSource decision;
  /// How far apart two rates may be and still count as equal.
  double tolerance = kDefaultTolerance;
  /// Whether a yes is good for the person. A notice says which.
  bool favourable = true;
  /// The ratio that the four-fifths rule asks for.
  double impactThreshold = kFourFifths;
};
DESCRIBE_STRUCT(AuditSpec, "AuditSpec", EMBED(AuditScope, self), FIELDS(Required, decision),
                FIELDS(Optional, tolerance, favourable, impactThreshold))

template <typename Source>
Source readRequirement(ObjectReader& reader) {
  const auto column = reader.get<std::string>("column");
  const auto thresholds = reader.get<std::optional<std::vector<double>>>("threshold");
  Source source =
      thresholds ? Source(ScoreCut{column, *thresholds}) : Source(reader.readFields<YesNoColumn>());
  reader.rejectUnknownKeys();
  return source;
}

bool lacksOutcomes(const Audit& audit, Metric metric) {
  return audit.outcomes.answers.empty() && metric != Metric::SelectionRate;
}

Message explainUndefinedGap(const Audit& audit, Metric metric) {
  if (audit.counts.size() < 2) return {"oneGroup"};
  return {lacksOutcomes(audit, metric) ? "noOutcomes" : "undefinedGap"};
}

auto summarizeRates(const Audit& audit, const Confusion& counts) {
  const auto convertRate = [&](Metric metric) {
    return toObject(counts.getRate(metric),
                    {lacksOutcomes(audit, metric) ? "noOutcomes" : "emptyRate", {getEnumName(metric)}});
  };
  const auto countRows = [&](Answer decision, Answer outcome) {
    return counts.getCell(decision, outcome).rowCount;
  };
  const Message reason{audit.outcomes.answers.empty() ? "noOutcomes" : "oneOutcomeInGroup"};
  return makeObject<"Rates">(
      mapEnum<Metric>(convertRate), "rows"_f = counts.getTotal().rowCount,
      "weight"_f = counts.getTotal().weight,
      "counts"_f =
          makeObject("truePositive"_f = countRows(kYes, kYes), "falsePositive"_f = countRows(kYes, kNo),
                     "falseNegative"_f = countRows(kNo, kYes), "trueNegative"_f = countRows(kNo, kNo)),
      /// The mean of the true positive and true negative rates.
      "balancedAccuracy"_f = toMeasure(counts.getBalancedAccuracy(), reason));
}

auto summarizeGap(const Audit& audit, size_t group, Metric metric, const Gap& gap) {
  const Message reason = explainUndefinedGap(audit, metric);
  /// A group's rate against the reference group's.
  return makeObject<"Gap">(
      "difference"_f = toMeasure(gap.difference, reason),
      "ratio"_f = toMeasure(gap.ratio, gap.difference ? Message{"zeroReference"} : reason),
      "test"_f = testRates(
          std::array{audit.counts[group].getRate(metric), audit.counts[audit.reference].getRate(metric)}),
      /// `higher` or `lower` if the interval of `difference` excludes zero and `adjustedP` is under 0.05.
      "direction"_f = gap.direction,
      /// Fisher's p times the number of groups compared with the reference. Null if either rate has too few
      /// people.
      "adjustedP"_f = gap.adjustedP);
}

auto summarizeVerdict(const GapVerdict& verdict, const Message& reason) {
  /// A verdict on the largest difference between two groups.
  return makeObject<"GapVerdict">(
      "evidence"_f = verdict.evidence, "reason"_f = includeIf(!verdict.gap, reason),
      /// `met` if all of `range` is within the tolerance, `unmet` if all of it is beyond, and otherwise
      /// `tooClose`.
      "finding"_f = verdict.finding,
      /// The largest observed difference, or null with a `reason`.
      "gap"_f = verdict.gap.transform([](const Estimate& gap) { return gap.value; }),
      /// `gap` with confidence limits. `low` allows for the number of comparisons.
      "range"_f = toMeasure(verdict.gap, reason));
}

auto summarizeCriterion(const Audit& audit, const CriterionCheck& check) {
  const auto summarizeSpread = [&](const RateSpread& spread) {
    const Message reason = explainUndefinedGap(audit, spread.metric);
    /// One rate of a criterion. Groups with too few people are excluded, unless fewer than two would remain.
    return makeObject<"RateSpread">(summarizeVerdict(spread, reason), "metric"_f = spread.metric,
                                    "test"_f = testRates(spread.rates),
                                    /// Indices in the audit's `groups`.
                                    "highest"_f = keepIf(spread.difference.has_value(), spread.highest),
                                    "lowest"_f = keepIf(spread.difference.has_value(), spread.lowest),
                                    /// The highest group's rate less the lowest's.
                                    "difference"_f = toMeasure(spread.difference, reason));
  };
  return makeObject<"CriterionCheck">(
      summarizeVerdict(check, explainUndefinedGap(audit, check.spreads.front().metric)),
      "rates"_f = mapItems(check.spreads, summarizeSpread),
      /// Indices of the groups with too few people on one of `rates`, which take no part in its verdict.
      "tooFewGroups"_f = check.tooFewGroups);
}

auto summarizeImpact(const Rate& rate, const ImpactCheck::Group& group) {
  /// The four-fifths rule: a group's rate of the favourable decision, over the highest group's.
  return makeObject<"Impact">(
      toObject(group), "rate"_f = toObject(rate, {"emptyRate", {getEnumName(Metric::SelectionRate)}}),
      "ratio"_f = toMeasure(group.ratio, {rate.getShare() ? "nobodyFavoured" : "undefinedGap"}));
}

auto auditDecisions(const Table& table, const AuditSpec& spec) {
  requireBetween("tolerance", spec.tolerance, 0, 1);
  requireBetween("impactThreshold", spec.impactThreshold, 0, 1);
  Audit audit(table, spec.decision, spec);
  audit.notices.push_back({spec.favourable ? "yesIsGood" : "yesIsBad"});
  if (!spec.outcome) audit.notices.push_back({"decisionsOnly"});
  const std::vector<Rate> favourableRates = audit.getDecisionRates(spec.favourable ? kYes : kNo);
  const ImpactCheck impact(favourableRates, spec.impactThreshold);
  const auto gaps = audit.computeGaps();

  const auto summarizeGroup = [&](size_t group) {
    const auto convertGap = [&](Metric metric) {
      return summarizeGap(audit, group, metric, gaps[std::to_underlying(metric)][group]);
    };
    return makeObject<"GroupRates">(
        summarizeRates(audit, audit.counts[group]),
        "impact"_f = summarizeImpact(favourableRates[group], impact.groups[group]),
        "values"_f = audit.groups.values[group],  ///< One per group column. Null is missing.
        /// Null for the reference group itself.
        "gaps"_f = computeIf(group != audit.reference, [&] { return mapEnum<Metric>(convertGap); }));
  };
  const auto checkCriterion = [&](FairnessCriterion criterion) {
    return summarizeCriterion(audit, CriterionCheck(audit.counts, criterion, spec.tolerance));
  };
  return makeObject<"Audit">(
      "groups"_f = mapIndices(audit.counts.size(), summarizeGroup),
      "overall"_f = summarizeRates(audit, audit.overall),
      "criteria"_f = mapEnum<FairnessCriterion>(checkCriterion), "tolerance"_f = spec.tolerance,
      "notices"_f = audit.notices,
      "reference"_f = audit.reference,  ///< The index in `groups` of the reference group.
      /// The index of the group that each group's `impact` is measured against, and the ratio asked for.
      "impact"_f = makeObject("highest"_f = impact.highest, "threshold"_f = spec.impactThreshold));
}

/// Ignores other keys, since a rate has more.
Estimate readEstimate(ObjectReader& reader) {
  return {reader.get<double>("value"), reader.get<double>("low"), reader.get<double>("high")};
}

auto compareIntervals(ObjectReader estimate, ObjectReader reference, std::optional<double> givenTolerance) {
  const Estimate gap = computeDifference(readEstimate(estimate), readEstimate(reference));
  const double tolerance = givenTolerance.value_or(kDefaultTolerance);
  requireBetween("tolerance", tolerance, 0, 1);
  /// One estimate less another, by their intervals.
  return makeObject<"IntervalComparison">("difference"_f = gap, "direction"_f = getIntervalDirection(gap),
                                          /// The size of the difference against the tolerance.
                                          "finding"_f = classifyDifference(gap, tolerance));
}

}  // namespace

void readValue(const Input& input, AnswerSource& source) {
  ObjectReader reader(input);
  if (const auto model = reader.find("model")) {
    source = readAs<const Model*>(*model);
  } else if (const auto requirements = reader.find("all")) {
    Rule& rule = source.emplace<Rule>();
    for (uint32_t index = 0, count = getListLength(*requirements); index < count; ++index) {
      ObjectReader requirement({requirements->value[index], input.name});
      rule.requirements.push_back(readRequirement<std::variant<YesNoColumn, ScoreCut>>(requirement));
    }
  } else {
    source = readRequirement<AnswerSource>(reader);
  }
}

External<"Measure"> toMeasure(const std::optional<Estimate>& estimate, const Message& reason) {
  if (estimate) return {toObject(*estimate)};
  const std::optional<double> empty;
  return {makeObject("value"_f = empty, "low"_f = empty, "high"_f = empty, "reason"_f = reason)};
}

External<"Rate"> toObject(const Rate& rate, const Message& reason) {
  return {makeObject(toMeasure(rate.getEstimate(), reason), "count"_f = rate.part.rowCount,
                     "total"_f = rate.whole.rowCount, "tooFew"_f = rate.isTooFew())};
}

EMSCRIPTEN_BINDINGS(audits) {
  defineOperation<auditDecisions, "table", "spec">("audit");
  defineOperation<compareIntervals, "estimate", "reference", "tolerance">("compareIntervals");
  declareTypes<AuditScope>();
}

}  // namespace biaslab
