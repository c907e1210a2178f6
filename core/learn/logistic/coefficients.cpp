#include "core/learn/logistic/coefficients.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace biaslab {

double Coefficient::getOddsRatio() const {
  return std::min(std::exp(logOdds), std::numeric_limits<double>::max());
}

std::vector<Coefficient> listCoefficients(const Logistic& model) {
  std::vector<Coefficient> coefficients;
  for (const Effect& effect : model.getEffects()) {
    const Feature& feature = effect.feature;
    const auto getLabel = [&](uint32_t level) { return feature.categories[level].label; };
    const auto addCoefficient = [&](Coefficient::Kind kind, double logOdds, std::optional<uint32_t> level) {
      coefficients.push_back({feature.name, kind, logOdds, level.transform(getLabel),
                              effect.referenceLevel.transform(getLabel)});
    };
    if (feature.kind == ColumnKind::Number)
      addCoefficient(Coefficient::Kind::Number, effect.slope, std::nullopt);
    for (uint32_t level = 0; level < effect.levelEffects.size(); ++level) {
      if (effect.levelEffects[level] && level != effect.referenceLevel)
        addCoefficient(Coefficient::Kind::Category, *effect.levelEffects[level], level);
    }
    if (effect.missingEffect)
      addCoefficient(Coefficient::Kind::Blank, *effect.missingEffect - effect.unseenEffect, std::nullopt);
  }
  return coefficients;
}

}  // namespace biaslab
