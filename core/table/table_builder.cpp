#include "core/table/table_builder.hpp"

#include <algorithm>

namespace biaslab {

void TableBuilder::addRow(std::initializer_list<Cell> cells) {
  buffers_.resize(cells.size());
  auto buffer = buffers_.begin();
  for (const Cell& cell : cells) {
    buffer->name = cell.column;
    if (const auto* label = std::get_if<std::string_view>(&cell.value)) {
      const size_t code = std::ranges::find(buffer->labels, *label) - buffer->labels.begin();
      if (code == buffer->labels.size()) buffer->labels.push_back(*label);
      buffer->codes.push_back(code);
    } else {
      buffer->numbers.push_back(std::get<double>(cell.value));
    }
    ++buffer;
  }
}

Table TableBuilder::buildTable() {
  std::vector<Column> columns;
  for (ColumnBuffer& buffer : buffers_) {
    std::vector<Category> categories;
    categories.reserve(buffer.labels.size());
    for (const std::string_view label : buffer.labels)
      categories.push_back(Category::fromLabel(std::string(label)));
    const std::string name(buffer.name);
    columns.push_back(categories.empty()
                          ? Column::fromNumbers(name, std::move(buffer.numbers))
                          : Column::fromCategories(name, std::move(categories), std::move(buffer.codes)));
  }
  return Table(std::move(columns));
}

}  // namespace biaslab
