#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "core/learn/feature.hpp"
#include "core/learn/model.hpp"

namespace biaslab {

inline double computeSigmoid(double logOdds) { return 1 / (1 + std::exp(-logOdds)); }

/// One feature's contribution to the log-odds.
struct Effect {
  Feature feature;
  /// For a numeric feature: the coefficient per unit.
  double slope = 0;
  /// For a categorical feature: each level's coefficient, relative to `referenceLevel`. Empty for a level
  /// absent from training.
  std::vector<std::optional<double>> levelEffects;
  std::optional<uint32_t> referenceLevel;
  /// For a missing value, if the training data had one.
  std::optional<double> missingEffect;
  /// For a value absent from training: the effect of the mean or of the reference level.
  double unseenEffect = 0;
  /// For a numeric feature: its mean in training.
  double mean = 0;
};

/// The log-odds of the positive class are an intercept plus one effect for each feature.
class Logistic : public Model {
 public:
  Logistic(double intercept, std::vector<Effect> effects)
      : intercept_(intercept), effects_(std::move(effects)) {}

  [[nodiscard]] double getIntercept() const { return intercept_; }
  [[nodiscard]] const std::vector<Effect>& getEffects() const { return effects_; }

  [[nodiscard]] Predictions predict(const Table& table) const override;
  /// With log-odds in place of the scores.
  [[nodiscard]] Predictions computeLogOdds(const Table& table) const;
  /// Each feature's contribution to the log-odds of the first row of `table`.
  [[nodiscard]] std::vector<double> computeContributions(const Table& table) const;

 private:
  double intercept_;
  std::vector<Effect> effects_;
};

}  // namespace biaslab
