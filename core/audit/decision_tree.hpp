#pragma once

#include <optional>

#include "core/audit/estimate.hpp"
#include "core/learn/tree/learner.hpp"

namespace biaslab {

enum class TreeVerdict : uint8_t {
  /// The tree beats the baseline, and its root feature is confirmed.
  Rule,
  /// The root feature is confirmed, but the tree does not beat the baseline.
  Tendency,
  /// The tree beats the baseline, but its root feature alone is not confirmed.
  Interaction,
  NoPattern,
};

/// A tree that predicts past decisions, trained on 70% of the rows and evaluated on the rest. If the
/// decisions are independent of the features, at most 2.5% of tables get a verdict other than `NoPattern`.
struct DecisionTreeAudit {
  /// The minimum number of rows with a decision that an audit requires.
  static constexpr size_t kMinRows = 40;

  /// Three levels, leaves of at least 10 rows and 2%, and `correctSelectionBias`.
  static TreeSettings getDefaultSettings(size_t rowCount);
  /// Empty if fewer than `kMinRows` rows have a decision.
  static std::optional<DecisionTreeAudit> runAudit(const Table& table, const Task& task,
                                                   const TreeSettings& settings);

  Tree tree;
  /// Its labels and notices are those of the training rows. It points into the table.
  TrainingSet training;
  /// On the held-out rows: the accuracy of the tree, and that of the majority-class baseline.
  Rate accuracy;
  Rate baseline;
  TreeVerdict verdict;
};

}  // namespace biaslab
