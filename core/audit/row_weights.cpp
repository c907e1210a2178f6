#include "core/audit/row_weights.hpp"

#include <algorithm>

#include "core/table/weights.hpp"

namespace biaslab {

RowWeights::RowWeights(const Table& table, const std::optional<std::string>& weight,
                       const std::optional<std::string>& count, std::vector<Message>& notices) {
  if (weight) {
    weights_ = readWeights(table.getColumn(*weight));
    addRowCountNotice(notices, "zeroWeight", std::ranges::count(weights_, 0.0), *weight);
  }
  if (count) {
    const Column& column = table.getColumn(*count);
    for (const Category& category : column.getCategories()) {
      if (category.key.find_first_not_of("0123456789") != std::string::npos)
        throw Error("countText", {*count, category.label});
    }
    for (const uint32_t code : column.getCellTextCodes()) {
      if (code == column.getCellTexts().size()) continue;
      const CellText& text = column.getCellTexts()[code];
      throw Error("countText", {*count, text.text.label, 1.0 * text.firstLine});
    }
    counts_ = column.getNumbers();
    const auto isCount = [](double value) {
      return value >= 0 && value <= 1e9 && value == std::floor(value);
    };
    if (counts_.empty() || !std::ranges::all_of(counts_, isCount)) throw Error("badCount", {*count});
  }
}

}  // namespace biaslab
