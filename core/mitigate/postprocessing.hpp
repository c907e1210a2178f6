#pragma once

#include <span>
#include <vector>

#include "core/audit/score_profile.hpp"

// Post-processing remedies, each a per-group mapping of scores. They operate on the levels of a profile, so
// equal scores always get equal probabilities.

namespace biaslab {

/// Scores from `from` (inclusive) up to the start of the previous band.
struct Band {
  double from;
  double chance;
};

/// From the highest band down to one that starts at minus infinity. If it is empty, the group is unchanged.
using Bands = std::vector<Band>;

double getBandValue(const Bands& bands, double score);

enum class Equalise : uint8_t { Parity, Opportunity, Odds };

/// The target rate common to all groups. For `Odds` it is the false positive rate.
struct SharedRate {
  enum class Kind : uint8_t { Given, KeepsSelectedCount, MostAccurate };

  Kind kind;
  /// The rate for `Kind::Given`, or the selected weight for `Kind::KeepsSelectedCount`.
  double amount = 0;
};

/// Selection probabilities that give all groups the same rate of selection, of true positives, or of both
/// true and false positives (Hardt, Price and Srebro). They are derived from each group's ROC hull. Each
/// group must have the outcomes that its rates need.
std::vector<Bands> equaliseRates(std::span<const ScoreProfile> groups, Equalise criterion, SharedRate shared);

/// Changes the minimum number of decisions to raise each group's favourable rate to `ratio` of the highest.
/// `rates` are the groups' current selection rates.
std::vector<Bands> enforceImpactRatio(std::span<const ScoreProfile> groups, std::span<const double> rates,
                                      double ratio, Answer favourable);

/// The group's positive rate as a non-decreasing function of the score (isotonic regression).
Bands fitIsotonicCalibration(const ScoreProfile& group);

}  // namespace biaslab
