#include "core/prepare/spelling_variants.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "core/table/yes_no_words.hpp"

namespace biaslab {
namespace {

/// Non-ASCII bytes are treated as letters.
bool isLetter(unsigned char byte) { return byte >= 0x80 || std::isalpha(byte) != 0; }

/// Whether one insertion, deletion, substitution or adjacent transposition transforms `first` into `second`.
bool differByOneEdit(std::string_view first, std::string_view second) {
  const size_t prefix = std::ranges::mismatch(first, second).in1 - first.begin();
  first.remove_prefix(prefix);
  second.remove_prefix(prefix);
  while (!first.empty() && !second.empty() && first.back() == second.back()) {
    first.remove_suffix(1);
    second.remove_suffix(1);
  }
  if (first.size() == 2 && second.size() == 2) return first[0] == second[1] && first[1] == second[0];
  return first.size() <= 1 && second.size() <= 1 && std::ranges::all_of(first, isLetter) &&
         std::ranges::all_of(second, isLetter);
}

size_t countRows(const Column& column, const std::string& key) {
  const auto& categories = column.getCategories();
  const size_t code = std::ranges::find(categories, key, &Category::key) - categories.begin();
  return code < categories.size() ? std::ranges::count(column.getCodes(), code) : 0;
}

bool isVariantOf(const Column& column, std::string_view key, const std::string& positiveKey) {
  // On some forms, "x" marks a positive answer.
  if (key == "x") return getYesNoSign(positiveKey) > 0;
  if (!isLetter(positiveKey.front()) || key.front() != positiveKey.front()) return false;
  if (positiveKey.starts_with(key)) return true;
  if (key.starts_with(positiveKey)) {
    const std::string_view suffix = key.substr(positiveKey.size());
    // "A+" and "A-" are distinct grades.
    if (positiveKey.size() > 1 && (!isLetter(suffix.front()) || suffix == "d" || suffix == "ed")) return true;
  }
  // Suffixes for gender and number, as in "Aprobado" and "Aprobada".
  constexpr size_t kMinStemLength = 5;
  const size_t stemLength = std::ranges::mismatch(key, positiveKey).in1 - key.begin();
  const auto isEnding = [](std::string_view ending) {
    return ending.size() <= 2 && std::ranges::all_of(ending, isLetter);
  };
  if (stemLength >= kMinStemLength && !key.contains(' ') && isEnding(key.substr(stemLength)) &&
      isEnding(std::string_view(positiveKey).substr(stemLength)))
    return true;
  // "Grade A" and "Grade B" are one edit apart too, so only a rare value of one word is a typing error.
  constexpr size_t kMinRowsPerTypo = 5;
  return positiveKey.size() >= 3 && !key.contains(' ') && differByOneEdit(key, positiveKey) &&
         countRows(column, std::string(key)) * kMinRowsPerTypo <= countRows(column, positiveKey);
}

}  // namespace

bool isSpellingVariant(const Column& column, const Category& category, std::span<const Category> positive) {
  const auto isSame = [&](const Category& value) {
    return value.key == category.key || areSynonyms(value.key, category.key);
  };
  // With two values, the other one is the negative value.
  if (column.getCategories().size() <= 2 || category.key.empty() || std::ranges::any_of(positive, isSame))
    return false;
  return std::ranges::any_of(positive, [&](const Category& value) {
    return !value.key.empty() && isVariantOf(column, category.key, value.key);
  });
}

bool isMissingWord(const Column& column, const Category& category) {
  constexpr std::string_view kMissingWords =
      "|unknown|not known|not stated|not recorded|not available|no data|no "
      "answer|missing|blank|(blank)|tbc|tbd|nd|n/d|n.d|k.a|unbekannt|inconnu|desconocido|desconhecido|";
  // With two values, this one is the only negative value.
  return column.getCategories().size() > 2 && (kMissingWords.contains('|' + category.key + '|') ||
                                               category.key.find_first_not_of("-.?*–—") == std::string::npos);
}

}  // namespace biaslab
