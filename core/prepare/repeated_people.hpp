#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/labels.hpp"

// Tables in which one person has several rows. Counting each row as a person would understate the sampling
// error.

namespace biaslab {

struct RepeatedPeople {
  std::string column;
  size_t personCount;
};

/// A column that identifies people and repeats in at least a twentieth of the rows. Nearly all rows of each
/// of its values are in one of `groups`, which excludes a job's id. It also has a name such as "id" or
/// "email", or else those rows share their `decision`, which may be empty, or are indexed by another column.
std::optional<RepeatedPeople> findRepeatedPeople(const Table& table, const std::vector<std::string>& groups,
                                                 const std::string& decision);

/// One row for each value of `id`, in the table's order, and every row without one. A person's row is one
/// with a positive decision if there is any, or else one with a negative decision. Further ties are broken by
/// value, so row order has no effect. Throws if a person's rows are in different groups.
std::vector<uint32_t> selectOneRowPerPerson(const Table& table, const std::string& id,
                                            const std::vector<std::string>& groups,
                                            std::span<const Answer> decisions);

}  // namespace biaslab
