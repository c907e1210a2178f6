#include "core/prepare/missing_codes.hpp"

#include <algorithm>
#include <string>

#include "core/prepare/column_names.hpp"

namespace biaslab {
namespace {

/// Nines that end in 6 to 9 (97, 999), or one repeated digit from 6 up (77, 888). 7, 8 and 9 qualify.
bool hasCodeDigits(double number) {
  const double magnitude = std::abs(number);
  if (magnitude != std::floor(magnitude) || magnitude < 7 || magnitude > 1e12) return false;
  const std::string digits = std::to_string(static_cast<int64_t>(magnitude));
  const size_t firstOther = digits.find_first_not_of(digits.front());
  if (firstOther == std::string::npos) return digits.front() >= '6';
  return digits.front() == '9' && firstOther + 1 == digits.size() && digits.back() >= '6';
}

bool isNegativeCode(double number) {
  return number < 0 && (hasCodeDigits(number) || (number >= -9 && number == std::floor(number)));
}

/// Whether `code` is separated from the numbers from `nearestValue` to `farthestValue`: by half their range,
/// or by `share` of it if `code` also occurs more often than `nearestValue`.
bool isSeparated(const Column& column, double code, double nearestValue, double farthestValue, double share) {
  const double gap = std::abs(code - nearestValue);
  const double range = std::abs(nearestValue - farthestValue);
  if (gap > range / 2) return true;
  return gap > range * share && std::ranges::count(column.getNumbers(), code) >
                                    std::ranges::count(column.getNumbers(), nearestValue) + 1;
}

/// The number of missing-value codes at the high end of `levels`.
size_t countHighCodes(const Column& column, std::span<const double> levels) {
  for (size_t count = 1; count + 1 < levels.size(); ++count) {
    const double code = levels[levels.size() - count];
    if (code < 0 || !hasCodeDigits(code)) break;
    const double next = levels[levels.size() - count - 1];
    // On a scale of 1 to 5, a 9 is a code. Among many small counts, it is only the maximum.
    const bool isBeyondScale = levels.size() - count <= 7 && code - next >= 3;
    if (code >= 10 ? isSeparated(column, code, next, levels.front(), 0.1) : isBeyondScale) return count;
  }
  return 0;
}

/// In an amount, a 0 far below the other numbers is a valid value. In a credit score or an age, it is not.
bool hasScoreName(const Column& column) {
  return std::ranges::any_of(splitName(column.getName()), [](const std::string& word) {
    return isListedWord(" score fico credit age ", word);
  });
}

bool isMinimumSeparated(const Column& column, std::span<const double> levels) {
  constexpr size_t kMinLevels = 10;
  return levels.size() > kMinLevels && isSeparated(column, levels[0], levels[1], levels.back(), 0.25);
}

/// The number of missing-value codes at the low end of `levels`.
size_t countLowCodes(std::span<const double> levels) {
  constexpr size_t kMaxNegativeCodes = 3;
  constexpr size_t kMinOrdinaryLevels = 5;
  for (size_t count = 1; count <= kMaxNegativeCodes && count + 1 < levels.size(); ++count) {
    const double code = levels[count - 1];
    if (!isNegativeCode(code)) break;
    const double next = levels[count];
    const double span = levels.back() - next;
    // A few small negative numbers are ordinary on a scale such as -2 to 2, but not below scores of 0 to 100.
    const bool areOnlyNegatives =
        next >= 0 && levels.size() - count >= kMinOrdinaryLevels && (next - code > 1 || span >= 10 * count);
    if (areOnlyNegatives || (hasCodeDigits(code) && next - code > span)) return count;
  }
  return 0;
}

}  // namespace

NumberRange getNumberRange(const Column& column) {
  NumberRange range;
  for (const double number : column.getNumbers()) {
    // Both comparisons are false for NaN.
    range.min = number < range.min ? number : range.min;
    range.max = number > range.max ? number : range.max;
  }
  return range;
}

std::vector<double> findMissingCodes(const Column& column, std::span<const double> retainedValues) {
  if (column.isDate()) return {};
  const NumberRange range = getNumberRange(column);
  const bool mayHaveZeroCode = range.min == 0 && hasScoreName(column);
  if (!hasCodeDigits(range.max) && !isNegativeCode(range.min) && !mayHaveZeroCode) return {};

  const std::vector<double> levels = column.getLevels().numbers;
  // Each end is evaluated without the codes of the other, which would inflate the range.
  const std::span all = levels;
  const size_t highCount = countHighCodes(column, all.subspan(std::ranges::count_if(levels, isNegativeCode)));
  const std::span belowHigh = all.first(all.size() - highCount);
  const size_t lowCount =
      mayHaveZeroCode && isMinimumSeparated(column, belowHigh) ? 1 : countLowCodes(belowHigh);

  std::vector<double> codes;
  for (size_t index = 0; index < levels.size(); ++index) {
    const bool isCode = index < lowCount || index >= levels.size() - highCount;
    if (isCode && !std::ranges::contains(retainedValues, levels[index])) codes.push_back(levels[index]);
  }
  return codes;
}

Column maskNumbers(const Column& column, std::span<const double> maskedValues, bool isNegated) {
  if (!column.isNumber() || column.isDate()) throw Error("scoreNotNumber", {column.getName()});
  std::vector<double> numbers(column.getNumbers().begin(), column.getNumbers().end());
  for (double& number : numbers) {
    if (std::ranges::contains(maskedValues, number)) number = NAN;
    if (isNegated) number = -number;
  }
  return Column::fromNumbers(column.getName(), std::move(numbers),
                             isNegated ? ColumnMetadata{} : column.getMetadata());
}

}  // namespace biaslab
