#pragma once

#include <span>

namespace biaslab {

/// Pearson's test of independence, over the rows and columns of a table of counts that are not empty.
///
/// A column with many categories gives a sparse table, for which the usual chi-squared distribution is
/// inaccurate. The null distribution here is a gamma with the exact mean and variance given both margins.
class Contingency {
 public:
  /// `ratioSum` is the sum over cells of count^2 / (row total * column total).
  Contingency(std::span<const double> rowTotals, std::span<const double> columnTotals, double ratioSum);
  /// `counts` is in row-major order.
  static Contingency fromCounts(std::span<const double> counts, size_t columnCount);

  [[nodiscard]] double getDegreesOfFreedom() const {
    return total > 0 ? (rowCount - 1) * (columnCount - 1) : 0;
  }
  [[nodiscard]] double getNullMean() const { return getDegreesOfFreedom() * total / (total - 1); }
  /// The Haldane-Dawson variance. Zero for a total below 4.
  [[nodiscard]] double getNullVariance() const;
  [[nodiscard]] double getPValue() const;
  /// The statistic with one degree of freedom that is about as significant. Zero at or below the null mean.
  [[nodiscard]] double getEquivalentChiSquared() const;

  double chiSquared = 0;
  double total = 0;
  double rowCount = 0;
  double columnCount = 0;

 private:
  /// The shape of the null distribution, or zero if the margins allow only one value of the statistic.
  [[nodiscard]] double getGammaShape() const;

  double inverseRowSum_ = 0;
  double inverseColumnSum_ = 0;
};

}  // namespace biaslab
