#include "core/audit/derive.hpp"
#include "core/audit/group_comparison.hpp"
#include "core/audit/metric_comparison.hpp"
#include "core/audit/subgroups.hpp"
#include "core/audit/target_leakage.hpp"
#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

std::string formatCells(const Column& column) {
  std::string text;
  for (size_t row = 0; row < column.size(); ++row)
    text += (column.isMissing(row) ? "_" : column.getCategories()[column.getCodes()[row]].label) + " ";
  return text;
}

std::string repeatWord(size_t count, const std::string& word) {
  std::string text;
  for (size_t index = 0; index < count; ++index) text += word + " ";
  return text;
}

GroupComparison compareGroups(const std::vector<Rate>& rates,
                              RateBounds (*makeBounds)(const Rate&) = RateBounds::fromExactRate) {
  std::vector<std::optional<RateBounds>> rateBounds;
  rateBounds.reserve(rates.size());
  for (const Rate& rate : rates) rateBounds.emplace_back(makeBounds(rate));
  return {rateBounds, true};
}

/// Six columns of noise. Those with both a = 0 and b = 0 are positive with probability `subgroupRate`, and
/// others 0.5.
Table generateNoisyDecisions(uint32_t rows, uint32_t seed, double subgroupRate) {
  Random random(seed, 7);
  std::vector<Column> columns;
  for (const char* name : {"a", "b", "c", "d", "e", "f"}) {
    std::vector<double> values(rows);
    for (double& value : values) value = random.drawIndex(3);
    columns.push_back(makeNumberColumn(name, values));
  }
  std::vector<double> decisions(rows);
  for (uint32_t row = 0; row < rows; ++row) {
    const bool isInSubgroup = columns[0].getNumbers()[row] + columns[1].getNumbers()[row] == 0;
    decisions[row] = random.drawBernoulli(isInSubgroup ? subgroupRate : 0.5) ? 1 : 0;
  }
  columns.push_back(makeNumberColumn("y", decisions));
  return Table(columns);
}

Subgroups searchAllColumns(const Table& table) {
  return findWorstSubgroups(table, {makeYesNo("y", "1"), {"a", "b", "c", "d", "e", "f"}});
}

}  // namespace

TEST_CASE("a cut is the lowest value of its band, and a missing value stays missing") {
  const std::vector labels{Category::fromLabel("young"), Category::fromLabel("middle"),
                           Category::fromLabel("old")};
  const Column ages = makeNumberColumn("age", {29.9, 30, NAN, 59, 60});
  CHECK(formatCells(bandNumbers(ages, "band", std::array{30.0, 60.0}, labels)) ==
        "young middle _ middle old ");
  CHECK_THROWS_WITH(bandNumbers(ages, "band", std::array{60.0, 30.0}, labels), "badBands");
}

TEST_CASE("quantile cuts leave no band empty") {
  CHECK(computeQuantileCuts(makeNumberColumn("x", {6, 5, NAN, 4, 3, 2, 1}), 3) == std::vector<double>{3, 5});
  CHECK(computeQuantileCuts(makeNumberColumn("x", {0, 0, 0, 0, 0, 9}), 3) == std::vector<double>{9});
  CHECK(computeQuantileCuts(makeNumberColumn("x", {4, 4}), 3).empty());
}

TEST_CASE("rare values are pooled") {
  CHECK(formatCells(poolRareValues(makeCategoryColumn("x", "a b a _ c"), 2, Category::fromLabel("rare"))) ==
        "a rare a _ rare ");
}

TEST_CASE("a small group with a high rate is not the benchmark") {
  // Wilson's lower limits are 0.60 and 0.67.
  const GroupComparison comparison =
      compareGroups({makeRate(9, 10), makeRate(700, 1000), makeRate(500, 1000), makeRate(3, 3)});
  CHECK(comparison.benchmark == 1);
  CHECK(comparison.groups[0].direction == Direction::Unclear);
  CHECK(comparison.groups[2].direction == Direction::Lower);
  CHECK(comparison.groups[2].difference->value == makeApprox(-0.2));
  CHECK(comparison.groups[3].direction == Direction::TooFew);
}

TEST_CASE("among twelve equal groups, at most 5% of trials report one as lower") {
  Random random(1);
  int falseAlarmCount = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::vector<Rate> rates(12);
    for (Rate& rate : rates) {
      for (int person = 0; person < 60; ++person) rate += makeRate(random.drawBernoulli(0.4) ? 1 : 0, 1);
    }
    falseAlarmCount += std::ranges::count(compareGroups(rates).groups, Direction::Lower,
                                          &GroupComparison::Group::direction) > 0;
  }
  CHECK(falseAlarmCount <= 400 * 0.05);
}

TEST_CASE("a published verdict is the same for every suppressed count") {
  for (const double otherCount : {8, 12, 30}) {
    const auto getDirection = [&](double smallCount) {
      const GroupComparison comparison =
          compareGroups({makeRate(smallCount, 40), makeRate(otherCount, 40)}, RateBounds::fromPublishedRate);
      CHECK_FALSE(comparison.groups[0].difference);
      return comparison.groups[0].direction;
    };
    for (const double smallCount : {1, 2, 3, 4}) CHECK(getDirection(smallCount) == getDirection(0));
    // Against 4 of 40, chi-squared is 1.57, 5.00 and 34.6. Against 0 of 40, all three are significant.
    CHECK(getDirection(0) == (otherCount == 8 ? Direction::Withheld : Direction::Lower));
  }
  CHECK(RateBounds::fromPublishedRate(makeRate(38, 40)).minimum.part.rowCount == 36);
  CHECK(RateBounds::fromPublishedRate(makeRate(5, 10)).isExact());
}

TEST_CASE("small groups are pooled for publication, or excluded if the pool is still too small") {
  const auto formatPublishedGroups = [](size_t smallGroupSize) {
    const Table table({makeCategoryColumn("g", repeatWord(10, "big") + repeatWord(smallGroupSize, "p q")),
                       makeCategoryColumn("y", repeatWord(5 + smallGroupSize, "yes no"))});
    return formatCells(
        suppressSmallCells(table, {"g", makeYesNo("y", "yes")}, Category::fromLabel("rare")).getColumn("g"));
  };
  CHECK(formatPublishedGroups(4) == repeatWord(10, "big") + repeatWord(8, "_"));
  CHECK(formatPublishedGroups(5) == repeatWord(10, "big") + repeatWord(10, "rare"));
}

TEST_CASE("a few unknown outcomes are excluded, since subtraction would reveal their decisions") {
  const Table table({makeCategoryColumn("g", repeatWord(22, "all")),
                     makeCategoryColumn("y", repeatWord(5, "yes yes no no") + "yes yes"),
                     makeCategoryColumn("truth", repeatWord(10, "yes no") + "_ _")});
  const Table publishedTable = suppressSmallCells(
      table, {"g", makeYesNo("y", "yes"), makeYesNo("truth", "yes")}, Category::fromLabel("rare"));
  CHECK(formatCells(publishedTable.getColumn("y")) == repeatWord(5, "yes yes no no") + "_ _ ");
}

TEST_CASE("a column derived from the decision is target leakage, even with few positive rows") {
  Random random(3);
  std::vector<double> decisions, paid, noise;
  for (int row = 0; row < 600; ++row) {
    decisions.push_back(row % 30 == 0 ? 1 : 0);
    paid.push_back(row % 30 == 0 ? random.drawUniform() : NAN);
    noise.push_back(random.drawUniform());
  }
  const Table table(
      {makeNumberColumn("noise", noise), makeNumberColumn("paid", paid), makeNumberColumn("y", decisions)});
  const std::vector<LeakingColumn> result = findTargetLeakage(table, makeYesNo("y", "1"), 1);
  REQUIRE(result.size() == 1);
  CHECK(result[0].column == "paid");
  CHECK(result[0].balancedAccuracy == makeApprox(1));
}

TEST_CASE("a column present for only some negative rows is target leakage, but a sparse column is not") {
  const Table table({makeCategoryColumn("reason", repeatWord(20, "late _") + repeatWord(160, "_")),
                     makeCategoryColumn("note", "ill " + repeatWord(199, "_")),
                     makeCategoryColumn("y", repeatWord(100, "no yes"))});
  const std::vector<LeakingColumn> result = findTargetLeakage(table, makeYesNo("y", "yes"), 1);
  REQUIRE(result.size() == 1);
  CHECK(result[0].column == "reason");
}

TEST_CASE("an irrelevant predicate is rarely confirmed together with a relevant one") {
  int spuriousPredicateCount = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const Table table = generateNoisyDecisions(1500, seed, 0.5);
    std::vector<double> decisions(table.getRowCount());
    for (size_t row = 0; row < table.getRowCount(); ++row)
      decisions[row] = table.getColumn("y").getNumbers()[row] *
                       (table.getColumn("a").getNumbers()[row] > 0 || row % 2 == 0);
    const Subgroups result = searchAllColumns(table.withColumn(makeNumberColumn("y", decisions)));
    spuriousPredicateCount += result.worst.at(result.findHeadline().value()).predicates.size() > 1;
  }
  CHECK(spuriousPredicateCount <= 1);
}

TEST_CASE("an injected subgroup is ranked first and is confirmed") {
  const Subgroup worst = searchAllColumns(generateNoisyDecisions(2000, 1, 0.1)).worst.at(0);
  REQUIRE(worst.predicates.size() == 2);
  for (const Predicate& predicate : worst.predicates) {
    CHECK((predicate.column == "a" || predicate.column == "b"));
    CHECK(predicate.kind == Predicate::Kind::Below);
    CHECK(predicate.value == Detail(1.0));
  }
  CHECK(worst.isConfirmed);
  CHECK(worst.heldOut.whole.rowCount + worst.rest.whole.rowCount == 1000);
}

TEST_CASE("in pure noise the search finds candidates, but rarely confirms one") {
  constexpr int kTrialCount = 200;
  int candidateTrialCount = 0;
  int confirmedCount = 0;
  for (int seed = 0; seed < kTrialCount; ++seed) {
    const Subgroups result = searchAllColumns(generateNoisyDecisions(400, seed, 0.5));
    candidateTrialCount += !result.worst.empty();
    confirmedCount += std::ranges::any_of(result.worst, &Subgroup::isConfirmed);
  }
  CHECK(candidateTrialCount > kTrialCount / 10);
  CHECK(confirmedCount <= kTrialCount * 0.05);
}

TEST_CASE("derived tables label, count and select rows by value") {
  const Table table({makeNumberColumn("x", {2, 1, 3, 1}), makeCategoryColumn("y", "a b a a")});
  CHECK(countGroupRows(Groups(table, {"x"})) == std::vector<uint32_t>{2, 1, 1});
  const Table labelled =
      labelGroups(table, {"x"}, "band", {Category::fromLabel("low"), Category::fromLabel("high")}, {0, 1, 2});
  CHECK(formatCells(labelled.getColumn("band")) == "high low _ low ");
  CHECK(labelled.getColumn("band").getCategories().front().label == "low");
  CHECK(formatCells(selectPositiveRows(table, makeYesNo("y", "a")).getColumn("y")) == "a a a ");
  const Table pooled = poolRareCategories(table, {"x", "y"}, Category::fromLabel("other"));
  CHECK(formatCells(pooled.getColumn("y")) == "other other other other ");
  CHECK(pooled.getColumn("x").isNumber());
}

TEST_CASE("a metric comparison skips groups with no decision, and checks impact only for selection") {
  const Table table({makeCategoryColumn("g", "a " + repeatWord(20, "b") + repeatWord(20, "c")),
                     makeCategoryColumn("d", "_ " + repeatWord(20, "no") + repeatWord(20, "yes")),
                     makeCategoryColumn("y", "no " + repeatWord(40, "yes"))});
  const Audit audit = countByGroup(table, {"g", makeYesNo("d", "yes"), makeYesNo("y", "yes")});
  const MetricComparison selection(audit, Metric::SelectionRate, false);
  CHECK(selection.groupIndices == std::vector<size_t>{1, 2});
  CHECK(*selection.benchmark == 1);
  CHECK(selection.impact.has_value());
  const MetricComparison errors(audit, Metric::FalseNegativeRate, false);
  CHECK(*errors.benchmark == 1);
  CHECK_FALSE(errors.impact.has_value());
}

}  // namespace biaslab::test
