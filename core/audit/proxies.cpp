#include "core/audit/proxies.hpp"

#include <numeric>

namespace biaslab {
namespace {

/// A weaker association is present in most large tables, and has negligible predictive value.
constexpr double kMinStrongAuc = 0.6;
constexpr size_t kMinReportedRows = 10;

std::vector<std::string> chooseFeatures(const Table& table, const ProxyTask& task,
                                        std::vector<Message>& notices) {
  for (const std::string& name : task.features.value_or(std::vector<std::string>())) {
    if (table.getColumn(name).getName() == task.group) throw Error("groupAsFeature", {name});
  }
  std::vector<std::string> names;
  for (const Column& column : table.getColumns()) {
    if (column.getName() == task.group ||
        (task.features && !std::ranges::contains(*task.features, column.getName())))
      continue;
    if (!task.features && column.isIdentifier()) {
      notices.push_back({"identifierLeftOut", {column.getName()}});
    } else {
      names.push_back(column.getName());
    }
  }
  return names;
}

size_t countAttackedGroups(const Attack& attack) {
  return std::ranges::count_if(attack.targets,
                               [](const Attack::Target& target) { return target.auc.has_value(); });
}

std::vector<size_t> findExposedGroups(const Attack& attack) {
  constexpr double kFamilyLevel = 0.05;
  const size_t attackedCount = countAttackedGroups(attack);
  std::vector<size_t> exposed;
  if (attackedCount <= 2) return exposed;
  for (size_t group = 0; group < attack.targets.size(); ++group) {
    const Attack::Target& target = attack.targets[group];
    if (target.auc && target.rowCount >= kMinReportedRows && target.auc->low >= kMinStrongAuc &&
        target.pValue * attackedCount <= kFamilyLevel)
      exposed.push_back(group);
  }
  std::ranges::stable_sort(exposed, std::greater(),
                           [&](size_t group) { return attack.targets[group].auc->low; });
  return exposed;
}

bool hasTooFewRows(const Attack& attack) {
  constexpr size_t kMinTotalRows = 40;
  size_t groupCount = 0;
  size_t rowCount = 0;
  for (const Attack::Target& target : attack.targets) {
    if (target.rowCount < kMinReportedRows) continue;
    ++groupCount;
    rowCount += target.rowCount;
  }
  return groupCount < 2 || rowCount < kMinTotalRows;
}

ProxyVerdict decideVerdict(const ProxyAudit& audit) {
  const std::optional<Estimate>& auc = audit.attack.auc;
  const size_t featureCount = audit.features.names.size();
  if (featureCount == 0)
    return audit.untestableColumns.empty() ? ProxyVerdict::NoFeatures : ProxyVerdict::Untestable;
  if (!auc) return ProxyVerdict::TooFew;
  if (auc->value >= kMinStrongAuc && auc->low > 0.5) return ProxyVerdict::Strong;
  if (!audit.exposedGroups.empty()) return ProxyVerdict::GroupExposed;
  if (audit.untestableColumns.size() == featureCount) return ProxyVerdict::Untestable;
  if (hasTooFewRows(audit.attack)) return ProxyVerdict::TooFew;
  return auc->value >= kMinStrongAuc ? ProxyVerdict::Inconclusive : ProxyVerdict::NotFound;
}

}  // namespace

FeatureAssociations::FeatureAssociations(const Table& table, const ProxyTask& task,
                                         std::vector<Message>& notices)
    : names(chooseFeatures(table, task, notices)) {
  const CategoryCodes groups = encodeDeciles(table.getColumn(task.group));
  for (const std::string& name : names)
    associations.push_back(measureAssociation(table.getColumn(name), groups));
}

bool FeatureAssociations::isSignificant(size_t index) const {
  return associations[index].pValue * associations.size() <= 0.05;
}

std::vector<size_t> FeatureAssociations::rankFeatures() const {
  std::vector<size_t> ranking(names.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(), [&](size_t index) {
    return std::pair(isSignificant(index), associations[index].value.value_or(-1));
  });
  return ranking;
}

ProxyAudit::Targets::Targets(const Column& column, std::vector<Message>& notices) {
  constexpr size_t kMaxUnbandedValues = 20;
  addRowCountNotice(notices, "missingGroup", column.getMissingCount(), column.getName());
  Column::Levels levels = column.getLevels();
  if (!column.isNumber() || levels.values.size() <= kMaxUnbandedValues) {
    groups = {std::move(levels.codes), static_cast<uint32_t>(levels.values.size())};
    for (const Detail& value : levels.values) values.push_back({value});
    return;
  }

  const std::vector<double> upperBounds = computeBandUpperBounds(column, 4);
  groups = encodeColumn(column, upperBounds);
  values.resize(--groups.count);
  for (size_t level = 0; level < levels.values.size(); ++level) {
    const Detail& value = levels.values[level];
    std::vector<Detail>& ends =
        values[std::ranges::lower_bound(upperBounds, levels.numbers[level]) - upperBounds.begin()];
    ends = {ends.empty() ? value : ends.front(), value};
  }
  notices.push_back({"groupBanded", {column.getName(), 1.0 * values.size()}});
}

ProxyAudit::ProxyAudit(const Table& table, const ProxyTask& task, const Attack::Settings& settings)
    : targets(table.getColumn(task.group), notices),
      features(table, task, notices),
      attack(table, features.names, targets.groups, settings),
      exposedGroups(findExposedGroups(attack)) {
  for (const Column& column : table.getColumns()) {
    const bool isCandidate = features.names.empty() ? column.getName() != task.group
                                                    : std::ranges::contains(features.names, column.getName());
    if (isCandidate && isMostlyUnique(column)) untestableColumns.push_back(column.getName());
  }
  verdict = decideVerdict(*this);
  if (table.getRowCount() - table.getColumn(task.group).getMissingCount() > settings.maxRows)
    notices.push_back({"attackSampled", {1.0 * settings.maxRows}});
  if (std::cmp_greater(std::ranges::count_if(attack.targets, &Attack::Target::isLargeEnough),
                       Attack::kMaxTargets))
    notices.push_back({"largestGroupsAttacked", {1.0 * Attack::kMaxTargets}});
}

Message ProxyAudit::explainMissingAuc(bool isLargeEnough) const {
  if (verdict == ProxyVerdict::NoFeatures) return {"noFeaturesToTest"};
  if (verdict == ProxyVerdict::Untestable)
    return {"onlyUniqueValues", {untestableColumns.begin(), untestableColumns.end()}};
  if (isLargeEnough) return {"notAmongLargest", {1.0 * Attack::kMaxTargets}};
  return {"tooFewToFind", {1.0 * Attack::kMinGroupRows}};
}

void ProxyAudit::requireAttackableGroups() const {
  if (attack.targets.size() < 2) throw Error("needsGroups");
  if (!attack.auc) throw Error("tooFewToAttack", {1.0 * Attack::kMinGroupRows});
}

Table joinGroupColumn(const Table& featureTable, const Column& group) {
  requireBetween("featureTable.rows", featureTable.getRowCount(), group.size(), group.size());
  std::vector<uint32_t> rows;
  for (uint32_t row = 0; row < group.size(); ++row) {
    if (!group.isMissing(row)) rows.push_back(row);
  }
  const Table joinedTable = featureTable.withColumn(group);
  return rows.empty() || rows.size() == group.size() ? joinedTable : joinedTable.selectRows(rows);
}

}  // namespace biaslab
