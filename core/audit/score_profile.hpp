#pragma once

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "core/audit/confusion.hpp"

namespace biaslab {

/// The rows of one group that have equal scores.
struct ScoreLevel {
  double score;
  /// Indexed by true outcome.
  std::array<WeightedCount, 3> byOutcome;

  [[nodiscard]] WeightedCount getTotal() const {
    WeightedCount total;
    for (const WeightedCount& count : byOutcome) total += count;
    return total;
  }
};

/// One group's scores, from lowest to highest. Equal scores are one level, so no measure can cut inside a
/// tie.
using ScoreProfile = std::vector<ScoreLevel>;

/// Rows with no score are not counted. Empty `outcomes` are all unknown.
std::vector<ScoreProfile> profileScores(const Groups& groups, const Column& scores,
                                        std::span<const Answer> outcomes, const RowWeights& rowWeights);

/// Every threshold in one pass. Calls `visit(threshold, counts)` with each score as the lowest that is
/// selected, in ascending order, and last with infinity, which selects no row.
template <typename Visit>
void sweepThresholds(const ScoreProfile& profile, Visit visit) {
  Confusion counts;
  for (const ScoreLevel& level : profile) {
    for (const Answer outcome : {kNo, kYes, kUnknown})
      counts.getCell(kYes, outcome) += level.byOutcome[outcome];
  }
  for (const ScoreLevel& level : profile) {
    visit(level.score, counts);
    for (const Answer outcome : {kNo, kYes, kUnknown}) {
      counts.getCell(kYes, outcome) -= level.byOutcome[outcome];
      counts.getCell(kNo, outcome) += level.byOutcome[outcome];
    }
  }
  visit(INFINITY, counts);
}

/// A group's rates at every threshold, as `sweepThresholds` visits them. NaN is undefined.
struct Sweep {
  static constexpr std::array kMetrics{Metric::SelectionRate,           Metric::TruePositiveRate,
                                       Metric::FalsePositiveRate,       Metric::Precision,
                                       Metric::NegativePredictiveValue, Metric::Accuracy};

  explicit Sweep(const ScoreProfile& profile);

  std::vector<double> thresholds;
  std::array<std::vector<double>, kMetrics.size()> rates;
};

}  // namespace biaslab
