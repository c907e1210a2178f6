#include "core/loops/recommender.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/message.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

constexpr uint32_t kListLength = ViewingWeek::kListLength;

/// The Kullback-Leibler divergence of a list's genre distribution from the target.
double computeMiscalibration(double target, double listShare) {
  // Smooths towards the target, since an absent genre would make the divergence infinite.
  constexpr double kSmoothing = 0.01;
  const double share = (1 - kSmoothing) * listShare + kSmoothing * target;
  const auto computeTerm = [](double targetShare, double actualShare) {
    return targetShare > 0 && actualShare > 0 ? targetShare * std::log(targetShare / actualShare) : 0;
  };
  return computeTerm(target, share) + computeTerm(1 - target, 1 - share);
}

/// The appeal of each of a genre's new films to a viewer who likes the genre, in descending order.
std::vector<double> drawAppeal(Random& random) {
  std::vector<double> appeal(kListLength);
  for (double& film : appeal) film = random.drawUniform(0.4, 0.8);
  std::ranges::sort(appeal, std::greater());
  return appeal;
}

std::vector<double> scaleValues(std::vector<double> values, double factor) {
  for (double& value : values) value *= factor;
  return values;
}

}  // namespace

uint32_t chooseComedyCount(std::span<const double> comedies, std::span<const double> horrors, double target,
                           double calibration) {
  const uint32_t length = comedies.size();
  uint32_t bestCount = 0;
  double bestValue = std::numeric_limits<double>::lowest();
  for (uint32_t count = 0; count <= length; ++count) {
    const double clicks = std::accumulate(comedies.begin(), comedies.begin() + count, 0.0) +
                          std::accumulate(horrors.begin(), horrors.end() - count, 0.0);
    const double value = (1 - calibration) * clicks / length -
                         calibration * computeMiscalibration(target, static_cast<double>(count) / length);
    if (value <= bestValue) continue;
    bestCount = count;
    bestValue = value;
  }
  return bestCount;
}

std::vector<ViewingWeek> runRecommender(const RecommenderSettings& settings) {
  requireBetween("weeks", settings.weeks, 1, 1000);
  requireBetween("taste", settings.taste, 0, 1);
  requireBetween("calibration", settings.calibration, 0, 1);

  // The profile is an exponentially decayed count of films watched.
  constexpr double kRetention = 0.8;
  double watchedCount = 50;
  double profile = settings.taste;
  Random random(settings.seed);
  std::vector<ViewingWeek> weeks(settings.weeks);
  for (ViewingWeek& week : weeks) {
    const std::vector<double> comedies = drawAppeal(random);
    const std::vector<double> horrors = drawAppeal(random);
    const double target = settings.target == CalibrationTarget::Original ? settings.taste : profile;
    const uint32_t count = chooseComedyCount(scaleValues(comedies, profile),
                                             scaleValues(horrors, 1 - profile), target, settings.calibration);

    watchedCount *= kRetention;
    double watchedComedies = watchedCount * profile;
    for (uint32_t index = 0; index < kListLength; ++index) {
      const bool isComedy = index < count;
      const double probability =
          isComedy ? settings.taste * comedies[index] : (1 - settings.taste) * horrors[index - count];
      week.expectedClicks += probability;
      week.list.push_back({isComedy, random.drawBernoulli(probability)});
      if (!week.list.back().isWatched) continue;
      ++watchedCount;
      if (isComedy) ++watchedComedies;
    }
    week.listShare = static_cast<double>(count) / kListLength;
    week.profile = profile = watchedComedies / watchedCount;
  }
  return weeks;
}

}  // namespace biaslab
