#pragma once

#include <cstdint>

#include "core/table/table.hpp"

namespace biaslab {

struct HiringWorld {
  uint32_t rows = 1000;
  uint32_t seed = 1;
  /// How strongly field, last job, career gaps and clubs follow gender, from 0 (not at all) to 1.
  double sorting = 0.5;
  /// How much the screeners mark down women and people over 60, from 0 to 1.
  double prejudice = 0.5;
  /// The noise in a screener's decision, from 0 to 1.
  double noise = 0.5;
};

/// Synthetic applicants with the columns of the hiring data set and a few more, the screeners' decision
/// (`passed`, and `passed_again` on another day) and the truth (`suitable`), which does not depend on gender,
/// and on age only through experience.
Table generateApplicants(const HiringWorld& world);

}  // namespace biaslab
