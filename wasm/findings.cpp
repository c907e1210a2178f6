#include "core/audit/metric_comparison.hpp"
#include "core/audit/number_grid.hpp"
#include "core/audit/subgroups.hpp"
#include "core/audit/target_leakage.hpp"
#include "wasm/audits.hpp"

// The findings of an audit report, and their suppression for publication.

namespace biaslab {

DESCRIBE_ENUM(Predicate::Kind, "", Is, Below, AtLeast, Blank)
DESCRIBE_ENUM(SubgroupFinding, "", TooFew, NoneConfirmed, OnlyWholeGroups, Confirmed)
DESCRIBE_STRUCT(GroupedDecisions, "GroupedDecisions", FIELDS(Required, group, decision),
                FIELDS(Optional, outcome))
DESCRIBE_STRUCT(SubgroupSearch, "SubgroupSearch", FIELDS(Required, decision, columns),
                FIELDS(Optional, among, group, skipScores, seed))
DESCRIBE_STRUCT(CutsSpec, "CutsSpec", FIELDS(Required, column, cuts),
                FIELDS(Optional, bandCounts, areUpperLimits, hasRepeatedPeople))

External<"Trait"> toObject(const Predicate& predicate) {
  return {makeObject("column"_f = predicate.column, "kind"_f = predicate.kind, "value"_f = predicate.value)};
}

External<"Share"> toObject(const RateBounds& bounds, Metric metric = Metric::SelectionRate) {
  const auto& [minimum, maximum] = bounds;
  if (bounds.isExact()) return {toObject(minimum, {"emptyRate", {getEnumName(metric)}})};
  return {makeObject("total"_f = minimum.whole.rowCount, "fewest"_f = minimum.part.rowCount,
                     "most"_f = maximum.part.rowCount, "low"_f = minimum.getEstimate()->low,
                     "high"_f = maximum.getEstimate()->high)};
}

namespace {

template <typename Spec>
struct WithPublish : Spec {
  bool publish = false;
};
DESCRIBE_STRUCT(WithPublish<GroupedDecisions>, "", EMBED(GroupedDecisions, self), FIELDS(Optional, publish))
DESCRIBE_STRUCT(WithPublish<SubgroupSearch>, "", EMBED(SubgroupSearch, self), FIELDS(Optional, publish))

struct FlagSpec {
  YesNoColumn answer;
  uint32_t seed = 1;
};
DESCRIBE_STRUCT(FlagSpec, "", FIELDS(Required, answer), FIELDS(Optional, seed))

auto summarizeComparison(const Audit& audit, Metric metric, bool isForPublication) {
  const MetricComparison comparison(audit, metric, isForPublication);
  const std::optional<ImpactCheck>& impact = comparison.impact;
  const auto summarizeGroup = [&](size_t index) {
    const GroupComparison::Group& group = comparison.groups[index];
    const auto summarizeRatio = [&] {
      return makeObject(toObject(impact->groups[index]), "ratio"_f = *impact->groups[index].ratio);
    };
    return makeObject<"GroupStanding">(
        "value"_f = audit.groups.values[comparison.groupIndices[index]].front(),
        /// Null if it is withheld.
        "rate"_f =
            comparison.rates[index].transform([&](const RateBounds& rate) { return toObject(rate, metric); }),
        /// Against the benchmark. Null for the benchmark itself, and unless both rates are defined and exact.
        "difference"_f = group.difference, "ratio"_f = group.ratio,
        /// `higher` or `lower` only after allowing for the number of groups. `withheld` depends on a
        /// suppressed count.
        "direction"_f = castTo<"Direction | 'withheld'">(group.direction),
        /// The four-fifths check of `selectionRate`. Null if the ratio is undefined or would reveal a
        /// suppressed count.
        "impact"_f = computeIf(impact && impact->groups[index].ratio, summarizeRatio));
  };
  return makeObject<"Standing">(
      /// Those with any decision, in order of value.
      "groups"_f = mapIndices(comparison.rates.size(), summarizeGroup),
      /// The index of the group that most surely does best. Null if no group has a rate.
      "benchmark"_f = comparison.benchmark,
      /// Indices of the groups that clearly do worse than the benchmark, worst first.
      "worseGroups"_f = comparison.worseGroups,
      /// The index of the group that does worst, clearly or not. Null unless two groups have enough people.
      "worst"_f = comparison.worst,
      /// Whether any group clearly does worse than another.
      "evidence"_f = castTo<"Evidence | 'withheld'">(comparison.evidence),
      /// The largest difference against the tolerance, as for a criterion.
      "finding"_f = castTo<"Finding | 'withheld'">(comparison.finding),
      /// The index of the group that each group's `impact` is measured against. Null if no group has one.
      "impact"_f = computeIf(impact.has_value(), [&] {
        return makeObject("highest"_f = impact->highest, "threshold"_f = kFourFifths);
      }));
}

auto compareGroups(const Table& table, const WithPublish<GroupedDecisions>& spec) {
  const Audit audit = countByGroup(table, spec);
  const auto compareOutcomeRate = [&](Metric metric) {
    return omitIfEmpty(computeIf(spec.outcome.has_value(),
                                 [&] { return summarizeComparison(audit, metric, spec.publish); }));
  };
  return makeObject<"Standings">(
      "tolerance"_f = kDefaultTolerance,
      "selectionRate"_f = summarizeComparison(audit, Metric::SelectionRate, spec.publish),
      "rows"_f = audit.overall.getTotal().rowCount,  ///< How many have a decision.
      /// Whether the outcome is known for only one kind of decision, which makes both error rates
      /// meaningless.
      "isOneSided"_f = reportsOneSidedOutcome(audit, spec.publish),
      "baseRate"_f = compareOutcomeRate(Metric::BaseRate),  ///< This and the two error rates need an outcome.
      "falseNegativeRate"_f = compareOutcomeRate(Metric::FalseNegativeRate),
      "falsePositiveRate"_f = compareOutcomeRate(Metric::FalsePositiveRate));
}

auto flagColumns(const Table& table, const FlagSpec& spec) {
  const auto summarizeLeak = [](const LeakingColumn& leak) {
    return makeObject("column"_f = leak.column, "balancedAccuracy"_f = leak.balancedAccuracy);
  };
  return makeObject<"ColumnFlags">(
      /// Columns that name rows instead of describing them.
      "identifiers"_f = listIdentifierColumns(table, spec.answer.column),
      /// Columns from which, each on its own, the answer can be read off, and how well on held-out rows.
      "giveAways"_f = mapItems(findTargetLeakage(table, spec.answer, spec.seed), summarizeLeak));
}

/// `publishedRates` has the held-out rate of each subgroup, if they are for publication.
auto summarizeSubgroups(const Subgroups& found, const std::vector<RateBounds>* publishedRates = nullptr,
                        const std::optional<RateBounds>& overall = std::nullopt) {
  const bool isExact = publishedRates == nullptr;
  const auto summarizeSubgroup = [&](size_t index) {
    const Subgroup& subgroup = found.worst[index];
    const Message reason{"emptyRate", {getEnumName(Metric::SelectionRate)}};
    return makeObject<"Subgroup">(
        "traits"_f = subgroup.predicates, "isConfirmed"_f = subgroup.isConfirmed,
        /// Its rate of yes in the rows that the search never saw.
        "heldOut"_f = isExact ? RateBounds::fromExactRate(subgroup.heldOut) : (*publishedRates)[index],
        /// Its rate in the searched rows, which the search makes too low. Omitted for publication, like
        /// `rest` and `p`.
        "searched"_f = includeIf(isExact, toObject(subgroup.searched, reason)),
        /// Everyone else's rate in the held-out rows.
        "rest"_f = includeIf(isExact, toObject(subgroup.rest, reason)),
        /// The held-out test's p, times the number of subgroups tested.
        "p"_f = includeIf(isExact, subgroup.p));
  };
  return makeObject<"Subgroups">(
      "finding"_f = found.getFinding(), "skippedScores"_f = found.skippedScores,
      "tried"_f = found.triedCount,  ///< How many were evaluated.
      /// Up to five. For publication, only confirmed ones that are disjoint and are not whole groups.
      "subgroups"_f = mapIndices(found.worst.size(), summarizeSubgroup),
      /// The index of the first confirmed subgroup that is not just a value of `group`.
      "headline"_f = found.findHeadline(),
      /// For publication, unless `among` is given: everyone's rate, as the sum of the groups' published
      /// rates.
      "overall"_f = omitIfEmpty(overall));
}

auto searchSubgroups(const Table& table, const WithPublish<SubgroupSearch>& search) {
  return summarizeSubgroups(findWorstSubgroups(table, search));
}

auto summarizeLeafRate(const std::pair<uint32_t, RateBounds>& leaf) {
  /// A leaf's rate of yes in the half of the rows that the subgroup search reads.
  return makeObject<"LeafShare">("id"_f = leaf.first, "share"_f = leaf.second);
}

/// The subgroups or, if `leafOfRow` is given, a tree's leaves. One auditor must see both.
Converted publishPatterns(const Table& table, WithPublish<SubgroupSearch> search, const std::string& group,
                          const std::optional<YesNoColumn>& outcome, const std::optional<Input>& leafOfRow) {
  search.group = group;
  RangeAuditor auditor(table, {group, search.decision, outcome});
  Subgroups found = findWorstSubgroups(table, search);
  const std::vector<RateBounds> rates = publishSubgroups(found, auditor);
  if (leafOfRow)
    return mapItems(publishPartition(readTypedArray<uint32_t>(*leafOfRow), found, auditor),
                    summarizeLeafRate);
  return {summarizeSubgroups(found, &rates, keepIf(!search.among, auditor.getOverallRate())).write()};
}

RateBounds computeShare(double count, double total, bool isForPublication) {
  requireBetween("count", count, 0, total);
  const Rate rate{WeightedCount::fromCount(count), WeightedCount::fromCount(total)};
  return isForPublication ? RateBounds::fromPublishedRate(rate) : RateBounds::fromExactRate(rate);
}

}  // namespace

EMSCRIPTEN_BINDINGS(findings) {
  defineOperation<compareGroups, "table", "spec">("standings");
  defineOperation<flagColumns, "table", "spec">("flagColumns");
  defineOperation<searchSubgroups, "table", "spec">("worstSubgroups");
  defineOperation<publishPatterns, "table", "spec", "group", "outcome", "leafOfRow">("publishPatterns",
                                                                                     "worstSubgroups");
  defineOperation<computeShare, "count", "total", "publish">("share");
  defineOperation<suppressSmallCells, "table", "spec", "pooled">("publishable");
  defineOperation<roundPublishedCount, "count">("publishCount");
  defineOperation<findPublishableValues, "table", "group", "reading">("publishValues");
  defineOperation<publishCuts, "table", "...">("publishCuts");
  defineOperation<coarsenNumbers, "table", "columns">("coarsenNumbers");
  declareTypes<SubgroupSearch, decltype(&summarizeLeafRate)>();
}

}  // namespace biaslab
