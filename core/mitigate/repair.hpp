#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/audit/estimate.hpp"
#include "core/mitigate/known_groups.hpp"
#include "core/mitigate/quantile_repair.hpp"

namespace biaslab {

/// Transforms features until an attacker cannot predict the group from them. It repeatedly repairs the
/// feature, or pair, that depends most on the group. While the attacker still succeeds, it drops the
/// attacker's most important feature.
struct Repair {
  /// The attacker fails at an AUC of `target` or less.
  Repair(Table table, std::vector<std::string> features, const KnownGroups& groups, double target,
         uint32_t seed, const std::optional<std::string>& weight);

  /// The features that were transformed and not dropped.
  [[nodiscard]] std::set<std::string> listChangedFeatures() const;

  std::vector<QuantileRepair> steps;
  std::vector<std::string> dropped;
  Estimate aucBefore{};
  Estimate aucAfter{};
};

}  // namespace biaslab
