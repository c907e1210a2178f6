#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/table/column.hpp"

namespace biaslab {

/// One code per row, from zero to below `count`. A code may be unused.
struct CategoryCodes {
  std::vector<uint32_t> codes;
  uint32_t count = 0;
};

/// The frequency weight of each row. Empty means 1 for all.
using Frequencies = std::span<const double>;

inline double getFrequency(Frequencies frequencies, size_t row) {
  return frequencies.empty() ? 1 : frequencies[row];
}

/// Cuts a number column into at most `maxBandCount` bands of about equal size, never inside a tie. Returns
/// the highest value of each band but the last.
std::vector<double> computeBandUpperBounds(const Column& column, uint32_t maxBandCount,
                                           Frequencies frequencies = {});

/// A category's levels, or the bands of numbers that `upperBounds` cuts. Missing values get the last code.
CategoryCodes encodeColumn(const Column& column, std::span<const double> upperBounds);
/// `encodeColumn`, with numbers binned into deciles.
CategoryCodes encodeDeciles(const Column& column, Frequencies frequencies = {});

/// Whether this is a category column in which over half of the present rows have a value that no other has.
/// Such values do not generalise to held-out rows, so no test can rule out an association.
bool isMostlyUnique(const Column& column);

struct Association {
  /// Cramér's V, from 0 to 1, with Bergsma's bias correction. It is 0 if `isHighCardinalityNoise`. Empty if
  /// there is one group, too few rows, or no evidence in a column that `isMostlyUnique`.
  std::optional<double> value;
  /// The p-value of the test of independence.
  double pValue = 1;
};

/// Groups of under six rows are excluded, if two others remain.
Association measureAssociation(const Column& feature, const CategoryCodes& groups,
                               Frequencies frequencies = {});

}  // namespace biaslab
