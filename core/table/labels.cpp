#include "core/table/labels.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/table/yes_no_words.hpp"

namespace biaslab {
namespace {

/// The index of `value` among the column's levels, or one past the last.
size_t findLevel(const Column& column, const Column::Levels& levels, const Category& value) {
  if (!column.isNumber()) {
    return std::ranges::find(column.getCategories(), value.key, &Category::key) -
           column.getCategories().begin();
  }
  // A date or a bound is a string among the levels. A bound is found by key, in any case or spacing.
  const auto cellText =
      std::ranges::find(column.getCellTexts(), value.key,
                        [](const CellText& text) -> const std::string& { return text.text.key; });
  const bool isCellText = cellText != column.getCellTexts().end();
  if (column.isDate() || (isCellText && cellText->isBound())) {
    const Detail label(isCellText ? cellText->text.label : value.label);
    return std::ranges::find(levels.values, label) - levels.values.begin();
  }
  char* end = nullptr;
  const double number = std::strtod(value.key.c_str(), &end);
  if (value.key.empty() || *end != '\0') return levels.values.size();
  return std::ranges::find(levels.values, Detail(number)) - levels.values.begin();
}

/// Sets the categories that are synonyms of `value`, such as "Y" for "yes", to `kYes`. True if there are any.
bool markSynonyms(const Column& column, const Category& value, std::vector<Answer>& answerOfLevel) {
  if (getYesNoSign(value.key) == 0 || !hasYesNoWords(column.getCategories())) return false;
  bool hasSynonym = false;
  for (size_t level = 0; level < column.getCategories().size(); ++level) {
    if (!areSynonyms(column.getCategories()[level].key, value.key)) continue;
    answerOfLevel[level] = kYes;
    hasSynonym = true;
  }
  return hasSynonym;
}

/// Appends the number of `values`, then up to `kMaxListedCount` of them.
void appendValues(std::vector<Detail>& details, const std::vector<Detail>& values) {
  constexpr size_t kMaxListedCount = 12;
  details.emplace_back(static_cast<double>(values.size()));
  details.insert(details.end(), values.begin(), values.begin() + std::min(values.size(), kMaxListedCount));
}

}  // namespace

Labels readLabels(const Table& table, const YesNoColumn& reading) {
  const Column& column = table.getColumn(reading.column);
  if (reading.positive.empty()) throw Error("missingSetting", {"positive"});
  const Column::Levels levels = column.getLevels();
  Labels labels;

  std::vector<Answer> answerOfLevel(levels.values.size(), kNo);
  for (const Category& value : reading.positive) {
    const size_t level = findLevel(column, levels, value);
    const bool hasSynonym = markSynonyms(column, value, answerOfLevel);
    if (level < answerOfLevel.size()) {
      answerOfLevel[level] = kYes;
    } else if (!hasSynonym) {
      std::vector<Detail> details{value.label, column.getName()};
      appendValues(details, levels.values);
      labels.absentPositive.emplace("unknownValue", details);
    }
  }
  for (size_t level = 0; level < answerOfLevel.size(); ++level) {
    (answerOfLevel[level] == kYes ? labels.yesValues : labels.noValues).push_back(levels.values[level]);
  }

  answerOfLevel.push_back(kUnknown);
  labels.answers.resize(table.getRowCount());
  std::ranges::transform(levels.codes, labels.answers.begin(),
                         [&](uint32_t code) { return answerOfLevel[code]; });
  return labels;
}

Labels requireLabels(const Table& table, const YesNoColumn& reading) {
  Labels labels = readLabels(table, reading);
  if (labels.absentPositive) throw Error(*labels.absentPositive);
  return labels;
}

void addMergedValuesNotice(std::vector<Message>& notices, const std::string& column, const Labels& labels) {
  if (labels.noValues.size() < 2) return;
  notices.push_back({"severalMeanNo", {column}});
  appendValues(notices.back().details, labels.noValues);
}

}  // namespace biaslab
