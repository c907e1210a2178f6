#include "core/audit/two_samples.hpp"

#include <algorithm>
#include <boost/math/distributions/kolmogorov_smirnov.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/tools/roots.hpp>

namespace biaslab {
namespace {

constexpr double kEpsilon = 1e-12;

}  // namespace

TwoSamples::TwoSamples(const ScoreProfile& first, const ScoreProfile& second) {
  levels_.reserve(first.size() + second.size());
  auto firstLevel = first.begin();
  auto secondLevel = second.begin();
  while (firstLevel != first.end() || secondLevel != second.end()) {
    Level level{std::min<double>(firstLevel == first.end() ? INFINITY : firstLevel->score,
                                 secondLevel == second.end() ? INFINITY : secondLevel->score)};
    if (firstLevel != first.end() && firstLevel->score == level.score) level.first = firstLevel++->getTotal();
    if (secondLevel != second.end() && secondLevel->score == level.score)
      level.second = secondLevel++->getTotal();
    addLevel(level);
  }
}

TwoSamples::TwoSamples(const ScoreProfile& profile) {
  levels_.reserve(profile.size());
  for (const ScoreLevel& level : profile)
    addLevel({level.score, level.byOutcome[kYes], level.byOutcome[kNo]});
}

void TwoSamples::addLevel(const Level& level) {
  levels_.push_back(level);
  first_ += level.first;
  second_ += level.second;
}

bool TwoSamples::isUnweighted() const {
  const auto hasUnitWeights = [](const WeightedCount& count) {
    return count.weight == count.rowCount && count.squaredWeight == count.rowCount;
  };
  return hasUnitWeights(first_) && hasUnitWeights(second_);
}

double TwoSamples::computeAucValue() const {
  double secondBelow = 0;
  double concordantWeight = 0;
  for (const Level& level : levels_) {
    concordantWeight += level.first.weight * (secondBelow + level.second.weight / 2);
    secondBelow += level.second.weight;
  }
  return std::min(1.0, concordantWeight / first_.weight / second_.weight);
}

Estimate TwoSamples::computeAuc() const {
  const double value = computeAucValue();
  const double pairCount = first_.getEffectiveRowCount() * second_.getEffectiveRowCount();
  const double meanSize = (first_.getEffectiveRowCount() + second_.getEffectiveRowCount()) / 2;
  // Negative if the observed AUC is within the 95% acceptance region of `trueAuc`.
  const auto computeScoreResidual = [&](double trueAuc) {
    const double variance = trueAuc * (1 - trueAuc) *
                            (1 + (meanSize - 1) * ((1 - trueAuc) / (2 - trueAuc) + trueAuc / (1 + trueAuc))) /
                            pairCount;
    return std::abs(value - trueAuc) - kZ95 * std::sqrt(variance);
  };
  const auto findLimit = [&](double end) {
    if (std::abs(value - end) <= 2 * kEpsilon) return end;
    const double clampedAuc = std::clamp(value, kEpsilon, 1 - kEpsilon);
    if (computeScoreResidual(clampedAuc) >= 0) return value;
    return boost::math::tools::bisect(computeScoreResidual, std::min(clampedAuc, end),
                                      std::max(clampedAuc, end),
                                      boost::math::tools::eps_tolerance<double>(40))
        .first;
  };
  return {value, findLimit(0), findLimit(1)};
}

Significance TwoSamples::testAuc() const {
  constexpr double kMaxExactRowCount = 60;
  if (isUnweighted() && first_.rowCount + second_.rowCount <= kMaxExactRowCount)
    return {computeExactAucP(), true};

  double tiedCubes = 0;
  for (const Level& level : levels_) {
    const double share = (level.first.weight + level.second.weight) / (first_.weight + second_.weight);
    tiedCubes += share * share * share;
  }
  const double size = first_.getEffectiveRowCount() + second_.getEffectiveRowCount();
  const double variance = size * size * (1 - tiedCubes) / (size - 1) /
                          (12 * first_.getEffectiveRowCount() * second_.getEffectiveRowCount());
  return {variance > 0 ? getTwoSidedNormalP((computeAucValue() - 0.5) / std::sqrt(variance)) : 1, false};
}

double TwoSamples::getSkewCorrectedAucP() const {
  // Central moments of the pooled mid-ranks, scaled to lie from -0.5 to 0.5.
  double secondMoment = 0;
  double thirdMoment = 0;
  double maxRankStep = 0;
  double shareBelow = 0;
  double previousShare = 0;
  for (const Level& level : levels_) {
    const double share = (level.first.weight + level.second.weight) / (first_.weight + second_.weight);
    const double rank = shareBelow + share / 2 - 0.5;
    secondMoment += share * rank * rank;
    thirdMoment += share * rank * rank * rank;
    if (shareBelow > 0) maxRankStep = std::max(maxRankStep, (previousShare + share) / 2);
    shareBelow += share;
    previousShare = share;
  }

  // The first sample's rank sum under sampling without replacement.
  const double firstSize = first_.getEffectiveRowCount();
  const double secondSize = second_.getEffectiveRowCount();
  const double size = firstSize + secondSize;
  const double rankSum = (computeAucValue() - 0.5) * firstSize * secondSize / size;
  const double variance = firstSize * secondSize / (size - 1) * secondMoment;
  if (std::abs(rankSum) <= maxRankStep / 2 || variance <= 0 || size < 3) return 1;
  const double statistic = (std::abs(rankSum) - maxRankStep / 2) / std::sqrt(variance);
  const double skewness = std::copysign(1.0, rankSum) * (secondSize - firstSize) / (size - 2) * thirdMoment /
                          secondMoment / std::sqrt(variance);
  // In the lighter tail the normal approximation is already conservative.
  if (skewness < 0.01) return getTwoSidedNormalP(statistic);
  const double shape = 4 / (skewness * skewness);
  return std::min(1.0, 2 * boost::math::gamma_q(shape, shape + statistic * std::sqrt(shape)));
}

double TwoSamples::computeExactAucP() const {
  // subsetCounts[k][sum]: the number of subsets of k rows with that rank sum. Ranks are doubled, so that
  // mid-ranks are integers.
  const auto size = static_cast<size_t>(first_.rowCount + second_.rowCount);
  const auto firstSize = static_cast<size_t>(first_.rowCount);
  std::vector<std::vector<double>> subsetCounts(firstSize + 1, std::vector<double>(size * (size + 1) + 1));
  subsetCounts[0][0] = 1;
  size_t lowerCount = 0;
  double observedRankSum = 0;
  for (const Level& level : levels_) {
    const auto tiedCount = static_cast<size_t>(level.first.rowCount + level.second.rowCount);
    const size_t rank = 2 * lowerCount + tiedCount + 1;
    observedRankSum += level.first.rowCount * rank;
    for (const size_t end = lowerCount + tiedCount; lowerCount < end; ++lowerCount) {
      for (size_t count = std::min(firstSize, lowerCount + 1); count > 0; --count) {
        for (size_t sum = rank; sum < subsetCounts[count].size(); ++sum)
          subsetCounts[count][sum] += subsetCounts[count - 1][sum - rank];
      }
    }
  }

  const double meanSum = firstSize * (size + 1.0);
  double extremeCount = 0;
  double totalCount = 0;
  for (size_t sum = 0; sum < subsetCounts[firstSize].size(); ++sum) {
    totalCount += subsetCounts[firstSize][sum];
    if (std::abs(sum - meanSum) >= std::abs(observedRankSum - meanSum))
      extremeCount += subsetCounts[firstSize][sum];
  }
  return extremeCount / totalCount;
}

TwoSamples::Distance TwoSamples::computeDistance() const {
  Distance maxDistance{0, levels_.front().score};
  double firstBelow = 0;
  double secondBelow = 0;
  for (const Level& level : levels_) {
    firstBelow += level.first.weight;
    secondBelow += level.second.weight;
    const double cdfDifference = std::abs(firstBelow / first_.weight - secondBelow / second_.weight);
    if (cdfDifference > maxDistance.value + kEpsilon) maxDistance = {cdfDifference, level.score};
  }
  return maxDistance;
}

Significance TwoSamples::testDistance() const {
  constexpr double kMaxExactPairCount = 1e6;
  const double value = computeDistance().value;
  if (value == 0) return {1, true};
  if (isUnweighted() && first_.rowCount * second_.rowCount <= kMaxExactPairCount)
    return {computeExactDistanceP(), true};
  const double size = 1 / (1 / first_.getEffectiveRowCount() + 1 / second_.getEffectiveRowCount());
  return {cdf(complement(boost::math::kolmogorov_smirnov_distribution<>(size), value)), false};
}

double TwoSamples::computeExactDistanceP() const {
  // Assigns rows to the two samples at random, in ascending score order. survivalProbabilities[k] is the
  // probability that k rows are in the smaller sample and the CDFs have not yet differed by
  // `observedDistance` at the end of a tie.
  const double observedDistance = computeDistance().value - kEpsilon;
  const double smallerSize = std::min(first_.rowCount, second_.rowCount);
  const double largerSize = std::max(first_.rowCount, second_.rowCount);
  std::vector<double> survivalProbabilities(static_cast<size_t>(smallerSize) + 1);
  survivalProbabilities[0] = 1;
  size_t assignedCount = 0;
  double crossingProbability = 0;
  for (const Level& level : levels_) {
    for (const size_t end = assignedCount + static_cast<size_t>(level.first.rowCount + level.second.rowCount);
         assignedCount < end; ++assignedCount) {
      for (size_t count = std::min(assignedCount, survivalProbabilities.size() - 1) + 1; count-- > 0;) {
        const double transitionProbability =
            survivalProbabilities[count] * (smallerSize - count) / (smallerSize + largerSize - assignedCount);
        survivalProbabilities[count] -= transitionProbability;
        if (count + 1 < survivalProbabilities.size())
          survivalProbabilities[count + 1] += transitionProbability;
      }
    }
    for (size_t count = 0; count <= std::min(assignedCount, survivalProbabilities.size() - 1); ++count) {
      if (std::abs(count / smallerSize - (assignedCount - count) / largerSize) >= observedDistance)
        crossingProbability += std::exchange(survivalProbabilities[count], 0);
    }
  }
  return std::min(1.0, crossingProbability);
}

std::vector<std::optional<ScoreComparison>> compareScoresWithReference(std::span<const ScoreProfile> profiles,
                                                                       size_t referenceIndex) {
  std::vector<Rate> sizes(profiles.size());
  for (size_t index = 0; index < profiles.size(); ++index) {
    for (const ScoreLevel& level : profiles[index]) sizes[index].whole += level.getTotal();
  }
  const ComparisonFamily family(2 * (std::max<size_t>(1, countComparable(sizes)) - 1));

  std::vector<std::optional<ScoreComparison>> comparisons(profiles.size());
  for (size_t index = 0; index < profiles.size(); ++index) {
    if (index == referenceIndex) continue;
    const TwoSamples samples(profiles[index], profiles[referenceIndex]);
    if (samples.hasEmptySide()) continue;
    ScoreComparison& comparison = comparisons[index].emplace(ScoreComparison{
        samples.computeAuc(), samples.testAuc(), samples.computeDistance(), samples.testDistance()});
    if (!isComparable(sizes[index]) || !isComparable(sizes[referenceIndex])) continue;

    const auto [aucP, isExact] = comparison.aucSignificance;
    comparison.aucDirection = comparison.auc.value > 0.5 ? Direction::Higher : Direction::Lower;
    if (!family.isSignificant(isExact ? aucP : samples.getSkewCorrectedAucP()))
      comparison.aucDirection = Direction::Unclear;
    comparison.distanceEvidence =
        family.isSignificant(comparison.distanceSignificance.p) ? Evidence::Clear : Evidence::Unclear;
  }
  return comparisons;
}

}  // namespace biaslab
