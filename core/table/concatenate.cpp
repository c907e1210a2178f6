#include "core/table/concatenate.hpp"

#include <algorithm>

namespace biaslab {

Column concatenateColumns(const Column& first, const Column& second) {
  second.requireType(first.getKind(), first.getMetadata().format);
  if (first.isNumber()) {
    std::vector<double> values(first.size() + second.size(), NAN);
    std::ranges::copy(second.getNumbers(), std::ranges::copy(first.getNumbers(), values.begin()).out);
    // The later date format has the finer resolution.
    const NumberFormat format = first.isDate()
                                    ? std::max(first.getMetadata().format, second.getMetadata().format)
                                    : NumberFormat::Plain;
    return Column::fromNumbers(first.getName(), std::move(values),
                               {.format = format, .unit = first.getMetadata().unit});
  }
  std::vector<Category> categories = first.getCategories();
  std::vector<uint32_t> codeOfSecond = matchCategories(second.getCategories(), first.getCategories());
  for (size_t code = 0; code < codeOfSecond.size(); ++code) {
    if (codeOfSecond[code] < first.getCategories().size()) continue;
    codeOfSecond[code] = categories.size();
    categories.push_back(second.getCategories()[code]);
  }
  std::vector<uint32_t> codes(first.size() + second.size(), categories.size());
  for (size_t row = 0; row < first.size(); ++row) {
    if (!first.isMissing(row)) codes[row] = first.getCodes()[row];
  }
  for (size_t row = 0; row < second.size(); ++row) {
    if (!second.isMissing(row)) codes[first.size() + row] = codeOfSecond[second.getCodes()[row]];
  }
  return Column::fromCategories(first.getName(), std::move(categories), std::move(codes));
}

}  // namespace biaslab
