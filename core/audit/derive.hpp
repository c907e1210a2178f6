#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/audit/groups.hpp"
#include "core/table/labels.hpp"

// Derived columns and tables.

namespace biaslab {

/// A category column in which each row with index `i` has `labels[i]`. Labels that share a key become one
/// value, and an index past the last is missing.
Column labelRows(std::string name, const std::vector<Category>& labels, std::vector<uint32_t> indexOfRow);

/// Each cut is the lowest value of a band, so there is one more label than there are cuts.
Column bandNumbers(const Column& column, std::string name, std::span<const double> cuts,
                   const std::vector<Category>& labels);

/// Values that occur in fewer than `minRowCount` rows are replaced by `pooled`.
Column poolRareValues(const Column& column, size_t minRowCount, const Category& pooled);

Column maskRows(const Column& column, const std::vector<bool>& isMasked);

/// Values of the column that cut it into up to `bandCount` bands of about equal size. None is empty.
std::vector<double> computeQuantileCuts(const Column& column, uint32_t bandCount);

std::vector<uint32_t> countGroupRows(const Groups& groups);

/// `table` with a column `name` that labels each combination of `columns`. `labelOfGroup` has an index into
/// `labels` for each of their `Groups`. The labels keep their order if any of `columns` is ordered.
Table labelGroups(const Table& table, const std::vector<std::string>& columns, const std::string& name,
                  std::vector<Category> labels, const std::vector<double>& labelOfGroup);

/// Applies `poolRareValues` with `kMinNamedCount` to each of `columns` that holds categories or dates.
Table poolRareCategories(Table table, const std::vector<std::string>& columns, const Category& pooled);

Table selectPositiveRows(const Table& table, const YesNoColumn& reading);

}  // namespace biaslab
