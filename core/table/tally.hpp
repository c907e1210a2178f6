#pragma once

#include <cstdint>

namespace biaslab {

/// The total and positive row counts and weights of a set of rows. Without weights the counts equal the
/// weights.
struct Tally {
  uint32_t rowCount = 0;
  uint32_t yesRowCount = 0;
  double weight = 0;
  double yesWeight = 0;

  [[nodiscard]] double getNoWeight() const { return weight - yesWeight; }
  [[nodiscard]] double getYesShare() const { return yesWeight / weight; }
  [[nodiscard]] bool isPure() const { return yesRowCount == 0 || yesRowCount == rowCount; }

  Tally& operator+=(const Tally& other) { return *this = *this + other; }
  friend Tally operator+(const Tally& left, const Tally& right) {
    return {left.rowCount + right.rowCount, left.yesRowCount + right.yesRowCount, left.weight + right.weight,
            left.yesWeight + right.yesWeight};
  }
  friend Tally operator-(const Tally& left, const Tally& right) {
    return {left.rowCount - right.rowCount, left.yesRowCount - right.yesRowCount, left.weight - right.weight,
            left.yesWeight - right.yesWeight};
  }
};

}  // namespace biaslab
