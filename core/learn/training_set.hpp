#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/learn/feature.hpp"
#include "core/learn/model.hpp"

namespace biaslab {

/// The target, feature and weight columns of a supervised learning task.
struct Task {
  YesNoColumn outcome;
  /// By default, every other column that is not an identifier.
  std::optional<std::vector<std::string>> features;
  /// A number column of row weights.
  std::optional<std::string> weight;
};

/// A task validated against a table. It points into the table, which must outlive it.
struct TrainingSet {
  TrainingSet(const Table& table, const Task& task);

  [[nodiscard]] double getWeight(size_t row) const { return weights.empty() ? 1 : weights[row]; }
  /// `newWeights` must be rounded as by `readWeights`. A row of weight zero is excluded.
  void setWeights(std::vector<double> newWeights);
  [[nodiscard]] std::vector<Feature> describeFeatures() const;

  /// In the table's order, regardless of the listed order, because ties are resolved in favour of the earlier
  /// column.
  std::vector<const Column*> features;
  /// `kUnknown` marks the excluded rows: those with no outcome or no weight.
  Labels labels;
  /// Empty when every row has weight 1.
  std::vector<double> weights;
  /// The weight that counts as one row against a penalty. See `NormalizedWeights`.
  double unitWeight = 1;
  std::vector<Message> notices;
};

/// A training algorithm bound to its settings.
using Learner = std::function<std::shared_ptr<const Model>(const TrainingSet&)>;

}  // namespace biaslab
