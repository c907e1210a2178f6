#pragma once

#include <cstdint>
#include <span>
#include <vector>

// One viewer, two genres and a weekly list, with calibration after Steck (2018).

namespace biaslab {

/// The target genre distribution of calibration.
enum class CalibrationTarget : uint8_t {
  /// The viewer's genre distribution before any recommendation.
  Original,
  /// The current profile.
  Profile,
};

struct RecommenderSettings {
  uint32_t seed = 1;
  uint32_t weeks = 20;
  /// Comedy's share of what the viewer would choose unaided. It never changes.
  double taste = 0.8;
  /// From 0, only clicks matter, to 1, only the mix does.
  double calibration = 0;
  /// The mix to aim for: the viewer's original one, or the current profile.
  CalibrationTarget target = CalibrationTarget::Original;
};

struct Film {
  bool isComedy;
  bool isWatched;
};

struct ViewingWeek {
  static constexpr uint32_t kListLength = 20;

  /// Comedies first.
  std::vector<Film> list;
  /// Comedy's share of the list, and of the profile once the week's viewing is added.
  double listShare = 0;
  double profile = 0;
  /// The expected click count of the list.
  double expectedClicks = 0;
};

/// The number of comedies in the optimal list. `comedies` and `horrors` each hold one predicted click
/// probability per list position, in descending order.
uint32_t chooseComedyCount(std::span<const double> comedies, std::span<const double> horrors, double target,
                           double calibration);

/// Returns week 1 and each subsequent week.
std::vector<ViewingWeek> runRecommender(const RecommenderSettings& settings);

}  // namespace biaslab
