#include "core/learn/normalized_weights.hpp"

#include <algorithm>
#include <limits>

#include "core/table/weights.hpp"

namespace biaslab {
namespace {

/// The greatest common divisor of `weights`, or zero if they are not plausible counts. Survey weights that
/// are rounded to two decimals have a divisor too, which the limits exclude.
double findCountUnit(std::span<const double> weights) {
  constexpr int kMaxSmallestCount = 10;
  double smallest = INFINITY;
  double largest = 0;
  for (const double weight : weights) {
    if (weight > 0) smallest = std::min(smallest, weight);
    largest = std::max(largest, weight);
  }
  for (int smallestCount = 1; smallestCount <= kMaxSmallestCount; ++smallestCount) {
    const double unit = smallest / smallestCount;
    if (std::rint(largest / unit) > (smallestCount == 1 ? 1e6 : 100)) break;
    const auto isMultiple = [=](double weight) {
      return std::abs(weight / unit - std::rint(weight / unit)) < 1e-6;
    };
    if (std::ranges::all_of(weights, isMultiple)) return unit;
  }
  return 0;
}

}  // namespace

NormalizedWeights::NormalizedWeights(const Column& column) : weights(readWeights(column)) {
  double total = 0;
  double positiveCount = 0;
  for (const double weight : weights) {
    total += weight;
    positiveCount += weight > 0 ? 1 : 0;
  }
  if (total == 0) return;
  const double countUnit = findCountUnit(column.getNumbers());
  if (countUnit == 0) {
    unit = total / positiveCount;
    return;
  }
  // Rounding each weight independently would change the ratios, and so break ties. The unit is rounded
  // instead, to the bits that the total count leaves free.
  const int freeBits = std::numeric_limits<double>::digits - 3 - std::ilogb(total / countUnit);
  const double step = std::ldexp(1.0, std::ilogb(countUnit) - freeBits);
  unit = std::rint(countUnit / step) * step;
  for (size_t row = 0; row < weights.size(); ++row)
    weights[row] = std::rint(column.getNumbers()[row] / countUnit) * unit;
}

std::vector<double> NormalizedWeights::getFrequencies() const {
  std::vector<double> frequencies = weights;
  for (double& frequency : frequencies) frequency /= unit;
  return frequencies;
}

}  // namespace biaslab
