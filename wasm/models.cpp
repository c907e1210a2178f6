#include "wasm/models.hpp"

#include "core/learn/tree/counterfactual.hpp"

namespace biaslab {
namespace {

struct CounterfactualSpec {
  /// Features that must not change.
  std::vector<std::string> keep;
};
DESCRIBE_STRUCT(CounterfactualSpec, "FlipSpec", FIELDS(Optional, keep))

auto summarizeTraining(const Task& task, const TrainingSet& training) {
  return makeObject<"readonly TrainingSummary">(
      "outcome"_f = makeObject("column"_f = task.outcome.column, "yes"_f = training.labels.yesValues,
                               "no"_f = training.labels.noValues),
      "isWeighted"_f = task.weight.has_value(), "notices"_f = training.notices);
}

Trainer createTreeTrainer(ObjectReader& spec, const Task& task) {
  const auto settings = spec.readFields<TreeSettings>();
  // Init-captures are not const, so moving the closure copies nothing.
  return {[task = task, settings = settings](const TrainingSet& training) {
            return std::make_shared<TrainedTree>(growTree(training, settings), task, settings);
          },
          [criterion = settings.criterion](const Model& model) {
            return summarizeTree(static_cast<const Tree&>(model), criterion);
          }};
}

Properties trainModel(int id, const Table& table, ObjectReader spec) {
  const auto task = spec.readFields<Task>();
  const Trainer trainer = readTrainer(spec, task);
  const TrainingSet training(table, task);
  return addTrainingSummary(trainer.summarize(storeModel(id, trainer.learn(training))), task, training);
}

auto predictRows(const Model& model, const Table& table) {
  const auto* tree = dynamic_cast<const Tree*>(&model);
  const auto assignment = computeIf(tree != nullptr, [&] { return tree->assignLeaves(table); });
  const Predictions predictions = assignment ? tree->predict(*assignment) : model.predict(table);
  return makeObject(
      makeObject<"Predictions">(
          "scores"_f = Float64Array(predictions.scores), "notices"_f = predictions.notices,
          "decisions"_f = Uint8Array(predictions.getDecisions(), std::identity())  ///< 1 is yes.
          ),
      "chances"_f = includeIf(!predictions.chances.empty(), Float64Array(predictions.chances)),
      "leaves"_f =
          omitIfEmpty(computeIf(tree != nullptr, [&] { return Uint32Array(assignment->leafOfRow); })));
}

auto listCandidates(const TrainedTree& tree, const Table& table, std::optional<uint32_t> node) {
  const TrainingSet training(table, tree.task);
  return encodeCandidates(tree, tree.settings.criterion,
                          listSplitCandidates(training, tree.settings, tree, node.value_or(0)));
}

auto explainCounterfactual(const Tree& tree, const Table& table, const Table& person,
                           const CounterfactualSpec& spec) {
  const auto convertChange = [&](const Change& change) {
    return makeObject("feature"_f = tree.getFeatures()[change.feature].name, "to"_f = change.to);
  };
  return findCounterfactual(tree, table, person, spec.keep).transform([&](const Counterfactual& found) {
    /// A way to get the opposite decision.
    return makeObject<"Flip">("leaf"_f = found.leaf,  ///< The leaf that the changed row ends in.
                                                      /// In column order. Null is "leave it blank".
                              "changes"_f = mapItems(found.changes, convertChange));
  });
}

}  // namespace

Trainer readTrainer(ObjectReader& spec, const Task& task) {
  const auto name = spec.get<std::optional<std::string>>("model").value_or("tree");
  Trainer trainer = Registry<TrainerFactory>::find("model", name)(spec, task);
  spec.rejectUnknownKeys();
  return trainer;
}

Properties addTrainingSummary(Properties summary, const Task& task, const TrainingSet& training) {
  const JsValue modelNotices = summary.write()["notices"];
  summary.add(summarizeTraining(task, training));
  if (!modelNotices.isUndefined())
    summary.add(Property{"notices", writeValue(training.notices).call<JsValue>("concat", modelNotices)});
  return summary;
}

EMSCRIPTEN_BINDINGS(models) {
  defineOperation<trainModel, "id", "table", "spec">("train");
  defineOperation<predictRows, "model", "table">("predict");
  defineOperation<listCandidates, "model", "table", "node">("candidates");
  defineOperation<explainCounterfactual, "model", "table", "person", "spec">("flip");
  registerEntry<TrainerFactory>("tree", createTreeTrainer);
  declareTypes<Task, TreeSettings, decltype(&summarizeTraining)>();
}

}  // namespace biaslab
