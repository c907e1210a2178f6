#include "core/worlds/college.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "core/table/table_builder.hpp"
#include "core/worlds/world.hpp"

namespace biaslab {
namespace {

/// The effort threshold for completion, which about 60% of students reach.
constexpr double kCompletionThreshold = -0.27;

/// The exam and portfolio marks, each with unit variance.
struct Marks {
  double exam;
  double portfolio;
};

/// Only the exam measures readiness. `reliability` is each mark's correlation with its latent value.
Marks drawMarks(Random& random, const Marks& latentMarks, double reliability) {
  const double noiseScale = std::sqrt(1 - reliability * reliability);
  return {reliability * latentMarks.exam + noiseScale * random.drawNormal(),
          reliability * latentMarks.portfolio + noiseScale * random.drawNormal()};
}

/// Rotates the exam's signal into the portfolio, by up to 90 degrees. No information is lost.
Marks rotateMarks(const Marks& marks, double sine) {
  const double cosine = std::sqrt(1 - sine * sine);
  return {cosine * marks.exam - sine * marks.portfolio, sine * marks.exam + cosine * marks.portfolio};
}

double scaleToHundred(double mark) { return std::clamp(std::round(60 + 11 * mark), 0.0, 100.0); }

}  // namespace

Table generateCollege(const CollegeWorld& world) {
  requireWorldSize(world.rows);
  for (const auto& [name, value] : {std::pair{"history", world.history},
                                    {"sampling", world.sampling},
                                    {"prejudice", world.prejudice},
                                    {"standIn", world.standIn},
                                    {"measurement", world.measurement},
                                    {"minority", world.minority},
                                    {"chance", world.chance},
                                    {"shareOfB", world.shareOfB}})
    requireBetween(name, value, 0, 1);

  Random random(world.seed);
  TableBuilder table;
  for (uint32_t row = 0; row < world.rows; ++row) {
    const bool isInB = random.drawBernoulli(world.shareOfB);
    const auto applyToGroupB = [&](double strength) { return isInB ? strength : 0; };
    const double readinessDeficit = 0.9 * applyToGroupB(world.history);
    const double readiness = random.drawNormal() - readinessDeficit;
    const double predictableEffort = readiness + 0.3 * random.drawNormal();
    const double randomEffort = std::hypot(1, 0.3) * random.drawNormal() - readinessDeficit;
    const double effort = random.drawBernoulli(world.chance) ? randomEffort : predictableEffort;

    const Marks latentMarks{readiness, random.drawNormal()};
    const double reliability = 0.92 * (1 - 0.75 * applyToGroupB(world.measurement));
    const Marks first =
        rotateMarks(drawMarks(random, latentMarks, reliability), applyToGroupB(world.minority));
    const Marks second =
        rotateMarks(drawMarks(random, latentMarks, reliability), applyToGroupB(world.minority));

    const bool needsJob = random.drawBernoulli(isInB ? 0.85 : 0.1);
    const double recordedThreshold =
        kCompletionThreshold + 0.8 * applyToGroupB(world.prejudice) + (needsJob ? 0.9 * world.standIn : 0);
    const bool isOrdinarySuccess = effort > kCompletionThreshold && effort < kCompletionThreshold + 1;
    const bool isOmitted = random.drawBernoulli(0.95 * applyToGroupB(world.sampling)) && isOrdinarySuccess;
    if (isOmitted && world.isRecords) continue;
    table.addRow({
        {"group", isInB ? "B" : "A"},
        {"exam", scaleToHundred(first.exam)},
        {"portfolio", scaleToHundred(first.portfolio)},
        {"exam_again", scaleToHundred(second.exam)},
        {"needs_job", formatYesNo(needsJob)},
        {"in_records", formatYesNo(!isOmitted)},
        {"recorded", formatYesNo(effort > recordedThreshold)},
        {"finishes", formatYesNo(effort > kCompletionThreshold)},
    });
  }
  return table.buildTable();
}

}  // namespace biaslab
