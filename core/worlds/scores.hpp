#pragma once

#include <cstdint>

#include "core/table/table.hpp"

namespace biaslab {

struct ScoreWorld {
  /// In each group.
  uint32_t people = 10'000;
  /// The share of each group whose outcome is yes.
  double baseRateA = 0.6;
  double baseRateB = 0.35;
  /// Scores run from 1 to this.
  uint32_t topScore = 10;
};

/// Two groups under a test that is equally accurate for both: given the outcome, scores do not depend on the
/// group. A table of counts (`group`, `score`, `outcome`, `people`), with expected values and no sampling
/// noise.
Table generateScores(const ScoreWorld& world);

}  // namespace biaslab
