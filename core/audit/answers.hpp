#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/audit/groups.hpp"
#include "core/learn/model.hpp"

namespace biaslab {

/// Positive when a number column is at or above a threshold.
struct ScoreCut {
  std::string column;
  /// One threshold for all rows, or one for each group in order.
  std::vector<double> thresholds;
};

/// A conjunction: `kYes` if every requirement is met.
struct Rule {
  std::vector<std::variant<YesNoColumn, ScoreCut>> requirements;
};

/// The source of each row's binary label.
using AnswerSource = std::variant<YesNoColumn, ScoreCut, Rule, const Model*>;

/// Rows with no answer are `kUnknown`, and are counted in a notice with the code `missingNotice`.
Labels readAnswers(const Table& table, const Groups& groups, const AnswerSource& source,
                   const char* missingNotice, std::vector<Message>& notices);

/// Throws an error that names the column if it holds text.
const Column& requireScoreColumn(const Table& table, const std::string& name);

}  // namespace biaslab
