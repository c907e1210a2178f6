#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

double getMetricValue(const Confusion& counts, Metric metric) {
  return counts.getRate(metric).getEstimate()->value;
}

}  // namespace

TEST_CASE("the rates of 7 true positives, 2 false positives, 3 false negatives and 8 true negatives") {
  Confusion counts;
  counts.getCell(kYes, kYes) = WeightedCount::fromCount(7);
  counts.getCell(kYes, kNo) = WeightedCount::fromCount(2);
  counts.getCell(kNo, kYes) = WeightedCount::fromCount(3);
  counts.getCell(kNo, kNo) = WeightedCount::fromCount(8);
  CHECK(getMetricValue(counts, Metric::Accuracy) == 3.0 / 4);
  CHECK(getMetricValue(counts, Metric::SelectionRate) == 9.0 / 20);
  CHECK(getMetricValue(counts, Metric::BaseRate) == 1.0 / 2);
  CHECK(getMetricValue(counts, Metric::TruePositiveRate) == 7.0 / 10);
  CHECK(getMetricValue(counts, Metric::FalsePositiveRate) == 1.0 / 5);
  CHECK(getMetricValue(counts, Metric::FalseNegativeRate) == 3.0 / 10);
  CHECK(getMetricValue(counts, Metric::TrueNegativeRate) == 4.0 / 5);
  CHECK(getMetricValue(counts, Metric::Precision) == 7.0 / 9);
  CHECK(getMetricValue(counts, Metric::NegativePredictiveValue) == 8.0 / 11);
  CHECK(counts.getBalancedAccuracy()->value == makeApprox(0.75));
}

TEST_CASE("Wilson intervals") {
  CHECK(makeRate(3, 8).getEstimate()->low == makeApprox(0.13684, 5e-6));
  CHECK(makeRate(3, 8).getEstimate()->high == makeApprox(0.69426, 5e-6));
  CHECK(makeRate(805, 1795).getEstimate()->low == makeApprox(0.42559, 5e-6));
  CHECK(makeRate(805, 1795).getEstimate()->high == makeApprox(0.47156, 5e-6));
  CHECK(makeRate(0, 5).getEstimate()->low == 0);
  CHECK(makeRate(5, 5).getEstimate()->high == 1);
  CHECK_FALSE(makeRate(0, 0).getEstimate());
}

TEST_CASE("intervals of gaps") {
  // From SciPy's Wilson limits; the ratio's limits by root-finding on the difference's.
  const Gap gap(makeRate(56, 70), makeRate(48, 80));
  CHECK(gap.difference->low == makeApprox(0.0524, 5e-5));
  CHECK(gap.difference->high == makeApprox(0.3339, 5e-5));
  CHECK(gap.direction == Direction::Higher);

  const Gap rare(makeRate(7, 34), makeRate(1, 34));
  CHECK(rare.ratio->value == makeApprox(7));
  CHECK(rare.ratio->low == makeApprox(1.15367, 5e-5));
  CHECK(rare.ratio->high == makeApprox(41.9763, 5e-4));
  CHECK(Gap(makeRate(0, 20), makeRate(5, 20)).ratio->low == 0);

  CHECK(Gap(makeRate(48, 80), makeRate(56, 70)).direction == Direction::Lower);
  CHECK(Gap(makeRate(11, 20), makeRate(10, 20)).direction == Direction::Unclear);
  CHECK(Gap(makeRate(0, 0), makeRate(10, 20)).direction == Direction::Undefined);
}

TEST_CASE("a group of one row is reported, with undefined rates left undefined") {
  const Table table({makeCategoryColumn("group", "A A A A B"), makeNumberColumn("y", {1, 1, 0, 0, 1}),
                     makeNumberColumn("pred", {1, 0, 0, 0, 1})});
  const Audit audit(table, makeYesNo("pred", "1"), {{"group"}, makeYesNo("y", "1")});
  CHECK(getMetricValue(audit.counts[0], Metric::TruePositiveRate) == 0.5);
  CHECK(audit.counts[1].getTotal().rowCount == 1);
  CHECK_FALSE(audit.counts[1].getRate(Metric::FalsePositiveRate).getEstimate());
  CHECK(audit.getGap(1, Metric::SelectionRate).difference->value == 0.75);
  CHECK(audit.getGap(1, Metric::SelectionRate).direction == Direction::TooFew);
}

TEST_CASE("a model that selects no rows has a difference of zero and no ratio") {
  const Table table(
      {makeCategoryColumn("sex", "f f f m m m"), makeCategoryColumn("age", "young old old young young old"),
       makeNumberColumn("y", {1, 0, 0, 1, 1, 0}), makeNumberColumn("pred", {0, 0, 0, 0, 0, 0})});
  const Audit audit(table, makeYesNo("pred", "1"), {{"sex"}, makeYesNo("y", "1")});
  CHECK(audit.getGap(1, Metric::SelectionRate).difference->value == 0);
  CHECK_FALSE(audit.getGap(1, Metric::SelectionRate).ratio);
  CHECK_FALSE(audit.overall.getRate(Metric::Precision).getEstimate());
  CHECK(getMetricValue(audit.counts[0], Metric::Accuracy) == 2.0 / 3);

  const Audit intersectional(table, makeYesNo("pred", "1"), {{"sex", "age"}, makeYesNo("y", "1")});
  REQUIRE(intersectional.groups.values.size() == 4);
  CHECK(intersectional.groups.values[3] == GroupValues{"m", "young"});
  CHECK(intersectional.counts[3].getTotal().rowCount == 2);

  CHECK_THROWS_WITH(Audit(table, makeYesNo("pred", "yes"), {{"sex"}, makeYesNo("y", "yes")}), "unknownValue");
}

TEST_CASE("rows with no group form a group, and rows with no outcome count in the selection rate") {
  const Table table({makeCategoryColumn("group", "A A _ A"), makeNumberColumn("y", {1, NAN, 1, 0}),
                     makeNumberColumn("pred", {1, 1, 0, NAN})});
  const Audit audit(table, makeYesNo("pred", "1"), {{"group"}, makeYesNo("y", "1")});
  CHECK(audit.groups.values[1] == GroupValues{std::nullopt});
  CHECK(audit.counts[0].getRate(Metric::SelectionRate).whole.rowCount == 2);
  CHECK(audit.counts[0].getRate(Metric::Accuracy).whole.rowCount == 1);
  CHECK(audit.notices.size() == 2);
}

TEST_CASE("weights change a rate but do not increase the row count") {
  const Table table({makeNumberColumn("w", {300, 100}), makeNumberColumn("pred", {1, 0})});
  const Rate rate =
      Audit(table, makeYesNo("pred", "1"), {.weight = "w"}).overall.getRate(Metric::SelectionRate);
  CHECK(rate.getEstimate()->value == 0.75);
  CHECK(rate.whole.rowCount == 2);
  CHECK(rate.whole.getEffectiveRowCount() == makeApprox(1.6));
}

TEST_CASE("a table of counts has the same interval as its expanded rows") {
  const Table table({makeNumberColumn("n", {805, 990}), makeNumberColumn("pred", {1, 0})});
  const Rate rate =
      Audit(table, makeYesNo("pred", "1"), {.count = "n"}).overall.getRate(Metric::SelectionRate);
  CHECK(rate.whole.rowCount == 1795);
  CHECK(rate.getEstimate()->low == makeApprox(0.42559, 5e-6));
  CHECK_THROWS_WITH(Audit(Table({makeNumberColumn("n", {1.5}), makeNumberColumn("pred", {1})}),
                          makeYesNo("pred", "1"), {.count = "n"}),
                    "badCount");
}

TEST_CASE("a rule is a conjunction of its requirements, and a threshold is inclusive") {
  const Table table(
      {makeNumberColumn("score", {5, 4.9, 7, NAN}), makeCategoryColumn("degree", "yes yes no yes")});
  const Audit audit(table, Rule{{ScoreCut{"score", {5}}, makeYesNo("degree", "yes")}});
  CHECK(audit.overall.getRate(Metric::SelectionRate).part.rowCount == 1);
  CHECK(audit.overall.getTotal().rowCount == 3);
  CHECK(audit.notices.size() == 1);
  CHECK_THROWS_WITH(Audit(table, ScoreCut{"degree", {1}}), "scoreNotNumber");
}

}  // namespace biaslab::test
