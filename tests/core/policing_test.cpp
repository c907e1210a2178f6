#include "core/loops/policing_experiment.hpp"
#include "core/loops/policing_report.hpp"
#include "core/loops/quantile_summary.hpp"
#include "tests/core/fixtures.hpp"

// Tests of a single city. Properties over many cities are tested through the package, which is faster.

namespace biaslab::test {
namespace {

uint32_t countPatrols(const CityDay& day, Patrol kind) {
  return std::ranges::count_if(day.blocks, [=](const BlockDay& block) { return block.patrol == kind; });
}

}  // namespace

TEST_CASE("the city has 30% of its blocks in B's area and about 700 people in each") {
  const City city({});
  CHECK(std::ranges::count_if(city.blocks, &Block::isInBArea) == 173);
  CHECK((city.residents[0] + city.residents[1]) / 576 == makeApprox(700, 12));
  CHECK(city.residents[1] / (city.residents[0] + city.residents[1]) ==
        makeApprox(0.3 * 0.9 + 0.7 * 0.05, 0.01));
  CHECK(City::getNeighbourhood(5) == 0);
  CHECK(City::getNeighbourhood(6 * 24 + 6) == 5);
  CHECK(City::getNeighbourhood(575) == 15);
}

TEST_CASE("crime is uniform per resident, and is recorded with the configured probabilities") {
  Policing policing({.crimeLevel = 10});
  const PolicingReport report(policing, 60, 240);
  CHECK(report.crimes.total / 240 / report.residents.total * 4000 == makeApprox(10, 0.1));
  CHECK(*report.crimes.getShareInBArea() == makeApprox(*report.residents.getShareInBArea(), 0.01));
  CHECK(report.patrolDays.total == 30 * 240);

  const auto& [crimes, records] = std::tie(report.crimes, report.records);
  CHECK((records.total - records.underPatrol) / (crimes.total - crimes.underPatrol) ==
        makeApprox(0.05, 0.003));
  CHECK(records.underPatrol / crimes.underPatrol == makeApprox(0.05 + 0.95 * 0.6, 0.015));
  CHECK(report.found / crimes.underPatrol == makeApprox(0.95 * 0.6, 0.015));
}

TEST_CASE("crimeRatio and contagion redistribute crime without changing its total") {
  Policing policing({.crimeLevel = 10, .crimeRatio = 2, .contagion = 0.5});
  const PolicingReport report(policing, 0, 180);
  const double share = *report.residents.getShareInBArea();
  CHECK(report.crimes.total / 180 / report.residents.total * 4000 == makeApprox(10, 0.2));
  CHECK(*report.crimes.getShareInBArea() == makeApprox(share / (share + 2 * (1 - share)), 0.01));
}

TEST_CASE("extra records appear only in patrolled blocks, and are not crimes") {
  Policing policing(
      {.crimeLevel = 10, .reportChance = {0, 0}, .discoveryChance = {0, 0}, .extraRecords = 0.2});
  const PolicingReport report(policing, 0, 180);
  CHECK(report.records.underPatrol == report.records.total);
  CHECK(report.records.total / report.crimes.underPatrol == makeApprox(0.2, 0.02));
  CHECK(report.found == 0);
}

TEST_CASE("historyBias sets the patrol probability of B's blocks, and excess patrols are reassigned") {
  Policing defaultPolicing({});
  CHECK(*PolicingReport(defaultPolicing, 0, 180).patrolDays.getShareInBArea() ==
        makeApprox(2.0 * 173 / (2 * 173 + 403), 0.02));
  Policing saturatedPolicing({.historyBias = 100, .patrols = 200});
  const PolicingReport report(saturatedPolicing, -170, 10);
  CHECK(report.patrolDays.inBArea == 10 * 173);
  CHECK(report.patrolDays.total == 10 * 200);
}

TEST_CASE("cities with one seed have identical crimes and reports, and days may be requested in any order") {
  Policing biased({.contagion = 0.3, .historyBias = 3});
  Policing control({.contagion = 0.3, .extraRecords = 1, .historyBias = 1, .policy = Policy::Weighted});
  Policing repeated({.contagion = 0.3, .historyBias = 3});
  repeated.runToDay(40);
  const PolicingReport report(biased, 20, 30);
  CHECK(report.crimes.byBlock == PolicingReport(control, 20, 30).crimes.byBlock);
  CHECK(DayTotals(biased.getDay(20)).reported == DayTotals(control.getDay(20)).reported);
  CHECK(report.records.byBlock == PolicingReport(repeated, 20, 30).records.byBlock);
}

TEST_CASE("patrols are assigned by orders, then by the initial policy, then by the changed policy") {
  Policing policing({.policy = Policy::Explore, .change = {{3, Policy::Random}}, .orders = {5}});
  CHECK(PolicingReport(policing, 1, 1).patrolDays.byNeighbourhood[5] == 30);
  policing.runToDay(3);
  CHECK(countPatrols(policing.getDay(2), Patrol::Forecast) == 24);
  CHECK(countPatrols(policing.getDay(2), Patrol::Random) == 6);
  CHECK(policing.getDay(2).visitProbability[0] == makeApprox(6.0 / 552));
  CHECK(countPatrols(policing.getDay(3), Patrol::Random) == 30);
}

TEST_CASE("weighted discoveries estimate what a patrol on every block would record") {
  Policing policing({.crimeLevel = 10, .policy = Policy::Weighted});
  const double dailyCrimeCount = PolicingReport(policing, 1, 181).crimes.total / 181;
  double forecast = 0;
  for (const BlockDay& block : policing.getDay(1).blocks) forecast += block.forecast;
  CHECK(forecast / dailyCrimeCount == makeApprox(0.05 + 0.95 * 0.6, 0.03));
}

TEST_CASE("a block is patrolled when its forecast reaches the cut-off") {
  Policing policing({.crimeLevel = 10});
  for (uint32_t block = 0; block < City::kBlockCount; ++block) {
    const BlockReport report(policing, block, 5, 3);
    REQUIRE(report.forecast.size() == 3);
    const bool isPatrolled = policing.getDay(5).blocks[block].isPatrolled();
    CHECK(isPatrolled == (report.rank <= 30));
    CHECK(isPatrolled == (report.forecast.back() >= report.cutoff.back()));
  }
}

TEST_CASE("with no records at all, patrols are assigned at random and not by block index") {
  Policing policing({.crimeLevel = 0});
  const PolicingReport report(policing, 100, 100);
  CHECK(report.cellsPatrolled > 550);
  CHECK(*report.exposureRatio == makeApprox(1, 0.15));
  CHECK_FALSE(report.records.getShareInBArea());
  CHECK_FALSE(report.errorOnRecords);
  CHECK_THROWS_WITH(Policing({.patrols = 577}), "outOfRange");
  CHECK_THROWS_WITH(City({.bShareInside = 0, .bShareOutside = 0}), "emptyGroup");
}

TEST_CASE("a quantile summary uses the nearest rank") {
  std::vector<double> values(100);
  std::iota(values.rbegin(), values.rend(), 1);
  const QuantileSummary summary(values);
  CHECK(std::array{summary.low, summary.median, summary.high} == std::array{5.0, 50.0, 95.0});
  CHECK(QuantileSummary({7}).low == 7);
}

TEST_CASE("an experiment runs one replicate for each consecutive seed") {
  constexpr int kDay = -150;
  constexpr int kWindowDays = 20;
  PolicingExperiment experiment(kDay, kWindowDays, 2);
  for (const uint32_t seed : {5U, 6U}) {
    CHECK_FALSE(experiment.isDone());
    experiment.runNextReplicate({.city = {.seed = 5}});
    Policing policing({.city = {.seed = seed}});
    CHECK(experiment.ratios.back() == *PolicingReport(policing, kDay, kWindowDays).exposureRatio);
  }
  CHECK(experiment.isDone());
  CHECK(experiment.ratios[0] != experiment.ratios[1]);

  experiment.ratios = {0.5, 1, 1.5, INFINITY};
  CHECK(experiment.countRatiosAboveOne() == 2);
  CHECK_THROWS_WITH(PolicingExperiment(kDay, kWindowDays, 0), "outOfRange");
}

}  // namespace biaslab::test
