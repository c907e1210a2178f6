#include "core/loops/goodhart.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

std::vector<Applicant> drawApplicants(const PerGroup& budgets, Random random) {
  std::vector<Applicant> applicants;
  applicants.reserve(GoodhartRound::kApplicantCount);
  for (uint32_t index = 0; index < GoodhartRound::kApplicantCount; ++index) {
    const uint8_t group = index % 2;
    const double ability = random.drawNormal(50, 12);
    const double score = ability + random.drawNormal(0, 4);
    const double budget = budgets[group] * random.drawUniform();
    applicants.push_back({group, ability > 50, score, budget, random.drawUniform(0, 6), score});
  }
  return applicants;
}

/// An applicant buys coaching only if it is both necessary and sufficient to reach `passMark`.
void applyCoaching(std::span<Applicant> applicants, double passMark) {
  for (Applicant& applicant : applicants) {
    const double maxScore = applicant.uncoachedScore + applicant.budget;
    const bool buysCoaching = applicant.uncoachedScore < passMark && maxScore >= passMark;
    applicant.score =
        buysCoaching ? std::min(maxScore, passMark + applicant.margin) : applicant.uncoachedScore;
  }
}

void addObservation(Rate& rate, bool isPositive) {
  rate += {WeightedCount::fromCount(isPositive ? 1 : 0), WeightedCount::fromCount(1)};
}

GoodhartRound evaluateRound(const std::vector<Applicant>& applicants, double passMark) {
  GoodhartRound round{passMark, applicants};
  for (const Applicant& applicant : applicants) {
    const bool isPassing = applicant.score >= passMark;
    addObservation(round.accuracy, isPassing == applicant.isAble);
    addObservation(round.passed[applicant.group], isPassing);
    if (applicant.isAble) addObservation(round.ablePassed[applicant.group], isPassing);
    addObservation(round.coached, applicant.score > applicant.uncoachedScore);
  }
  return round;
}

}  // namespace

double findBestPassMark(std::span<const Applicant> applicants) {
  std::vector<std::pair<double, bool>> sorted;
  sorted.reserve(applicants.size());
  for (const Applicant& applicant : applicants) sorted.emplace_back(applicant.score, applicant.isAble);
  std::ranges::sort(sorted);

  double bestMark = sorted.front().first;
  int gain = 0;
  int bestGain = 0;
  for (size_t index = 0; index + 1 < sorted.size(); ++index) {
    gain += sorted[index].second ? -1 : 1;
    if (gain <= bestGain || sorted[index].first == sorted[index + 1].first) continue;
    bestGain = gain;
    bestMark = (sorted[index].first + sorted[index + 1].first) / 2;
  }
  return bestMark;
}

std::vector<GoodhartRound> runGoodhart(const GoodhartSettings& settings) {
  requireBetween("rounds", settings.rounds, 0, 100);
  requireBetween("budgetA", settings.budgets[0], 0, 100);
  requireBetween("budgetB", settings.budgets[1], 0, 100);

  std::vector<Applicant> training = drawApplicants(settings.budgets, Random(settings.seed, 1));
  std::vector<Applicant> heldOut = drawApplicants(settings.budgets, Random(settings.seed, 2));
  std::vector<GoodhartRound> rounds;
  double passMark = 0;
  for (uint32_t round = 0; round <= settings.rounds; ++round) {
    if (round % 2 == 0) {
      passMark = findBestPassMark(training);
    } else {
      applyCoaching(training, passMark);
      applyCoaching(heldOut, passMark);
    }
    rounds.push_back(evaluateRound(heldOut, passMark));
  }
  return rounds;
}

}  // namespace biaslab
