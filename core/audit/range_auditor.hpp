#pragma once

#include <span>
#include <vector>

#include "core/audit/disclosure.hpp"

namespace biaslab {

/// Publishes the rates of disjoint sets of rows, such as subgroups and a tree's leaves, alongside the table
/// of groups.
///
/// The reader is assumed to know the rows of every set and group. For each set, the counts that are still
/// feasible given everything published are partitioned into intervals of at least `kMinCellCount` values, and
/// the interval with the true count is published. The partition depends on published values alone, so knowing
/// the algorithm reveals no further information. The constraints form a network flow, in which moving one
/// count by d moves the feasible limits of another by at most d. So each suppressed count keeps its whole
/// range, and no count becomes determined that was not already.
class RangeAuditor {
 public:
  /// The cost of `publishRate` doubles with each set.
  static constexpr size_t kMaxSetCount = 16;

  /// `table` is the result of `suppressSmallCells` for `columns`.
  RangeAuditor(const Table& table, const GroupedDecisions& columns);

  /// The sum of the groups' published selection rates.
  [[nodiscard]] RateBounds getOverallRate() const;
  [[nodiscard]] bool overlapsPublishedSet(std::span<const uint32_t> rows) const;
  /// Each of `rows` must have a decision, and must not be in an earlier set.
  RateBounds publishRate(std::span<const uint32_t> rows);

 private:
  /// Inclusive limits on a count of positive decisions.
  struct CountRange {
    double min;
    double max;
  };
  /// The rows of one published count: a group, or one outcome in a group whose errors are published.
  struct Stratum {
    double rowCount;
    CountRange yesCount;
  };
  struct PublishedSet {
    std::vector<double> rowCountByStratum;
    CountRange yesCount;
  };

  [[nodiscard]] CountRange getFeasibleRange(const std::vector<double>& rowCountByStratum,
                                            size_t firstSet) const;

  std::vector<Answer> decisions_;
  std::vector<uint32_t> stratumOfRow_;
  std::vector<bool> isRowPublished_;
  std::vector<Stratum> strata_;
  std::vector<PublishedSet> sets_;
};

}  // namespace biaslab
