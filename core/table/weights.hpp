#pragma once

#include <vector>

#include "core/table/column.hpp"

namespace biaslab {

/// Reads row weights, rounded so that any sum of them is exact. Row order can then change no total, and so no
/// tree and no rate. A weight changes by at most rows / 2^51 of the largest; integers are unchanged.
std::vector<double> readWeights(const Column& column);

}  // namespace biaslab
