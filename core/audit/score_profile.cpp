#include "core/audit/score_profile.hpp"

namespace biaslab {

std::vector<ScoreProfile> profileScores(const Groups& groups, const Column& scores,
                                        std::span<const Answer> outcomes, const RowWeights& rowWeights) {
  std::vector<ScoreProfile> profiles(groups.values.size());
  if (!scores.getRanking().order.empty()) {
    std::vector<size_t> sizes(profiles.size());
    for (const uint32_t group : groups.groupOfRow) ++sizes[group];
    for (size_t group = 0; group < sizes.size(); ++group) profiles[group].reserve(sizes[group]);
  }
  for (const uint32_t row : getSortedRows(scores.getRanking())) {
    const WeightedCount count = rowWeights[row];
    if (scores.isMissing(row) || count.rowCount == 0) continue;
    ScoreProfile& profile = profiles[groups.groupOfRow[row]];
    if (profile.empty() || profile.back().score != scores.getNumbers()[row])
      profile.push_back({scores.getNumbers()[row]});
    profile.back().byOutcome[outcomes.empty() ? kUnknown : outcomes[row]] += count;
  }
  return profiles;
}

Sweep::Sweep(const ScoreProfile& profile) {
  thresholds.reserve(profile.size() + 1);
  for (std::vector<double>& series : rates) series.resize(profile.size() + 1);
  sweepThresholds(profile, [&](double threshold, const Confusion& counts) {
  // Unrolling reduces each rate to a few additions at compile time.
#pragma GCC unroll 16
    for (size_t index = 0; index < kMetrics.size(); ++index)
      rates[index][thresholds.size()] = counts.getRate(kMetrics[index]).getShare().value_or(NAN);
    thresholds.push_back(threshold);
  });
}

}  // namespace biaslab
