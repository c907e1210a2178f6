#include "core/audit/contingency.hpp"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <vector>

namespace biaslab {

Contingency::Contingency(std::span<const double> rowTotals, std::span<const double> columnTotals,
                         double ratioSum) {
  for (const double rowTotal : rowTotals) {
    if (rowTotal == 0) continue;
    total += rowTotal;
    ++rowCount;
    inverseRowSum_ += 1 / rowTotal;
  }
  for (const double columnTotal : columnTotals) {
    if (columnTotal == 0) continue;
    ++columnCount;
    inverseColumnSum_ += 1 / columnTotal;
  }
  chiSquared = total * std::max(0.0, ratioSum - 1);
}

Contingency Contingency::fromCounts(std::span<const double> counts, size_t columnCount) {
  std::vector<double> rowTotals(counts.size() / columnCount);
  std::vector<double> columnTotals(columnCount);
  for (size_t cell = 0; cell < counts.size(); ++cell) {
    rowTotals[cell / columnCount] += counts[cell];
    columnTotals[cell % columnCount] += counts[cell];
  }
  double ratioSum = 0;
  for (size_t cell = 0; cell < counts.size(); ++cell) {
    if (counts[cell] > 0)
      ratioSum +=
          counts[cell] * counts[cell] / (rowTotals[cell / columnCount] * columnTotals[cell % columnCount]);
  }
  return {rowTotals, columnTotals, ratioSum};
}

double Contingency::getNullVariance() const {
  if (total < 4) return 0;
  const auto getImbalance = [&](double count, double inverseSum) {
    return (total * inverseSum - count * count) / (total - 2);
  };
  const auto getScaledDegreesOfFreedom = [&](double count) {
    return (count - 1) * (total - count) / (total - 1);
  };
  const double rowImbalance = getImbalance(rowCount, inverseRowSum_);
  const double columnImbalance = getImbalance(columnCount, inverseColumnSum_);
  return 2 * total / (total - 3) * (getScaledDegreesOfFreedom(rowCount) - rowImbalance) *
             (getScaledDegreesOfFreedom(columnCount) - columnImbalance) +
         total * total / (total - 1) * rowImbalance * columnImbalance;
}

double Contingency::getGammaShape() const {
  constexpr double kRoundingError = 1e-6;
  const double variance = getNullVariance();
  return variance > kRoundingError ? getNullMean() * getNullMean() / variance : 0;
}

double Contingency::getPValue() const {
  const double shape = getGammaShape();
  return shape > 0 ? boost::math::gamma_q(shape, shape * chiSquared / getNullMean()) : 1;
}

double Contingency::getEquivalentChiSquared() const {
  const double shape = getGammaShape();
  if (shape == 0 || chiSquared <= getNullMean()) return 0;
  // The gamma deviance.
  const double ratio = chiSquared / getNullMean();
  return 2 * shape * (ratio - 1 - std::log(ratio));
}

}  // namespace biaslab
