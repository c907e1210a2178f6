#include <numeric>

#include "core/learn/forest/forest.hpp"
#include "core/learn/logistic/coefficients.hpp"
#include "core/learn/logistic/fit.hpp"
#include "core/learn/network/network.hpp"
#include "core/learn/shapley_values.hpp"
#include "wasm/models.hpp"

// The models other than the tree.

namespace biaslab {

DESCRIBE_ENUM(Coefficient::Kind, "", Number, Category, Blank)
DESCRIBE_STRUCT(ForestSettings, "ForestSettings",
                FIELDS(Optional, trees, maxDepth, minLeafRows, featuresPerSplit, seed))
DESCRIBE_STRUCT(NetworkSettings, "NetworkSettings", FIELDS(Optional, epochs, seed))

auto toObject(const Coefficient& term) {
  return makeObject<"Coefficient">(
      "feature"_f = term.feature, "value"_f = omitIfEmpty(term.category),
      /// For each 1 of a number; for a category against `versus`; or for a blank against the mean or
      /// `versus`.
      "kind"_f = term.kind,
      "versus"_f = omitIfEmpty(term.referenceCategory),  ///< The feature's most frequent category.
      /// What it adds to the log-odds of yes, and what it multiplies the odds by.
      "coefficient"_f = term.logOdds, "oddsRatio"_f = term.getOddsRatio());
}

namespace {

struct LogisticSettings {
  /// The strength of the L2 penalty. Zero becomes 1 where no unpenalised fit is finite.
  double penalty = 0;
};
DESCRIBE_STRUCT(LogisticSettings, "LogisticSettings", FIELDS(Optional, penalty))

struct Formula {
  double intercept;
  ObjectReader coefficients;
};
DESCRIBE_STRUCT(Formula, "", FIELDS(Required, intercept, coefficients))

struct FittedLogistic : Logistic {
  explicit FittedLogistic(LogisticFit fit) : Logistic(fit.model), fit(std::move(fit)) {}

  LogisticFit fit;
};

const std::string& getFeatureName(const Effect& effect) { return effect.feature.name; }

auto summarizeFormula(const Logistic& model) {
  return makeObject<"readonly LogisticModel">(
      "model"_f = Literal<"logistic">(), "features"_f = mapItems(model.getEffects(), getFeatureName),
      "intercept"_f = model.getIntercept(), "coefficients"_f = listCoefficients(model));
}

Properties summarizeLogistic(const Model& model) {
  auto formula = summarizeFormula(static_cast<const Logistic&>(model));
  // A manually corrected model has no fit.
  const auto* fitted = dynamic_cast<const FittedLogistic*>(&model);
  if (fitted == nullptr) return formula;
  const LogisticFit& fit = fitted->fit;
  return makeObject(formula, "notices"_f = fit.notices, "penalty"_f = fit.penalty,
                    "accuracy"_f = fit.accuracy);
}

auto summarizeForest(const Forest& forest, uint32_t treeCount) {
  return makeObject<"readonly ForestModel">("model"_f = Literal<"forest">(),
                                            "features"_f = mapItems(forest.getFeatures(), &Feature::name),
                                            "trees"_f = treeCount, "leaves"_f = forest.getLeafCount(),
                                            /// Each feature's share of the impurity that splits removed.
                                            "importances"_f = forest.getImportances());
}

auto summarizeNetwork(const Model& model) {
  const auto& network = static_cast<const Network&>(model);
  return makeObject(
      makeObject<"readonly NetworkModel">(
          "model"_f = Literal<"network">(), "features"_f = mapItems(network.getInputs(), getFeatureName),
          "units"_f = Network::kUnitCount, "epochs"_f = network.getEpochCount()),
      "notices"_f = network.getNotices());
}

Trainer createLogisticTrainer(ObjectReader& spec, const Task& /*task*/) {
  const double penalty = spec.readFields<LogisticSettings>().penalty;
  return {[=](const TrainingSet& training) {
            return std::make_shared<FittedLogistic>(fitLogistic(training, penalty));
          },
          summarizeLogistic};
}

Trainer createForestTrainer(ObjectReader& spec, const Task& /*task*/) {
  const auto settings = spec.readFields<ForestSettings>();
  return {
      [=](const TrainingSet& training) { return std::make_shared<Forest>(training, settings); },
      [=](const Model& model) { return summarizeForest(static_cast<const Forest&>(model), settings.trees); }};
}

Trainer createNetworkTrainer(ObjectReader& spec, const Task& /*task*/) {
  const auto settings = spec.readFields<NetworkSettings>();
  return {[=](const TrainingSet& training) { return std::make_shared<Network>(training, settings); },
          summarizeNetwork};
}

auto createLogistic(int id, const Formula& formula) {
  std::vector<Effect> effects;
  for (const std::string& name : formula.coefficients.listKeys()) {
    const Input slope{formula.coefficients.object[name], name.c_str()};
    if (slope.value.isNull()) throw Error("missingSetting", {name});
    effects.push_back({{name, ColumnKind::Number}, readAs<double>(slope)});
  }
  return summarizeFormula(storeModel(id, std::make_shared<Logistic>(formula.intercept, std::move(effects))));
}

auto listAmounts(const std::vector<double>& amounts, auto getName) {
  return mapIndices(amounts.size(), [&](size_t index) {
    return makeObject("feature"_f = getName(index), "amount"_f = amounts[index]);
  });
}

auto listContributions(const Logistic& model, const Table& table) {
  const std::vector<double> amounts = model.computeContributions(table);
  return makeObject<"LogOddsContributions">(
      "contributions"_f =
          listAmounts(amounts, [&](size_t index) { return getFeatureName(model.getEffects()[index]); }),
      /// The intercept plus every amount.
      "logOdds"_f = std::accumulate(amounts.begin(), amounts.end(), model.getIntercept()));
}

auto estimateShapleyValues(const Model& model, const std::vector<std::string>& features, const Table& person,
                           const Table& others) {
  const ShapleyValues values(model, features, person, others);
  return makeObject<"ShapleyValues">(
      /// The mean score of a sample of the other rows. With every amount, it adds up to `score`.
      "baseline"_f = values.baseline,
      /// Shapley values, estimated from seeded draws.
      "contributions"_f = listAmounts(values.amounts, [&](size_t index) { return features[index]; }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(learners) {
  defineOperation<createLogistic, "id", "spec">("createLogistic");
  defineOperation<listContributions, "model", "table">("contributions");
  defineOperation<estimateShapleyValues, "model", "features", "person", "table">("shareScore");
  registerEntry<TrainerFactory>("logistic", createLogisticTrainer);
  registerEntry<TrainerFactory>("forest", createForestTrainer);
  registerEntry<TrainerFactory>("network", createNetworkTrainer);
  declareTypes<LogisticSettings, ForestSettings, NetworkSettings, decltype(&summarizeForest),
               decltype(&summarizeNetwork)>();
}

}  // namespace biaslab
