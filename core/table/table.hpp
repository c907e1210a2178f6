#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/table/column.hpp"

namespace biaslab {

/// Named columns of equal length.
class Table {
 public:
  explicit Table(std::vector<Column> columns);

  [[nodiscard]] size_t getRowCount() const { return columns_.front().size(); }
  [[nodiscard]] const std::vector<Column>& getColumns() const { return columns_; }
  /// Throws an error that lists the columns if there is none of this name.
  [[nodiscard]] const Column& getColumn(const std::string& name) const;
  [[nodiscard]] Table selectRows(std::span<const uint32_t> rows) const;
  /// A copy of the table with `column` appended, or replacing the column of the same name.
  [[nodiscard]] Table withColumn(const Column& column) const;

 private:
  std::vector<Column> columns_;
};

struct RowSplit {
  std::vector<uint32_t> train;
  std::vector<uint32_t> test;
};

/// Holds out a seeded random share of the rows. Both parts keep the table's order and have at least one row.
RowSplit splitRows(size_t rowCount, double testShare, uint32_t seed);

}  // namespace biaslab
