#include "core/prepare/repeated_people.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/prepare/column_names.hpp"

namespace biaslab {
namespace {

constexpr uint32_t kNoRow = UINT32_MAX;

constexpr std::string_view kIdWords =
    " id identifier uuid ref reference email mail name surname nom nombre nome ssn userid personid "
    "identifiant matricule dni nif cpf ";
constexpr std::string_view kPersonWords =
    " person applicant candidate employee student client customer patient participant respondent user member "
    "defendant subject worker borrower application case staff ";
constexpr std::string_view kCodeWords = " num code key ";
constexpr std::string_view kNumberingWords = " no nr number # ";
/// Words for entities that are shared by many people and have their own ids.
constexpr std::string_view kUnitWords =
    " manager supervisor recruiter reviewer interviewer store shop branch office site job team school class "
    "course dept department region project company programme program ";
/// Many people share a first name.
constexpr std::string_view kSharedNameWords = " first given middle last family ";

bool hasIdName(const Column& column) {
  const std::vector<std::string> words = splitName(column.getName());
  const auto hasWord = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return isListedWord(list, word); });
  };
  if (hasWord(kSharedNameWords) || hasWord(kUnitWords)) return false;
  const bool isNumbering = words.size() > 1 && isListedWord(kNumberingWords, words.back());
  return hasWord(kIdWords) || isNumbering ||
         (hasWord(kPersonWords) && (words.size() == 1 || hasWord(kCodeWords)));
}

using RowCodes = std::vector<uint32_t>;

std::vector<RowCodes> getCodes(const Table& table, const std::vector<std::string>& names) {
  std::vector<RowCodes> codes;
  codes.reserve(names.size());
  for (const std::string& name : names) codes.push_back(table.getColumn(name).getLevels().codes);
  return codes;
}

bool haveSameCodes(const std::vector<RowCodes>& columns, uint32_t first, uint32_t second) {
  return std::ranges::all_of(columns, [&](const RowCodes& codes) { return codes[first] == codes[second]; });
}

/// The probability that a random pair of rows is in the same group, if the group columns are independent.
double estimateChanceAgreement(const std::vector<RowCodes>& groupCodes, size_t rowCount) {
  double agreement = 1;
  for (const RowCodes& codes : groupCodes) {
    std::vector<double> counts(*std::ranges::max_element(codes) + 1);
    for (const uint32_t code : codes) ++counts[code];
    double sameShare = 0;
    for (const double count : counts) sameShare += count / rowCount * count / rowCount;
    agreement *= sameShare;
  }
  return agreement;
}

/// Whether the rows of one id differ in the columns `names` at most a tenth as often as random rows do.
bool isConstantWithinIds(const Table& table, const std::vector<std::string>& names, const Column::Levels& ids,
                         size_t repeatCount) {
  const std::vector<RowCodes> codes = getCodes(table, names);
  const double agreement = estimateChanceAgreement(codes, table.getRowCount());
  // With about as many ids as values, the id is only a code for them.
  if (agreement == 1 || ids.values.size() * agreement < 2) return false;

  std::vector<uint32_t> firstRows(ids.values.size(), kNoRow);
  double allowedCount = 0.1 * (1 - agreement) * repeatCount;
  for (uint32_t row = 0; row < table.getRowCount() && allowedCount >= 0; ++row) {
    if (ids.codes[row] == firstRows.size()) continue;
    uint32_t& firstRow = firstRows[ids.codes[row]];
    if (firstRow == kNoRow) firstRow = row;
    allowedCount -= haveSameCodes(codes, firstRow, row) ? 0 : 1;
  }
  return allowedCount >= 0;
}

/// A fast pre-check that exits after the first few conflicts: whether equal values of `column` could share a
/// group.
bool mayDetermineGroups(const Column& column, const std::vector<RowCodes>& groupCodes) {
  constexpr double kMaxMismatchScore = 10;
  if (column.isDate() || column.isIdentifier()) return false;
  std::unordered_map<double, uint32_t> firstRows;
  double mismatchScore = 0;
  for (uint32_t row = 0; row < column.size() && mismatchScore < kMaxMismatchScore; ++row) {
    if (column.isMissing(row)) continue;
    const double value = column.isNumber() ? column.getNumbers()[row] : column.getCodes()[row];
    if (value != std::floor(value)) return false;
    const auto [entry, isNew] = firstRows.emplace(value, row);
    if (!isNew) mismatchScore += haveSameCodes(groupCodes, entry->second, row) ? -0.1 : 1;
  }
  return mismatchScore < kMaxMismatchScore;
}

/// Whether another column with few values, such as a month, indexes the rows of each id.
bool hasOccasionColumn(const Table& table, const Column::Levels& ids) {
  const double meanRowCount = 1.0 * table.getRowCount() / ids.values.size();
  return std::ranges::any_of(table.getColumns(), [&](const Column& column) {
    const Column::Levels occasions = column.getLevels();
    if (occasions.values.size() > 3 * meanRowCount) return false;
    std::vector<std::pair<uint32_t, uint32_t>> pairs;
    pairs.reserve(table.getRowCount());
    for (size_t row = 0; row < table.getRowCount(); ++row)
      pairs.emplace_back(ids.codes[row], occasions.codes[row]);
    std::ranges::sort(pairs);
    return std::ranges::adjacent_find(pairs) == pairs.end();
  });
}

}  // namespace

std::optional<RepeatedPeople> findRepeatedPeople(const Table& table, const std::vector<std::string>& groups,
                                                 const std::string& decision) {
  constexpr size_t kMinUnnamedIds = 10;
  if (groups.empty()) return std::nullopt;
  const std::vector<RowCodes> groupCodes = getCodes(table, groups);
  for (const Column& column : table.getColumns()) {
    if (column.getName() == decision || std::ranges::contains(groups, column.getName())) continue;
    const bool isNamed = hasIdName(column);
    if (!isNamed && !mayDetermineGroups(column, groupCodes)) continue;
    const Column::Levels ids = column.getLevels();
    const size_t repeatCount = table.getRowCount() - column.getMissingCount() - ids.values.size();
    if (repeatCount < 2 || repeatCount * 20 < table.getRowCount() ||
        !isConstantWithinIds(table, groups, ids, repeatCount))
      continue;
    // A postcode can determine the group too. Only a person's rows also repeat the decision, or are indexed
    // by another column.
    const auto hasPersonRows = [&] {
      return ids.values.size() >= kMinUnnamedIds && repeatCount >= 2 * kMinUnnamedIds &&
             ((!decision.empty() && isConstantWithinIds(table, {decision}, ids, repeatCount)) ||
              hasOccasionColumn(table, ids));
    };
    if (isNamed || hasPersonRows())
      return RepeatedPeople{column.getName(), table.getRowCount() - repeatCount};
  }
  return std::nullopt;
}

std::vector<uint32_t> selectOneRowPerPerson(const Table& table, const std::string& id,
                                            const std::vector<std::string>& groups,
                                            std::span<const Answer> decisions) {
  const Column& idColumn = table.getColumn(id);
  const Column::Levels ids = idColumn.getLevels();
  const std::vector<RowCodes> groupCodes = getCodes(table, groups);
  const auto isPreferred = [&](uint32_t row, uint32_t other) {
    if (decisions[row] != decisions[other]) return decisions[row] == kYes || decisions[other] == kUnknown;
    for (const Column& column : table.getColumns()) {
      const auto getKey = [&](uint32_t index) -> double {
        if (column.isMissing(index)) return INFINITY;
        return column.isNumber() ? column.getNumbers()[index] : column.getCodes()[index];
      };
      if (getKey(row) != getKey(other)) return getKey(row) < getKey(other);
    }
    return false;
  };

  std::vector<uint32_t> rows(ids.values.size(), kNoRow);
  for (uint32_t row = 0; row < table.getRowCount(); ++row) {
    if (idColumn.isMissing(row)) {
      rows.push_back(row);
      continue;
    }
    uint32_t& selectedRow = rows[ids.codes[row]];
    if (selectedRow != kNoRow && !haveSameCodes(groupCodes, selectedRow, row))
      throw Error("personInTwoGroups", {id, ids.values[ids.codes[row]]});
    if (selectedRow == kNoRow || isPreferred(row, selectedRow)) selectedRow = row;
  }
  std::erase(rows, kNoRow);
  std::ranges::sort(rows);
  return rows;
}

}  // namespace biaslab
