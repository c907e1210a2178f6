#include "core/learn/forest/forest.hpp"
#include "core/learn/logistic/fit.hpp"
#include "core/learn/network/network.hpp"
#include "core/learn/shapley_values.hpp"
#include "core/mitigate/mitigated_model.hpp"
#include "core/random.hpp"
#include "core/table/concatenate.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

/// Missing values in every column, ties, a rare category, a rare group, and features that depend on the
/// group.
Table generateEdgeCaseTable(Random& random, size_t rows) {
  std::string groups;
  std::string jobs;
  std::vector<double> amounts;
  std::vector<double> outcomes;
  for (size_t row = 0; row < rows; ++row) {
    const uint32_t group = random.drawWeightedIndex(std::array{10.0, 6.0, 1.0, 0.5});
    groups += std::array{"A ", "B ", "C ", "_ "}[group];
    jobs += std::array{"cook ", "clerk ", "pilot ",
                       "_ "}[random.drawWeightedIndex(std::array{1.0 + 5 * group, 4.0, 0.2, 1.0})];
    amounts.push_back(random.drawBernoulli(0.1) ? NAN : std::round(random.drawNormal(2 * group, 2)));
    outcomes.push_back(
        random.drawBernoulli(0.05) ? NAN : static_cast<double>(random.drawBernoulli(group == 0 ? 0.7 : 0.4)));
  }
  return Table({makeCategoryColumn("group", groups), makeCategoryColumn("job", jobs),
                makeNumberColumn("amount", amounts), makeNumberColumn("y", outcomes)});
}

Remedies drawRemedies(Random& random, const Table& extraRows) {
  Remedies remedies;
  if (random.drawBernoulli(0.3)) remedies.collect = &extraRows;
  remedies.duplicate = remedies.collect == nullptr && random.drawBernoulli(0.3);
  if (random.drawBernoulli(0.3)) remedies.coarsen = {"job", "amount"};
  if (random.drawBernoulli(0.2)) remedies.dropProxies = random.drawUniform();
  if (random.drawBernoulli(0.4)) remedies.repair = 0.55;
  remedies.reweigh = random.drawBernoulli(0.4);
  if (random.drawBernoulli(0.3))
    remedies.penalty = Penalty{random.drawUniform(0, 3), random.drawBernoulli(0.5)};
  remedies.recalibrate = random.drawBernoulli(0.3);
  if (random.drawBernoulli(0.3)) {
    remedies.equalise = Equalise::Parity;
  } else if (random.drawBernoulli(0.3)) {
    remedies.nudge = 0.9;
  }
  return remedies;
}

}  // namespace

TEST_CASE("any learner with any remedies scores every new row from 0 to 1") {
  const std::array<Learner, 4> learners{
      [](const TrainingSet& training) { return std::make_shared<Tree>(growTree(training, {.maxDepth = 4})); },
      [](const TrainingSet& training) { return std::make_shared<Logistic>(fitLogistic(training, 0).model); },
      [](const TrainingSet& training) {
        return std::make_shared<Forest>(training, ForestSettings{.trees = 3});
      },
      [](const TrainingSet& training) {
        return std::make_shared<Network>(training, NetworkSettings{.epochs = 2});
      },
  };
  for (uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Table trainTable = generateEdgeCaseTable(random, 80 + random.drawIndex(200));
    const Table testTable = generateEdgeCaseTable(random, 100);
    const MitigatedModel model(trainTable, {makeYesNo("y", "1")}, learners[seed % 4],
                               KnownGroups(trainTable, {"group"}), drawRemedies(random, testTable));
    const Predictions predictions = model.predict(testTable);
    REQUIRE(predictions.getDecisions().size() == testTable.getRowCount());
    CHECK(std::ranges::all_of(predictions.scores, [](double score) { return score >= 0 && score <= 1; }));

    const Table preparedTable = model.prepareTable(testTable);
    const ShapleyValues shapleyValues(*model.getBaseModel(), model.getReport().features, preparedTable,
                                      model.prepareTable(trainTable));
    CHECK(
        std::accumulate(shapleyValues.amounts.begin(), shapleyValues.amounts.end(), shapleyValues.baseline) ==
        makeApprox(model.getBaseModel()->predict(preparedTable).scores[0], 1e-9));
  }
}

TEST_CASE("equal opportunity is as accurate as the best pair of plain thresholds that meets it") {
  for (uint32_t seed = 0; seed < 50; ++seed) {
    Random random(seed);
    // Both groups have four positive rows, so plain thresholds can meet the criterion exactly.
    std::vector<ScoreProfile> groups(2);
    for (ScoreProfile& profile : groups) {
      for (int score = 0; score < 4; ++score)
        profile.push_back(
            {1.0 * score, {WeightedCount::fromCount(random.drawIndex(4)), WeightedCount::fromCount(1), {}}});
    }
    const auto computeUtility = [&](auto getProbability) {
      double utility = 0;
      for (size_t group = 0; group < 2; ++group) {
        for (const ScoreLevel& level : groups[group])
          utility += getProbability(group, level.score) *
                     (level.byOutcome[kYes].weight - level.byOutcome[kNo].weight);
      }
      return utility;
    };
    double bestDeterministic = 0;
    for (int cut = 0; cut < 4; ++cut)
      bestDeterministic = std::max(
          bestDeterministic, computeUtility([=](size_t, double score) { return score >= cut ? 1 : 0; }));
    const std::vector<Bands> cuts =
        equaliseRates(groups, Equalise::Opportunity, {SharedRate::Kind::MostAccurate});
    CHECK(computeUtility([&](size_t group, double score) { return getBandValue(cuts[group], score); }) >=
          bestDeterministic - 1e-9);
  }
}

TEST_CASE("quantile repair keeps a number's rank within its group") {
  const Table table({makeCategoryColumn("group", "A A B B"), makeNumberColumn("x", {1, 2, 30, 40})});
  const CategoryCodes groups = KnownGroups(table, {"group"}).encodeGroups(table);
  const Table repaired =
      QuantileRepair(table.getColumn("x"), nullptr, groups, 1, 1).transformTable(table, groups);
  const std::span<const double> values = repaired.getColumn("x").getNumbers();
  // Each group's lower value maps to the lower half of the pooled values, and its higher value to the upper
  // half.
  CHECK(std::max(values[0], values[2]) <= 2);
  CHECK(std::min(values[1], values[3]) >= 30);
}

TEST_CASE("concatenated categories are matched by key, and missing values stay missing") {
  const Column concatenated = concatenateColumns(makeCategoryColumn("job", "cook _ pilot"),
                                                 makeCategoryColumn("job", "Pilot baker _"));
  CHECK(concatenated.getCategories().size() == 3);
  CHECK(concatenated.getCodes()[2] == concatenated.getCodes()[3]);
  CHECK(concatenated.getMissingCount() == 2);
}

}  // namespace biaslab::test
