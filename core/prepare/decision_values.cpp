#include "core/prepare/decision_values.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "core/audit/criteria.hpp"
#include "core/audit/impact.hpp"
#include "core/prepare/missing_codes.hpp"
#include "core/prepare/spelling_variants.hpp"
#include "core/table/yes_no_words.hpp"

namespace biaslab {
namespace {

/// A number column with more distinct values lists only those that the rules name.
constexpr size_t kMaxListedNumbers = 40;
constexpr uint32_t kNoValue = UINT32_MAX;

std::optional<double> parseNumber(const std::string& key) {
  char* end = nullptr;
  const double number = std::strtod(key.c_str(), &end);
  return key.empty() || *end != '\0' ? std::nullopt : std::optional(number);
}

bool isPassing(double number, double threshold, CutSide side) {
  if (number == threshold) return side == CutSide::AtLeast || side == CutSide::AtMost;
  return (number > threshold) == (side == CutSide::AtLeast || side == CutSide::Above);
}

/// Whether the numbers that a bound allows lie on both sides of the threshold. "<30" is not assumed to
/// include 0.
bool spansThreshold(const CellText& text, double number, double threshold, CutSide side) {
  const bool isUpperBound = text.kind == CellTextKind::Below || text.kind == CellTextKind::AtMost;
  const bool isInclusive = text.kind == CellTextKind::AtMost || text.kind == CellTextKind::AtLeast;
  const double interiorLimit = isUpperBound ? -INFINITY : INFINITY;
  const double nearestValue = isInclusive ? text.bound : std::nextafter(text.bound, interiorLimit);
  const double farthestValue = isUpperBound && number > 0 ? std::nextafter(0.0, 1.0) : interiorLimit;
  return isPassing(nearestValue, threshold, side) != isPassing(farthestValue, threshold, side);
}

bool isMissingKind(ValueKind kind) { return kind == ValueKind::Blank || kind == ValueKind::MissingText; }

/// The meaning of the first of the rules' lists that has an entry for which `matchesValue` holds.
template <typename Predicate>
std::optional<Meaning> findListedMeaning(const ValueRules& rules, Predicate matchesValue) {
  if (std::ranges::any_of(rules.exclude, matchesValue)) return Meaning::Exclude;
  if (std::ranges::any_of(rules.negative, matchesValue)) return Meaning::Negative;
  if (std::ranges::any_of(rules.positive, matchesValue)) return Meaning::Positive;
  return std::nullopt;
}

std::optional<Meaning> findTextMeaning(const ValueRules& rules, const Category& text) {
  return findListedMeaning(rules,
                           [&](const Category& listedCategory) { return listedCategory.key == text.key; });
}

std::optional<Meaning> findNumberMeaning(const ValueRules& rules, double number) {
  return findListedMeaning(
      rules, [&](const Category& listedCategory) { return parseNumber(listedCategory.key) == number; });
}

/// Appends entries to `values` and assigns the rows to them.
class ValueLister {
 public:
  ValueLister(DecisionValues& result, const Column& column, const ValueRules& rules, const Groups& groups)
      : result_(result), column_(column), rules_(rules), groups_(groups) {}

  void listCategories() {
    const std::vector<Category>& categories = column_.getCategories();
    const bool allowsSynonyms = hasYesNoWords(categories);
    for (const Category& category : categories) {
      std::optional<Meaning> meaning = findTextMeaning(rules_, category);
      if (!meaning && allowsSynonyms) {
        meaning = findListedMeaning(rules_, [&](const Category& listedCategory) {
          return areSynonyms(listedCategory.key, category.key);
        });
      }
      if (!meaning && isMissingWord(column_, category) && hasOrdinaryNegative(allowsSynonyms)) {
        addValue({ValueKind::MissingText, category.label, rules_.missing.value_or(Meaning::Exclude),
                  !rules_.missing});
        continue;
      }
      addValue({ValueKind::Value, category.label, meaning.value_or(Meaning::Negative),
                !meaning && isSpellingVariant(column_, category, rules_.positive)});
    }
    for (size_t row = 0; row < column_.size(); ++row) {
      if (!column_.isMissing(row)) result_.valueOfRow[row] = column_.getCodes()[row];
    }
  }

  void listNumbers() {
    const uint32_t passing = addValue({ValueKind::Passing, std::nullopt, Meaning::Positive});
    const uint32_t failing = addValue({ValueKind::Failing, std::nullopt, Meaning::Negative});
    const std::vector<double> listedNumbers = addListedNumbers();
    for (size_t row = 0; row < column_.size(); ++row) {
      if (column_.isMissing(row)) continue;
      const double number = column_.getNumbers()[row];
      const auto entry = std::ranges::lower_bound(listedNumbers, number);
      if (entry != listedNumbers.end() && *entry == number) {
        result_.valueOfRow[row] = failing + 1 + (entry - listedNumbers.begin());
      } else {
        result_.valueOfRow[row] =
            hasCut() && isPassing(number, getThreshold(row), rules_.side) ? passing : failing;
      }
    }
  }

  /// Called after the ordinary values, since a bound that needs an entry of its own replaces its number's.
  void listTextsAndBlanks() {
    const std::vector<CellText>& texts = column_.getCellTexts();
    const auto first = static_cast<uint32_t>(result_.values.size());
    std::vector<bool> isListed;
    for (const CellText& text : texts) {
      const std::optional<Meaning> meaning = findTextMeaning(rules_, text.text);
      isListed.push_back(meaning.has_value());
      const ValueKind kind = getKind(text);
      const std::optional<Meaning> resolvedMeaning =
          meaning || kind == ValueKind::Bound ? meaning : rules_.missing;
      addValue({kind, text.text.label, resolvedMeaning.value_or(Meaning::Exclude),
                !resolvedMeaning && kind != ValueKind::Declared});
    }
    const uint32_t blank = addValue(
        {ValueKind::Blank, std::nullopt, rules_.missing.value_or(Meaning::Exclude), !rules_.missing});

    for (size_t row = 0; row < column_.size(); ++row) {
      const size_t code = texts.empty() ? 0 : column_.getCellTextCodes()[row];
      if (column_.isMissing(row)) {
        result_.valueOfRow[row] = code < texts.size() ? first + code : blank;
      } else if (code < texts.size() &&
                 (isListed[code] || (hasCut() && spansThreshold(texts[code], column_.getNumbers()[row],
                                                                getThreshold(row), rules_.side)))) {
        result_.valueOfRow[row] = first + code;
      }
    }
  }

 private:
  static ValueKind getKind(const CellText& text) {
    if (text.kind == CellTextKind::Declared) return ValueKind::Declared;
    return text.isBound() ? ValueKind::Bound : ValueKind::MissingText;
  }

  /// Whether some category is neither positive nor a missing-value word.
  [[nodiscard]] bool hasOrdinaryNegative(bool allowsSynonyms) const {
    return std::ranges::any_of(column_.getCategories(), [&](const Category& category) {
      return !isMissingWord(column_, category) &&
             std::ranges::none_of(rules_.positive, [&](const Category& positive) {
               return positive.key == category.key ||
                      (allowsSynonyms && areSynonyms(positive.key, category.key));
             });
    });
  }

  [[nodiscard]] bool hasCut() const { return !rules_.thresholds.empty(); }

  [[nodiscard]] double getThreshold(size_t row) const {
    return rules_.thresholds[rules_.thresholds.size() == 1 ? 0 : groups_.groupOfRow[row]];
  }

  uint32_t addValue(DecisionValue value) {
    result_.values.push_back(std::move(value));
    return result_.values.size() - 1;
  }

  /// Adds the numbers that get a separate entry, and returns them in ascending order.
  std::vector<double> addListedNumbers() {
    const std::vector<double> codes = findMissingCodes(column_, rules_.keep);
    std::vector<double> numbers = codes;
    for (const auto* list : {&rules_.positive, &rules_.negative, &rules_.exclude}) {
      for (const Category& value : *list) {
        if (const std::optional<double> number = parseNumber(value.key)) numbers.push_back(*number);
      }
    }
    if (!hasCut()) {
      const std::vector<double> levels = column_.getLevels().numbers;
      if (levels.size() <= kMaxListedNumbers) numbers.insert(numbers.end(), levels.begin(), levels.end());
    }
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());

    for (const double number : numbers) {
      const std::optional<Meaning> meaning = findNumberMeaning(rules_, number);
      const bool isCode = std::ranges::contains(codes, number);
      addValue({isCode ? ValueKind::MissingCode : ValueKind::Value, column_.formatValue(number),
                meaning.value_or(isCode ? Meaning::Exclude : Meaning::Negative), isCode && !meaning});
    }
    return numbers;
  }

  DecisionValues& result_;
  const Column& column_;
  const ValueRules& rules_;
  const Groups& groups_;
};

void removeUnusedValues(DecisionValues& decision, bool hasCut) {
  std::vector<uint32_t> newIndex(decision.values.size(), kNoValue);
  for (const uint32_t index : decision.valueOfRow) newIndex[index] = 0;
  std::vector<DecisionValue> used;
  for (size_t index = 0; index < newIndex.size(); ++index) {
    const ValueKind kind = decision.values[index].kind;
    const bool isSide = hasCut && (kind == ValueKind::Passing || kind == ValueKind::Failing);
    if (newIndex[index] == kNoValue && !isSide) continue;
    newIndex[index] = used.size();
    used.push_back(std::move(decision.values[index]));
  }
  for (uint32_t& index : decision.valueOfRow) index = newIndex[index];
  decision.values = std::move(used);
}

bool containsValue(const Column& column, const Category& value) {
  const auto hasKey = [&](const Category& category) { return category.key == value.key; };
  if (std::ranges::any_of(column.getCellTexts(), hasKey, &CellText::text)) return true;
  if (!column.isNumber()) return std::ranges::any_of(column.getCategories(), hasKey);
  const std::optional<double> number = parseNumber(value.key);
  return number && std::ranges::contains(column.getNumbers(), *number);
}

/// Each group's decisions, with the ambiguous cells that have no value read as `blankAnswer`.
std::vector<Confusion> countDecisions(const DecisionValues& decision, const Groups& groups,
                                      const RowWeights& rowWeights, Answer blankAnswer) {
  std::vector<Answer> answers;
  answers.reserve(decision.valueOfRow.size());
  for (const uint32_t index : decision.valueOfRow) {
    const DecisionValue& value = decision.values[index];
    if (value.isAmbiguous && isMissingKind(value.kind)) {
      answers.push_back(blankAnswer);
    } else {
      answers.push_back(value.meaning == Meaning::Exclude
                            ? kUnknown
                            : static_cast<Answer>(value.meaning == Meaning::Positive));
    }
  }
  return countConfusion(groups, answers, {}, rowWeights);
}

/// The verdicts on selection, at the default tolerance and impact threshold.
std::vector<Finding> listFindings(const std::vector<Confusion>& counts) {
  std::vector findings{CriterionCheck(counts, FairnessCriterion::Independence, 0.05).finding};
  for (const Answer favourable : {kYes, kNo}) {
    std::vector<Rate> rates;
    rates.reserve(counts.size());
    for (const Confusion& group : counts) rates.push_back(group.getDecisionRate(favourable));
    const ImpactCheck impact(rates, kFourFifths);
    for (const ImpactCheck::Group& group : impact.groups) findings.push_back(group.finding);
  }
  return findings;
}

bool doBlanksChangeResult(const DecisionValues& decision, const Groups& groups,
                          const RowWeights& rowWeights) {
  constexpr double kMinMaterialShift = 0.01;
  const std::vector<Confusion> excluded = countDecisions(decision, groups, rowWeights, kUnknown);
  const std::vector<Confusion> negative = countDecisions(decision, groups, rowWeights, kNo);
  for (size_t group = 0; group < excluded.size(); ++group) {
    const auto getRate = [&](const std::vector<Confusion>& counts) {
      return counts[group].getDecisionRate(kYes).getShare().value_or(-1);
    };
    if (std::abs(getRate(excluded) - getRate(negative)) >= kMinMaterialShift) return true;
  }
  return listFindings(excluded) != listFindings(negative);
}

}  // namespace

DecisionValues::DecisionValues(const Table& table, const ValueRules& rules, const Groups& groups,
                               const RowWeights& rowWeights)
    : valueOfRow(table.getRowCount()) {
  const Column& column = table.getColumn(rules.column);
  const bool hasCut = !rules.thresholds.empty();
  if (hasCut && (!column.isNumber() || column.isDate())) throw Error("scoreNotNumber", {column.getName()});
  if (rules.thresholds.size() > 1 && rules.thresholds.size() != groups.values.size())
    throw Error("badThresholds", {1.0 * groups.values.size()});

  ValueLister lister(*this, column, rules, groups);
  if (column.isNumber()) {
    lister.listNumbers();
  } else {
    lister.listCategories();
  }
  lister.listTextsAndBlanks();
  removeUnusedValues(*this, hasCut);
  for (size_t row = 0; row < table.getRowCount(); ++row)
    values[valueOfRow[row]].personCount += rowWeights[row].rowCount;
  for (DecisionValue& value : values) value.isAmbiguous = value.isAmbiguous && value.personCount > 0;

  for (const auto* list : {&rules.negative, &rules.exclude}) {
    for (const Category& value : *list) {
      if (!containsValue(column, value)) absentLabels.push_back(value.label);
    }
  }
}

Column DecisionValues::toColumn(std::string name, std::vector<Category> labels) const {
  if (labels.size() != values.size()) throw Error("badRequest", {"labels needs one entry for each value"});
  std::vector<Category> positiveLabels;
  for (size_t index = 0; index < values.size(); ++index) {
    if (values[index].meaning == Meaning::Positive) positiveLabels.push_back(labels[index]);
  }

  std::vector<Category> categories;
  ColumnMetadata metadata{.isIdentifier = false};
  std::vector<uint32_t> categoryOfValue(values.size(), kNoValue);
  std::vector<uint32_t> textOfValue(values.size(), kNoValue);
  for (size_t index = 0; index < values.size(); ++index) {
    Category& label = labels[index];
    if (values[index].meaning == Meaning::Exclude) {
      if (values[index].kind == ValueKind::Blank) continue;
      textOfValue[index] = metadata.cellTexts.size();
      metadata.cellTexts.push_back({std::move(label), CellTextKind::Declared, NAN, 0});
      continue;
    }
    // A negative value must not match a positive value again, by its key or as a synonym.
    const auto matchesLabel = [&](const Category& positive) {
      return positive.key == label.key || areSynonyms(positive.key, label.key);
    };
    if (values[index].meaning == Meaning::Negative && std::ranges::any_of(positiveLabels, matchesLabel))
      label.key += " (negative)";
    categoryOfValue[index] = std::ranges::find(categories, label.key, &Category::key) - categories.begin();
    if (categoryOfValue[index] == categories.size()) categories.push_back(std::move(label));
  }

  const auto mapRows = [&](const std::vector<uint32_t>& codeOfValue) {
    return valueOfRow | std::views::transform([&](uint32_t index) { return codeOfValue[index]; }) |
           std::ranges::to<std::vector>();
  };
  if (!metadata.cellTexts.empty()) metadata.cellTextCodes = mapRows(textOfValue);
  return Column::fromCategories(std::move(name), std::move(categories), mapRows(categoryOfValue),
                                std::move(metadata));
}

bool needsValueInspection(const Column& column, const ValueRules& rules) {
  if (column.getMissingCount() > 0 || !column.getCellTexts().empty()) return true;
  if (!rules.negative.empty() || !rules.exclude.empty() || rules.side != CutSide::AtLeast) return true;
  if (column.isNumber()) return !findMissingCodes(column, rules.keep).empty();
  return std::ranges::any_of(column.getCategories(), [&](const Category& category) {
    return isSpellingVariant(column, category, rules.positive) || isMissingWord(column, category);
  });
}

void resolveImmaterialBlanks(DecisionValues& decision, const Groups* groups, const RowWeights& rowWeights) {
  const auto isAmbiguousBlank = [](const DecisionValue& value) {
    return value.isAmbiguous && isMissingKind(value.kind);
  };
  const auto isNegative = [](const DecisionValue& value) {
    return value.meaning == Meaning::Negative && value.personCount > 0;
  };
  if (std::ranges::none_of(decision.values, isAmbiguousBlank) ||
      std::ranges::none_of(decision.values, isNegative))
    return;
  if (groups != nullptr && doBlanksChangeResult(decision, *groups, rowWeights)) return;
  for (DecisionValue& value : decision.values) {
    if (isAmbiguousBlank(value)) value.isAmbiguous = false;
  }
}

}  // namespace biaslab
