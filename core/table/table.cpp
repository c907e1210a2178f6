#include "core/table/table.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace biaslab {

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  if (columns_.empty() || getRowCount() == 0) throw Error("emptyTable");
  for (const Column& candidate : columns_) {
    if (candidate.size() != getRowCount()) throw Error("raggedColumn", {candidate.getName()});
    if (&getColumn(candidate.getName()) != &candidate) throw Error("repeatedColumn", {candidate.getName()});
  }
}

const Column& Table::getColumn(const std::string& name) const {
  const auto match = std::ranges::find(columns_, name, &Column::getName);
  if (match != columns_.end()) return *match;
  std::vector<Detail> details{name};
  for (const Column& candidate : columns_) details.emplace_back(candidate.getName());
  throw Error("unknownColumn", details);
}

Table Table::selectRows(std::span<const uint32_t> rows) const {
  std::vector<Column> subset;
  subset.reserve(columns_.size());
  for (const Column& candidate : columns_) subset.push_back(candidate.selectRows(rows));
  return Table(std::move(subset));
}

Table Table::withColumn(const Column& column) const {
  std::vector<Column> columns = columns_;
  const auto existing = std::ranges::find(columns, column.getName(), &Column::getName);
  if (existing == columns.end()) {
    columns.push_back(column);
  } else {
    *existing = column;
  }
  return Table(std::move(columns));
}

RowSplit splitRows(size_t rowCount, double testShare, uint32_t seed) {
  requireBetween("testShare", testShare, 0.01, 0.99);
  if (rowCount < 2) throw Error("tooFewToSplit");
  const auto testCount = std::clamp<size_t>(std::lround(testShare * rowCount), 1, rowCount - 1);
  const std::vector<uint32_t> ranks = Random(seed).drawPermutation(rowCount);
  RowSplit split;
  for (uint32_t row = 0; row < rowCount; ++row)
    (ranks[row] < testCount ? split.test : split.train).push_back(row);
  return split;
}

}  // namespace biaslab
