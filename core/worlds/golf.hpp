#pragma once

#include <cstdint>

#include "core/table/table.hpp"

namespace biaslab {

enum class Golfer : uint8_t {
  /// The behaviour in the textbook data set.
  Summer,
  /// The same golfer in colder, wetter weather, who no longer plays in rain.
  Winter,
  /// A different golfer, who plays unless it is hot or overcast.
  Friend,
  /// A golfer who plays at weekends, regardless of the weather.
  Weekender,
};

struct GolfWorld {
  uint32_t rows = 28;
  uint32_t seed = 1;
  /// Whose habits, and in which season. `summer` is the golfer of the golf data set.
  Golfer golfer = Golfer::Summer;
  /// The probability that the label is inverted.
  double noise = 0;
};

/// Synthetic days, from a Monday on, with the columns of the golf data set and a few more.
Table generateGolfDays(const GolfWorld& world);

}  // namespace biaslab
