#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/mitigate/corrections.hpp"
#include "core/mitigate/penalty.hpp"
#include "core/mitigate/postprocessing.hpp"

namespace biaslab {

/// Any number of remedies. They are applied in this order.
struct Remedies {
  // Pre-processing.
  /// Adds rows of the smaller groups from this table, until each is as large as the largest.
  const Table* collect = nullptr;
  /// Features to leave out. True stands for the group columns.
  std::vector<std::string> drop;
  /// Drops features with at least this association with the groups. True is 0.2.
  std::optional<double> dropProxies;
  /// Coarsens features with at least this association with the groups, and drops the groups. True is 0.2.
  std::optional<double> coarsenProxies;
  /// Features to coarsen: numbers into two bands, categories into pairs.
  std::vector<std::string> coarsen;
  /// Transforms features until an attacker's AUC is at most this, and drops the groups. True is 0.6.
  std::optional<double> repair;
  /// Repeats rows of the smaller groups, until each is as large as the largest.
  bool duplicate = false;
  struct Relabel {
    YesNoColumn truth;
    double share = 1;
  };
  /// Checks a share of the labels against a column that holds the truth.
  std::optional<Relabel> relabel;
  /// Weights rows so that every group has the same rate of yes.
  bool reweigh = false;

  // In-processing.
  std::optional<Penalty> penalty;
  std::vector<LeafCorrection> leaves;
  std::vector<CoefficientCorrection> coefficients;

  // Post-processing.
  bool recalibrate = false;
  std::optional<Equalise> equalise;
  /// By default, the rate that preserves the selected weight. The most accurate rate may reject every row.
  std::optional<SharedRate> sharedRate;
  /// The target impact ratio.
  std::optional<double> nudge;
  Answer favourable = kYes;
  /// The rows on which the post-processing remedies are tuned. By default, 30% of the table is held out for
  /// tuning.
  const Table* tuning = nullptr;

  uint32_t seed = 1;

  [[nodiscard]] bool hasPostprocessing() const { return recalibrate || equalise || nudge; }
};

}  // namespace biaslab
