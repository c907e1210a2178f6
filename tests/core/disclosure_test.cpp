#include <map>
#include <numeric>
#include <set>

#include "core/audit/number_grid.hpp"
#include "core/audit/subgroups.hpp"
#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

/// The positive count of each cell, by group and then by set. The last set is the rows in no published set.
using CellCounts = std::vector<int>;
constexpr size_t kSetCount = 3;
constexpr size_t kCellsPerGroup = kSetCount + 1;

/// All published values for a table with these cells: the bounds of each group, then of each set.
std::vector<double> publishCells(const CellCounts& rowCounts, const CellCounts& yesCounts) {
  std::vector<double> groups;
  std::vector<double> decisions;
  std::vector<std::vector<uint32_t>> sets(kCellsPerGroup);
  for (size_t cell = 0; cell < rowCounts.size(); ++cell) {
    for (int index = 0; index < rowCounts[cell]; ++index) {
      const size_t group = cell / kCellsPerGroup;
      sets[cell % kCellsPerGroup].push_back(groups.size());
      groups.push_back(group);
      decisions.push_back(index < yesCounts[cell] ? 1 : 0);
    }
  }
  const Table table({makeNumberColumn("g", groups), makeNumberColumn("y", decisions)});
  const GroupedDecisions columns{"g", makeYesNo("y", "1")};
  std::vector<double> published;
  const auto appendBounds = [&](const RateBounds& bounds) {
    published.insert(published.end(), {bounds.minimum.part.rowCount, bounds.maximum.part.rowCount});
  };
  for (const Confusion& counts : countByGroup(table, columns).counts)
    appendBounds(*getPublishedRate(counts, Metric::SelectionRate));
  RangeAuditor auditor(table, columns);
  for (size_t set = 0; set < kSetCount; ++set) appendBounds(auditor.publishRate(sets[set]));
  return published;
}

/// 1,200 rows in which women are selected at `womenRate` and men at 0.5. `office` is random.
Table generateOffices(uint32_t seed, uint32_t officeCount, double womenRate) {
  Random random(seed, 5);
  std::string genders;
  std::string offices;
  std::vector<double> salaries;
  std::vector<double> decisions;
  for (int row = 0; row < 1200; ++row) {
    const bool isWoman = random.drawBernoulli(0.3);
    genders += isWoman ? "woman " : "man ";
    offices += std::to_string(random.drawIndex(officeCount)) + " ";
    salaries.push_back(random.drawUniform(2e4, 6e4));
    decisions.push_back(random.drawBernoulli(isWoman ? womenRate : 0.5) ? 1 : 0);
  }
  return Table({makeCategoryColumn("gender", genders), makeCategoryColumn("office", offices),
                makeNumberColumn("salary", salaries), makeNumberColumn("y", decisions)});
}

std::vector<double> makeSequence(size_t count, double first, double step) {
  std::vector<double> values(count);
  for (size_t index = 0; index < count; ++index) values[index] = first + index * step;
  return values;
}

}  // namespace

TEST_CASE("rerunning the range auditor on every possible table determines no count") {
  // The first group's count is suppressed, at 0 to 4 of 11. The second's is published, as 9 of 27.
  const CellCounts rowCounts{6, 3, 0, 2, 9, 8, 7, 3};
  std::map<std::vector<double>, std::vector<CellCounts>> tablesByPublication;
  CellCounts yesCounts(rowCounts.size());
  for (size_t cell = 0; cell < rowCounts.size();) {
    const int suppressedCount = std::reduce(yesCounts.begin(), yesCounts.begin() + kCellsPerGroup);
    if (suppressedCount < 5 && std::reduce(yesCounts.begin() + kCellsPerGroup, yesCounts.end()) == 9)
      tablesByPublication[publishCells(rowCounts, yesCounts)].push_back(yesCounts);
    for (cell = 0; cell < rowCounts.size() && ++yesCounts[cell] > rowCounts[cell]; ++cell)
      yesCounts[cell] = 0;
  }

  CHECK(tablesByPublication.size() >= 3);
  for (const auto& [published, tables] : tablesByPublication) {
    std::set<int> suppressedCounts;
    std::vector<std::set<int>> cellValues(rowCounts.size());
    for (const CellCounts& table : tables) {
      suppressedCounts.insert(std::reduce(table.begin(), table.begin() + kCellsPerGroup));
      for (size_t cell = 0; cell < table.size(); ++cell) cellValues[cell].insert(table[cell]);
      for (size_t set = 0; set < kSetCount; ++set) {
        const int count = table[set] + table[kCellsPerGroup + set];
        REQUIRE((published[4 + 2 * set] <= count && count <= published[5 + 2 * set]));
      }
    }
    CHECK(suppressedCounts == std::set{0, 1, 2, 3, 4});
    for (size_t cell = 0; cell < rowCounts.size(); ++cell)
      CHECK((rowCounts[cell] == 0 || cellValues[cell].size() > 1));
  }
}

TEST_CASE("a set with all of a group's positive rows is published as a range that includes lower counts") {
  // 6 of 42 in the first group, all in a set of 30. The set can hold 0 to 6, which is one interval.
  const std::vector<double> published =
      publishCells({30, 0, 0, 12, 0, 50, 0, 28}, {6, 0, 0, 0, 0, 37, 0, 20});
  CHECK(std::vector(published.begin() + 4, published.begin() + 6) == std::vector<double>{0, 6});
  // 57 of 78 in the second group. A set of 50 can hold 29 to 50: 29-33, 34-38, 39-43 and 44-50.
  CHECK(std::vector(published.begin() + 6, published.begin() + 8) == std::vector<double>{34, 38});
}

TEST_CASE("errors are withheld if subtraction would reveal that all unknown outcomes had one decision") {
  Confusion counts;
  for (const Answer outcome : {kNo, kYes})
    counts.getCell(kNo, outcome) = counts.getCell(kYes, outcome) = WeightedCount::fromCount(20);
  CHECK(canPublishErrors(counts));
  counts.getCell(kNo, kUnknown) = WeightedCount::fromCount(12);
  CHECK_FALSE(getPublishedRate(counts, Metric::FalseNegativeRate));
  counts.getCell(kYes, kUnknown) = WeightedCount::fromCount(5);
  CHECK(getPublishedRate(counts, Metric::FalseNegativeRate));
}

TEST_CASE("coarsened numbers give round thresholds, and suppress outliers") {
  // The interquartile range is about 10,000, for 5 cells of 10 rows, so the step is 2,000.
  std::vector<double> salaries = makeSequence(100, 20'016.6, 199);
  salaries.back() = 950'000;
  const Column coarse = NumberGrid(makeNumberColumn("salary", salaries)).coarsenColumn();
  CHECK(coarse.getNumbers().front() == 21'000);
  CHECK(coarse.getNumbers()[50] == 29'000);
  CHECK(coarse.getNumbers().back() == 37'000);
  CHECK(NumberGrid(makeNumberColumn("salary", salaries)).roundCut(salaries[30]) == 26'000);
}

TEST_CASE("a cut at a rare value moves to a round number that gives the same partition") {
  const NumberGrid grid(makeNumberColumn("pay", {0, 0, 4217.63, 5100, 5130, 9000}));
  CHECK(grid.moveCutsOffRareValues(std::array{4217.63, 5100.0, 5130.0}) ==
        std::vector<double>{4000, 5000, 5120});
  CHECK(grid.moveCutsOffRareValues(std::array{4500.5, 9000.0}) == std::vector<double>{4500.5, 9000});
  CHECK(grid.moveCutsOffRareValues(std::array{4217.63}, true) == std::vector<double>{5000});
  const NumberGrid ages(makeNumberColumn("age", makeSequence(40, 20, 1)));
  CHECK(ages.moveCutsOffRareValues(std::array{45.0}) == std::vector<double>{45});
  const std::array cuts{25.0, 30.0, 31.0, 45.0, 55.0};
  CHECK(mergeSmallBands(cuts, ages.countBands(cuts)) == std::vector<double>{30, 45});
}

TEST_CASE("a high-cardinality noise column is rarely confirmed, and does not mask a true subgroup") {
  constexpr int kTrialCount = 100;
  for (const uint32_t officeCount : {5, 20, 50}) {
    CAPTURE(officeCount);
    int nullCandidateCount = 0;
    int falseAlarmCount = 0;
    int spuriousPredicateCount = 0;
    int detectionCount = 0;
    for (int seed = 0; seed < kTrialCount; ++seed) {
      const auto searchOffices = [&](double womenRate) {
        return findWorstSubgroups(generateOffices(seed, officeCount, womenRate),
                                  {makeYesNo("y", "1"), {"gender", "office", "salary"}});
      };
      const Subgroups noise = searchOffices(0.5);
      nullCandidateCount += !noise.worst.empty();
      falseAlarmCount += noise.getFinding() == SubgroupFinding::Confirmed;

      std::set<std::string> confirmedColumns;
      for (const Subgroup& subgroup : searchOffices(0.25).worst) {
        for (const Predicate& predicate : subgroup.predicates) {
          if (subgroup.isConfirmed) confirmedColumns.insert(predicate.column);
        }
      }
      detectionCount += confirmedColumns.erase("gender");
      spuriousPredicateCount += !confirmedColumns.empty();
    }
    CHECK(nullCandidateCount > 10);
    CHECK(falseAlarmCount <= 5);
    CHECK(spuriousPredicateCount <= 5);
    CHECK(detectionCount >= 90);
  }
}

}  // namespace biaslab::test
