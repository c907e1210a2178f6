#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace biaslab {

/// A group's value in each grouping column. Missing values form groups too, so that no row is dropped.
using GroupValues = std::vector<std::optional<Detail>>;

/// A partition of rows by each combination of values that occurs, ordered by value.
struct Groups {
  static constexpr size_t kMaxCount = 1000;

  /// With no `columns`, all rows form one group.
  Groups(const Table& table, const std::vector<std::string>& columns);

  std::vector<GroupValues> values;
  std::vector<uint32_t> groupOfRow;
};

}  // namespace biaslab
