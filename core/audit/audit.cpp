#include "core/audit/audit.hpp"

#include <algorithm>

namespace biaslab {
namespace {

/// Throws if a positive value is absent from `labels`, unless every row has the negative value of `other`,
/// which does contain a positive value.
void requirePositive(const Labels& labels, const Labels& other) {
  if (!labels.absentPositive) return;
  const bool isAllNegative = !other.yesValues.empty() && labels.noValues.size() == 1 &&
                             (other.noValues.empty() || other.noValues == labels.noValues);
  if (!isAllNegative) throw Error(*labels.absentPositive);
}

size_t findGroup(const Table& table, const AuditScope& scope, const Groups& groups) {
  if (scope.reference->size() != scope.groupColumns.size()) throw Error("badReference");
  GroupValues expectedValues;
  for (size_t index = 0; index < scope.groupColumns.size(); ++index) {
    const Labels labels = requireLabels(table, {scope.groupColumns[index], {(*scope.reference)[index]}});
    expectedValues.emplace_back(labels.yesValues.front());
  }
  const auto group = std::ranges::find(groups.values, expectedValues);
  if (group == groups.values.end()) throw Error("badReference");
  return group - groups.values.begin();
}

size_t findLargestGroup(const Groups& groups, const RowWeights& rowWeights) {
  std::vector<double> rowCounts(groups.values.size());
  for (size_t row = 0; row < groups.groupOfRow.size(); ++row)
    rowCounts[groups.groupOfRow[row]] += rowWeights[row].rowCount;
  return std::ranges::max_element(rowCounts) - rowCounts.begin();
}

}  // namespace

Population::Population(const Table& table, const AuditScope& scope)
    : groups(table, scope.groupColumns),
      outcomes(scope.outcome ? readAnswers(table, groups, *scope.outcome, "missingTruth", notices)
                             : Labels{}),
      rowWeights(table, scope.weight, scope.count, notices),
      reference(scope.reference ? findGroup(table, scope, groups) : findLargestGroup(groups, rowWeights)) {}

Audit::Audit(const Table& table, const AnswerSource& decision, const AuditScope& scope)
    : Population(table, scope) {
  const Labels decisions = readAnswers(table, groups, decision, "missingDecision", notices);
  requirePositive(decisions, outcomes);
  requirePositive(outcomes, decisions);
  counts = countConfusion(groups, decisions.answers, outcomes.answers, rowWeights);
  for (const Confusion& group : counts) overall += group;
}

std::array<std::vector<Gap>, kMetricCount> Audit::computeGaps() const {
  std::array<std::vector<Gap>, kMetricCount> gaps;
  for (size_t index = 0; index < kMetricCount; ++index)
    gaps[index] = compareWithReference(getRates(counts, static_cast<Metric>(index)), reference);
  return gaps;
}

std::vector<Rate> Audit::getDecisionRates(Answer decision) const {
  std::vector<Rate> rates;
  rates.reserve(counts.size());
  for (const Confusion& group : counts) rates.push_back(group.getDecisionRate(decision));
  return rates;
}

ScoreAudit::ScoreAudit(const Table& table, const ScoreSource& score, const AuditScope& scope)
    : Population(table, scope) {
  if (outcomes.absentPositive) throw Error(*outcomes.absentPositive);
  if (const auto* name = std::get_if<std::string>(&score)) {
    const Column& scores = requireScoreColumn(table, *name);
    addRowCountNotice(notices, "missingDecision", scores.getMissingCount(), *name);
    profiles = profileScores(groups, scores, outcomes.answers, rowWeights);
    return;
  }
  Predictions predictions = std::get<const Model*>(score)->predict(table);
  notices.insert(notices.end(), predictions.notices.begin(), predictions.notices.end());
  profiles = profileScores(groups, Column::fromNumbers("", std::move(predictions.scores)), outcomes.answers,
                           rowWeights);
}

}  // namespace biaslab
