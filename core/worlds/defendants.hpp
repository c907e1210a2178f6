#pragma once

#include <cstdint>

#include "core/table/table.hpp"

namespace biaslab {

struct DefendantWorld {
  uint32_t rows = 5000;
  uint32_t seed = 1;
};

/// Synthetic defendants, with the kinds of column in Steen's model and whether they were `rearrested`. The
/// men have more past arrests and more violent records, so those columns are proxies for sex.
Table generateDefendants(const DefendantWorld& world);

}  // namespace biaslab
