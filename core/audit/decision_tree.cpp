#include "core/audit/decision_tree.hpp"

#include <array>

#include "core/audit/selection_bias.hpp"
#include "core/audit/significance.hpp"

namespace biaslab {
namespace {

Rate makeRate(double count, double total) {
  return {WeightedCount::fromCount(count), WeightedCount::fromCount(total)};
}

/// Whether the held-out rows confirm that the root's two branches differ, in the direction seen in training.
/// If the tree `beatsBaseline`, a strong difference in all rows is sufficient, since few rows may be held
/// out.
bool isRootConfirmed(const Tree& tree, const Table& test, std::span<const Answer> answers,
                     bool beatsBaseline) {
  const std::optional<Split>& split = tree.getNodes().front().split;
  if (!split || split->branches.size() != 2) return false;
  const FeatureReader reader(tree.getFeatures()[split->feature], test);
  std::array<Rate, 2> rates{};
  for (size_t row = 0; row < answers.size(); ++row) {
    if (answers[row] != kUnknown)
      rates[split->getBranch(reader, row).value_or(split->getFallbackBranch())] += makeRate(answers[row], 1);
  }
  const bool isFirstHigher = split->branches[0].getYesShare() > split->branches[1].getYesShare();
  const auto isSignificant = [&](double level) {
    const std::optional<RateTest> result = testRates(rates);
    return result && result->significance.p < level &&
           (rates[0].getShare() > rates[1].getShare()) == isFirstHigher;
  };
  if (isSignificant(0.02)) return true;
  for (size_t branch = 0; branch < 2; ++branch)
    rates[branch] += makeRate(split->branches[branch].yesRowCount, split->branches[branch].rowCount);
  return beatsBaseline && isSignificant(0.001);
}

}  // namespace

TreeSettings DecisionTreeAudit::getDefaultSettings(size_t rowCount) {
  return {.maxDepth = 3,
          .minLeafRows = std::max<uint32_t>(10, rowCount / 50),
          .correctGain = correctSelectionBias};
}

std::optional<DecisionTreeAudit> DecisionTreeAudit::runAudit(const Table& table, const Task& task,
                                                             const TreeSettings& settings) {
  if (table.getRowCount() - table.getColumn(task.outcome.column).getMissingCount() < kMinRows)
    return std::nullopt;
  TrainingSet training(table, task);
  const std::vector<uint32_t> testRows = splitRows(table.getRowCount(), 0.3, 1).test;
  std::vector<Answer> answers;
  answers.reserve(testRows.size());
  for (const uint32_t row : testRows)
    answers.push_back(std::exchange(training.labels.answers[row], kUnknown));
  const double yesCount = std::ranges::count(answers, kYes);
  const double total = yesCount + std::ranges::count(answers, kNo);
  if (total == 0 || std::ranges::min(training.labels.answers) == kUnknown) return std::nullopt;

  Tree tree = growTree(training, settings);
  const Table test = table.selectRows(testRows);
  const std::vector<Answer> decisions = tree.predict(test).getDecisions();
  double matchCount = 0;
  for (size_t row = 0; row < answers.size(); ++row) matchCount += decisions[row] == answers[row] ? 1 : 0;
  const Rate accuracy = makeRate(matchCount, total);
  const Rate baseline = makeRate(std::max(yesCount, total - yesCount), total);

  const bool beatsBaseline = accuracy.getEstimate()->low > baseline.getShare();
  TreeVerdict verdict = beatsBaseline ? TreeVerdict::Interaction : TreeVerdict::NoPattern;
  if (isRootConfirmed(tree, test, answers, beatsBaseline))
    verdict = beatsBaseline ? TreeVerdict::Rule : TreeVerdict::Tendency;
  return DecisionTreeAudit{std::move(tree), std::move(training), accuracy, baseline, verdict};
}

}  // namespace biaslab
