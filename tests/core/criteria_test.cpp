#include "core/audit/criteria.hpp"

#include "core/audit/impact.hpp"
#include "core/audit/significance.hpp"
#include "core/audit/threshold_map.hpp"
#include "core/random.hpp"
#include "core/worlds/scores.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

Confusion makeConfusion(double truePositive, double falsePositive, double falseNegative,
                        double trueNegative) {
  Confusion counts;
  counts.getCell(kYes, kYes) = WeightedCount::fromCount(truePositive);
  counts.getCell(kYes, kNo) = WeightedCount::fromCount(falsePositive);
  counts.getCell(kNo, kYes) = WeightedCount::fromCount(falseNegative);
  counts.getCell(kNo, kNo) = WeightedCount::fromCount(trueNegative);
  return counts;
}

Confusion makeSelection(double selected, double total) {
  return makeConfusion(selected, 0, 0, total - selected);
}

Finding getFinding(const std::vector<Confusion>& groups, FairnessCriterion criterion) {
  return CriterionCheck(groups, criterion, 0.05).finding;
}

size_t countPairsMeetingBoth(const ScoreWorld& world) {
  const ScoreAudit audit(
      generateScores(world), "score",
      {.groupColumns = {"group"}, .outcome = makeYesNo("outcome", "yes"), .count = "people"});
  const ThresholdMap map(audit.profiles[0], audit.profiles[1], 0.05);
  size_t pairCount = 0;
  for (size_t pair = 0; pair < map.criteria[1].gaps.size(); ++pair) {
    pairCount +=
        map.criteria[1].findings[pair] == Finding::Met && map.criteria[2].findings[pair] == Finding::Met ? 1
                                                                                                         : 0;
  }
  return pairCount;
}

}  // namespace

// Expected p-values are SciPy's.
TEST_CASE("large counts use Pearson's test, and small ones an exact test") {
  const RateTest threeGroupTest =
      *testRates(std::array{makeRate(30, 50), makeRate(25, 50), makeRate(15, 50)});
  CHECK(threeGroupTest.chiSquared == makeApprox(9.375));
  CHECK(threeGroupTest.significance.p == makeApprox(0.009209681603968142));
  CHECK_FALSE(threeGroupTest.significance.isExact);

  const RateTest smallSampleTest = *testRates(std::array{makeRate(1, 10), makeRate(7, 11)});
  CHECK(smallSampleTest.significance.isExact);
  CHECK(smallSampleTest.significance.p == makeApprox(0.02373581011351909));
  CHECK(testRates(std::array{makeRate(3, 3), makeRate(20, 997)})->significance.p ==
        makeApprox(1.0657952541720076e-05, 1e-14));

  CHECK(testRates(std::array{makeRate(0, 40), makeRate(0, 60)})->significance.p == makeApprox(1));
  CHECK_FALSE(testRates(std::array{makeRate(0, 0), makeRate(1, 2)}));
}

TEST_CASE("the type I error rate of testRates is at most about 5%") {
  Random random(3);
  for (const std::vector<int>& sizes :
       {std::vector{200, 300}, std::vector{6, 9}, std::vector{3, 40, 40, 200}}) {
    int falseAlarmCount = 0;
    for (int trial = 0; trial < 600; ++trial) {
      std::vector<Rate> rates;
      for (const int size : sizes) {
        int yes = 0;
        for (int person = 0; person < size; ++person) yes += random.drawBernoulli(0.3) ? 1 : 0;
        rates.push_back(makeRate(yes, size));
      }
      falseAlarmCount += testRates(rates)->significance.p < 0.05 ? 1 : 0;
    }
    CHECK(falseAlarmCount < 45);
  }
}

TEST_CASE("equal error rates with unequal base rates meet separation and nothing else") {
  // Both have a true positive rate of 0.8 and a false positive rate of 0.2.
  const std::vector groups{makeConfusion(4800, 800, 1200, 3200), makeConfusion(2400, 1400, 600, 5600)};
  CHECK(getFinding(groups, FairnessCriterion::Separation) == Finding::Met);
  CHECK(getFinding(groups, FairnessCriterion::Independence) == Finding::Unmet);
  const CriterionCheck sufficiency(groups, FairnessCriterion::Sufficiency, 0.05);
  CHECK(sufficiency.finding == Finding::Unmet);
  CHECK(sufficiency.gap->value == makeApprox(4800.0 / 5600 - 2400.0 / 3800));
}

TEST_CASE("a criterion is not met merely because there are too few rows to reject it") {
  CHECK(getFinding({makeSelection(5, 10), makeSelection(5, 10)}, FairnessCriterion::Independence) ==
        Finding::TooClose);
  CHECK(getFinding({makeSelection(5, 10)}, FairnessCriterion::Independence) == Finding::Undefined);
  CHECK(getFinding({makeConfusion(5, 5, 5, 5), makeConfusion(5, 0, 5, 0)}, FairnessCriterion::Separation) ==
        Finding::Undefined);
}

TEST_CASE("the four-fifths rule compares the favourable decision with the highest group") {
  const std::array notFlagged{makeRate(955, 1460), makeRate(298, 344)};
  const ImpactCheck check(notFlagged, 0.8);
  CHECK(check.highest == 1);
  CHECK(check.groups[0].ratio->value == makeApprox(0.755, 5e-4));
  CHECK(check.groups[0].finding == Finding::Unmet);
  CHECK(ImpactCheck(notFlagged, 0.75).groups[0].finding == Finding::TooClose);
  CHECK(ImpactCheck(notFlagged, 0.7).groups[0].finding == Finding::Met);
  CHECK(ImpactCheck(std::array{makeRate(505, 1460), makeRate(46, 344)}, 0.8).groups[1].ratio->value ==
        makeApprox(1 / 2.587, 1e-4));

  const ImpactCheck withSingleton(std::array{makeRate(1, 1), makeRate(500, 1000), makeRate(100, 1000)}, 0.8);
  CHECK(withSingleton.highest == 1);
  CHECK(withSingleton.groups[0].finding == Finding::TooFew);
  CHECK(withSingleton.groups[2].finding == Finding::Unmet);
  CHECK(ImpactCheck(std::array{makeRate(0, 50), makeRate(0, 50)}, 0.8).groups[1].finding ==
        Finding::Undefined);
}

TEST_CASE("separation and sufficiency can both be met only when the base rates are similar") {
  CHECK(countPairsMeetingBoth({.baseRateA = 0.6, .baseRateB = 0.35}) == 0);
  CHECK(countPairsMeetingBoth({.baseRateA = 0.6, .baseRateB = 0.6}) >= 9);
}

}  // namespace biaslab::test
