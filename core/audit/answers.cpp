#include "core/audit/answers.hpp"

#include <algorithm>

namespace biaslab {
namespace {

/// Counts the missing rows of `column`: by name for a value that the user excluded, and the rest under
/// `code`.
void addMissingRowNotices(std::vector<Message>& notices, const char* code, const Column& column) {
  double unnamedCount = column.getMissingCount();
  for (uint32_t index = 0; index < column.getCellTexts().size(); ++index) {
    const CellText& text = column.getCellTexts()[index];
    if (text.kind != CellTextKind::Declared && text.kind != CellTextKind::Word) continue;
    const double rowCount = std::ranges::count(column.getCellTextCodes(), index);
    if (rowCount > 0) notices.push_back({"excludedValue", {rowCount, column.getName(), text.text.label}});
    unnamedCount -= rowCount;
  }
  addRowCountNotice(notices, code, unnamedCount, column.getName());
}

struct AnswerReader {
  const Table& table;
  const Groups& groups;
  const char* missingNotice;
  std::vector<Message>& notices;

  Labels operator()(const Model* model) const {
    const Predictions predictions = model->predict(table);
    notices.insert(notices.end(), predictions.notices.begin(), predictions.notices.end());
    return {predictions.getDecisions()};
  }

  Labels operator()(const YesNoColumn& reading) const {
    Labels labels = readLabels(table, reading);
    addMergedValuesNotice(notices, reading.column, labels);
    addMissingRowNotices(notices, missingNotice, table.getColumn(reading.column));
    return labels;
  }

  Labels operator()(const ScoreCut& cut) const {
    const Column& scores = requireScoreColumn(table, cut.column);
    Labels labels{std::vector<Answer>(table.getRowCount())};
    const bool isShared = cut.thresholds.size() == 1;
    if (!isShared && cut.thresholds.size() != groups.values.size())
      throw Error("badThresholds", {1.0 * groups.values.size()});
    for (size_t row = 0; row < table.getRowCount(); ++row) {
      const double score = scores.getNumbers()[row];
      const double threshold = cut.thresholds[isShared ? 0 : groups.groupOfRow[row]];
      labels.answers[row] = std::isnan(score) ? kUnknown : static_cast<Answer>(score >= threshold);
    }
    addMissingRowNotices(notices, missingNotice, scores);
    return labels;
  }

  Labels operator()(const Rule& rule) const {
    Labels combinedLabels{std::vector<Answer>(table.getRowCount(), kYes)};
    for (const auto& requirement : rule.requirements) {
      const Labels requirementLabels = std::visit(*this, requirement);
      if (requirementLabels.absentPositive) throw Error(*requirementLabels.absentPositive);
      for (size_t row = 0; row < table.getRowCount(); ++row) {
        // A row with a missing value is excluded, as its notice states, even if it fails another requirement.
        if (requirementLabels.answers[row] != kYes && combinedLabels.answers[row] != kUnknown)
          combinedLabels.answers[row] = requirementLabels.answers[row];
      }
    }
    return combinedLabels;
  }
};

}  // namespace

Labels readAnswers(const Table& table, const Groups& groups, const AnswerSource& source,
                   const char* missingNotice, std::vector<Message>& notices) {
  return std::visit(AnswerReader{table, groups, missingNotice, notices}, source);
}

const Column& requireScoreColumn(const Table& table, const std::string& name) {
  const Column& column = table.getColumn(name);
  if (!column.isNumber() || column.isDate()) throw Error("scoreNotNumber", {name});
  return column;
}

}  // namespace biaslab
