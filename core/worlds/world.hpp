#pragma once

#include <cmath>
#include <cstdint>

#include "core/message.hpp"

// Helpers of the synthetic dataset generators.

namespace biaslab {

inline void requireWorldSize(uint32_t rowCount) { requireBetween("rows", rowCount, 1, 1'000'000); }

inline double roundToStep(double value, double step) { return std::round(value / step) * step; }

}  // namespace biaslab
