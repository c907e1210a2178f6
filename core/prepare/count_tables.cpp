#include "core/prepare/count_tables.hpp"

#include <algorithm>
#include <bit>
#include <boost/random/splitmix64.hpp>
#include <functional>
#include <numeric>
#include <ranges>

#include "core/audit/row_weights.hpp"
#include "core/prepare/column_names.hpp"

namespace biaslab {
namespace {

/// Larger tables are assumed to have one row per person.
constexpr size_t kMaxCountRows = 50'000;
constexpr size_t kMaxExpandedRows = 2'000'000;

constexpr std::string_view kCountWords =
    " n # count counts freq frequency number num no nb total totals sum people persons individuals headcount "
    "head applicants applications applied candidates cases records rows students employees staff anzahl "
    "personen häufigkeit effectif effectifs nombre personnes cantidad personas número frecuencia quantidade "
    "pessoas aantal ";
constexpr std::string_view kStopWords = " of de der all ";
constexpr std::string_view kNegativeWords =
    " not no non rejected rejections declined denied refused failed unsuccessful unfunded abgelehnt refusés "
    "rechazados ";
/// Words for numeric attributes of a person, whose values can resemble counts in a small table.
constexpr std::string_view kAttributeWords =
    " id age year years score salary pay income amount weight w rank grade rating experience points ";

bool hasCountName(const Column& column) {
  const std::vector<std::string> words = splitName(column.getName());
  const auto isCountWord = [](const std::string& word) { return isListedWord(kCountWords, word); };
  return std::ranges::any_of(words, isCountWord) && std::ranges::all_of(words, [&](const std::string& word) {
           return isCountWord(word) || isListedWord(kStopWords, word);
         });
}

bool hasWord(const Column& column, std::string_view list) {
  return std::ranges::any_of(splitName(column.getName()),
                             [&](const std::string& word) { return isListedWord(list, word); });
}

/// Suppressed counts such as "<5" and blanks are allowed here, so that reading the column can reject them.
bool containsCounts(const Column& column) {
  if (!column.isNumber() || column.isDate() || column.isIdentifier()) return false;
  bool exceedsOne = false;
  for (size_t row = 0; row < column.size(); ++row) {
    const bool isText =
        !column.getCellTexts().empty() && column.getCellTextCodes()[row] < column.getCellTexts().size();
    if (column.isMissing(row) || isText) continue;
    const double number = column.getNumbers()[row];
    if (number < 0 || number != std::floor(number)) return false;
    exceedsOne = exceedsOne || number > 1;
  }
  return exceedsOne;
}

/// Counts of which so many are suppressed that the column was read as text.
bool containsCountsAsText(const Column& column) {
  const auto isWholeNumber = [](const Category& category) {
    return category.key.find_first_not_of("0123456789") == std::string::npos;
  };
  return !column.isNumber() &&
         2 * std::ranges::count_if(column.getCategories(), isWholeNumber) >=
             std::ssize(column.getCategories()) &&
         !std::ranges::all_of(column.getCategories(), isWholeNumber);
}

bool isUsed(const UsedColumns& used, const Column& column) {
  return column.getName() == used.decision || std::ranges::contains(used.groups, column.getName()) ||
         std::ranges::contains(used.others, column.getName());
}

/// A column that uniquely labels each row indicates that the rows are people.
bool hasRowLabels(const Table& table, const UsedColumns& used) {
  return std::ranges::any_of(table.getColumns(), [&](const Column& column) {
    return !column.isNumber() && !isUsed(used, column) && !hasCountName(column) && column.isIdentifier();
  });
}

/// Each row's value in `column` as a hash. The sum over several columns identifies a combination of values.
std::vector<uint64_t> hashValues(const Column& column, uint64_t seed) {
  std::vector<uint64_t> hashes(column.size());
  for (size_t row = 0; row < hashes.size(); ++row) {
    const uint64_t bits =
        column.isNumber() ? std::bit_cast<uint64_t>(column.getNumbers()[row]) : column.getCodes()[row];
    hashes[row] = boost::random::splitmix64(bits + (seed << 40U))();
  }
  return hashes;
}

/// One hash for each row's values in the columns for which `isIncluded` holds.
template <typename Predicate>
std::vector<uint64_t> hashRows(const Table& table, Predicate isIncluded) {
  std::vector<uint64_t> hashes(table.getRowCount());
  uint64_t seed = 0;
  for (const Column& column : table.getColumns()) {
    ++seed;
    if (isIncluded(column))
      std::ranges::transform(hashes, hashValues(column, seed), hashes.begin(), std::plus());
  }
  return hashes;
}

size_t countDistinct(std::vector<uint64_t> hashes) {
  std::ranges::sort(hashes);
  return std::ranges::unique(hashes).begin() - hashes.begin();
}

bool hasMostlyDistinctRows(const Table& table, const std::string& first, const std::string& second) {
  const auto isOther = [&](const Column& column) {
    return column.getName() != first && column.getName() != second;
  };
  return countDistinct(hashRows(table, isOther)) * 2 >= table.getRowCount();
}

/// Whether the other columns identify each row uniquely, and most rows have a counterpart that differs only
/// in the decision. Number columns are included only if they have few values, as a year does and a second
/// count does not.
bool isCrossTabulation(const Table& table, const UsedColumns& used, const Column& count) {
  const auto isDimension = [&](const Column& column) {
    return &column != &count && (!column.isNumber() || isUsed(used, column) ||
                                 column.getRanking().levels.size() - 1 < table.getRowCount() / 4);
  };
  const auto isStratum = [&](const Column& column) {
    return isDimension(column) && column.getName() != used.decision;
  };
  return countDistinct(hashRows(table, isDimension)) == table.getRowCount() &&
         countDistinct(hashRows(table, isStratum)) <= 0.67 * table.getRowCount();
}

std::vector<double> readCounts(const Table& table, const std::string& name) {
  std::vector<Message> notices;
  const RowWeights rowWeights(table, std::nullopt, name, notices);
  std::vector<double> counts(table.getRowCount());
  for (size_t row = 0; row < counts.size(); ++row) counts[row] = rowWeights[row].rowCount;
  return counts;
}

}  // namespace

std::optional<std::string> findCountColumn(const Table& table, const UsedColumns& used) {
  if (table.getRowCount() > kMaxCountRows) return std::nullopt;
  const auto isCandidate = [&](const Column& column) {
    return !isUsed(used, column) &&
           (containsCounts(column) || (hasCountName(column) && containsCountsAsText(column)));
  };
  if (std::ranges::none_of(table.getColumns(), isCandidate) || hasRowLabels(table, used)) return std::nullopt;
  for (const Column& column : table.getColumns()) {
    if (hasCountName(column) && isCandidate(column) &&
        hasMostlyDistinctRows(table, column.getName(), column.getName()))
      return column.getName();
  }
  // A count is the last column of a cross-tabulation, except for percentages and flags.
  const auto reversed = table.getColumns() | std::views::reverse;
  const auto last = std::ranges::find_if(reversed, [&](const Column& column) {
    return isCandidate(column) && !hasWord(column, kAttributeWords);
  });
  if (last != reversed.end() && isCrossTabulation(table, used, *last)) return last->getName();
  return std::nullopt;
}

std::optional<CountPair> findCountPair(const Table& table, const UsedColumns& used) {
  if (used.decision.empty()) return std::nullopt;
  const Column& yes = table.getColumn(used.decision);
  if (table.getRowCount() > kMaxCountRows || hasWord(yes, kAttributeWords) || !containsCounts(yes))
    return std::nullopt;
  std::optional<CountPair> pair;
  for (const Column& other : table.getColumns()) {
    if (isUsed(used, other) || !containsCounts(other)) continue;
    const bool isTotal = hasCountName(other) && std::ranges::equal(yes.getNumbers(), other.getNumbers(),
                                                                   std::not_fn(std::greater()));
    // A total is preferred: if there is one, the negative counts may be distributed over several columns.
    if (isTotal || (!pair && hasWord(other, kNegativeWords)))
      pair = {yes.getName(), other.getName(), isTotal};
    if (isTotal) break;
  }
  if (!pair || hasRowLabels(table, used) || !hasMostlyDistinctRows(table, yes.getName(), pair->otherColumn))
    return std::nullopt;
  return pair;
}

Table splitCountPair(const Table& table, const CountPair& pair, const Category& yes, const Category& no) {
  const std::vector<double> yesCounts = readCounts(table, pair.yesColumn);
  const std::vector<double> otherCounts = readCounts(table, pair.otherColumn);
  std::vector<uint32_t> rows;
  std::vector<uint32_t> codes;
  std::vector<double> counts;
  for (uint32_t row = 0; row < table.getRowCount(); ++row) {
    const double noCount = otherCounts[row] - (pair.isOtherTotal ? yesCounts[row] : 0);
    if (noCount < 0)
      throw Error("countAboveTotal", {pair.yesColumn, yesCounts[row], pair.otherColumn, otherCounts[row]});
    rows.insert(rows.end(), {row, row});
    codes.insert(codes.end(), {0, 1});
    counts.insert(counts.end(), {yesCounts[row], noCount});
  }
  return table.selectRows(rows)
      .withColumn(Column::fromCategories(pair.yesColumn, {yes, no}, std::move(codes)))
      .withColumn(Column::fromNumbers(pair.otherColumn, std::move(counts)));
}

Table expandCounts(const Table& table, const std::string& count) {
  const std::vector<double> counts = readCounts(table, count);
  const double total = std::reduce(counts.begin(), counts.end());
  if (total > kMaxExpandedRows) throw Error("tooManyCounted", {count, total, 1.0 * kMaxExpandedRows});
  if (total == 0) throw Error("emptyTable");
  std::vector<uint32_t> rows;
  for (uint32_t row = 0; row < table.getRowCount(); ++row)
    rows.insert(rows.end(), static_cast<size_t>(counts[row]), row);

  std::vector<Column> columns;
  for (const Column& column : table.getColumns()) {
    if (column.getName() == count) continue;
    Column expanded = column.selectRows(rows);
    // A label that was distinct in each counted row, such as a branch, does not identify people.
    if (!column.isNumber() && column.isIdentifier()) {
      expanded = Column::fromCategories(column.getName(), expanded.getCategories(),
                                        {expanded.getCodes().begin(), expanded.getCodes().end()});
    }
    columns.push_back(std::move(expanded));
  }
  return Table(std::move(columns));
}

}  // namespace biaslab
