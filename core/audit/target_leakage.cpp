#include "core/audit/target_leakage.hpp"

#include <array>

#include "core/audit/significance.hpp"
#include "core/learn/tree/learner.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

constexpr size_t kMinRowsPerClass = 5;
constexpr size_t kMaxRowsPerClass = 4000;
constexpr double kMinLeakAccuracy = 0.95;

/// A sample of rows with balanced class weights.
struct Fold {
  std::vector<uint32_t> rows;
  std::vector<double> answers;
  std::vector<double> weights;

  [[nodiscard]] Table makeTable(const Column& column) const {
    return Table({column.selectRows(rows), Column::fromNumbers(column.getName() + "?", answers),
                  Column::fromNumbers(column.getName() + "*", weights)});
  }
};

double scoreBalancedAccuracy(const Column& column, const Fold& trainFold, const Fold& testFold) {
  const Table table = trainFold.makeTable(column);
  const Task task{
      {column.getName() + "?", {Category::fromLabel("1")}}, {{column.getName()}}, column.getName() + "*"};
  const Tree tree = growTree(TrainingSet(table, task), {.maxDepth = 2});
  const std::vector<Answer> predictions = tree.predict(testFold.makeTable(column)).getDecisions();
  double correctWeight = 0;
  for (size_t row = 0; row < predictions.size(); ++row) {
    if ((predictions[row] == kYes) == (testFold.answers[row] == 1)) correctWeight += testFold.weights[row];
  }
  return correctWeight / 2;
}

bool isPresentForOneClass(const Column& column, std::span<const Answer> answers) {
  constexpr double kSignificanceLevel = 1e-4;
  if (column.getMissingCount() == 0) return false;
  std::array<Rate, 3> presenceRates{};
  for (size_t row = 0; row < answers.size(); ++row)
    presenceRates[answers[row]] +=
        {WeightedCount::fromCount(column.isMissing(row) ? 0 : 1), WeightedCount::fromCount(1)};
  return std::min(presenceRates[kNo].part.rowCount, presenceRates[kYes].part.rowCount) == 0 &&
         testRates(std::span(presenceRates).first(2))->significance.p < kSignificanceLevel;
}

}  // namespace

std::vector<LeakingColumn> findTargetLeakage(const Table& table, const YesNoColumn& answer, uint32_t seed) {
  const Labels labels = requireLabels(table, answer);
  std::array<std::vector<uint32_t>, 3> sampledRows;
  for (const uint32_t row : Random(seed).drawPermutation(table.getRowCount())) {
    std::vector<uint32_t>& classRows = sampledRows[labels.answers[row]];
    if (classRows.size() < kMaxRowsPerClass) classRows.push_back(row);
  }
  if (std::min(sampledRows[kNo].size(), sampledRows[kYes].size()) < kMinRowsPerClass) return {};

  std::array<Fold, 2> folds;
  for (const Answer label : {kNo, kYes}) {
    for (size_t index = 0; index < sampledRows[label].size(); ++index) {
      const size_t classRowsInFold = (sampledRows[label].size() + 1 - index % 2) / 2;
      Fold& fold = folds[index % 2];
      fold.rows.push_back(sampledRows[label][index]);
      fold.answers.push_back(label);
      fold.weights.push_back(1.0 / classRowsInFold);
    }
  }

  std::vector<LeakingColumn> leakingColumns;
  for (const Column& column : table.getColumns()) {
    if (column.getName() == answer.column || column.isIdentifier()) continue;
    const double accuracy = (scoreBalancedAccuracy(column, folds[0], folds[1]) +
                             scoreBalancedAccuracy(column, folds[1], folds[0])) /
                            2;
    if (accuracy >= kMinLeakAccuracy || isPresentForOneClass(column, labels.answers))
      leakingColumns.push_back({column.getName(), std::min(1.0, accuracy)});
  }
  return leakingColumns;
}

std::vector<std::string> listIdentifierColumns(const Table& table, const std::string& answerColumn) {
  std::vector<std::string> names;
  for (const Column& column : table.getColumns()) {
    if (column.getName() != answerColumn && column.isIdentifier()) names.push_back(column.getName());
  }
  return names;
}

}  // namespace biaslab
