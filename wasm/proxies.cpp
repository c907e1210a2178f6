#include "core/audit/proxies.hpp"

#include "core/audit/decision_tree.hpp"
#include "wasm/audits.hpp"
#include "wasm/models.hpp"

namespace biaslab {

DESCRIBE_ENUM(ProxyVerdict, "ProxyVerdict", Strong, GroupExposed, Inconclusive, NotFound, TooFew, Untestable,
              NoFeatures)
DESCRIBE_ENUM(TreeVerdict, "TreeVerdict", Rule, Tendency, Interaction, NoPattern)
DESCRIBE_STRUCT(ProxyTask, "AssociationSpec", FIELDS(Required, group), FIELDS(Optional, features))

namespace {

struct ProxySpec : ProxyTask {
  Attack::Settings attack;
  /// Gives the verdict `tooFew` in place of an error if no group is large enough to attack.
  bool allowTooFew = false;
  /// A table with the same rows, from which to take the features. Rows with no group are then left out.
  const Table* featureTable = nullptr;
};
DESCRIBE_STRUCT(ProxySpec, "ProxySpec", EMBED(ProxyTask, self),
                FIELDS(Optional, (seed, attack.seed), allowTooFew, featureTable))

auto summarizeAssociation(const FeatureAssociations& features, size_t index) {
  return makeObject<"Association">(
      "name"_f = features.names[index],
      /// Cramér's V, from 0 to 1. Null if there is one group, too few rows, or mostly unique values.
      "association"_f = features.associations[index].value,
      /// At 5%, after allowing for the number of columns.
      "isSignificant"_f = features.isSignificant(index));
}

auto summarizeRanking(const FeatureAssociations& features, const std::vector<Message>& notices) {
  return makeObject<"FeatureRanking">(
      "notices"_f = notices,
      /// The names of `columns`: the significant before the others, and each part by descending association.
      "ranking"_f = mapItems(features.rankFeatures(), [&](size_t index) { return features.names[index]; }));
}

auto listAssociations(const Table& table, const ProxyTask& task) {
  std::vector<Message> notices;
  const FeatureAssociations features(table, task, notices);
  const auto summarizeColumn = [&](size_t index) { return summarizeAssociation(features, index); };
  return makeObject<"Associations">(summarizeRanking(features, notices),
                                    /// In the table's order.
                                    "columns"_f = mapIndices(features.names.size(), summarizeColumn));
}

auto findProxies(const Table& table, const ProxySpec& spec) {
  const ProxyAudit audit(
      spec.featureTable == nullptr ? table : joinGroupColumn(*spec.featureTable, table.getColumn(spec.group)),
      spec, spec.attack);
  const Attack& attack = audit.attack;
  if (!spec.allowTooFew) audit.requireAttackableGroups();
  const auto convertAuc = [&](const std::optional<Estimate>& auc, bool isLargeEnough) {
    return toMeasure(audit.hasAuc() ? auc : std::nullopt, audit.explainMissingAuc(isLargeEnough));
  };
  const auto summarizeGroup = [&](size_t index) {
    const Attack::Target& target = attack.targets[index];
    return makeObject("values"_f = audit.targets.values[index], "rows"_f = target.rowCount,
                      "auc"_f = convertAuc(target.auc, target.isLargeEnough));
  };
  const auto summarizeColumn = [&](size_t index) {
    return makeObject(summarizeAssociation(audit.features, index),
                      "importance"_f = audit.hasAuc() ? attack.importances[index] : 0);
  };
  const auto summarizeRule = [&] {
    return makeObject<"ProxyRule">("auc"_f = toMeasure(attack.ruleAuc),
                                   "tree"_f = summarizeTree(*attack.rule, Criterion::Gini),
                                   /// An index into `groups`.
                                   "group"_f = attack.mostExposed);
  };
  return makeObject<"Proxies">(
      summarizeRanking(audit.features, audit.notices), "verdict"_f = audit.verdict,
      "heldOutRows"_f = attack.heldOutRows, "rule"_f = computeIf(audit.hasAuc(), summarizeRule),
      /// How well the features recover the group, on held-out rows: 0.5 is chance, and 1 is always.
      "auc"_f = convertAuc(attack.auc, false),
      /// `values` holds the group's value, or for a band of numbers the lowest and the highest.
      "groups"_f = mapIndices(attack.targets.size(), summarizeGroup),
      /// Indexes into `groups` of those that can surely be picked out, the most exposed first.
      "exposedGroups"_f = audit.exposedGroups,
      /// Columns in which most values occur once, so that held-out rows cannot test them.
      "untestableColumns"_f = audit.untestableColumns,
      /// `importance` is the column's share of the impurity that the attacker's forest removed.
      "columns"_f = mapIndices(audit.features.names.size(), summarizeColumn));
}

Properties describeDecisions(int id, const Table& table, ObjectReader spec) {
  const auto task = spec.readFields<Task>();
  const auto settings = spec.get<std::optional<TreeSettings>>("tree").value_or(
      DecisionTreeAudit::getDefaultSettings(table.getRowCount()));
  spec.disallowKey("weight");
  spec.rejectUnknownKeys();
  const std::optional<DecisionTreeAudit> audit = DecisionTreeAudit::runAudit(table, task, settings);
  if (!audit) return makeObject("verdict"_f = Literal<"tooFew">(), "minRows"_f = DecisionTreeAudit::kMinRows);
  storeModel(id, std::make_shared<TrainedTree>(audit->tree, task, settings));
  return makeObject(
      "verdict"_f = audit->verdict, "accuracy"_f = audit->accuracy, "baseline"_f = audit->baseline,
      "model"_f = addTrainingSummary(summarizeTree(audit->tree, settings.criterion), task, audit->training));
}

}  // namespace

EMSCRIPTEN_BINDINGS(proxies) {
  defineOperation<listAssociations, "table", "spec">("associations");
  defineOperation<findProxies, "table", "spec">("proxies");
  defineOperation<describeDecisions, "id", "table", "spec">("describeDecisions");
  declareTypes<TreeVerdict>();
}

}  // namespace biaslab
