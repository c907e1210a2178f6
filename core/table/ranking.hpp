#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace biaslab {

/// A number column in the form that the tree learner searches. It has `codes` or `order`, never both.
struct Ranking {
  static constexpr size_t kMaxLevelCount = 256;

  /// With few distinct values: those values in order, and each row's index among them (one past for missing).
  std::vector<double> levels;
  std::vector<uint32_t> codes;

  /// With many distinct values: the rows in ascending order of value, then the rows with a missing value.
  std::vector<uint32_t> order;
};

Ranking rankValues(std::span<const double> values);

/// The equivalent of `order`, for either representation of `ranking`.
std::vector<uint32_t> getSortedRows(const Ranking& ranking);

}  // namespace biaslab
