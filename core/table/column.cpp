#include "core/table/column.hpp"

#include <algorithm>
#include <cctype>
#include <chrono>
#include <numeric>

namespace biaslab {
namespace {

/// At least 90% distinct, or 75% if no value is frequent: in a small table, one repeated name is over 10%.
bool isNearlyAllDistinct(const Column& column) {
  constexpr size_t kMinDistinctCount = 4;
  constexpr uint32_t kMaxRowsPerValue = 3;
  const size_t presentCount = column.size() - column.getMissingCount();
  const size_t distinctCount = column.getCategories().size();
  if (distinctCount < kMinDistinctCount || distinctCount * 4 < presentCount * 3) return false;
  if (distinctCount * 10 >= presentCount * 9) return true;
  std::vector<uint32_t> rowCounts(distinctCount);
  return std::ranges::all_of(column.getCodes(), [&](uint32_t code) {
    return code == distinctCount || ++rowCounts[code] <= kMaxRowsPerValue;
  });
}

/// Consecutive integers, each once, in any order.
bool isRowCounter(const Column& column) {
  constexpr size_t kMinRowCount = 21;
  const std::span<const double> values = column.getNumbers();
  if (values.size() < kMinRowCount) return false;
  const auto size = static_cast<double>(values.size());
  // Consecutive numbers lie within `size` of the first, so one pass finds a duplicate or an outlier early.
  std::vector<bool> isSlotUsed(2 * values.size());
  for (const double value : values) {
    const double slot = value - values.front() + size;
    if (value != std::floor(value) || slot < 0 || slot >= 2 * size || isSlotUsed[static_cast<size_t>(slot)])
      return false;
    isSlotUsed[static_cast<size_t>(slot)] = true;
  }
  const auto [lowest, highest] = std::ranges::minmax(values);
  return highest - lowest + 1 == size;
}

template <typename T>
std::vector<T> gatherRows(const std::vector<T>& values, std::span<const uint32_t> rows) {
  std::vector<T> selectedValues(rows.size());
  std::ranges::transform(rows, selectedValues.begin(), [&](uint32_t row) { return values[row]; });
  return selectedValues;
}

/// The `numbers` and `codes` of a number column's levels.
Column::Levels rankLevels(const Column& column) {
  const Ranking& ranking = column.getRanking();
  Column::Levels levels{.codes = ranking.codes, .numbers = ranking.levels};
  levels.codes.resize(column.size());
  double previous = NAN;
  for (const uint32_t row : ranking.order) {
    const double value = column.getNumbers()[row];
    if (!std::isnan(value) && value != previous) levels.numbers.push_back(previous = value);
    levels.codes[row] = levels.numbers.size() - (std::isnan(value) ? 0 : 1);
  }
  return levels;
}

/// Ranks the pairs (level, text), so that each bound is a separate level, after the equal number.
Column::Levels splitLevelsByBound(const Column& column, const Column::Levels& byNumber) {
  const uint64_t stride = column.getCellTexts().size() + 1;
  std::vector<double> pairs(column.size(), NAN);
  for (size_t row = 0; row < pairs.size(); ++row) {
    if (!column.isMissing(row))
      pairs[row] = byNumber.codes[row] * stride + (column.getCellTextCodes()[row] + 1) % stride;
  }
  Column::Levels levels = rankLevels(Column::fromNumbers("", std::move(pairs)));
  for (double& number : levels.numbers) {
    const auto pair = static_cast<uint64_t>(number);
    number = byNumber.numbers[pair / stride];
    levels.values.push_back(pair % stride == 0 ? Detail(number)
                                               : column.getCellTexts()[pair % stride - 1].text.label);
  }
  return levels;
}

}  // namespace

std::vector<uint32_t> matchCategories(std::span<const Category> categories,
                                      std::span<const Category> knownCategories) {
  // Only a short list of ranges is out of key order.
  const bool isSortedByKey = std::ranges::is_sorted(knownCategories, {}, &Category::key);
  std::vector<uint32_t> indexes;
  indexes.reserve(categories.size());
  for (const Category& category : categories) {
    const auto match = isSortedByKey
                           ? std::ranges::lower_bound(knownCategories, category.key, {}, &Category::key)
                           : std::ranges::find(knownCategories, category.key, &Category::key);
    indexes.push_back(match != knownCategories.end() && match->key == category.key
                          ? match - knownCategories.begin()
                          : knownCategories.size());
  }
  return indexes;
}

Detail formatNumber(double value, NumberFormat format) {
  using namespace std::chrono;
  if (format == NumberFormat::Plain) return value;
  const milliseconds sinceEpoch(std::llround(value * milliseconds(days(1)).count()));
  const days day = floor<days>(sinceEpoch);
  const year_month_day date{sys_days(day)};
  const auto time = static_cast<unsigned>((sinceEpoch - day).count());
  std::string text;
  // Not snprintf, which would add kilobytes to the small module.
  const auto appendField = [&](const char* separator, unsigned field, size_t width) {
    const std::string digits = std::to_string(field);
    text.append(separator).append(width - std::min(width, digits.size()), '0').append(digits);
  };
  appendField("", int{date.year()}, 4);
  appendField("-", unsigned{date.month()}, 2);
  if (format == NumberFormat::Month) return text;
  appendField("-", unsigned{date.day()}, 2);
  if (format == NumberFormat::Date || (format == NumberFormat::DateTime && time == 0)) return text;
  appendField(" ", time / 3'600'000, 2);
  appendField(":", time / 60'000 % 60, 2);
  appendField(":", time / 1000 % 60, 2);
  if (time % 1000 != 0) appendField(".", time % 1000, 3);
  if (format == NumberFormat::DateTimeUtc) text += 'Z';
  return text;
}

Category Category::fromLabel(const std::string& label) {
  std::string key = label;
  for (char& letter : key) letter = static_cast<char>(std::tolower(letter));
  return {key, label};
}

Column::Column(std::string name, ColumnKind kind, ColumnMetadata metadata)
    : name_(std::move(name)), kind_(kind), cells_(std::make_shared<Cells>()) {
  for (uint32_t& code : metadata.cellTextCodes) code = std::min<uint32_t>(code, metadata.cellTexts.size());
  cells_->metadata = std::move(metadata);
}

Column Column::fromNumbers(std::string name, std::vector<double> values, ColumnMetadata metadata) {
  Column column(std::move(name), ColumnKind::Number, std::move(metadata));
  for (double& value : values) {
    if (std::isinf(value)) throw Error("infiniteValue", {column.name_});
    column.cells_->missingCount += std::isnan(value) ? 1 : 0;
    value += 0.0;  // Turns -0 into 0, which would otherwise get a separate rank.
  }
  column.cells_->numbers = std::move(values);
  return column;
}

Column Column::fromCategories(std::string name, std::vector<Category> categories, std::vector<uint32_t> codes,
                              ColumnMetadata metadata) {
  Column column(std::move(name), ColumnKind::Category, std::move(metadata));
  const auto missing = static_cast<uint32_t>(categories.size());
  std::vector<uint32_t> sortedCodes(missing);
  std::iota(sortedCodes.begin(), sortedCodes.end(), 0);
  std::ranges::sort(sortedCodes, [&](uint32_t leftCode, uint32_t rightCode) {
    const Category& left = categories[leftCode];
    const Category& right = categories[rightCode];
    return left.sortOrder == right.sortOrder ? left.key < right.key : left.sortOrder < right.sortOrder;
  });

  column.cells_->categories.reserve(missing);
  std::vector<uint32_t> newCodes(missing + 1, missing);
  for (const uint32_t code : sortedCodes) {
    newCodes[code] = column.cells_->categories.size();
    column.cells_->categories.push_back(std::move(categories[code]));
  }
  for (uint32_t& code : codes) code = newCodes[std::min(code, missing)];
  column.cells_->missingCount = std::ranges::count(codes, missing);
  column.cells_->codes = std::move(codes);
  return column;
}

void Column::requireType(ColumnKind kind, NumberFormat format) const {
  const bool expectsDates = format != NumberFormat::Plain;
  if ((kind_ == kind && isDate() == expectsDates) || getMissingCount() == size()) return;
  if (expectsDates) throw Error("expectedDates", {name_});
  throw Error(kind == ColumnKind::Number ? "expectedNumbers" : "expectedCategories", {name_});
}

Column::Levels Column::getLevels() const {
  if (!isNumber()) {
    Levels levels{.codes = cells_->codes};
    for (const Category& category : getCategories()) levels.values.emplace_back(category.label);
    return levels;
  }
  Levels levels = rankLevels(*this);
  if (std::ranges::any_of(getCellTexts(), &CellText::isBound)) return splitLevelsByBound(*this, levels);
  for (const double number : levels.numbers) levels.values.push_back(formatValue(number));
  return levels;
}

const Ranking& Column::getRanking() const {
  if (!cells_->ranking) cells_->ranking = rankValues(cells_->numbers);
  return *cells_->ranking;
}

std::optional<double> Column::getMean() const {
  const auto presentCount = static_cast<double>(size() - cells_->missingCount);
  if (!isNumber() || isDate() || presentCount == 0) return std::nullopt;
  // Compensated summation: the rounding of a plain sum would depend on the order of the rows.
  double sum = 0;
  double compensation = 0;
  // Dividing by a power of two is exact, and keeps the sum of huge values finite.
  const double scale = std::exp2(std::ceil(std::log2(presentCount)));
  for (const double value : cells_->numbers) {
    if (std::isnan(value)) continue;
    const double term = value / scale;
    const double next = sum + term;
    compensation += std::abs(sum) >= std::abs(term) ? (sum - next) + term : (term - next) + sum;
    sum = next;
  }
  return (sum + compensation) / presentCount * scale;
}

bool Column::isIdentifier() const {
  std::optional<bool>& cached = cells_->metadata.isIdentifier;
  if (!cached) cached = isNumber() ? !isDate() && isRowCounter(*this) : isNearlyAllDistinct(*this);
  return *cached;
}

Column Column::selectRows(std::span<const uint32_t> rows) const {
  // A sample of a row counter has gaps, but is still an identifier.
  ColumnMetadata selected{getMetadata().format, getMetadata().unit, isIdentifier(), getCellTexts()};
  if (!getCellTexts().empty()) selected.cellTextCodes = gatherRows(getMetadata().cellTextCodes, rows);
  return isNumber()
             ? fromNumbers(name_, gatherRows(cells_->numbers, rows), std::move(selected))
             : fromCategories(name_, getCategories(), gatherRows(cells_->codes, rows), std::move(selected));
}

std::vector<CellTextCount> countCellTexts(const Column& column) {
  constexpr size_t kMaxWordCount = 100;
  const std::vector<CellText>& texts = column.getCellTexts();
  std::vector<uint32_t> rowCounts(texts.size() + 1);
  for (const uint32_t code : column.getCellTextCodes()) ++rowCounts[code];
  std::vector<CellTextCount> counts;
  size_t wordCount = 0;
  for (size_t code = 0; code < texts.size(); ++code) {
    if (rowCounts[code] > 0 && (texts[code].kind != CellTextKind::Word || ++wordCount <= kMaxWordCount))
      counts.push_back({&texts[code], rowCounts[code]});
  }
  return counts;
}

}  // namespace biaslab
