#include "core/learn/logistic/logistic.hpp"

namespace biaslab {
namespace {

/// Empty if the value did not occur in training.
std::optional<double> findKnownEffect(const Effect& effect, const FeatureReader& reader, size_t row) {
  if (reader.getColumn().isMissing(row)) return effect.missingEffect;
  // The limit keeps a sum of effects finite.
  constexpr double kMaxEffect = 1e300;
  if (effect.feature.kind == ColumnKind::Number)
    return std::clamp(effect.slope * reader.getNumber(row), -kMaxEffect, kMaxEffect);
  return reader.getLevel(row) < effect.levelEffects.size() ? effect.levelEffects[reader.getLevel(row)]
                                                           : std::nullopt;
}

}  // namespace

Predictions Logistic::predict(const Table& table) const {
  Predictions predictions = computeLogOdds(table);
  for (double& score : predictions.scores) score = computeSigmoid(score);
  return predictions;
}

Predictions Logistic::computeLogOdds(const Table& table) const {
  Predictions predictions{std::vector<double>(table.getRowCount(), intercept_)};
  for (const Effect& effect : effects_) {
    const FeatureReader reader(effect.feature, table);
    size_t unseenRowCount = 0;
    for (size_t row = 0; row < table.getRowCount(); ++row) {
      const std::optional<double> knownEffect = findKnownEffect(effect, reader, row);
      unseenRowCount += knownEffect ? 0 : 1;
      predictions.scores[row] += knownEffect.value_or(effect.unseenEffect);
    }
    addRowCountNotice(predictions.notices, "unseenAsUsual", unseenRowCount, effect.feature.name);
  }
  return predictions;
}

std::vector<double> Logistic::computeContributions(const Table& table) const {
  std::vector<double> contributions;
  contributions.reserve(effects_.size());
  for (const Effect& effect : effects_) {
    contributions.push_back(
        findKnownEffect(effect, FeatureReader(effect.feature, table), 0).value_or(effect.unseenEffect));
  }
  return contributions;
}

}  // namespace biaslab
