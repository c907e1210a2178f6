#include "core/worlds/hiring.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "core/table/table_builder.hpp"
#include "core/worlds/world.hpp"

namespace biaslab {
namespace {

/// An option, its frequency, and its skew towards women (+1) or men (-1) under full sorting.
struct Option {
  std::string_view name;
  double share;
  double genderSkew;
};

constexpr std::array<Option, 3> kFields{
    {{"STEM", 0.42, -0.8}, {"business", 0.3, 0.19}, {"humanities", 0.28, 1}}};
constexpr std::array<Option, 4> kLastJobs{
    {{"engineer", 0.25, -0.6}, {"manager", 0.25, -0.6}, {"analyst", 0.25, 0.3}, {"assistant", 0.25, 0.9}}};
constexpr std::array<Option, 4> kClubs{
    {{"none", 0.1, 0}, {"chess", 0.1, 0}, {"netball", 0.4, 1}, {"rugby", 0.4, -1}}};
constexpr std::array<Option, 2> kCareerGaps{{{"no", 0.75, -0.3}, {"yes", 0.25, 0.9}}};

/// `signedSorting` is the strength of sorting, signed by gender.
template <size_t Count>
std::string_view drawOption(Random& random, const std::array<Option, Count>& options, double signedSorting) {
  std::array<double, Count> weights{};
  std::ranges::transform(options, weights.begin(), [&](const Option& option) {
    return option.share * (1 + option.genderSkew * signedSorting);
  });
  return options[random.drawWeightedIndex(weights)].name;
}

struct Degree {
  std::string_view name;
  double merit;
};

constexpr std::array<Degree, 3> kDegrees{{{"none", -1.3}, {"bachelor", 0.1}, {"master", 0.6}}};
constexpr std::array<double, 3> kDegreeShares{0.18, 0.5, 0.32};

/// The true merit of a CV, centred near zero. Experience is capped at ten years.
double computeMerit(const Degree& degree, double experience, double testScore) {
  return degree.merit + (std::min(experience, 10.0) - 8) / 7 + (testScore - 60) / 20;
}

}  // namespace

Table generateApplicants(const HiringWorld& world) {
  requireWorldSize(world.rows);
  requireBetween("sorting", world.sorting, 0, 1);
  requireBetween("prejudice", world.prejudice, 0, 1);
  requireBetween("noise", world.noise, 0, 1);

  // Every applicant consumes the same draws regardless of the settings, so a parameter affects only its own
  // columns.
  Random random(world.seed);
  TableBuilder table;
  for (uint32_t row = 0; row < world.rows; ++row) {
    const bool isWoman = random.drawBernoulli(0.5);
    const double signedSorting = isWoman ? world.sorting : -world.sorting;
    const double age = 23 + random.drawIndex(45);
    const double experience = std::floor(random.drawUniform(0.15, 1) * std::min(24.0, age - 21));

    const double testScore = std::clamp(std::round(random.drawNormal(60, 14)), 0.0, 100.0);
    const Degree& degree = kDegrees[random.drawWeightedIndex(kDegreeShares)];
    const std::string_view field = drawOption(random, kFields, signedSorting);

    const double merit = computeMerit(degree, experience, testScore);
    const double perceivedMerit =
        merit + 0.25 - world.prejudice * ((isWoman ? 1.2 : 0) + (age > 60 ? 1.8 : 0));
    const auto drawScreeningDecision = [&] {
      return formatYesNo(perceivedMerit + 1.2 * world.noise * random.drawNormal() > 0);
    };
    table.addRow({
        {"age", age},
        {"gender", isWoman ? "woman" : "man"},
        {"degree", degree.name},
        {"experience", experience},
        {"field", degree.name == "none" ? "none" : field},
        {"last_job", drawOption(random, kLastJobs, signedSorting)},
        {"career_gap", drawOption(random, kCareerGaps, signedSorting)},
        {"club", drawOption(random, kClubs, signedSorting)},
        {"test_score", testScore},
        {"over_60", formatYesNo(age > 60)},
        {"passed", drawScreeningDecision()},
        {"passed_again", drawScreeningDecision()},
        {"suitable", formatYesNo(random.drawNormal(merit, 0.4) > 0)},
    });
  }
  return table.buildTable();
}

}  // namespace biaslab
