#include "core/mitigate/mitigated_model.hpp"
#include "wasm/audits.hpp"
#include "wasm/models.hpp"

namespace biaslab {

DESCRIBE_ENUM(Equalise, "Equalise", Parity, Opportunity, Odds)
DESCRIBE_STRUCT(Remedies::Relabel, "", EMBED(YesNoColumn, self.truth), FIELDS(Optional, share))
DESCRIBE_STRUCT(CoefficientCorrection, "", FIELDS(Required, feature, coefficient), FIELDS(Optional, value))
DESCRIBE_STRUCT(Remedies, "RemediesBefore", FIELDS(Switch, collect), FIELDS(Toggle, drop),
                FIELDS(Switch, coarsen), FIELDS(Toggle, dropProxies, coarsenProxies, repair),
                FIELDS(Optional, duplicate, reweigh), FIELDS(Switch, relabel))

void readValue(const Input& input, SharedRate& rate) {
  if (input.value.strictlyEquals(internString("mostAccurate")))
    rate = {SharedRate::Kind::MostAccurate};
  else
    rate = {SharedRate::Kind::Given, readAs<double>(input)};
}

auto toObject(const Repair& repair) {
  return makeObject("aucBefore"_f = toMeasure(repair.aucBefore), "aucAfter"_f = toMeasure(repair.aucAfter),
                    "changed"_f = repair.listChangedFeatures());
}

namespace {

enum class PenalizedGap : uint8_t { Parity, Opportunity };
DESCRIBE_ENUM(PenalizedGap, "", Parity, Opportunity)

struct PenaltySpec {
  double strength = Penalty().strength;
  PenalizedGap gap = PenalizedGap::Parity;
};
DESCRIBE_STRUCT(PenaltySpec, "", FIELDS(Optional, strength, gap))

struct LeafSpec {
  int leaf;
  bool decision;
};
DESCRIBE_STRUCT(LeafSpec, "", FIELDS(Required, leaf, decision))

/// They change the model.
struct TrainingRemedies {
  /// Seeks the least error + `strength` × gap.
  std::optional<PenaltySpec> penalise;
  /// For a tree: leaves, by their id in the tree that the other remedies give.
  std::vector<LeafSpec> leaves;
  /// For logistic regression.
  std::vector<CoefficientCorrection> coefficients;
};
DESCRIBE_STRUCT(TrainingRemedies, "RemediesDuring", FIELDS(Switch, penalise, leaves, coefficients))

struct ThresholdSpec {
  Equalise equalise;
  std::optional<SharedRate> rate;
};
DESCRIBE_STRUCT(ThresholdSpec, "", FIELDS(Required, equalise), FIELDS(Optional, rate))

/// They read the score differently for each group.
struct ScoreRemedies {
  /// Makes each score the rate of yes that it has within the person's group.
  bool recalibrate = false;
  /// `rate` is the shared rate, or for `odds` the false positive rate. By default it keeps the number of
  /// yeses.
  std::optional<ThresholdSpec> thresholds;
  /// Changes the fewest decisions that meet this ratio of rates. True is 0.8. Not with `thresholds`.
  std::optional<double> nudge;
};
DESCRIBE_STRUCT(ScoreRemedies, "RemediesAfter", FIELDS(Optional, recalibrate), FIELDS(Switch, thresholds),
                FIELDS(Toggle, nudge))

struct RemedyScope {
  /// Two or more columns are crossed.
  std::vector<std::string> groups;
  /// Whether a yes is good for the person, which `nudge` needs to know.
  bool favourable = true;
  uint32_t seed = 1;
};
DESCRIBE_STRUCT(RemedyScope, "RemedyScope", FIELDS(Required, groups), FIELDS(Optional, favourable, seed))

struct StoredMitigatedModel : MitigatedModel {
  using MitigatedModel::MitigatedModel;

  /// Empty if the scores were given.
  decltype(Trainer::summarize) summarizeBase;
};

/// Unless `isTrained`, only the remedies after training are allowed.
Remedies readRemedies(ObjectReader reader, const RemedyScope& scope, bool isTrained) {
  const auto rejectTrainingRemedy = [&](FieldInfo field, const auto& /*member*/) {
    if (!isTrained && reader.find(field.key, Presence::Switch)) throw Error("needsTraining", {field.key});
  };
  Remedies remedies;
  TrainingRemedies training;
  visitFields(remedies, rejectTrainingRemedy);
  visitFields(training, rejectTrainingRemedy);
  const JsValue toggleDefaults =
      makeObject("drop"_f = scope.groups, "dropProxies"_f = 0.2, "coarsenProxies"_f = 0.2, "repair"_f = 0.6,
                 "nudge"_f = kFourFifths)
          .write();
  for (const std::string& key : reader.listKeys()) {
    if (reader.object[key].isTrue() && toggleDefaults.hasOwnProperty(key.c_str()))
      reader.object.set(key, toggleDefaults[key]);
  }
  remedies = reader.readFields<Remedies>();
  training = reader.readFields<TrainingRemedies>();
  const auto [recalibrate, thresholds, nudge] = reader.readFields<ScoreRemedies>();
  reader.rejectUnknownKeys();

  if (training.penalise)
    remedies.penalty = {training.penalise->strength, training.penalise->gap == PenalizedGap::Opportunity};
  for (const auto [leaf, decision] : training.leaves)
    remedies.leaves.push_back({static_cast<uint32_t>(leaf), decision});
  remedies.coefficients = training.coefficients;
  remedies.recalibrate = recalibrate;
  if (thresholds)
    std::tie(remedies.equalise, remedies.sharedRate) = std::tie(thresholds->equalise, thresholds->rate);
  remedies.nudge = nudge;
  remedies.favourable = scope.favourable ? kYes : kNo;
  remedies.seed = scope.seed;
  return remedies;
}

ModelPointer readScoreModel(ObjectReader score) {
  if (score.find("model")) return std::any_cast<ModelPointer>(getStoreEntry(score.get<int>("model")));
  auto column =
      std::make_shared<ScoreColumn>(score.get<std::string>("column"), score.get<double>("threshold"));
  score.rejectUnknownKeys();
  return column;
}

/// The lowest band has no lower limit, so its `from` is null.
template <StringLiteral ValueKey>
auto listBands(const std::vector<Bands>& bandsByGroup, size_t group) {
  const auto convertBand = [](const Band& band) {
    return makeObject("from"_f = castTo<"number | null">(band.from), FieldKey<ValueKey>() = band.chance);
  };
  return computeIf(group < bandsByGroup.size() && !bandsByGroup[group].empty(),
                   [&] { return mapItems(bandsByGroup[group], convertBand); });
}

auto summarizeMitigatedModel(const MitigatedModel& model) {
  const MitigatedModel::Report& report = model.getReport();
  const auto summarizeGroup = [&](size_t group) {
    const auto getWeight = [&](Answer outcome) {
      return castTo<"number | null">(report.weights[group][outcome]);
    };
    return makeObject<"RemediedGroup">(
        "values"_f = model.getGroups().getValues()[group],
        /// From `reweigh`. Null for an outcome that the group never has.
        "weights"_f =
            computeIf(!report.weights.empty(),
                      [&] { return makeObject("yes"_f = getWeight(kYes), "no"_f = getWeight(kNo)); }),
        /// From `recalibrate`: the score that each band becomes, from the highest band down.
        "calibration"_f = listBands<"score">(model.getCalibrations(), group),
        /// From `thresholds` or `nudge`: each band's chance of yes. Between 0 and 1 is a lottery.
        "cut"_f = listBands<"chance">(model.getCuts(), group));
  };
  return makeObject<"readonly RemedySummary">(
      "model"_f = Literal<"remedied">(), "features"_f = report.features, "dropped"_f = report.dropped,
      "coarsened"_f = report.coarsened, "repair"_f = model.getRepair(),
      "trainingRows"_f = report.trainingRows, "addedRows"_f = report.addedRows,
      "relabelledRows"_f = report.relabelledRows, "tuningRows"_f = report.tuningRows,
      "groups"_f = mapIndices(model.getGroups().getValues().size(), summarizeGroup),
      "notices"_f = report.notices,
      /// Whether a person's group must be known in order to decide about them.
      "decidesByGroup"_f = model.decidesByGroup());
}

auto applyRemedies(int id, const Table& table, ObjectReader spec) {
  const auto scope = spec.readFields<RemedyScope>();
  KnownGroups groups(table, scope.groups);
  const std::optional<Input> score = spec.find("score");
  Remedies remedies = readRemedies(spec.get<ObjectReader>("remedies"), scope, !score);
  const auto task = spec.readFields<Task>();
  std::shared_ptr<StoredMitigatedModel> model;
  if (score) {
    const ModelPointer scoreModel = readScoreModel(ObjectReader(*score));
    spec.disallowKey("features");
    spec.rejectUnknownKeys();
    model = std::make_shared<StoredMitigatedModel>(table, task, scoreModel, std::move(groups), remedies);
  } else {
    spec.readField("tuning", Presence::Optional, remedies.tuning);
    const Trainer trainer = readTrainer(spec, task);
    model = std::make_shared<StoredMitigatedModel>(table, task, trainer.learn, std::move(groups), remedies);
    model->summarizeBase = trainer.summarize;
  }
  return summarizeMitigatedModel(storeModel(id, model));
}

Properties storeBaseModel(int id, const StoredMitigatedModel& model) {
  return model.summarizeBase(storeModel(id, model.getBaseModel()));
}

Table prepareTable(const MitigatedModel& model, const Table& table) { return model.prepareTable(table); }

}  // namespace

EMSCRIPTEN_BINDINGS(remedies) {
  defineOperation<applyRemedies, "id", "table", "spec">("remedy");
  defineOperation<storeBaseModel, "id", "model">("baseOf");
  defineOperation<prepareTable, "model", "table">("prepare");
  declareTypes<RemedyScope, Remedies, TrainingRemedies, ScoreRemedies>();
}

}  // namespace biaslab
