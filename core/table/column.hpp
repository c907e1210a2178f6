#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "core/table/ranking.hpp"

namespace biaslab {

/// A value written as text. Spellings of one value share a `key`; `label` is the displayed spelling.
struct Category {
  std::string key;
  std::string label;
  /// Primary sort key in a column: the lower bound of a range such as "18-24". Ties are sorted by `key`.
  double sortOrder = INFINITY;

  /// For text that the core itself writes, which is ASCII and has one spelling.
  static Category fromLabel(const std::string& label);
};

/// For each of `categories`, the index of the one in `knownCategories` with the same key, or
/// `knownCategories.size()`.
std::vector<uint32_t> matchCategories(std::span<const Category> categories,
                                      std::span<const Category> knownCategories);

enum class ColumnKind : uint8_t { Number, Category };

/// A date column is a number column of days since 1970-01-01. Only the date-time formats have fractions.
enum class NumberFormat : uint8_t { Plain, Month, Date, DateTime, DateTimeUtc };

/// `value` itself for `NumberFormat::Plain`, otherwise text: "2024-02", "2024-02-01" or "2024-02-01
/// 13:05:00".
Detail formatNumber(double value, NumberFormat format);

/// Marker ("NA", "-"), Declared (named by the `missing` option) and Word ("Declined" among numbers) are
/// missing in the column. The others are bounds ("<30", "≤30", ">100", "65+"), which are not missing.
enum class CellTextKind : uint8_t { Marker, Declared, Word, Below, AtMost, Above, AtLeast };

/// Text that is not an ordinary value of its column. In a number column, the value of an inclusive bound is
/// `bound`, and that of a strict bound is one unit of its last digit further: "<30" is 29, ">0.5" is 0.6.
struct CellText {
  [[nodiscard]] bool isBound() const { return kind >= CellTextKind::Below; }

  Category text;
  CellTextKind kind;
  /// NaN unless `isBound()`.
  double bound = NAN;
  /// The 1-based line of its first occurrence in the source file.
  uint32_t firstLine;
};

/// A column's source metadata.
struct ColumnMetadata {
  NumberFormat format = NumberFormat::Plain;
  /// "%", a currency, or empty.
  std::string unit;
  /// Overrides the inference in `Column::isIdentifier`.
  std::optional<bool> isIdentifier;
  std::vector<CellText> cellTexts;
  /// Empty, or each row's index into `cellTexts`. Any other code means no text.
  std::vector<uint32_t> cellTextCodes;
};

/// One immutable, typed column. Any cell may be missing. Copies share their cells.
class Column {
 public:
  /// NaN is missing.
  static Column fromNumbers(std::string name, std::vector<double> values, ColumnMetadata metadata = {});
  /// Codes index `categories`; any other code is missing.
  static Column fromCategories(std::string name, std::vector<Category> categories,
                               std::vector<uint32_t> codes, ColumnMetadata metadata = {});

  [[nodiscard]] const std::string& getName() const { return name_; }
  [[nodiscard]] ColumnKind getKind() const { return kind_; }
  [[nodiscard]] bool isNumber() const { return kind_ == ColumnKind::Number; }
  /// A date column is a number column too. Pass its numbers through `formatValue` before reporting them.
  [[nodiscard]] bool isDate() const { return getMetadata().format != NumberFormat::Plain; }
  [[nodiscard]] Detail formatValue(double value) const { return formatNumber(value, getMetadata().format); }
  /// Throws unless the column has this `kind`, and holds dates exactly if `format` is a date format. A column
  /// with no values matches any type.
  void requireType(ColumnKind kind, NumberFormat format) const;
  [[nodiscard]] size_t size() const { return isNumber() ? cells_->numbers.size() : cells_->codes.size(); }
  [[nodiscard]] bool isMissing(size_t row) const {
    return isNumber() ? std::isnan(cells_->numbers[row]) : cells_->codes[row] == cells_->categories.size();
  }
  [[nodiscard]] size_t getMissingCount() const { return cells_->missingCount; }

  [[nodiscard]] std::span<const double> getNumbers() const { return cells_->numbers; }
  /// In order of `sortOrder` and key, so that nothing depends on the order of the rows.
  [[nodiscard]] const std::vector<Category>& getCategories() const { return cells_->categories; }
  /// Each row's index into `getCategories()`; one past the last is missing.
  [[nodiscard]] std::span<const uint32_t> getCodes() const { return cells_->codes; }

  [[nodiscard]] const ColumnMetadata& getMetadata() const { return cells_->metadata; }
  /// The distinct texts, in order of key. After `selectRows`, some may occur in no row.
  [[nodiscard]] const std::vector<CellText>& getCellTexts() const { return getMetadata().cellTexts; }
  /// Empty if there are no texts. Otherwise each row's index into `getCellTexts()`; one past the last is
  /// none.
  [[nodiscard]] std::span<const uint32_t> getCellTextCodes() const { return getMetadata().cellTextCodes; }

  /// The column's distinct values, in order, and each row's index among them (one past the last for missing).
  struct Levels {
    /// As reported to the user: in a number column, a date and a bound such as "65+" are strings.
    std::vector<Detail> values;
    std::vector<uint32_t> codes;
    /// For a number column, the numeric value of each of `values`. "65+" and 65 are two levels with one
    /// number.
    std::vector<double> numbers;
  };
  [[nodiscard]] Levels getLevels() const;

  /// Built on first use and cached, so that retraining does not sort again.
  [[nodiscard]] const Ranking& getRanking() const;
  /// Empty for categories, for dates and for a column with no values.
  [[nodiscard]] std::optional<double> getMean() const;
  /// Whether this column identifies rows instead of describing them: text that is nearly all distinct, or a
  /// row counter.
  [[nodiscard]] bool isIdentifier() const;

  [[nodiscard]] Column selectRows(std::span<const uint32_t> rows) const;

 private:
  struct Cells {
    std::vector<double> numbers;
    std::vector<Category> categories;
    std::vector<uint32_t> codes;
    size_t missingCount = 0;
    std::optional<Ranking> ranking;
    ColumnMetadata metadata;
  };

  Column(std::string name, ColumnKind kind, ColumnMetadata metadata);

  std::string name_;
  ColumnKind kind_;
  std::shared_ptr<Cells> cells_;
};

struct CellTextCount {
  const CellText* text;
  uint32_t rowCount;
};

/// The cell texts that occur in some row. Words are limited to 100, since a column may have a million.
std::vector<CellTextCount> countCellTexts(const Column& column);

}  // namespace biaslab
