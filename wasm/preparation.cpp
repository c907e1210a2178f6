#include "core/audit/derive.hpp"
#include "core/prepare/bands.hpp"
#include "core/prepare/decision_values.hpp"
#include "core/prepare/missing_codes.hpp"
#include "core/prepare/repeated_people.hpp"
#include "core/prepare/row_structure.hpp"
#include "wasm/tables.hpp"

// The operations that inspect a table, or derive another from it, before an audit.

namespace biaslab {

DESCRIBE_ENUM(Meaning, "Meaning", Positive, Negative, Exclude)
DESCRIBE_ENUM(CutSide, "", AtLeast, Above, AtMost, Below)
DESCRIBE_ENUM(ValueKind, "", Value, Passing, Failing, Blank, MissingText, Declared, Bound, MissingCode)
DESCRIBE_ENUM(RowStructure::Kind, "", TotalCount, NegativeCount, Count, RepeatedPeople)
DESCRIBE_STRUCT(ValueRules, "ValueRules", FIELDS(Required, column),
                FIELDS(Optional, positive, negative, exclude, keep, (threshold, thresholds), missing, side))
DESCRIBE_STRUCT(UsedColumns, "", FIELDS(Required, groups, decision, others))
DESCRIBE_STRUCT(CountPair, "", FIELDS(Required, yesColumn, otherColumn), FIELDS(Optional, isOtherTotal))

auto toObject(const DecisionValue& value) {
  return makeObject<"DecisionValue">(
      "meaning"_f = value.meaning, "people"_f = value.personCount,
      /// `passing` and `failing` are the numbers on each side of a threshold. `missingText` is a mark such as
      /// NA, or a word in a number column. `declared` is named by the reading option `missing`. `bound` is a
      /// cell such as "<30" that may lie on either side of the threshold. `missingCode` is a number such as
      /// 999, far from the rest.
      "kind"_f = value.kind,
      "value"_f = value.value,  ///< Null for `passing`, `failing` and `blank`.
      /// Whether `meaning` is only a default, which must be confirmed.
      "isAmbiguous"_f = value.isAmbiguous);
}

namespace {

using Names = std::vector<std::string>;
using Categories = std::vector<Category>;

struct ValueSpec {
  [[nodiscard]] RowWeights readWeights(const Table& table) const {
    std::vector<Message> ignoredNotices;
    return {table, weight, count, ignoredNotices};
  }

  ValueRules rules;
  Names groups;
  std::optional<std::string> weight;
  std::optional<std::string> count;
};
DESCRIBE_STRUCT(ValueSpec, "", FIELDS(Required, rules, groups), FIELDS(Optional, weight, count))

/// Empty if a plain reading is right, unless `listsValues` is set.
Properties inspectValues(const Table& table, const ValueSpec& spec, bool listsValues, bool isOutcome) {
  const ValueRules& rules = spec.rules;
  if (const Column& column = table.getColumn(rules.column);
      !listsValues && !needsValueInspection(column, rules))
    return {};
  const Groups groups(table, spec.groups);
  const RowWeights rowWeights = spec.readWeights(table);
  DecisionValues decision(table, rules, groups, rowWeights);
  resolveImmaterialBlanks(decision, isOutcome ? nullptr : &groups, rowWeights);
  return makeObject("values"_f = decision.values, "absent"_f = decision.absentLabels);
}

Table labelDecision(const Table& table, const ValueSpec& spec, const std::string& name,
                    const Categories& labels) {
  const Groups groups(table, spec.groups);
  return table.withColumn(
      DecisionValues(table, spec.rules, groups, spec.readWeights(table)).toColumn(name, labels));
}

Properties inspectRows(const Table& table, const UsedColumns& used, bool checksCounts, bool checksIds) {
  const std::optional<RowStructure> found = findRowStructure(table, used, checksCounts, checksIds);
  if (!found) return {};
  return makeObject("kind"_f = found->kind, "column"_f = found->column,
                    "people"_f = omitIfEmpty(found->personCount));
}

auto inspectNumbers(const Table& table, const std::string& name) {
  const NumberRange range = getNumberRange(table.getColumn(name));
  return makeObject("min"_f = range.min, "max"_f = range.max);
}

auto inspectGroupColumn(const Table& table, const std::string& name) {
  const std::vector<double> cuts = chooseGroupCuts(table.getColumn(name));
  return makeObject<"GroupBands">(
      /// The lowest number of each band but the first. None if the column's values can be groups as they are.
      "cuts"_f = cuts,
      /// Numbers such as 999 that may be codes for missing.
      "missingCodes"_f = cuts.empty() ? cuts : findMissingCodes(table.getColumn(name), {}));
}

Table maskColumn(const Table& table, const std::string& name, const std::vector<double>& masked,
                 bool isNegated) {
  return table.withColumn(maskNumbers(table.getColumn(name), masked, isNegated));
}

Table splitCounts(const Table& table, const CountPair& pair, const Categories& labels) {
  return splitCountPair(table, pair, labels.at(0), labels.at(1));
}

Table deduplicatePeople(const Table& table, const std::string& idColumn, const Names& groups,
                        const std::optional<std::string>& column, const std::optional<Categories>& positive) {
  if (column && !positive) throw Error("missingSetting", {"positive"});
  const auto decisions =
      column ? readLabels(table, {*column, *positive}).answers : std::vector(table.getRowCount(), kUnknown);
  return table.selectRows(selectOneRowPerPerson(table, idColumn, groups, decisions));
}

auto countValues(const Table& table, const Names& columns) {
  const Groups groups(table, columns);
  const std::vector<uint32_t> rowCounts = countGroupRows(groups);
  return mapIndices(rowCounts.size(), [&](size_t group) {
    /// How many rows have one value, or one combination of values. Null is missing.
    return makeObject<"ValueCount">("values"_f = groups.values[group], "rows"_f = rowCounts[group]);
  });
}

Table bandColumn(const Table& table, const std::string& column, const std::string& name,
                 const std::vector<double>& cuts, const Categories& labels) {
  return table.withColumn(bandNumbers(table.getColumn(column), name, cuts, labels));
}

auto suggestCuts(const Table& table, const std::string& column, std::optional<uint32_t> bandCount) {
  return computeQuantileCuts(table.getColumn(column), bandCount.value_or(0));
}

}  // namespace

EMSCRIPTEN_BINDINGS(preparation) {
  defineOperation<inspectValues, "table", "...", "listsValues", "isOutcome">("inspectValues");
  defineOperation<labelDecision, "table", "...", "name", "labels">("labelDecision");
  defineOperation<inspectRows, "table", "...", "checksCounts", "checksIds">("inspectRows");
  defineOperation<inspectNumbers, "table", "column">("inspectNumbers");
  defineOperation<inspectGroupColumn, "table", "column">("inspectGroupColumn");
  defineOperation<maskColumn, "table", "column", "masked", "isNegated">("maskNumbers");
  defineOperation<splitCounts, "table", "...", "labels">("splitCounts");
  defineOperation<expandCounts, "table", "count">("expandCounts");
  defineOperation<deduplicatePeople, "table", "idColumn", "groups", "column", "positive">(
      "deduplicatePeople");
  defineOperation<countValues, "table", "columns">("countValues");
  defineOperation<labelGroups, "table", "columns", "name", "labels", "labelOfEntry">("labelValues");
  defineOperation<bandColumn, "table", "column", "name", "bands", "labels">("bandColumn");
  defineOperation<suggestCuts, "table", "column", "bands">("evenCuts");
  defineOperation<poolRareCategories, "table", "columns", "pooled">("poolRare");
  defineOperation<selectPositiveRows, "table", "...">("where");
  declareTypes<DecisionValue (*)()>();
}

}  // namespace biaslab
