#include "core/mitigate/corrections.hpp"

namespace biaslab {

Predictions predictCorrected(const Tree& tree, std::span<const LeafCorrection> corrections,
                             const Table& table) {
  const Tree::LeafAssignment assignment = tree.assignLeaves(table);
  Predictions predictions = tree.predict(assignment);
  for (const auto [leaf, decision] : corrections) {
    for (size_t row = 0; row < table.getRowCount(); ++row) {
      if (assignment.leafOfRow[row] == leaf) predictions.scores[row] = decision ? 1 : 0;
    }
  }
  return predictions;
}

Logistic correctCoefficients(const Logistic& model, std::span<const CoefficientCorrection> corrections) {
  double intercept = model.getIntercept();
  std::vector<Effect> effects = model.getEffects();
  for (const auto& [name, value, coefficient] : corrections) {
    const auto effect =
        std::ranges::find(effects, name, [](const Effect& candidate) { return candidate.feature.name; });
    if (effect == effects.end()) throw Error("noSuchCoefficient", {name});
    if (effect->feature.kind == ColumnKind::Number && !value) {
      const double change = (coefficient - std::exchange(effect->slope, coefficient)) * effect->mean;
      intercept -= change;
      effect->unseenEffect += change;
      if (effect->missingEffect) *effect->missingEffect += change;
      continue;
    }
    const std::vector<Category>& categories = effect->feature.categories;
    const size_t level = value
                             ? std::ranges::find(categories, value->key, &Category::key) - categories.begin()
                             : categories.size();
    if (level == categories.size() || !effect->levelEffects[level] || level == effect->referenceLevel)
      throw Error("noSuchCoefficient", {value ? name + ": " + value->label : name});
    effect->levelEffects[level] = coefficient;
  }
  return {intercept, std::move(effects)};
}

}  // namespace biaslab
