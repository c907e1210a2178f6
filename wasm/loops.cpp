#include "wasm/loops.hpp"

#include "core/loops/goodhart.hpp"
#include "core/loops/lending.hpp"
#include "core/loops/recommender.hpp"
#include "core/loops/urn.hpp"
#include "wasm/audits.hpp"

// The simulations that run whole on each request, so that nothing is stored.

namespace biaslab {

DESCRIBE_ENUM(UrnFix, "", None, Discount)
DESCRIBE_ENUM(UrnFinds, "", Poisson, OneAVisit)
DESCRIBE_STRUCT(UrnSettings, "UrnSpec",
                FIELDS(Optional, seed, days, runs, (rateA, rates[0]), (rateB, rates[1])),
                FIELDS(Optional, (recordsA, records[0]), (recordsB, records[1]), forgetting, reportWeight,
                       fix, finds))
DESCRIBE_ENUM(LendingRule, "LendingRule", Profit, Parity, Opportunity)
DESCRIBE_STRUCT(LendingSettings, "LendingSpec",
                FIELDS(Optional, rule, years, loss, (centreA, centres[0]), (centreB, centres[1]), shareOfB))
DESCRIBE_ENUM(CalibrationTarget, "", Original, Profile)
DESCRIBE_STRUCT(RecommenderSettings, "RecommenderSpec",
                FIELDS(Optional, seed, weeks, taste, calibration, target))
DESCRIBE_STRUCT(GoodhartSettings, "GoodhartSpec",
                FIELDS(Optional, seed, rounds, (budgetA, budgets[0]), (budgetB, budgets[1])))

auto toObject(const Borrowers& borrowers) {
  /// A group at the start of a year, and the loans that it gets in that year.
  return makeObject<"Borrowers">(
      "meanScore"_f = borrowers.scores.getMean(), "approved"_f = borrowers.approved,
      "opportunity"_f = borrowers.opportunity,  ///< The share of those who would repay who get a loan.
      "repaid"_f = borrowers.repaid,  ///< The share of loans that are repaid. Null when there are none.
      /// The scores of 100 people spaced evenly through the group, highest first. Loans go to the first.
      "people"_f = Float64Array(borrowers.scores.sampleScores(100)));
}

auto toObject(const LendingYear& year) {
  return makeObject<"LendingYear">(mapGroups(year.groups, std::identity()),
                                   /// For each person in the town.
                                   "profit"_f = year.profit);
}

auto toObject(const ViewingWeek& week) {
  return makeObject<"ViewingWeek">(
      /// The list, comedies first.
      "isComedy"_f = Uint8Array(week.list, &Film::isComedy),
      "isWatched"_f = Uint8Array(week.list, &Film::isWatched),
      /// Comedy's share of the list, and of the profile once the week's viewing is added.
      "listShare"_f = week.listShare, "profile"_f = week.profile,
      /// The clicks that the list would get on average.
      "expectedClicks"_f = week.expectedClicks);
}

auto toObject(const GoodhartRound& round) {
  const auto sample = std::span(round.applicants).first(120);
  const Gap gap(round.passed[0], round.passed[1]);
  /// In round 0 the pass mark is secret. In odd rounds people respond to it, and in even ones it is
  /// retrained. Every rate is of applicants that the mark was not trained on.
  return makeObject<"GoodhartRound">(
      "passMark"_f = round.passMark, "accuracy"_f = round.accuracy, "coached"_f = round.coached,
      "passed"_f = mapGroups(round.passed, std::identity()), "gapDirection"_f = gap.direction,
      "ablePassed"_f = mapGroups(round.ablePassed, std::identity()),  ///< Among those who are able.
      "gap"_f = *gap.difference,  ///< A's pass rate less B's, with its 95% interval.
      /// The same 120 people in every round.
      "sample"_f = makeObject("group"_f = Uint8Array(sample, &Applicant::group),
                              "isAble"_f = Uint8Array(sample, &Applicant::isAble),
                              "score"_f = Float64Array(sample, &Applicant::score)));
}

namespace {

auto simulateUrn(const UrnSettings& settings) {
  std::vector<UrnRun> runs = runUrn(settings);
  const std::vector<QuantileSummary> quantiles = summarizeSharesByDay(runs);
  moveNearestRunToFront(runs, quantiles.back().median);
  /// A share is district A's. Each series has a value for day 0 and for each day after.
  return makeObject<"Urn">(
      "rates"_f = mapGroups(settings.rates, std::identity()),
      "fairShare"_f = getFairShare(settings),  ///< Of the crime. Null when there is none.
      "limit"_f = getUrnLimit(settings),  ///< The share that the runs converge to. Null when it is random.
      /// Of the records, and so of the patrols, for each run. The first is the one that ends nearest the
      /// median.
      "shares"_f = mapItems(runs, [](const UrnRun& run) { return Float64Array(run.share); }),
      /// The 5th, 50th and 95th percentiles over the runs.
      "low"_f = Float64Array(quantiles, &QuantileSummary::low),
      "median"_f = Float64Array(quantiles, &QuantileSummary::median),
      "high"_f = Float64Array(quantiles, &QuantileSummary::high),
      /// The first run in detail.
      "first"_f =
          makeObject("records"_f = unzipSeries(runs[0].records), "isInA"_f = Uint8Array(runs[0].isInA)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(loops) {
  defineOperation<simulateUrn, "spec">("runUrn");
  defineOperation<runLending, "spec">("runLending");
  defineOperation<runRecommender, "spec">("runRecommender");
  defineOperation<runGoodhart, "spec">("runGoodhart");
}

}  // namespace biaslab
