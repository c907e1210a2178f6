#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/audit/association.hpp"
#include "core/learn/feature.hpp"

namespace biaslab {

/// Gives one feature the same distribution in every group, conditional on a second feature if there is one. A
/// numeric value keeps its rank within the group (as in Feldman et al.), and the number of changed
/// categorical values is minimal. Seeded draws break ties.
class QuantileRepair {
 public:
  QuantileRepair(const Column& target, const Column* condition, const CategoryCodes& groups, uint32_t seed,
                 uint32_t stream, Frequencies frequencies = {});

  [[nodiscard]] const std::string& getName() const { return target_.name; }
  /// Rows of an unknown group keep their values.
  [[nodiscard]] Table transformTable(const Table& table, const CategoryCodes& groups) const;

 private:
  /// Empty if it has no rows.
  struct Distribution {
    /// For a numeric feature: the values in order, with missing as infinity, and the share of the weight
    /// below each. `cumulativeShares` ends with 1.
    std::vector<double> values;
    std::vector<double> cumulativeShares;
    /// For a categorical feature: each level's share of the weight.
    std::vector<double> levelShares;

    [[nodiscard]] bool isEmpty() const { return values.empty() && levelShares.empty(); }
    /// The value at the quantile that `value` has in `source`. `draw` selects a quantile within a tie.
    [[nodiscard]] double matchQuantile(double value, const Distribution& source, double draw) const;
  };

  [[nodiscard]] std::vector<uint32_t> assignCells(const Table& table) const;

  Feature target_;
  std::optional<Feature> condition_;
  std::vector<double> givenUpperBounds_;
  /// For each cell of the second feature: each group's distribution, then the pooled one.
  std::vector<std::vector<Distribution>> distributions_;
  uint32_t seed_;
  uint32_t stream_;
};

}  // namespace biaslab
