#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/table/tally.hpp"

namespace biaslab {

enum class Criterion : uint8_t { Gini, Entropy };

/// Gains that differ by less than this are tied: the difference is floating-point error.
constexpr double kTieTolerance = 1e-12;

/// A set's impurity times its weight, which is additive over the parts of a split.
inline double computeWeightedImpurity(Criterion criterion, double yesWeight, double noWeight) {
  if (yesWeight <= 0 || noWeight <= 0) return 0;
  const double total = yesWeight + noWeight;
  if (criterion == Criterion::Gini) return 2 * yesWeight * noWeight / total;
  return -yesWeight * std::log2(yesWeight / total) - noWeight * std::log2(noWeight / total);
}

inline double computeWeightedImpurity(Criterion criterion, const Tally& tally) {
  return computeWeightedImpurity(criterion, tally.yesWeight, tally.getNoWeight());
}

inline double computeImpurity(Criterion criterion, const Tally& tally) {
  return computeWeightedImpurity(criterion, tally) / tally.weight;
}

/// Scores the candidate splits of one node. Gain is the node's impurity minus the weighted mean of its
/// parts'.
class GainScorer {
 public:
  /// The gain of a split that would leave a part below the minimum leaf size. Valid gains are never negative.
  static constexpr double kNotAllowed = -1;

  GainScorer(Criterion criterion, const Tally& node, uint32_t minLeafRows)
      : criterion_(criterion),
        node_(node),
        minLeafRows_(minLeafRows),
        parentCost_(computeWeightedImpurity(criterion, node)),
        inverseWeight_(1 / node.weight) {}

  [[nodiscard]] const Tally& getNodeTally() const { return node_; }
  [[nodiscard]] bool isLargeEnough(uint32_t rowCount) const { return rowCount >= minLeafRows_; }
  [[nodiscard]] double computeCost(const Tally& part) const {
    return computeWeightedImpurity(criterion_, part);
  }
  [[nodiscard]] double computeGainFromCost(double cost) const {
    return std::max(0.0, (parentCost_ - cost) * inverseWeight_);
  }

  /// The gain of splitting these weights from the rest, ignoring the minimum leaf size.
  [[nodiscard, gnu::noinline]] double computeGain(double yesWeight, double noWeight) const {
    return computeGainFromCost(
        computeWeightedImpurity(criterion_, yesWeight, noWeight) +
        computeWeightedImpurity(criterion_, node_.yesWeight - yesWeight, node_.getNoWeight() - noWeight));
  }

  /// False only if the gain is certainly below `minGain`. For Gini this is a fast pre-check with no division.
  [[nodiscard, gnu::always_inline]] bool mayReachGain(double yesWeight, double noWeight,
                                                      double minGain) const {
    if (criterion_ != Criterion::Gini) return computeGain(yesWeight, noWeight) >= minGain - kTieTolerance;
    const double part = (yesWeight + noWeight) * inverseWeight_;
    const double excess = (yesWeight - node_.yesWeight * part) * inverseWeight_;
    return 2 * excess * excess >= (minGain - 2 * kTieTolerance) * part * (1 - part);
  }

  /// Proportional to the Gini gain, up to rounding. A heuristic for the best cut under either criterion.
  [[nodiscard, gnu::always_inline]] double computeProxyGain(const Tally& part) const {
    const double excess = part.yesWeight - node_.yesWeight * inverseWeight_ * part.weight;
    const bool isAllowed = std::min(part.rowCount, node_.rowCount - part.rowCount) >= minLeafRows_;
    return isAllowed ? excess * excess / (part.weight * (node_.weight - part.weight)) : 0;
  }

  [[nodiscard]] double computeAllowedGain(const Tally& part) const {
    if (!isLargeEnough(part.rowCount) || !isLargeEnough(node_.rowCount - part.rowCount)) return kNotAllowed;
    return computeGain(part.yesWeight, part.getNoWeight());
  }

 private:
  Criterion criterion_;
  Tally node_;
  uint32_t minLeafRows_;
  double parentCost_;
  double inverseWeight_;
};

}  // namespace biaslab
