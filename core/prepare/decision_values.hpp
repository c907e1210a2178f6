#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/audit/groups.hpp"
#include "core/audit/row_weights.hpp"

// Assigns every value of a decision or outcome column, blank included, to positive, negative or excluded.

namespace biaslab {

enum class Meaning : uint8_t { Positive, Negative, Exclude };

/// Which numbers are positive, relative to the threshold.
enum class CutSide : uint8_t { AtLeast, Above, AtMost, Below };

/// What the user has said about a column's values. A listed value overrides every default.
struct ValueRules {
  std::string column;
  std::vector<Category> positive;
  std::vector<Category> negative;
  /// Values whose rows are left out, such as "withdrew".
  std::vector<Category> exclude;
  /// Numbers such as 999 that look like codes for missing, but are real.
  std::vector<double> keep;
  /// None, one for all rows, or one for each group.
  std::vector<double> thresholds;
  /// Which numbers are a yes.
  CutSide side = CutSide::AtLeast;
  /// What a blank means, and a word or a dash in a number column.
  std::optional<Meaning> missing;
};

enum class ValueKind : uint8_t {
  /// A category, or one number.
  Value,
  /// All numbers on the positive side of the threshold.
  Passing,
  /// All other numbers.
  Failing,
  Blank,
  /// Text that the reader parsed as missing: a marker such as "NA", or a word in a number column.
  MissingText,
  /// Text that the `missing` reading option named.
  Declared,
  /// A bound such as "<30" whose range contains the threshold.
  Bound,
  /// A number such as 999 that is separated from the other values.
  MissingCode,
};

struct DecisionValue {
  ValueKind kind;
  /// Empty for `Passing`, `Failing` and `Blank`.
  std::optional<Detail> value;
  Meaning meaning;
  /// Whether `meaning` is a default that the user must confirm before any statistic is shown.
  bool isAmbiguous = false;
  double personCount = 0;
};

struct DecisionValues {
  DecisionValues(const Table& table, const ValueRules& rules, const Groups& groups,
                 const RowWeights& rowWeights);

  /// `labels` has one entry for each of `values`. Excluded rows are missing, and keep their value as a cell
  /// text.
  [[nodiscard]] Column toColumn(std::string name, std::vector<Category> labels) const;

  /// In the column's order, then blanks. Entries that no row has are kept only for `Passing` and `Failing`.
  std::vector<DecisionValue> values;
  std::vector<uint32_t> valueOfRow;
  /// Values that `rules` exclude or mark as negative, and that the column does not contain.
  std::vector<std::string> absentLabels;
};

/// Whether `DecisionValues` could detect anything that a plain reading does not. Much faster than
/// constructing it.
bool needsValueInspection(const Column& column, const ValueRules& rules);

/// Clears `isAmbiguous` on cells with no value, unless counting them as negative would change the result: no
/// other value is negative, a group's rate changes by a percentage point or more, or a verdict changes.
/// Without `groups`, as for a true outcome, only the first applies.
void resolveImmaterialBlanks(DecisionValues& decision, const Groups* groups, const RowWeights& rowWeights);

}  // namespace biaslab
