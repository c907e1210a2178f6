#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/audit/audit.hpp"

// Suppression rules for the table of groups, and for the names of values.

namespace biaslab {

/// Counts below `kMinCellCount`, zero included, are suppressed and reported as an upper bound.
constexpr double kMinCellCount = 5;
/// Groups and values with fewer rows than this are not named.
constexpr size_t kMinNamedCount = 10;

/// The minimum and maximum of a rate, given what is published about it.
struct RateBounds {
  static RateBounds fromExactRate(const Rate& rate) { return {rate, rate}; }
  /// Exact unless the count or its complement is below `kMinCellCount`.
  static RateBounds fromPublishedRate(const Rate& rate);
  static RateBounds fromCounts(double minCount, double maxCount, double rowCount);

  [[nodiscard]] bool isExact() const { return minimum.part.rowCount == maximum.part.rowCount; }

  Rate minimum;
  Rate maximum;
};

/// The columns of a report's table of groups.
struct GroupedDecisions {
  std::string group;
  YesNoColumn decision;
  std::optional<YesNoColumn> outcome;
};

Audit countByGroup(const Table& table, const GroupedDecisions& columns);

/// A group's error rates and selection rate determine every cell of its confusion table, including those with
/// an unknown outcome. So the error rates are published only if no cell needs suppression.
bool canPublishErrors(const Confusion& counts);

/// If every outcome is known, then outcomes are one-sided only because no row received one of the decisions.
bool canPublishOneSidedness(const Confusion& overall);

/// Empty if the group's `metric` is withheld.
std::optional<RateBounds> getPublishedRate(const Confusion& counts, Metric metric);

/// A count of rows that are in no statistic, such as exclusions. It is rounded to tens, so that such counts
/// cannot be subtracted from one another, and is empty below `kMinNamedCount`.
std::optional<double> roundPublishedCount(double rowCount);

/// The table from which every statistic of a report is computed. Rare values of category columns become
/// `pooled`. Three kinds of row become blank, so that no total includes them: rows with no decision, groups
/// that are still too small, and a few unknown outcomes that would otherwise force a group's errors to be
/// withheld. The decisions of the blanked rows have no effect on the result. Row indexes, and so seeded
/// splits, are unchanged.
Table suppressSmallCells(const Table& table, const GroupedDecisions& columns, const Category& pooled);

/// The labels of the values of `reading.column` that a report on `table` may name, on either side of the
/// reading. A value's rows count only up to each group's published lower bound, so that naming it, or not,
/// does not narrow a suppressed count.
/// A positive value that is a word for yes or no is always named.
std::vector<std::string> findPublishableValues(const Table& table, const std::string& group,
                                               const YesNoColumn& reading);

}  // namespace biaslab
