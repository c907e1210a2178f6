#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

Table makeGolfTable() {
  return Table({
      makeCategoryColumn(
          "Outlook",
          "Rainy Rainy Overcast Sunny Sunny Sunny Overcast Rainy Rainy Sunny Rainy Overcast Overcast Sunny"),
      makeCategoryColumn("Temperature", "Hot Hot Hot Mild Cool Cool Cool Mild Cool Mild Mild Mild Hot Mild"),
      makeCategoryColumn(
          "Humidity", "High High High High Normal Normal Normal High Normal Normal Normal High Normal High"),
      makeCategoryColumn("Windy", "No Yes No No No Yes Yes No No No Yes Yes No Yes"),
      makeNumberColumn("y", {0, 0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0}),
  });
}

TreeSettings getId3Settings() { return {.criterion = Criterion::Entropy, .splits = SplitStyle::Multiway}; }

Task makeWeightedTask() { return {.outcome = makeYesNo("y", "1"), .weight = "w"}; }

}  // namespace

TEST_CASE("golf: the textbook gains and tree") {
  const Table table = makeGolfTable();
  const TrainingSet training(table, {makeYesNo("y", "1")});
  const Tree tree = growTree(training, getId3Settings());
  CHECK(computeImpurity(Criterion::Entropy, tree.getNodes()[0].tally) == makeApprox(0.9403, 5e-5));

  const std::vector<Candidate> candidates = listSplitCandidates(training, getId3Settings(), tree, 0);
  const std::vector gains{0.2467, 0.0292, 0.1518, 0.0481};
  REQUIRE(candidates.size() == 4);
  for (size_t index = 0; index < 4; ++index) {
    CHECK(candidates[index].split.gain == makeApprox(gains[index], 5e-5));
    CHECK(candidates[index].isBest == (index == 0));
  }

  // The branches are Overcast, Rainy and Sunny.
  CHECK(getSplitFeatureName(tree, 0) == "Outlook");
  CHECK_FALSE(tree.getNodes()[1].split);
  CHECK(getSplitFeatureName(tree, 2) == "Humidity");
  CHECK(getSplitFeatureName(tree, 3) == "Windy");
  CHECK(tree.getNodes()[3].split->gain == makeApprox(0.971, 5e-4));
  CHECK(listSplitCandidates(training, getId3Settings(), tree, 3).back().split.gain ==
        makeApprox(0.971, 5e-4));
  CHECK(tree.getLeafCount() == 5);
  CHECK(tree.getTrainingAccuracy() == 1);
}

TEST_CASE("tied splits resolve to the earlier column, then the lower threshold, and are reported") {
  const Tree tree =
      learnTree(Table({makeNumberColumn("a", {1, 2, 3, 4}), makeNumberColumn("b", {10, 20, 30, 40}),
                       makeNumberColumn("y", {0, 0, 1, 1})}));
  CHECK(getSplitFeatureName(tree, 0) == "a");
  CHECK(tree.getNodes()[0].split->threshold == 2.5);
  CHECK(tree.getNodes()[0].split->gain == 0.5);
  REQUIRE(tree.getNodes()[0].ties.size() == 1);
  CHECK(tree.getNodes()[0].ties[0].threshold == 25);
  CHECK(tree.predict(Table({makeNumberColumn("a", {1}), makeNumberColumn("b", {40})})).scores[0] == 0);

  const Tree sameFeatureTie =
      learnTree(Table({makeNumberColumn("x", {1, 2, 3}), makeNumberColumn("y", {0, 1, 0})}));
  CHECK(sameFeatureTie.getNodes()[0].split->threshold == 1.5);
  CHECK(sameFeatureTie.getNodes()[0].ties.at(0).threshold == 2.5);
}

TEST_CASE("a tree grows until its rows are pure or inseparable") {
  const Tree tree = learnTree(Table({makeNumberColumn("a", {0, 0, 0, 0, 1, 1, 1, 1, 1}),
                                     makeNumberColumn("b", {0, 0, 1, 1, 0, 0, 1, 1, 0}),
                                     makeNumberColumn("y", {0, 0, 0, 0, 0, 1, 1, 1, 0})}));
  CHECK(tree.getNodes()[0].split->gain == makeApprox(8.0 / 45));
  CHECK(tree.getNodes()[2].split->gain == makeApprox(16.0 / 75));
  CHECK(tree.getLeafCount() == 3);
  CHECK(tree.getTrainingAccuracy() == makeApprox(8.0 / 9));

  const Tree exclusiveOr =
      learnTree(Table({makeNumberColumn("a", {0, 0, 1, 1}), makeCategoryColumn("b", "p q p q"),
                       makeNumberColumn("y", {0, 1, 1, 0})}));
  CHECK(exclusiveOr.getNodes()[0].split->gain == 0);
  CHECK(exclusiveOr.getTrainingAccuracy() == 1);
}

TEST_CASE("thresholds are midpoints, and always separate the adjacent values") {
  const auto learnThreshold = [](double low, double high) {
    const Table table({makeNumberColumn("x", {low, high}), makeNumberColumn("y", {0, 1})});
    const Tree tree = learnTree(table);
    CHECK(tree.predict(table).scores == std::vector<double>{0, 1});
    return tree.getNodes()[0].split->threshold;
  };
  CHECK(learnThreshold(0.1, 0.2) == 0.15);
  CHECK(learnThreshold(-0.1, 0.3) == 0.1);
  CHECK(learnThreshold(16777216, 16777217) == 16777216.5);
  CHECK(learnThreshold(1e308, 1.6e308) == makeApprox(1.3e308, 1e293));
  CHECK(learnThreshold(1 + 0x1p-52, 1 + 0x1p-51) == 1 + 0x1p-52);
}

TEST_CASE("an unseen category takes the largest branch and is counted") {
  const Tree tree = learnTree(Table(
      {makeCategoryColumn("job", "cook cook cook clerk clerk"), makeNumberColumn("y", {1, 1, 1, 0, 0})}));
  CHECK(tree.getNodes()[0].split->gain == makeApprox(12.0 / 25));
  const Predictions predictions = tree.predict(Table({makeCategoryColumn("job", "pilot cook clerk _")}));
  CHECK(predictions.scores == std::vector<double>{1, 1, 0, 1});
  REQUIRE(predictions.notices.size() == 1);
  CHECK(predictions.notices[0].details == std::vector<Detail>{2.0, "job"});
  CHECK_THROWS_WITH((void)tree.predict(Table({makeNumberColumn("job", {1})})), "expectedCategories");
}

TEST_CASE("missing values are trained on, in the branch with the higher gain or in a separate branch") {
  const Tree mergedTree =
      learnTree(Table({makeNumberColumn("x", {1, 2, 8, 9, NAN}), makeNumberColumn("y", {0, 0, 1, 1, 0})}));
  CHECK(mergedTree.getNodes()[0].tally.rowCount == 5);
  CHECK(mergedTree.getNodes()[0].split->threshold == 5);
  CHECK(mergedTree.getNodes()[0].split->missingBranch == 0);

  const Tree separated =
      learnTree(Table({makeNumberColumn("x", {1, 1, NAN}), makeNumberColumn("y", {0, 0, 1})}));
  CHECK(separated.predict(Table({makeNumberColumn("x", {1e300, NAN})})).scores == std::vector<double>{0, 1});
}

TEST_CASE("a row of weight zero proposes no threshold") {
  const Tree tree =
      learnTree(Table({makeNumberColumn("x", {1, 2, 3, 8, 9}), makeNumberColumn("w", {1, 1, 0, 1, 1}),
                       makeNumberColumn("y", {0, 0, 1, 1, 1})}),
                {}, makeWeightedTask());
  CHECK(tree.getNodes()[0].split->threshold == 5);
  CHECK(tree.getNodes()[0].tally.rowCount == 4);
}

TEST_CASE("row counts and weights are tracked separately") {
  const Tree tree =
      learnTree(Table({makeNumberColumn("x", {1, 1, 1, 1, 2, 2}), makeNumberColumn("w", {1, 1, 1, 5, 1, 1}),
                       makeNumberColumn("y", {0, 0, 0, 1, 0, 0})}),
                {}, makeWeightedTask());
  const Tally leaf = tree.getNodes()[1].tally;
  CHECK(leaf.rowCount == 4);
  CHECK(leaf.yesRowCount == 1);
  CHECK(leaf.getYesShare() == 5.0 / 8);
  CHECK(classifyScore(leaf.getYesShare()) == kYes);
}

TEST_CASE("a constant column gives one leaf") {
  const Tree tree = learnTree(Table({makeNumberColumn("c", {0.1, 0.1, 0.1}), makeNumberColumn("w", {1, 2, 3}),
                                     makeNumberColumn("y", {0, 1, 1})}),
                              {}, makeWeightedTask());
  REQUIRE(tree.getNodes().size() == 1);
  CHECK(tree.getNodes()[0].stop == StopReason::NoSplit);
  CHECK(tree.getNodes()[0].tally.getYesShare() == makeApprox(5.0 / 6));
}

TEST_CASE("a plan splits only its listed nodes, until it delegates a branch to the learner") {
  TreeSettings settings = getId3Settings();
  settings.plan = {PlannedSplit{.feature = "Windy"}};
  const Tree stump = learnTree(makeGolfTable(), settings);
  CHECK(stump.getNodes()[0].split->gain == makeApprox(0.0481, 5e-5));
  CHECK(stump.getNodes().size() == 3);
  CHECK(stump.getNodes()[1].stop == StopReason::Unplanned);

  settings.plan->push_back({{1}});
  const Tree finished = learnTree(makeGolfTable(), settings);
  CHECK_FALSE(finished.getNodes()[1].split);
  CHECK(finished.getTrainingAccuracy() == makeApprox(12.0 / 14));  // Without wind: 6 yes, 2 no.

  const Table linearTable({makeNumberColumn("x", {1, 2, 3, 4}), makeNumberColumn("y", {0, 0, 1, 1})});
  CHECK(learnTree(linearTable, {.plan = {{PlannedSplit{{}, "x", 1.25}}}}).getNodes()[0].split->gain ==
        makeApprox(1.0 / 6));
  CHECK_THROWS_WITH(learnTree(linearTable, {.plan = {{PlannedSplit{{}, "x", 9}}}}), "cannotSplit");
  CHECK_THROWS_WITH(learnTree(linearTable, {.plan = {{PlannedSplit{{}, "y"}}}}), "notAFeature");
}

TEST_CASE("a tree whose depth is about its row count does not overflow the stack") {
  std::vector<double> position(3000);
  std::vector<double> parity(3000);
  for (size_t row = 0; row < position.size(); ++row) {
    position[row] = row * 0.5;
    parity[row] = row % 2;
  }
  CHECK(learnTree(Table({makeNumberColumn("x", position), makeNumberColumn("y", parity)})).getLeafCount() ==
        3000);
}

}  // namespace biaslab::test
