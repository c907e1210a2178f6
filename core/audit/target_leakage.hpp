#pragma once

#include <string>
#include <vector>

#include "core/table/labels.hpp"

namespace biaslab {

/// A column that leaks the target, as "amount paid" leaks "approved".
struct LeakingColumn {
  std::string column;
  /// The mean of sensitivity and specificity on held-out rows.
  double balancedAccuracy;
};

/// Tests each column except identifiers by two-fold cross-validation of a depth-2 tree with balanced class
/// weights. A column is also reported if it is present for one class only, as a reason for refusal is. The
/// result is empty with fewer than five rows per class.
std::vector<LeakingColumn> findTargetLeakage(const Table& table, const YesNoColumn& answer, uint32_t seed);

/// The names of the columns other than `answerColumn` that identify rows.
std::vector<std::string> listIdentifierColumns(const Table& table, const std::string& answerColumn);

}  // namespace biaslab
