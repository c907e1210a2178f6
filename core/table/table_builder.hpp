#pragma once

#include <initializer_list>
#include <string_view>
#include <variant>
#include <vector>

#include "core/table/table.hpp"

namespace biaslab {

/// Builds a table a row at a time, for the synthetic datasets.
class TableBuilder {
 public:
  struct Cell {
    std::string_view column;
    /// Text must outlive the builder.
    std::variant<double, std::string_view> value;
  };

  /// Every row must list the same columns in the same order.
  void addRow(std::initializer_list<Cell> cells);
  Table buildTable();

 private:
  struct ColumnBuffer {
    std::string_view name;
    std::vector<double> numbers;
    std::vector<std::string_view> labels;
    std::vector<uint32_t> codes;
  };

  std::vector<ColumnBuffer> buffers_;
};

inline std::string_view formatYesNo(bool isYes) { return isYes ? "yes" : "no"; }

}  // namespace biaslab
