#include "core/audit/threshold_map.hpp"

#include <algorithm>

namespace biaslab {

ThresholdMap::ThresholdMap(const ScoreProfile& first, const ScoreProfile& second, double tolerance) {
  std::array<std::vector<Confusion>, 2> counts;
  for (const size_t group : {0, 1}) {
    const ScoreProfile& profile = group == 0 ? first : second;
    if (profile.size() > kMaxThresholdCount)
      throw Error("tooManyScores", {static_cast<double>(kMaxThresholdCount)});
    sweepThresholds(profile, [&](double threshold, const Confusion& confusion) {
      if (std::isinf(threshold) || threshold == profile.front().score) return;
      thresholds[group].push_back(threshold);
      counts[group].push_back(confusion);
    });
  }

  for (size_t index = 0; index < criteria.size(); ++index) {
    auto& [gaps, findings, best] = criteria[index];
    std::pair<double, double> bestKey;
    for (const Confusion& firstCounts : counts[0]) {
      for (const Confusion& secondCounts : counts[1]) {
        const CriterionCheck check(std::array{firstCounts, secondCounts},
                                   static_cast<FairnessCriterion>(index), tolerance);
        gaps.push_back(check.gap ? check.gap->value : NAN);
        findings.push_back(check.finding);
        const double correctWeight = firstCounts.getRate(Metric::Accuracy).part.weight +
                                     secondCounts.getRate(Metric::Accuracy).part.weight;
        const std::pair key(-std::max(gaps.back(), tolerance), correctWeight);
        if (!check.gap || (best && key <= bestKey)) continue;
        best = gaps.size() - 1;
        bestKey = key;
      }
    }
  }
}

}  // namespace biaslab
