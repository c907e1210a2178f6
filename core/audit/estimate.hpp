#pragma once

#include <cstdint>
#include <optional>

namespace biaslab {

/// The normal quantile that leaves 2.5% in each tail.
constexpr double kZ95 = 1.959963984540054;

/// A value and its 95% interval.
struct Estimate {
  double value;
  double low;
  double high;
};

/// The row count, total weight and total squared weight of a set of rows.
struct WeightedCount {
  double rowCount = 0;
  double weight = 0;
  double squaredWeight = 0;

  static WeightedCount fromCount(double count, double unitWeight = 1) {
    return {count, count * unitWeight, count * unitWeight * unitWeight};
  }
  WeightedCount& operator+=(const WeightedCount& other) {
    rowCount += other.rowCount;
    weight += other.weight;
    squaredWeight += other.squaredWeight;
    return *this;
  }
  WeightedCount& operator-=(const WeightedCount& other) {
    return *this += {-other.rowCount, -other.weight, -other.squaredWeight};
  }
  /// Kish's effective sample size.
  [[nodiscard]] double getEffectiveRowCount() const { return weight / squaredWeight * weight; }
};

/// The proportion `part` / `whole`.
struct Rate {
  /// A rate whose denominator has fewer rows is reported, but its verdict is `TooFew`.
  static constexpr double kMinRowCount = 10;

  WeightedCount part;
  WeightedCount whole;

  Rate& operator+=(const Rate& other) {
    part += other.part;
    whole += other.whole;
    return *this;
  }
  /// Empty for 0/0.
  [[nodiscard]] std::optional<double> getShare() const {
    return whole.rowCount > 0 ? std::optional(part.weight / whole.weight) : std::nullopt;
  }
  /// With Wilson's interval. Empty for 0/0. `continuityCorrection` is in rows.
  [[nodiscard]] std::optional<Estimate> getEstimate(double criticalValue = kZ95,
                                                    double continuityCorrection = 0) const;
  [[nodiscard]] bool isTooFew() const { return whole.rowCount < kMinRowCount; }
};

/// With Newcombe's hybrid score interval, for independent groups.
Estimate computeDifference(const Estimate& rate, const Estimate& reference);

/// With the MOVER interval, for independent groups. Empty when the reference is zero.
std::optional<Estimate> computeRatio(const Estimate& rate, const Estimate& reference);

/// The sign of a difference, if it is significant. `Withheld` depends on a suppressed count.
enum class Direction : uint8_t { Higher, Lower, Unclear, TooFew, Undefined, Withheld };

/// Higher or lower if the interval of `difference` excludes zero, and otherwise unclear.
Direction getIntervalDirection(const Estimate& difference);

}  // namespace biaslab
