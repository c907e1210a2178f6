#pragma once

#include "core/audit/association.hpp"
#include "core/learn/training_set.hpp"

namespace biaslab {

struct Penalty {
  /// The weight of the gap relative to the error rate.
  double strength = 0.5;
  /// Whether the gap is measured over rows with a positive outcome (equal opportunity), or over all rows
  /// (parity).
  bool isAmongYes = false;
};

/// Searches for the model that minimises the error plus `strength` times the gap between the highest and the
/// lowest group's positive rate, on the training rows.
///
/// The gap becomes a Lagrange multiplier per group, which is equivalent to reweighting the rows (the
/// reduction of Agarwal et al.), so any learner works. A few rounds update the multipliers, and the best
/// model is returned. The first round has zero multipliers, so the result is never worse than the unpenalised
/// model.
std::shared_ptr<const Model> learnWithPenalty(const Learner& learnModel, const Table& table,
                                              const TrainingSet& training, const CategoryCodes& groups,
                                              const Penalty& penalty);

}  // namespace biaslab
