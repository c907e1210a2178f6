#pragma once

#include "core/learn/training_set.hpp"
#include "core/learn/tree/learner.hpp"
#include "wasm/tables.hpp"
#include "wasm/tree_encoder.hpp"

namespace biaslab {

DESCRIBE_STRUCT(Task, "TrainingTask",
                FIELDS(Required, (outcome, outcome.column),
                       /// The value or values of `outcome` that mean yes.
                       (positive, outcome.positive)),
                FIELDS(Optional, features, weight))
DESCRIBE_ENUM(Criterion, "Criterion", Gini, Entropy)
DESCRIBE_ENUM(SplitStyle, "", Binary, Multiway)
DESCRIBE_STRUCT(PlannedSplit, "Choice", FIELDS(Required, path), FIELDS(Optional, feature, threshold))
DESCRIBE_STRUCT(TreeSettings, "TreeSettings",
                FIELDS(Optional, criterion, splits, maxDepth, minLeafRows, plan))

/// A learner with its settings bound, and the function that summarizes its models.
struct Trainer {
  Learner learn;
  std::function<Properties(const Model&)> summarize;
};
using TrainerFactory = Trainer (*)(ObjectReader& spec, const Task& task);

/// Reads the setting `model` and that model's own settings, then rejects any unknown key.
Trainer readTrainer(ObjectReader& spec, const Task& task);

/// Adds the fields that every trained model has to its `summary`.
Properties addTrainingSummary(Properties summary, const Task& task, const TrainingSet& training);

/// A tree with the arguments of `growTree`, which listing its split candidates needs.
struct TrainedTree : Tree {
  TrainedTree(Tree tree, Task task, TreeSettings settings)
      : Tree(std::move(tree)), task(std::move(task)), settings(std::move(settings)) {}

  Task task;
  TreeSettings settings;
};

inline auto summarizeTree(const Tree& tree, Criterion criterion) {
  return makeObject<"readonly TreeSummary">(
      "model"_f = Literal<"tree">(), "accuracy"_f = tree.getTrainingAccuracy(),
      "leaves"_f = tree.getLeafCount(), "depth"_f = tree.getNodes().back().depth,
      "written"_f = encodeNodes(tree, criterion));
}

}  // namespace biaslab
