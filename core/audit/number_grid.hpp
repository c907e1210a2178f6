#pragma once

#include <span>
#include <vector>

#include "core/audit/disclosure.hpp"

// Cuts of a number column that can be printed without revealing one person's value.

namespace biaslab {

/// The multiples of a round step, which is wide enough for a typical cell to hold `kMinNamedCount` rows.
class NumberGrid {
 public:
  /// A value is rare if it has fewer than `minCommonCount` rows.
  explicit NumberGrid(const Column& column, size_t minCommonCount = kMinNamedCount);

  /// The next multiple of the step if `cut` is a rare value of the column, and otherwise `cut`.
  [[nodiscard]] double roundCut(double cut) const;

  /// The column with each value replaced by the centre of its cell, so that a threshold midway between two
  /// values is round. The cells of outliers are merged inwards. A column with no rare value is returned
  /// unchanged.
  [[nodiscard]] Column coarsenColumn() const;

  /// Publishable equivalents of ascending `cuts`, each the lowest value of a band or, with `areUpperLimits`,
  /// the highest. A cut that is a rare value moves to the roundest number that partitions the rows in the
  /// same way.
  [[nodiscard]] std::vector<double> moveCutsOffRareValues(std::span<const double> cuts,
                                                          bool areUpperLimits = false) const;

  /// The number of rows in each band that ascending `cuts` make.
  [[nodiscard]] std::vector<double> countBands(std::span<const double> cuts) const;

 private:
  /// `mantissa` times ten to the power `exponent`.
  struct Step {
    double mantissa = 1;
    int exponent = 0;

    /// Correctly rounded, so that three steps of 0.1 are 0.3.
    [[nodiscard]] double multiplyBy(double factor) const;
    /// The lowest index whose multiple is at least `value`.
    [[nodiscard]] double getCeilingIndex(double value) const;
  };

  [[nodiscard]] size_t countBelow(double value) const;
  [[nodiscard]] bool isRare(double value) const;

  Column column_;
  std::vector<double> sorted_;
  size_t minCommonCount_;
  bool isIntegral_ = true;
  Step step_;
};

/// `cuts` without those that would make a band of fewer than `kMinNamedCount` rows. The limits of such a band
/// would locate its few values, even if only its neighbours were named. `bandCounts` has one more entry than
/// `cuts`.
std::vector<double> mergeSmallBands(std::span<const double> cuts, std::span<const double> bandCounts);

struct CutsSpec {
  std::string column;
  /// In ascending order. Each is the lowest value of a band, or with `areUpperLimits` the highest.
  std::vector<double> cuts;
  /// The people in each band. If given, a band of fewer than 10 is merged with a neighbour.
  std::optional<std::vector<double>> bandCounts;
  bool areUpperLimits = false;
  /// Treats every value as rare, since many rows may be one person.
  bool hasRepeatedPeople = false;
};

/// Equivalents of `spec.cuts` that reveal no rare value.
std::vector<double> publishCuts(const Table& table, const CutsSpec& spec);

/// Applies `NumberGrid::coarsenColumn` to each of `columns` that holds numbers.
Table coarsenNumbers(Table table, const std::vector<std::string>& columns);

}  // namespace biaslab
