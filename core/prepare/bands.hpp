#pragma once

#include <span>
#include <vector>

#include "core/table/column.hpp"

namespace biaslab {

/// The number in (low, high] that is a multiple of the largest step of 1 or 5 times a power of ten. Among
/// several, the nearest to `target`.
double findRoundestNumber(double low, double high, double target);

/// The default cuts for a number column that is used as a group. There are none for up to six distinct
/// values. Otherwise they make about three bands of similar size, and each is the roundest number that
/// approximates its quantile: an exact quantile would be one person's value. A bound such as "65+" starts a
/// band.
std::vector<double> chooseGroupCuts(const Column& column);

/// Throws if a cut lies inside a bound such as "65+", whose rows could then belong to either band.
void requireCutsOutsideBounds(const Column& column, std::span<const double> cuts);

}  // namespace biaslab
