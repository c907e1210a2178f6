#include "core/loops/city.hpp"

#include <algorithm>
#include <cmath>

#include "core/message.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

constexpr double kBAreaShare = 0.3;
constexpr double kMeanPopulation = 700;
constexpr double kPopulationVariation = 0.1;

/// A scalar field over the blocks with two peaks on opposite sides of the centre. Each is a sum of
/// overlapping kernels, which gives it an irregular boundary.
std::vector<double> drawAreaField(Random& random) {
  constexpr double kCentre = (City::kSideLength - 1) / 2.0;
  const double offsetX = random.drawUniform(3.5, 6.5) * (random.drawBernoulli(0.5) ? 1 : -1);
  const double offsetY = random.drawUniform(3.5, 6.5);
  std::vector<double> areaField(City::kBlockCount);
  for (const double sign : {1, 1, 1, 1, -1, -1, -1}) {
    const double kernelX = kCentre + sign * offsetX + random.drawUniform(-3.5, 3.5);
    const double kernelY = kCentre + sign * offsetY + random.drawUniform(-3.5, 3.5);
    for (uint32_t block = 0; block < City::kBlockCount; ++block) {
      const uint32_t row = block / City::kSideLength;
      const double deltaX = block % City::kSideLength - kernelX;
      const double deltaY = row - kernelY;
      const double falloff = 1 + (deltaX * deltaX + deltaY * deltaY) / 12;
      areaField[block] += 1 / (falloff * falloff);
    }
  }
  return areaField;
}

}  // namespace

City::City(const CitySettings& settings) {
  requireBetween("bShareInside", settings.bShareInside, 0, 1);
  requireBetween("bShareOutside", settings.bShareOutside, 0, 1);
  Random random(settings.seed);
  const std::vector<double> areaField = drawAreaField(random);
  std::vector<double> rankedValues = areaField;
  const auto threshold = rankedValues.end() - std::lround(kBAreaShare * kBlockCount);
  std::ranges::nth_element(rankedValues, threshold);

  for (const double fieldValue : areaField) {
    const bool isInBArea = fieldValue >= *threshold;
    const double population =
        std::round(kMeanPopulation * random.drawUniform(1 - kPopulationVariation, 1 + kPopulationVariation));
    const double groupB =
        std::round(population * (isInBArea ? settings.bShareInside : settings.bShareOutside));
    blocks.push_back({{population - groupB, groupB}, isInBArea});
    residents[0] += population - groupB;
    residents[1] += groupB;
  }
  if (residents[0] == 0 || residents[1] == 0) throw Error("emptyGroup", {residents[0] == 0 ? "A" : "B"});
}

}  // namespace biaslab
