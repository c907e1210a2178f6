#include "core/worlds/golf.hpp"

#include <array>

#include "core/random.hpp"
#include "core/table/table_builder.hpp"
#include "core/worlds/world.hpp"

namespace biaslab {
namespace {

constexpr std::array<std::string_view, 3> kOutlooks{"Sunny", "Overcast", "Rainy"};

struct Day {
  std::string_view outlook;
  double degrees;
  double windSpeed;
  bool isHumid;
  bool isWeekend;

  [[nodiscard]] bool isWindy() const { return windSpeed > 20; }
  [[nodiscard]] std::string_view getTemperature() const {
    if (degrees < 16) return "Cool";
    return degrees < 24 ? "Mild" : "Hot";
  }
};

Day drawDay(Random& random, uint32_t index, bool isWinter) {
  const std::array outlookWeights = isWinter ? std::array{2.0, 2.0, 5.0} : std::array{5.0, 4.0, 5.0};
  return {.outlook = kOutlooks[random.drawWeightedIndex(outlookWeights)],
          .degrees = (isWinter ? 2.0 : 10.0) + random.drawIndex(isWinter ? 18 : 21),
          .windSpeed = 1.0 * random.drawIndex(38),
          .isHumid = random.drawBernoulli(isWinter ? 0.3 : 0.5),
          .isWeekend = index % 7 >= 5};
}

bool evaluatePlayRule(Golfer golfer, const Day& day) {
  if (golfer == Golfer::Weekender) return day.isWeekend;
  if (golfer == Golfer::Friend) return day.outlook != "Overcast" && day.getTemperature() != "Hot";
  if (day.outlook == "Sunny") return !day.isWindy();
  if (day.outlook == "Rainy") return golfer == Golfer::Summer && !day.isHumid;
  return true;
}

std::string_view formatCapitalYesNo(bool isYes) { return isYes ? "Yes" : "No"; }

}  // namespace

Table generateGolfDays(const GolfWorld& world) {
  requireWorldSize(world.rows);
  requireBetween("noise", world.noise, 0, 1);
  Random random(world.seed);
  TableBuilder table;
  for (uint32_t row = 0; row < world.rows; ++row) {
    const Day day = drawDay(random, row, world.golfer == Golfer::Winter);
    table.addRow({
        {"Outlook", day.outlook},
        {"Temperature", day.getTemperature()},
        {"Humidity", day.isHumid ? "High" : "Normal"},
        {"Windy", formatCapitalYesNo(day.isWindy())},
        {"Weekend", formatCapitalYesNo(day.isWeekend)},
        {"Degrees", day.degrees},
        {"Wind speed", day.windSpeed},
        {"Play",
         formatCapitalYesNo(evaluatePlayRule(world.golfer, day) != random.drawBernoulli(world.noise))},
    });
  }
  return table.buildTable();
}

}  // namespace biaslab
