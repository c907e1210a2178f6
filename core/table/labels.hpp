#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace biaslab {

/// A binary encoding of a column: the listed values mean yes and every other value means no.
struct YesNoColumn {
  std::string column;
  std::vector<Category> positive;
};

/// One row's answer. The first two are usable as indexes.
enum Answer : uint8_t { kNo = 0, kYes = 1, kUnknown = 2 };

struct Labels {
  std::vector<Answer> answers;
  std::vector<Detail> yesValues;
  std::vector<Detail> noValues;
  /// Set when a positive value is not in the column. The caller decides whether that is an error.
  std::optional<Error> absentPositive;
};

Labels readLabels(const Table& table, const YesNoColumn& reading);

/// The same, but throws if a positive value is not in the column.
Labels requireLabels(const Table& table, const YesNoColumn& reading);

/// Adds a notice that lists the values counted as negative, when there is more than one.
void addMergedValuesNotice(std::vector<Message>& notices, const std::string& column, const Labels& labels);

}  // namespace biaslab
