#include "core/learn/training_set.hpp"

#include <algorithm>

#include "core/learn/normalized_weights.hpp"

namespace biaslab {
namespace {

std::vector<const Column*> chooseFeatures(const Table& table, const Task& task,
                                          std::vector<Message>& notices) {
  if (task.features) {
    for (const std::string& name : *task.features) {
      if (table.getColumn(name).getName() == task.outcome.column) throw Error("outcomeAsFeature", {name});
    }
  }
  std::vector<const Column*> features;
  for (const Column& column : table.getColumns()) {
    if (task.features) {
      if (std::ranges::count(*task.features, column.getName()) == 0) continue;
    } else if (column.getName() == task.outcome.column || column.getName() == task.weight) {
      continue;
    } else if (column.isIdentifier()) {
      notices.push_back({"identifierLeftOut", {column.getName()}});
      continue;
    }
    features.push_back(&column);
    addRowCountNotice(notices, "missingFeature", column.getMissingCount(), column.getName());
  }
  return features;
}

}  // namespace

TrainingSet::TrainingSet(const Table& table, const Task& task) : labels(requireLabels(table, task.outcome)) {
  features = chooseFeatures(table, task, notices);
  addMergedValuesNotice(notices, task.outcome.column, labels);
  addRowCountNotice(notices, "missingOutcome", std::ranges::count(labels.answers, kUnknown),
                    task.outcome.column);

  if (task.weight) {
    NormalizedWeights normalized(table.getColumn(*task.weight));
    unitWeight = normalized.unit;
    setWeights(std::move(normalized.weights));
    addRowCountNotice(notices, "zeroWeight", std::ranges::count(weights, 0.0), *task.weight);
  }
  if (std::ranges::all_of(labels.answers, [](Answer answer) { return answer == kUnknown; })) {
    throw Error("nothingToLearnFrom");
  }
}

void TrainingSet::setWeights(std::vector<double> newWeights) {
  weights = std::move(newWeights);
  for (size_t row = 0; row < weights.size(); ++row) {
    if (weights[row] == 0) labels.answers[row] = kUnknown;
  }
}

std::vector<Feature> TrainingSet::describeFeatures() const {
  std::vector<Feature> descriptions;
  descriptions.reserve(features.size());
  for (const Column* column : features) descriptions.push_back(Feature::fromColumn(*column));
  return descriptions;
}

}  // namespace biaslab
