#include "core/loops/lending.hpp"

#include <algorithm>
#include <cmath>

#include "core/learn/logistic/logistic.hpp"
#include "core/message.hpp"

namespace biaslab {
namespace {

constexpr int kLastIndex = ScoreDistribution::kCount - 1;

double getExpectedProfit(int index, double loss) {
  const double probability = getRepaymentProbability(ScoreDistribution::getScore(index));
  return probability - (1 - probability) * loss;
}

ScoreDistribution makeNormalDistribution(double centre) {
  constexpr double kStandardDeviation = 80;
  ScoreDistribution scores;
  double total = 0;
  for (int index = 0; index <= kLastIndex; ++index) {
    const double distance = (ScoreDistribution::getScore(index) - centre) / kStandardDeviation;
    total += scores.shares[index] = std::exp(-distance * distance / 2);
  }
  for (double& share : scores.shares) share /= total;
  return scores;
}

/// The distribution over scores of the quantity that `rule` equalises. It sums to 1.
ScoreDistribution computeQuota(ScoreDistribution scores, LendingRule rule) {
  if (rule != LendingRule::Opportunity) return scores;
  double total = 0;
  for (int index = 0; index <= kLastIndex; ++index)
    total += scores.shares[index] *= getRepaymentProbability(ScoreDistribution::getScore(index));
  for (double& share : scores.shares) share /= total;
  return scores;
}

/// Allocates loans in descending score order until `level` of the quota is met. The last score may be
/// partially allocated.
ScoreDistribution allocateQuota(const ScoreDistribution& scores, const ScoreDistribution& quota,
                                double level) {
  ScoreDistribution loans;
  for (int index = kLastIndex; index >= 0 && level > 0; --index) {
    if (quota.shares[index] == 0) continue;
    loans.shares[index] = scores.shares[index] * std::min(1.0, level / quota.shares[index]);
    level -= quota.shares[index];
  }
  return loans;
}

Borrowers summarizeBorrowers(const ScoreDistribution& scores, const ScoreDistribution& loans) {
  Borrowers borrowers{scores, loans};
  double repayingShare = 0;
  double repaid = 0;
  for (int index = 0; index <= kLastIndex; ++index) {
    const double probability = getRepaymentProbability(ScoreDistribution::getScore(index));
    borrowers.approved += loans.shares[index];
    repayingShare += scores.shares[index] * probability;
    repaid += loans.shares[index] * probability;
  }
  borrowers.opportunity = repaid / repayingShare;
  if (borrowers.approved > 0) borrowers.repaid = repaid / borrowers.approved;
  return borrowers;
}

LendingYear evaluateYear(const std::array<ScoreDistribution, 2>& scores,
                         const std::array<ScoreDistribution, 2>& loans, const LendingSettings& settings) {
  LendingYear year{{summarizeBorrowers(scores[0], loans[0]), summarizeBorrowers(scores[1], loans[1])}};
  for (int index = 0; index <= kLastIndex; ++index) {
    const double loanShare =
        (1 - settings.shareOfB) * loans[0].shares[index] + settings.shareOfB * loans[1].shares[index];
    year.profit += loanShare * getExpectedProfit(index, settings.loss);
  }
  return year;
}

}  // namespace

double getRepaymentProbability(double score) { return computeSigmoid((score - 550) / 50); }

double ScoreDistribution::getMean() const {
  double sum = 0;
  for (int index = 0; index <= kLastIndex; ++index) sum += shares[index] * getScore(index);
  return sum;
}

std::vector<double> ScoreDistribution::sampleScores(int count) const {
  std::vector<double> scores;
  double cumulativeShare = 0;
  for (int index = kLastIndex; index >= 0; --index) {
    cumulativeShare += shares[index];
    scores.resize(std::lround(cumulativeShare * count), getScore(index));
  }
  return scores;
}

LendingYear allocateLoans(const std::array<ScoreDistribution, 2>& scores, const LendingSettings& settings) {
  if (settings.rule == LendingRule::Profit) {
    std::array<ScoreDistribution, 2> loans = scores;
    for (int index = 0; index <= kLastIndex; ++index) {
      if (getExpectedProfit(index, settings.loss) <= 0) loans[0].shares[index] = loans[1].shares[index] = 0;
    }
    return evaluateYear(scores, loans, settings);
  }

  // Profit is piecewise linear in the level, with a breakpoint wherever a group reaches its next score, so
  // the optimal level is a breakpoint.
  const std::array quotas{computeQuota(scores[0], settings.rule), computeQuota(scores[1], settings.rule)};
  LendingYear best = evaluateYear(scores, {}, settings);
  for (const ScoreDistribution& quota : quotas) {
    double level = 0;
    for (int index = kLastIndex; index >= 0; --index) {
      level += quota.shares[index];
      const LendingYear year = evaluateYear(
          scores, {allocateQuota(scores[0], quotas[0], level), allocateQuota(scores[1], quotas[1], level)},
          settings);
      if (year.profit > best.profit) best = year;
    }
  }
  return best;
}

ScoreDistribution applyLoanOutcomes(const Borrowers& borrowers) {
  ScoreDistribution next;
  for (int index = 0; index <= kLastIndex; ++index) {
    const double loanShare = borrowers.loans.shares[index];
    const double repaid = loanShare * getRepaymentProbability(ScoreDistribution::getScore(index));
    next.shares[index] += borrowers.scores.shares[index] - loanShare;
    next.shares[std::min(kLastIndex, index + ScoreDistribution::kRepaymentGain / ScoreDistribution::kStep)] +=
        repaid;
    next.shares[std::max(0, index - ScoreDistribution::kDefaultDrop / ScoreDistribution::kStep)] +=
        loanShare - repaid;
  }
  return next;
}

std::vector<LendingYear> runLending(const LendingSettings& settings) {
  requireBetween("years", settings.years, 0, 100);
  requireBetween("loss", settings.loss, 0, 1000);
  requireBetween("centreA", settings.centres[0], ScoreDistribution::kMinScore, ScoreDistribution::kMaxScore);
  requireBetween("centreB", settings.centres[1], ScoreDistribution::kMinScore, ScoreDistribution::kMaxScore);
  requireBetween("shareOfB", settings.shareOfB, 0, 1);
  if (settings.shareOfB == 0 || settings.shareOfB == 1) {
    throw Error("emptyGroup", {settings.shareOfB == 0 ? "B" : "A"});
  }

  std::vector years{allocateLoans(
      {makeNormalDistribution(settings.centres[0]), makeNormalDistribution(settings.centres[1])}, settings)};
  while (years.size() <= settings.years) {
    const auto& [groupA, groupB] = years.back().groups;
    years.push_back(allocateLoans({applyLoanOutcomes(groupA), applyLoanOutcomes(groupB)}, settings));
  }
  return years;
}

}  // namespace biaslab
