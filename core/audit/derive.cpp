#include "core/audit/derive.hpp"

#include <algorithm>
#include <map>

#include "core/audit/association.hpp"
#include "core/audit/disclosure.hpp"
#include "core/prepare/bands.hpp"

namespace biaslab {
namespace {

void requireNumbers(const Column& column) {
  if (!column.isNumber()) throw Error("bandsOfText", {column.getName()});
}

Column convertDatesToCategories(const Column& column) {
  Column::Levels levels = column.getLevels();
  std::vector<Category> categories;
  categories.reserve(levels.values.size());
  for (const Detail& date : levels.values)
    categories.push_back(Category::fromLabel(std::get<std::string>(date)));
  return Column::fromCategories(column.getName(), std::move(categories), std::move(levels.codes));
}

}  // namespace

Column labelRows(std::string name, const std::vector<Category>& labels, std::vector<uint32_t> indexOfRow) {
  std::map<std::string, uint32_t> codeOfKey;
  std::vector<Category> categories;
  std::vector<uint32_t> codeOfIndex;
  for (const Category& label : labels) {
    const auto [entry, isNew] = codeOfKey.emplace(label.key, categories.size());
    if (isNew) categories.push_back(label);
    codeOfIndex.push_back(entry->second);
  }
  for (uint32_t& index : indexOfRow) index = index < labels.size() ? codeOfIndex[index] : UINT32_MAX;
  return Column::fromCategories(std::move(name), std::move(categories), std::move(indexOfRow));
}

Column bandNumbers(const Column& column, std::string name, std::span<const double> cuts,
                   const std::vector<Category>& labels) {
  requireNumbers(column);
  const bool isAscending = std::ranges::adjacent_find(cuts, std::greater_equal()) == cuts.end();
  if (cuts.empty() || !isAscending || labels.size() != cuts.size() + 1) throw Error("badBands");
  requireCutsOutsideBounds(column, cuts);
  std::vector<Category> orderedLabels = labels;
  for (size_t band = 0; band < labels.size(); ++band) orderedLabels[band].sortOrder = band;
  std::vector<uint32_t> bandOfRow(column.size(), UINT32_MAX);
  for (size_t row = 0; row < column.size(); ++row) {
    if (!column.isMissing(row))
      bandOfRow[row] = std::ranges::upper_bound(cuts, column.getNumbers()[row]) - cuts.begin();
  }
  return labelRows(std::move(name), orderedLabels, std::move(bandOfRow));
}

Column poolRareValues(const Column& column, size_t minRowCount, const Category& pooled) {
  if (column.isDate()) return poolRareValues(convertDatesToCategories(column), minRowCount, pooled);
  std::vector<Category> labels = column.getCategories();
  std::vector<size_t> rowCounts(labels.size() + 1);
  for (const uint32_t code : column.getCodes()) ++rowCounts[code];
  bool hasRare = false;
  for (size_t code = 0; code < labels.size(); ++code) {
    if (rowCounts[code] >= minRowCount) continue;
    labels[code] = pooled;
    hasRare = true;
  }
  if (!hasRare) return column;
  return labelRows(column.getName(), labels, {column.getCodes().begin(), column.getCodes().end()});
}

Column maskRows(const Column& column, const std::vector<bool>& isMasked) {
  const auto maskCells = [&]<typename Cell>(std::span<const Cell> cells, Cell missingValue) {
    std::vector<Cell> copy(cells.begin(), cells.end());
    for (size_t row = 0; row < copy.size(); ++row) {
      if (isMasked[row]) copy[row] = missingValue;
    }
    return copy;
  };
  ColumnMetadata metadata = column.getMetadata();
  metadata.cellTextCodes = maskCells(column.getCellTextCodes(), UINT32_MAX);
  return column.isNumber()
             ? Column::fromNumbers(column.getName(), maskCells(column.getNumbers(), double{NAN}),
                                   std::move(metadata))
             : Column::fromCategories(column.getName(), column.getCategories(),
                                      maskCells(column.getCodes(), UINT32_MAX), std::move(metadata));
}

std::vector<double> computeQuantileCuts(const Column& column, uint32_t bandCount) {
  requireNumbers(column);
  requireBetween("bands", bandCount, 2, 100);
  const std::vector<double> upperBounds = computeBandUpperBounds(column, bandCount);
  std::vector<double> cuts(upperBounds.size(), INFINITY);
  for (const double value : column.getNumbers()) {
    const size_t band = std::ranges::lower_bound(upperBounds, value) - upperBounds.begin();
    if (band > 0) cuts[band - 1] = std::min(cuts[band - 1], value);
  }
  return cuts;
}

std::vector<uint32_t> countGroupRows(const Groups& groups) {
  std::vector<uint32_t> rowCounts(groups.values.size());
  for (const uint32_t group : groups.groupOfRow) ++rowCounts[group];
  return rowCounts;
}

Table labelGroups(const Table& table, const std::vector<std::string>& columns, const std::string& name,
                  std::vector<Category> labels, const std::vector<double>& labelOfGroup) {
  Groups groups(table, columns);
  const auto isOrdered = [&](const std::string& columnName) {
    const Column& column = table.getColumn(columnName);
    return column.isNumber() || std::ranges::any_of(column.getCategories(), [](const Category& category) {
             return std::isfinite(category.sortOrder);
           });
  };
  if (std::ranges::any_of(columns, isOrdered)) {
    for (size_t index = 0; index < labels.size(); ++index) labels[index].sortOrder = index;
  }
  for (uint32_t& group : groups.groupOfRow) group = static_cast<uint32_t>(labelOfGroup.at(group));
  return table.withColumn(labelRows(name, labels, std::move(groups.groupOfRow)));
}

Table poolRareCategories(Table table, const std::vector<std::string>& columns, const Category& pooled) {
  for (const std::string& name : columns) {
    const Column& column = table.getColumn(name);
    if (!column.isNumber() || column.isDate())
      table = table.withColumn(poolRareValues(column, kMinNamedCount, pooled));
  }
  return table;
}

Table selectPositiveRows(const Table& table, const YesNoColumn& reading) {
  const Labels labels = requireLabels(table, reading);
  std::vector<uint32_t> rows;
  for (uint32_t row = 0; row < table.getRowCount(); ++row) {
    if (labels.answers[row] == kYes) rows.push_back(row);
  }
  return table.selectRows(rows);
}

}  // namespace biaslab
