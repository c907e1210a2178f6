#include "core/audit/calibration.hpp"

#include <algorithm>
#include <ranges>

#include "core/audit/comparison.hpp"

namespace biaslab {
namespace {

/// The highest score of each band.
std::vector<double> getBandUpperBounds(std::span<const ScoreProfile> profiles) {
  constexpr size_t kMaxDistinctScores = 20;
  constexpr double kBandCount = 10;
  std::vector<double> levelScores;
  std::vector<double> levelWeights;
  double total = 0;
  for (const ScoreProfile& profile : profiles) {
    for (const ScoreLevel& level : profile) {
      levelScores.push_back(level.score);
      total += levelWeights.emplace_back(level.getTotal().weight);
    }
  }

  std::vector<double> scores;
  std::vector<double> deciles;
  double cumulativeWeight = 0;
  for (const uint32_t level : getSortedRows(rankValues(levelScores))) {
    const double score = levelScores[level];
    const double weight = levelWeights[level];
    const bool completesDecile = std::floor((cumulativeWeight + weight) / total * kBandCount) >
                                 std::floor(cumulativeWeight / total * kBandCount);
    cumulativeWeight += weight;
    if (scores.size() <= kMaxDistinctScores && (scores.empty() || scores.back() != score))
      scores.push_back(score);
    if (completesDecile && (deciles.empty() || deciles.back() != score)) deciles.push_back(score);
  }
  return scores.size() <= kMaxDistinctScores ? scores : deciles;
}

struct BandTotals {
  Rate observed;
  double scoreSum = 0;
};

std::vector<BandTotals> sumBands(const ScoreProfile& profile, const std::vector<double>& upperBounds) {
  std::vector<BandTotals> bands(upperBounds.size());
  size_t band = 0;
  for (const ScoreLevel& level : profile) {
    while (band + 1 < upperBounds.size() && level.score > upperBounds[band]) ++band;
    WeightedCount labelledCount = level.byOutcome[kYes];
    labelledCount += level.byOutcome[kNo];
    bands[band].observed += {level.byOutcome[kYes], labelledCount};
    bands[band].scoreSum += level.score * labelledCount.weight;
  }
  return bands;
}

/// A rate with negligible sampling error. Fisher's test against it is the binomial test of `probability`.
Rate makeKnownRate(double probability) {
  constexpr double kRowCount = 1e12;
  return {WeightedCount::fromCount(probability * kRowCount), WeightedCount::fromCount(kRowCount)};
}

}  // namespace

Calibration::Calibration(std::span<const ScoreProfile> profiles) {
  const std::vector<double> upperBounds = getBandUpperBounds(profiles);
  std::vector<std::vector<BandTotals>> totals;
  std::vector<Rate> pooled(upperBounds.size());
  for (const ScoreProfile& profile : profiles) {
    if (!profile.empty() && (profile.front().score < 0 || profile.back().score > 1)) scoresAreChances = false;
    totals.push_back(sumBands(profile, upperBounds));
    for (size_t band = 0; band < upperBounds.size(); ++band) pooled[band] += totals.back()[band].observed;
  }

  std::vector<Rate> observedRates(totals.size());
  for (size_t index = 0; index < totals.size(); ++index) {
    for (const BandTotals& band : totals[index]) observedRates[index] += band.observed;
  }
  const ComparisonFamily family(countComparable(observedRates));

  for (const auto& [bands, observed] : std::views::zip(totals, observedRates)) {
    Group& group = groups.emplace_back();
    double expectedWeight = 0;
    for (size_t band = 0; band < upperBounds.size(); ++band) {
      const auto& [rate, scoreSum] = bands[band];
      if (rate.whole.weight <= 0) continue;
      group.bands.push_back({scoreSum / rate.whole.weight, rate});
      expectedWeight += scoresAreChances ? scoreSum : rate.whole.weight * *pooled[band].getShare();
    }
    if (const std::optional<Estimate> estimate = observed.getEstimate()) {
      const double expected = expectedWeight / observed.whole.weight;
      group.excess = computeDifference({expected, expected, expected}, *estimate);
      group.direction = family.getDirection(makeKnownRate(std::min(1.0, expected)), observed);
    }
  }
}

}  // namespace biaslab
