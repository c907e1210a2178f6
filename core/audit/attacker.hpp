#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/audit/association.hpp"
#include "core/audit/estimate.hpp"
#include "core/learn/tree/tree.hpp"

namespace biaslab {

/// How well some features predict a person's group, on held-out rows.
///
/// For each group, two one-vs-rest models are trained, and the better one is used: a forest, and a depth-2
/// tree (the rule). The rule tries every feature as its root split, so it finds a pure interaction of two.
/// Both correct for selection bias.
struct Attack {
  /// If there are more groups, only the largest `kMaxTargets` are attacked.
  static constexpr size_t kMaxTargets = 100;
  static constexpr size_t kMinGroupRows = 6;

  struct Settings {
    uint32_t seed = 1;
    /// A table with more rows is sampled.
    uint32_t maxRows = 40'000;
    uint32_t trees = 40;
    /// A column of row weights.
    std::optional<std::string> weight;
  };

  /// Rows whose group is not below `groups.count` are excluded.
  Attack(const Table& table, const std::vector<std::string>& features, const CategoryCodes& groups,
         const Settings& settings);

  struct Target {
    size_t rowCount = 0;
    /// Whether there are `kMinGroupRows` rows both in the group and outside it.
    bool isLargeEnough = false;
    /// Empty if the group was not attacked. The interval is corrected for cross-validation and for the choice
    /// of the better model.
    std::optional<Estimate> auc;
    /// One-sided, against an AUC of 0.5, with the same corrections.
    double pValue = 1;
  };
  std::vector<Target> targets;
  /// The mean over the attacked groups, weighted by their sizes. Empty if there are none.
  std::optional<Estimate> auc;
  size_t heldOutRows = 0;

  /// The remaining fields describe the attack on this group, whose AUC has the highest lower limit.
  size_t mostExposed = 0;
  std::optional<Tree> rule;
  std::optional<Estimate> ruleAuc;
  /// The forest's feature importances, in the order of the table's columns.
  std::vector<double> importances;
};

}  // namespace biaslab
