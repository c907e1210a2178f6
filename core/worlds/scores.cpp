#include "core/worlds/scores.hpp"

#include <numbers>

#include "core/table/table_builder.hpp"
#include "core/worlds/world.hpp"

namespace biaslab {

Table generateScores(const ScoreWorld& world) {
  requireBetween("people", world.people, 1, 1e6);
  requireBetween("baseRateA", world.baseRateA, 0, 1);
  requireBetween("baseRateB", world.baseRateB, 0, 1);
  requireBetween("topScore", world.topScore, 2, 100);

  // The score discretises a normal variable into equal steps. Its mean is 1.3 standard deviations higher for
  // a positive outcome.
  const auto getCumulativeShare = [&](uint32_t score, bool isYes) {
    if (score == 0 || score == world.topScore) return score == 0 ? 0.0 : 1.0;
    const double zScore = 4.0 * score / world.topScore - 2 - (isYes ? 0.65 : -0.65);
    return std::erfc(-zScore / std::numbers::sqrt2) / 2;
  };

  TableBuilder table;
  for (const auto& [group, baseRate] : {std::pair("A", world.baseRateA), std::pair("B", world.baseRateB)}) {
    const double positiveCount = std::round(world.people * baseRate);
    for (const bool isYes : {false, true}) {
      const double people = isYes ? positiveCount : world.people - positiveCount;
      for (uint32_t score = 1; score <= world.topScore; ++score) {
        const double count = std::round(people * getCumulativeShare(score, isYes)) -
                             std::round(people * getCumulativeShare(score - 1, isYes));
        table.addRow(
            {{"group", group}, {"score", 1.0 * score}, {"outcome", formatYesNo(isYes)}, {"people", count}});
      }
    }
  }
  return table.buildTable();
}

}  // namespace biaslab
