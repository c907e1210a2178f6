#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace biaslab {

/// A value for group A and for group B.
using PerGroup = std::array<double, 2>;

struct Block {
  PerGroup residents;
  /// Whether the block lies in B's area, where most of group B live.
  bool isInBArea;

  [[nodiscard]] double getPopulation() const { return residents[0] + residents[1]; }
  /// The mean of the per-group `values`, weighted by the block's residents.
  [[nodiscard]] double averageByResidents(const PerGroup& values) const {
    return (residents[0] * values[0] + residents[1] * values[1]) / getPopulation();
  }
};

struct CitySettings {
  uint32_t seed = 1;
  /// Group B's share of the people inside B's area, and outside it.
  double bShareInside = 0.9;
  double bShareOutside = 0.05;
};

/// A synthetic segregated city: a square grid of blocks in row-major order.
struct City {
  static constexpr uint32_t kSideLength = 24;
  static constexpr uint32_t kBlockCount = kSideLength * kSideLength;
  /// Neighbourhoods are squares of blocks, and are also numbered row by row.
  static constexpr uint32_t kNeighbourhoodSide = 6;
  static constexpr uint32_t kNeighbourhoodsPerRow = kSideLength / kNeighbourhoodSide;
  static constexpr uint32_t kNeighbourhoodCount = kNeighbourhoodsPerRow * kNeighbourhoodsPerRow;

  explicit City(const CitySettings& settings);

  static constexpr uint32_t getNeighbourhood(uint32_t block) {
    return block / kSideLength / kNeighbourhoodSide * kNeighbourhoodsPerRow +
           block % kSideLength / kNeighbourhoodSide;
  }

  std::vector<Block> blocks;
  PerGroup residents{};
};

}  // namespace biaslab
