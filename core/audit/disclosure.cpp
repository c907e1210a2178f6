#include "core/audit/disclosure.hpp"

#include <algorithm>
#include <cmath>

#include "core/audit/derive.hpp"
#include "core/table/yes_no_words.hpp"

namespace biaslab {
namespace {

/// Unknown outcomes up to this share of a group are excluded, which changes its selection rate by at most as
/// much.
constexpr double kMaxExcludedShare = 0.02;

double getSmallerCell(const Confusion& counts, Answer outcome) {
  return std::min(counts.getCell(kNo, outcome).rowCount, counts.getCell(kYes, outcome).rowCount);
}

double countUnknownOutcomes(const Confusion& counts) {
  return counts.getCell(kNo, kUnknown).rowCount + counts.getCell(kYes, kUnknown).rowCount;
}

bool canPublishKnownOutcomes(const Confusion& counts) {
  return std::min(getSmallerCell(counts, kNo), getSmallerCell(counts, kYes)) >= kMinCellCount;
}

/// Depends on the number of unknown outcomes but not on their decisions, which the exclusion would then
/// reveal.
bool excludesUnknownOutcomes(const Confusion& counts) {
  const double unknownCount = countUnknownOutcomes(counts);
  return canPublishKnownOutcomes(counts) &&
         (unknownCount < kMinCellCount || unknownCount <= kMaxExcludedShare * counts.getTotal().rowCount);
}

}  // namespace

RateBounds RateBounds::fromCounts(double minCount, double maxCount, double rowCount) {
  return {{WeightedCount::fromCount(minCount), WeightedCount::fromCount(rowCount)},
          {WeightedCount::fromCount(maxCount), WeightedCount::fromCount(rowCount)}};
}

RateBounds RateBounds::fromPublishedRate(const Rate& rate) {
  const double rowCount = rate.whole.rowCount;
  if (rowCount < 2 * kMinCellCount) return fromCounts(0, rowCount, rowCount);
  if (rate.part.rowCount < kMinCellCount) return fromCounts(0, kMinCellCount - 1, rowCount);
  if (rowCount - rate.part.rowCount < kMinCellCount)
    return fromCounts(rowCount - kMinCellCount + 1, rowCount, rowCount);
  return fromExactRate(rate);
}

Audit countByGroup(const Table& table, const GroupedDecisions& columns) {
  AuditScope scope{.groupColumns = {columns.group}};
  if (columns.outcome) scope.outcome = *columns.outcome;
  return {table, columns.decision, scope};
}

bool canPublishErrors(const Confusion& counts) {
  return canPublishKnownOutcomes(counts) &&
         (countUnknownOutcomes(counts) == 0 || getSmallerCell(counts, kUnknown) >= kMinCellCount);
}

bool canPublishOneSidedness(const Confusion& overall) { return countUnknownOutcomes(overall) > 0; }

std::optional<RateBounds> getPublishedRate(const Confusion& counts, Metric metric) {
  const bool isPublished = metric == Metric::SelectionRate ? counts.getTotal().rowCount >= kMinNamedCount
                                                           : canPublishErrors(counts);
  return isPublished ? std::optional(RateBounds::fromPublishedRate(counts.getRate(metric))) : std::nullopt;
}

std::optional<double> roundPublishedCount(double rowCount) {
  return rowCount < kMinNamedCount ? std::nullopt : std::optional(std::round(rowCount / 10) * 10);
}

Table suppressSmallCells(const Table& table, const GroupedDecisions& columns, const Category& pooled) {
  const auto& [group, decision, outcome] = columns;
  if (table.getColumn(group).isNumber() && !table.getColumn(group).isDate())
    throw Error("groupOfNumbers", {group});
  const std::vector<Answer> decisions = readLabels(table, decision).answers;
  std::vector<bool> isExcluded(table.getRowCount());
  for (size_t row = 0; row < table.getRowCount(); ++row) isExcluded[row] = decisions[row] == kUnknown;
  const Table grouped =
      table.withColumn(poolRareValues(maskRows(table.getColumn(group), isExcluded), kMinNamedCount, pooled));

  const Audit audit = countByGroup(grouped, columns);
  for (size_t row = 0; row < table.getRowCount(); ++row) {
    if (isExcluded[row]) continue;
    const Confusion& counts = audit.counts[audit.groups.groupOfRow[row]];
    const bool isUnknown = outcome && audit.outcomes.answers[row] == kUnknown;
    isExcluded[row] =
        counts.getTotal().rowCount < kMinNamedCount || (isUnknown && excludesUnknownOutcomes(counts));
  }
  const auto excludedCount = static_cast<size_t>(std::count(isExcluded.begin(), isExcluded.end(), true));
  if (excludedCount == table.getRowCount()) throw Error("tooFewToPublish", {1.0 * kMinNamedCount});

  std::vector<Column> published = grouped.getColumns();
  for (Column& column : published) {
    if (excludedCount > 0) column = maskRows(column, isExcluded);
    const bool isAnswer =
        column.getName() == decision.column || (outcome && column.getName() == outcome->column);
    if (!column.isNumber() && !isAnswer) column = poolRareValues(column, kMinNamedCount, pooled);
  }
  return Table(std::move(published));
}

std::vector<std::string> findPublishableValues(const Table& table, const std::string& group,
                                               const YesNoColumn& reading) {
  const Column& column = table.getColumn(reading.column);
  const Audit audit = countByGroup(table, {group, reading});
  const std::vector<Answer> answers = readLabels(table, reading).answers;
  std::vector<std::vector<double>> rowCounts(column.getCategories().size(),
                                             std::vector<double>(audit.counts.size()));
  std::vector<Answer> answerOfCode(rowCounts.size());
  for (size_t row = 0; row < table.getRowCount() && !column.isNumber(); ++row) {
    if (column.isMissing(row)) continue;
    ++rowCounts[column.getCodes()[row]][audit.groups.groupOfRow[row]];
    answerOfCode[column.getCodes()[row]] = answers[row];
  }

  std::vector<std::string> labels;
  for (size_t code = 0; code < rowCounts.size(); ++code) {
    double minCount = 0;
    for (size_t index = 0; index < audit.counts.size(); ++index) {
      const RateBounds side =
          RateBounds::fromPublishedRate(audit.counts[index].getDecisionRate(answerOfCode[code]));
      minCount += std::min(rowCounts[code][index], side.minimum.part.rowCount);
    }
    const Category& value = column.getCategories()[code];
    const bool isPositiveWord =
        getYesNoSign(value.key) != 0 && std::ranges::contains(reading.positive, value.key, &Category::key);
    if (minCount >= kMinNamedCount || isPositiveWord) labels.push_back(value.label);
  }
  return labels;
}

}  // namespace biaslab
