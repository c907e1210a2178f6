#pragma once

#include <optional>
#include <string>

#include "core/prepare/count_tables.hpp"

namespace biaslab {

/// Evidence that the rows of a table are not one person each.
struct RowStructure {
  enum class Kind : uint8_t { TotalCount, NegativeCount, Count, RepeatedPeople };

  Kind kind;
  std::string column;
  /// Set for `Kind::RepeatedPeople`.
  std::optional<size_t> personCount;
};

/// The first found of a pair of count columns, a single count column and a repeated identifier.
std::optional<RowStructure> findRowStructure(const Table& table, const UsedColumns& used, bool checksCounts,
                                             bool checksIds);

}  // namespace biaslab
