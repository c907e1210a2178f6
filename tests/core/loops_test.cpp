#include "core/loops/goodhart.hpp"
#include "core/loops/lending.hpp"
#include "core/loops/recommender.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

ScoreDistribution makeDistribution(std::initializer_list<std::pair<int, double>> sharesByScore) {
  ScoreDistribution scores;
  for (const auto& [score, share] : sharesByScore) scores.shares[(score - 300) / 25] = share;
  return scores;
}

// The repayment probabilities at 550, 650 and 750 are the logistic function of 0, 2 and 4.
constexpr double kProbabilityAt650 = 0.8807970780;
constexpr double kProbabilityAt750 = 0.9820137900;

}  // namespace

TEST_CASE("maximum profit approves loans whose repayment probability exceeds loss / (1 + loss)") {
  const std::array groups{makeDistribution({{750, 0.5}, {650, 0.5}}),
                          makeDistribution({{650, 0.25}, {550, 0.75}})};
  const LendingYear lowLossYear = allocateLoans(groups, {.loss = 4, .shareOfB = 0.5});
  CHECK(lowLossYear.groups[0].approved == makeApprox(1));
  CHECK(lowLossYear.groups[1].approved == makeApprox(0.25));
  CHECK(lowLossYear.profit ==
        makeApprox(0.25 * (5 * kProbabilityAt750 - 4) + 0.375 * (5 * kProbabilityAt650 - 4), 1e-8));

  const LendingYear highLossYear = allocateLoans(groups, {.loss = 10});
  CHECK(highLossYear.groups[0].approved == makeApprox(0.5));
  CHECK_FALSE(highLossYear.groups[1].repaid);
}

TEST_CASE("parity approves unprofitable loans at a shareOfB of 0.35, and rejects profitable ones at 0.4") {
  // A loan earns 0.91 at 750 and loses 1.5 at 550, so approving the second half is profitable while
  // `shareOfB` is below 0.38.
  const std::array groups{makeDistribution({{750, 1}}), makeDistribution({{750, 0.5}, {550, 0.5}})};
  for (const auto& [shareOfB, approved] : {std::pair{0.35, 1.0}, {0.4, 0.5}}) {
    const LendingYear year = allocateLoans(groups, {.rule = LendingRule::Parity, .shareOfB = shareOfB});
    CHECK(year.groups[0].approved == makeApprox(approved));
    CHECK(year.groups[1].approved == makeApprox(approved));
  }
  const LendingYear year = allocateLoans(groups, {.rule = LendingRule::Opportunity, .shareOfB = 0.9});
  CHECK(year.groups[1].approved == makeApprox(0.5));
  CHECK(year.groups[0].approved == makeApprox(kProbabilityAt750 / (kProbabilityAt750 + 0.5), 1e-8));
}

TEST_CASE("a loan changes a score by +75 or -150, clamped to the scale, and a rejection by 0") {
  CHECK(applyLoanOutcomes({makeDistribution({{550, 1}}), makeDistribution({{550, 0.5}})}).shares ==
        makeDistribution({{625, 0.25}, {550, 0.5}, {400, 0.25}}).shares);
  const ScoreDistribution extremes = makeDistribution({{300, 0.5}, {850, 0.5}});
  const double low = 1 / (1 + std::exp(5));
  const double high = 1 / (1 + std::exp(-6));
  CHECK(applyLoanOutcomes({extremes, extremes}).getMean() ==
        makeApprox(575 + 0.5 * 75 * low - 0.5 * 150 * (1 - high)));
}

TEST_CASE("each rule holds in every year") {
  for (const LendingYear& year : runLending({.rule = LendingRule::Parity})) {
    CHECK(year.groups[0].approved == makeApprox(year.groups[1].approved));
    CHECK(year.groups[1].scores.sampleScores(100).size() == 100);
  }
  for (const LendingYear& year : runLending({.rule = LendingRule::Opportunity})) {
    CHECK(year.groups[0].opportunity == makeApprox(year.groups[1].opportunity));
  }
}

TEST_CASE("calibration trades expected clicks for a lower divergence from the target genre distribution") {
  // With five films, one horror costs 0.6 / 5 in clicks and removes a divergence of 0.744. It is optimal for
  // a calibration weight above 0.139.
  const std::vector<double> comedies(5, 0.8);
  const std::vector<double> horrors(5, 0.2);
  CHECK(chooseComedyCount(comedies, horrors, 0.8, 0) == 5);
  CHECK(chooseComedyCount(comedies, horrors, 0.8, 0.13) == 5);
  CHECK(chooseComedyCount(comedies, horrors, 0.8, 0.15) == 4);
  CHECK(chooseComedyCount(comedies, horrors, 0.8, 1) == 4);
  CHECK(chooseComedyCount(comedies, horrors, 0, 1) == 0);
}

TEST_CASE("the best pass mark is a midpoint, and never inside a tie") {
  const auto makeApplicant = [](double score, bool isAble) {
    return Applicant{.isAble = isAble, .score = score};
  };
  CHECK(findBestPassMark(
            std::vector{makeApplicant(8, true), makeApplicant(1, false), makeApplicant(4, false)}) == 6);
  CHECK(findBestPassMark(std::vector{makeApplicant(1, false), makeApplicant(3, false), makeApplicant(3, true),
                                     makeApplicant(9, true)}) == 2);
}

TEST_CASE("a secret pass mark has the theoretical accuracy, and coaching stays within each budget") {
  const std::vector<GoodhartRound> rounds = runGoodhart({.rounds = 1});
  // Two normals with correlation r agree in sign with probability 1 - acos(r) / pi. Here acos(r) = atan(4 /
  // 12).
  CHECK(rounds[0].accuracy.getEstimate()->value == makeApprox(0.8976, 0.015));
  CHECK(std::ranges::all_of(rounds[1].applicants, [&](const Applicant& applicant) {
    const double coachingGain = applicant.score - applicant.uncoachedScore;
    return coachingGain == 0 ||
           (applicant.score >= rounds[1].passMark && coachingGain <= applicant.budget + 1e-9);
  }));
}

}  // namespace biaslab::test
