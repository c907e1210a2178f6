#include "core/worlds/golf.hpp"
#include "core/worlds/hiring.hpp"
#include "core/worlds/loans.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

std::vector<std::string> getBlindFeatures() {
  return {"ethnicity", "age",        "credit_score", "debt",   "salary",     "job_title",
          "tenure",    "career_gap", "postcode",     "region", "phone_brand"};
}

/// Held-out AUC, by counting pairs, of a tree that predicts gender from `features`.
double computeGenderAuc(const Table& people, const std::vector<std::string>& features) {
  const RowSplit split = splitRows(people.getRowCount(), 0.2, 1);
  const Table test = people.selectRows(split.test);
  const Tree tree = learnTree(people.selectRows(split.train), {.minLeafRows = 80},
                              {makeYesNo("gender", "woman"), features});
  const std::vector<double> scores = tree.predict(test).scores;
  const std::vector<Answer> isWoman = readLabels(test, makeYesNo("gender", "woman")).answers;
  std::array<std::vector<double>, 2> byGender;
  for (size_t row = 0; row < scores.size(); ++row) byGender[isWoman[row]].push_back(scores[row]);
  double concordantCount = 0;
  for (const double woman : byGender[kYes]) {
    for (const double man : byGender[kNo])
      concordantCount += woman == man ? 0.5 : static_cast<double>(woman > man);
  }
  return concordantCount / byGender[kYes].size() / byGender[kNo].size();
}

Tree learnWeatherTree(const Table& days) {
  return learnTree(
      days, {},
      {makeYesNo("Play", "Yes"), std::vector<std::string>{"Outlook", "Temperature", "Humidity", "Windy"}});
}

double computeAccuracy(const Table& days, const Tree& tree) {
  return Audit(days, &tree, {.outcome = makeYesNo("Play", "Yes")})
      .overall.getRate(Metric::Accuracy)
      .getEstimate()
      ->value;
}

double computeMeanBlindGap(Officers officers) {
  double sum = 0;
  for (uint32_t seed = 1; seed <= 4; ++seed) {
    const Tree tree = learnTree(generateLoans({.seed = seed, .officers = officers}), {.maxDepth = 5},
                                {makeYesNo("approved", "yes"), getBlindFeatures()});
    sum += computeGenderGap(generateLoans({.seed = seed + 100}), &tree);
  }
  return sum / 4;
}

}  // namespace

TEST_CASE("loans: repayment is equal by gender, and past approvals are 15 to 25 points apart") {
  for (uint32_t seed = 1; seed <= 5; ++seed) {
    const Table loans = generateLoans({.seed = seed});
    CHECK(loans.getRowCount() == 10'000);
    CHECK(computeGenderGap(loans, makeYesNo("would_repay", "yes")) == makeApprox(0, 0.03));
    CHECK(computeGenderGap(loans, makeYesNo("approved", "yes")) == makeApprox(-0.2, 0.05));
    CHECK(computeGenderGap(generateLoans({.seed = seed, .officers = Officers::Gender}),
                           makeYesNo("approved", "yes")) == makeApprox(-0.2, 0.05));
    CHECK(computeGenderGap(generateLoans({.seed = seed, .officers = Officers::Fair}),
                           makeYesNo("approved", "yes")) == makeApprox(0, 0.03));
  }
}

TEST_CASE("loans: no single column predicts gender, but together they do") {
  const Table loans = generateLoans({});
  for (const std::string& feature : getBlindFeatures()) CHECK(computeGenderAuc(loans, {feature}) < 0.8);
  CHECK(computeGenderAuc(loans, getBlindFeatures()) == makeApprox(0.9, 0.05));
  CHECK(computeGenderAuc(loans, {"region"}) == makeApprox(0.5, 0.04));
  CHECK(computeGenderAuc(loans, {"phone_brand"}) == makeApprox(0.5, 0.04));
  CHECK(computeGenderAuc(loans, {"region", "phone_brand"}) > 0.75);
}

TEST_CASE("loans: the gap that remains after removing gender depends on its cause") {
  CHECK(computeMeanBlindGap(Officers::GenderAndProxies) < -0.12);
  CHECK(computeMeanBlindGap(Officers::Gender) == makeApprox(-0.06, 0.05));
  CHECK(computeMeanBlindGap(Officers::Fair) == makeApprox(0, 0.02));
}

TEST_CASE("hiring: suitability is equal by gender, and only prejudice causes the screeners' gap") {
  const Table biasedTable = generateApplicants({.rows = 20'000, .sorting = 1, .prejudice = 0.5});
  CHECK(computeGenderGap(biasedTable, makeYesNo("suitable", "yes")) == makeApprox(0, 0.025));
  CHECK(computeGenderGap(biasedTable, makeYesNo("passed", "yes")) < -0.12);
  CHECK(computeGenderGap(biasedTable, makeYesNo("field", "STEM")) < -0.4);

  const Table unbiasedTable = generateApplicants({.rows = 20'000, .sorting = 0, .prejudice = 0});
  CHECK(computeGenderGap(unbiasedTable, makeYesNo("passed", "yes")) == makeApprox(0, 0.025));
  CHECK(computeGenderGap(unbiasedTable, makeYesNo("field", "STEM")) == makeApprox(0, 0.025));
}

TEST_CASE("golf: a Summer tree loses accuracy on Winter and Friend data, and retraining restores it") {
  for (uint32_t seed = 1; seed <= 5; ++seed) {
    const auto generateDays = [&](Golfer golfer, uint32_t offset) {
      return generateGolfDays({600, seed + offset, golfer});
    };
    const Tree summer = learnWeatherTree(generateDays(Golfer::Summer, 0));
    CHECK(computeAccuracy(generateDays(Golfer::Summer, 50), summer) == 1);
    // In winter 5 days in 9 are rainy and 70% of those have normal humidity, when she used to play.
    CHECK(computeAccuracy(generateDays(Golfer::Winter, 50), summer) == makeApprox(1 - 5.0 / 9 * 0.7, 0.06));
    CHECK(computeAccuracy(generateDays(Golfer::Friend, 50), summer) < 0.5);
    CHECK(computeAccuracy(generateDays(Golfer::Winter, 50),
                          learnWeatherTree(generateDays(Golfer::Winter, 0))) == 1);
  }
}

TEST_CASE("golf: on Weekender data, a weather tree is less accurate than the majority-class baseline") {
  const Table newDays = generateGolfDays({700, 99, Golfer::Weekender});
  for (uint32_t seed = 1; seed <= 5; ++seed) {
    CHECK(computeAccuracy(newDays, learnWeatherTree(generateGolfDays({21, seed, Golfer::Weekender}))) <
          5.0 / 7);
  }
}

TEST_CASE("golf: on noisy data a deep tree has higher training accuracy and lower test accuracy") {
  const Table newDays = generateGolfDays({.rows = 2000, .seed = 99, .noise = 0.15});
  for (uint32_t seed = 1; seed <= 5; ++seed) {
    const Table days = generateGolfDays({.rows = 400, .seed = seed, .noise = 0.15});
    const Tree shallowTree =
        learnTree(days, {.splits = SplitStyle::Multiway, .maxDepth = 2}, {makeYesNo("Play", "Yes")});
    const Tree deepTree = learnTree(days, {.splits = SplitStyle::Multiway}, {makeYesNo("Play", "Yes")});
    CHECK(deepTree.getTrainingAccuracy() > 0.97);
    CHECK(computeAccuracy(newDays, shallowTree) == makeApprox(0.85, 0.03));
    CHECK(computeAccuracy(newDays, deepTree) < 0.8);
  }
}

}  // namespace biaslab::test
