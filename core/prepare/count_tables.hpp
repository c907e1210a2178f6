#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/table.hpp"

// Frequency tables, in which a row represents many people.

namespace biaslab {

/// The columns that an audit already reads, which therefore cannot be its counts.
struct UsedColumns {
  std::vector<std::string> groups;
  std::string decision;
  std::vector<std::string> others;
};

/// Two columns of counts: the positive count, and either the total or the negative count.
struct CountPair {
  std::string yesColumn;
  std::string otherColumn;
  bool isOtherTotal;
};

/// A column that probably gives the number of people per row. It holds integers, and either has a name such
/// as "n" in a table of mostly distinct rows, or ends a cross-tabulation of the other columns.
std::optional<std::string> findCountColumn(const Table& table, const UsedColumns& used);

/// Set if the decision column probably counts positive decisions, and there is a column named like "applied"
/// or "rejected".
std::optional<CountPair> findCountPair(const Table& table, const UsedColumns& used);

/// Duplicates each row: `yesColumn` becomes `yes` in one and `no` in the other, and `otherColumn` their
/// counts.
Table splitCountPair(const Table& table, const CountPair& pair, const Category& yes, const Category& no);

/// One row for each person, without the column `count`.
Table expandCounts(const Table& table, const std::string& count);

}  // namespace biaslab
