#pragma once

#include <cstdint>

#include "core/table/table.hpp"

namespace biaslab {

/// The attributes, other than finances, that the past loan officers penalised.
enum class Officers : uint8_t { Fair, Gender, GenderAndProxies };

struct LoanWorld {
  uint32_t rows = 10'000;
  uint32_t seed = 1;
  /// What the past officers held against applicants.
  Officers officers = Officers::GenderAndProxies;
  double shareOfWomen = 0.5;
};

/// Synthetic applicants, the officers' decision (`approved`) and the truth (`would_repay`), which does not
/// depend on gender. One seed gives the same people for every value of `Officers`.
Table generateLoans(const LoanWorld& world);

}  // namespace biaslab
