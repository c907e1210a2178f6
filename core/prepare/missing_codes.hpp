#pragma once

#include <span>
#include <vector>

#include "core/table/column.hpp"

namespace biaslab {

/// The minimum and maximum of a column. With no numbers, `min` exceeds `max`.
struct NumberRange {
  double min = INFINITY;
  double max = -INFINITY;
};

NumberRange getNumberRange(const Column& column);

/// The numbers in `column` that are probable missing-value codes, in ascending order and without
/// `retainedValues`. Such a number has digits like 999, 98, 888 or -1, and is an outlier at one end of the
/// column's range.
std::vector<double> findMissingCodes(const Column& column, std::span<const double> retainedValues);

/// `column` with the numbers in `maskedValues` missing, and the rest multiplied by -1 if `isNegated`.
Column maskNumbers(const Column& column, std::span<const double> maskedValues, bool isNegated);

}  // namespace biaslab
