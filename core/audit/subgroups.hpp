#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/audit/range_auditor.hpp"
#include "core/table/labels.hpp"

namespace biaslab {

/// A condition on one column.
struct Predicate {
  enum class Kind : uint8_t { Is, Below, AtLeast, Blank };

  std::string column;
  Kind kind;
  /// The category or the cut.
  std::optional<Detail> value;
};

struct Subgroup {
  /// One or two predicates, all of which the subgroup's rows satisfy.
  std::vector<Predicate> predicates;
  /// Its positive rate in the searched rows, which selection biases downwards.
  Rate searched;
  /// Its rate and that of all other rows, in the held-out rows.
  Rate heldOut;
  Rate rest;
  /// The p-value of that difference, times the number of subgroups tested.
  double p = 1;
  /// A pair must also have a lower rate than the other held-out rows that satisfy each of its predicates.
  bool isConfirmed = false;
  /// Whether it is a single value of `SubgroupSearch::group`.
  bool isWholeGroup = false;
  std::vector<uint32_t> heldOutRows;
};

struct SubgroupSearch {
  /// A yes is good for the person.
  YesNoColumn decision;
  /// The columns that may define a subgroup.
  std::vector<std::string> columns;
  /// Restricts the search to rows with this answer, such as those with a positive outcome.
  std::optional<YesNoColumn> among;
  /// A column whose values have been compared already, so that one of them alone is no new finding.
  std::optional<std::string> group;
  /// Skips number columns that rank the decisions like a score, with an AUC of 0.8 or more either way.
  bool skipScores = false;
  uint32_t seed = 1;
};

enum class SubgroupFinding : uint8_t { TooFew, NoneConfirmed, OnlyWholeGroups, Confirmed };

struct Subgroups {
  /// The index of the first confirmed subgroup that is not a whole group.
  [[nodiscard]] std::optional<size_t> findHeadline() const;
  [[nodiscard]] SubgroupFinding getFinding() const;

  /// How many subgroups had enough rows to be evaluated, and how many were then tested on the held-out rows.
  size_t triedCount = 0;
  size_t testedCount = 0;
  /// Up to five, worst first in the searched rows, none of which lies mostly within the earlier ones.
  std::vector<Subgroup> worst;
  std::vector<std::string> skippedScores;
  std::vector<uint32_t> searchedRows;
};

/// Searches a random half of the rows for the subgroups with the lowest selection rates, then tests them on
/// the other half. If the decision is independent of every column, the probability that any is confirmed is
/// at most 5%.
Subgroups findWorstSubgroups(const Table& table, const SubgroupSearch& search);

/// Reduces `result.worst` to the subgroups that a report may list, and returns their held-out rates. Those
/// are disjoint, are not whole groups, and are confirmed even at the upper limit of their published range, so
/// that the verdict does not narrow the range.
std::vector<RateBounds> publishSubgroups(Subgroups& result, RangeAuditor& auditor);

/// The rate in each part of a partition, such as a tree's leaves, by ascending part id. It counts the
/// searched rows only, which are disjoint from the published subgroups' rows.
std::vector<std::pair<uint32_t, RateBounds>> publishPartition(std::span<const uint32_t> partOfRow,
                                                              const Subgroups& result, RangeAuditor& auditor);

}  // namespace biaslab
