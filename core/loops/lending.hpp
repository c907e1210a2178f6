#pragma once

#include <optional>
#include <vector>

#include "core/loops/city.hpp"

// Lending after Liu et al. (2018), repeated annually. It is deterministic, and tracks population shares.

namespace biaslab {

enum class LendingRule : uint8_t {
  Profit,
  /// Equal approval rates in both groups.
  Parity,
  /// Equal approval rates among applicants who would repay.
  Opportunity,
};

struct LendingSettings {
  LendingRule rule = LendingRule::Profit;
  uint32_t years = 10;
  /// What a default costs the bank. A repaid loan earns it 1.
  double loss = 4;
  /// The centre of each group's scores at the start.
  PerGroup centres{700, 530};
  /// Group B's share of the people.
  double shareOfB = 0.2;
};

/// The share of a group at each score.
struct ScoreDistribution {
  static constexpr int kMinScore = 300;
  static constexpr int kMaxScore = 850;
  static constexpr int kStep = 25;
  static constexpr int kCount = (kMaxScore - kMinScore) / kStep + 1;
  static constexpr int kRepaymentGain = 75;
  static constexpr int kDefaultDrop = 150;

  static constexpr double getScore(int index) { return kMinScore + kStep * index; }

  /// The scores of `count` people, at evenly spaced quantiles, in descending order.
  [[nodiscard]] std::vector<double> sampleScores(int count) const;
  [[nodiscard]] double getMean() const;

  std::array<double, kCount> shares{};
};

double getRepaymentProbability(double score);

/// A group at the start of a year, and the loans that it gets in that year.
struct Borrowers {
  ScoreDistribution scores;
  /// The share of the group that is both at each score and given a loan.
  ScoreDistribution loans;
  double approved = 0;
  /// The share of those who would repay who get a loan.
  double opportunity = 0;
  /// The share of loans that are repaid. Empty when there are none.
  std::optional<double> repaid;
};

struct LendingYear {
  std::array<Borrowers, 2> groups;
  /// Per member of the population.
  double profit = 0;
};

/// The most profitable loans that the rule allows.
LendingYear allocateLoans(const std::array<ScoreDistribution, 2>& scores, const LendingSettings& settings);

/// The score distribution after repayments and defaults.
ScoreDistribution applyLoanOutcomes(const Borrowers& borrowers);

/// Returns year 0 and each subsequent year.
std::vector<LendingYear> runLending(const LendingSettings& settings);

}  // namespace biaslab
