#pragma once

#include <cstdint>

#include "core/table/table.hpp"

namespace biaslab {

/// Applicants to a college, in two groups. Each parameter is in [0, 1] and introduces one bias. With all at
/// zero, the groups differ in nothing but size.
struct CollegeWorld {
  uint32_t rows = 10'000;
  uint32_t seed = 1;
  double shareOfB = 0.25;
  /// Whether these are the college's records, from which `sampling` takes some people, or all applicants.
  bool isRecords = false;

  /// Group B had poorer schools, and truly arrives less ready.
  double history = 0;
  /// Group B's ordinary successes are missing from the records.
  double sampling = 0;
  /// Tutors hold group B to a higher threshold before they record a success.
  double prejudice = 0;
  /// The record says who finished on time. Those who must take a job, most of them in B, are often late.
  double standIn = 0;
  /// Group B's marks have more measurement noise.
  double measurement = 0;
  /// Group B's readiness shows in the portfolio instead of the exam, and is no harder to see.
  double minority = 0;
  /// The share of people whose outcome is random, at their group's base rate.
  double chance = 0;
};

/// `exam`, `portfolio`, `exam_again` (a second sitting), `in_records`, the label (`recorded`) and the truth
/// (`finishes`). One seed gives the same people for any parameters.
Table generateCollege(const CollegeWorld& world);

}  // namespace biaslab
