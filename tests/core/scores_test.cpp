#include "core/audit/calibration.hpp"
#include "core/audit/two_samples.hpp"
#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

ScoreProfile makeProfile(const std::vector<double>& scores) {
  return ScoreAudit(Table({makeNumberColumn("s", scores)}), "s").profiles[0];
}

TwoSamples makeSamples(const std::vector<double>& first, const std::vector<double>& second) {
  return {makeProfile(first), makeProfile(second)};
}

/// `counts[i]` copies of the score i + 1.
std::vector<double> expandScoreCounts(const std::vector<size_t>& counts) {
  std::vector<double> scores;
  for (size_t index = 0; index < counts.size(); ++index)
    scores.insert(scores.end(), counts[index], index + 1.0);
  return scores;
}

}  // namespace

TEST_CASE("the KS distance is measured only after every copy of a value") {
  CHECK(makeSamples({1, 1, 1, 2}, {1, 1, 1, 2}).computeDistance().value == 0);
  CHECK(makeSamples({1, 1, 1, 2}, {1, 1, 1, 2}).testDistance().p == 1);
  CHECK(makeSamples({1, 1, 1, 2}, {1, 2, 2, 2}).computeDistance().value == 0.5);
}

TEST_CASE("small samples with ties get the p-values of all 6,435 permutations") {
  const TwoSamples samples = makeSamples({1, 2, 2, 3, 5, 5, 6}, {2, 3, 3, 7, 7, 8, 8, 9});
  CHECK(samples.computeDistance().value == 0.625);
  CHECK(samples.computeDistance().at == 6);
  CHECK(samples.testDistance().p == makeApprox(205.0 / 6435));
  CHECK(samples.computeAuc().value == makeApprox(12.0 / 56));
  CHECK(samples.testAuc().p == makeApprox(403.0 / 6435));
}

TEST_CASE("larger samples match SciPy's p-values") {
  const TwoSamples tied = makeSamples(expandScoreCounts({30, 40, 30}), expandScoreCounts({20, 35, 45}));
  CHECK(tied.computeAuc().value == makeApprox(0.4125));
  CHECK(tied.testAuc().p == makeApprox(0.022579959134373512));

  std::vector<double> first(40);
  std::vector<double> second(50);
  std::iota(first.begin(), first.end(), 0);
  for (size_t index = 0; index < second.size(); ++index) second[index] = index * 0.9 + 8.05;
  CHECK(makeSamples(first, second).testDistance().p == makeApprox(0.029491469753400675));

  const Significance large =
      makeSamples(expandScoreCounts({1000, 1000}), expandScoreCounts({1100, 900})).testDistance();
  CHECK_FALSE(large.isExact);
  CHECK(large.p == makeApprox(0.013475889875863678));
}

TEST_CASE("an AUC of 1 from four rows has a lower confidence limit below 1") {
  const Estimate perfect = makeSamples({3, 4}, {1, 2}).computeAuc();
  CHECK(perfect.value == 1);
  CHECK(perfect.high == 1);
  CHECK(perfect.low == makeApprox(0.3856357, 1e-7));  // By root-finding on Newcombe's variance.
  CHECK(makeSamples({1, 1}, {1, 1}).testAuc().p == 1);
}

TEST_CASE("the interval of an AUC has about 95% coverage") {
  // Normal scores one standard deviation apart have an AUC of Phi(1 / sqrt 2).
  constexpr double kTrueAuc = 0.76025;
  Random random(5);
  int coveredCount = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::vector<double> first(30);
    std::vector<double> second(45);
    for (double& score : first) score = random.drawNormal(1);
    for (double& score : second) score = random.drawNormal(0);
    const Estimate auc = makeSamples(first, second).computeAuc();
    coveredCount += auc.low <= kTrueAuc && kTrueAuc <= auc.high ? 1 : 0;
  }
  CHECK(coveredCount == makeApprox(382, 13));
}

TEST_CASE("a sweep matches the audit at each threshold") {
  Random random(2);
  std::array<std::vector<double>, 3> cells;
  for (int row = 0; row < 400; ++row) {
    cells[0].push_back(random.drawBernoulli(0.05) ? NAN : std::round(random.drawNormal() * 300));
    cells[1].push_back(random.drawBernoulli(0.05) ? NAN : random.drawIndex(2));
    cells[2].push_back(0.1 * random.drawIndex(5));
  }
  const Table table(
      {makeNumberColumn("s", cells[0]), makeNumberColumn("y", cells[1]), makeNumberColumn("w", cells[2])});
  const AuditScope scope{.outcome = makeYesNo("y", "1"), .weight = "w"};
  sweepThresholds(ScoreAudit(table, "s", scope).profiles[0], [&](double threshold, const Confusion& counts) {
    const Audit audit(table, ScoreCut{"s", {threshold}}, scope);
    for (size_t metric = 0; metric < kMetricCount; ++metric) {
      REQUIRE(counts.getRate(static_cast<Metric>(metric)).getShare() ==
              audit.overall.getRate(static_cast<Metric>(metric)).getShare());
    }
  });
}

TEST_CASE("calibration finds the overestimated group, whether or not scores are probabilities") {
  const auto computeCalibration = [](double low, double high) {
    const Table table({makeCategoryColumn("g", "A A A A B B B B"),
                       makeNumberColumn("s", {low, low, high, high, low, low, high, high}),
                       makeNumberColumn("y", {1, 0, 1, 0, 1, 0, 1, 0}),
                       makeNumberColumn("n", {200, 800, 600, 400, 100, 900, 500, 500})});
    return Calibration(
        ScoreAudit(table, "s", {.groupColumns = {"g"}, .outcome = makeYesNo("y", "1"), .count = "n"})
            .profiles);
  };
  const Calibration chances = computeCalibration(0.2, 0.6);
  CHECK(chances.groups[0].direction == Direction::Unclear);
  CHECK(chances.groups[1].direction == Direction::Higher);
  CHECK(chances.groups[1].excess->value == makeApprox(0.1));
  CHECK(*chances.groups[1].bands[1].observed.getShare() == 0.5);

  const Calibration deciles = computeCalibration(2, 6);
  CHECK_FALSE(deciles.scoresAreChances);
  CHECK(deciles.groups[0].excess->value == makeApprox(-0.05));
  CHECK(deciles.groups[0].direction == Direction::Lower);
}

TEST_CASE("many scores are binned into ten bands that cover every row") {
  std::vector<double> scores(1000);
  std::iota(scores.begin(), scores.end(), 0);
  const Table table({makeNumberColumn("s", scores), makeNumberColumn("y", std::vector<double>(1000, 1))});
  const Calibration calibration(ScoreAudit(table, "s", {.outcome = makeYesNo("y", "1")}).profiles);
  REQUIRE(calibration.groups[0].bands.size() == 10);
  for (const Calibration::Band& band : calibration.groups[0].bands)
    CHECK(band.observed.whole.rowCount == makeApprox(100, 1.5));
}

}  // namespace biaslab::test
