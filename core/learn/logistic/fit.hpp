#pragma once

#include "core/learn/logistic/logistic.hpp"
#include "core/learn/training_set.hpp"

namespace biaslab {

struct LogisticFit {
  Logistic model;
  /// The penalty that was used.
  double penalty;
  /// On the training rows, by weight.
  double accuracy;
  std::vector<Message> notices;
};

/// Minimises the summed log loss plus `penalty` / 2 times the squared coefficients (in `Design`'s units, and
/// not the intercept). If the classes are separable, no unpenalised fit is finite: a penalty of zero then
/// becomes 1, with a notice. Weights count in units of `training.unitWeight`. For extreme values, see
/// outliers.hpp.
LogisticFit fitLogistic(const TrainingSet& training, double penalty);

}  // namespace biaslab
