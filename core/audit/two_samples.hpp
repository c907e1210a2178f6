#pragma once

#include <optional>
#include <vector>

#include "core/audit/comparison.hpp"
#include "core/audit/score_profile.hpp"
#include "core/audit/significance.hpp"

namespace biaslab {

/// Two samples of scores: two groups, or one group's two outcome classes.
class TwoSamples {
 public:
  TwoSamples(const ScoreProfile& first, const ScoreProfile& second);
  /// The first sample is the positive class, and the second the negative.
  explicit TwoSamples(const ScoreProfile& profile);

  /// The other methods require this to be false.
  [[nodiscard]] bool hasEmptySide() const { return first_.weight <= 0 || second_.weight <= 0; }

  /// The probability that a score of the first sample exceeds one of the second, with ties counting half. The
  /// interval is Newcombe's score interval, which keeps its coverage for small samples and at 0 and 1.
  [[nodiscard]] Estimate computeAuc() const;
  /// The Mann-Whitney test, with tie correction.
  [[nodiscard]] Significance testAuc() const;

  /// A two-sided p-value of the rank sum that stays valid in the far tails when most scores are tied, where
  /// the normal approximation is too small: a Pearson type III fit with continuity correction.
  [[nodiscard]] double getSkewCorrectedAucP() const;

  struct Distance {
    double value;
    /// The lowest score at which the empirical CDFs differ by `value`.
    double at;
  };
  /// Kolmogorov-Smirnov: the maximum difference between the two empirical CDFs.
  [[nodiscard]] Distance computeDistance() const;
  /// The asymptotic p-value is conservative when there are ties.
  [[nodiscard]] Significance testDistance() const;

 private:
  struct Level {
    double score;
    WeightedCount first;
    WeightedCount second;
  };

  void addLevel(const Level& level);
  [[nodiscard]] double computeAucValue() const;
  [[nodiscard]] bool isUnweighted() const;
  [[nodiscard]] double computeExactAucP() const;
  [[nodiscard]] double computeExactDistanceP() const;

  std::vector<Level> levels_;
  WeightedCount first_;
  WeightedCount second_;
};

/// One group's scores against the reference group's.
struct ScoreComparison {
  Estimate auc;
  Significance aucSignificance;
  TwoSamples::Distance distance;
  Significance distanceSignificance;
  /// Whether the group's scores tend to be higher or lower, by the AUC.
  Direction aucDirection = Direction::TooFew;
  /// Whether the distributions differ, by the distance.
  Evidence distanceEvidence = Evidence::TooFew;
};

/// One element per profile, empty for the reference and if either side has no scores. Both tests of all
/// groups form one family.
std::vector<std::optional<ScoreComparison>> compareScoresWithReference(std::span<const ScoreProfile> profiles,
                                                                       size_t referenceIndex);

}  // namespace biaslab
