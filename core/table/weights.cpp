#include "core/table/weights.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace biaslab {

std::vector<double> readWeights(const Column& column) {
  // Keeps squares and sums of weights far from overflow and underflow.
  constexpr double kMinWeight = 1e-30;
  constexpr double kMaxWeight = 1e30;

  if (!column.isNumber() || column.isDate()) throw Error("weightNotNumber", {column.getName()});
  std::vector<double> weights(column.getNumbers().begin(), column.getNumbers().end());
  for (size_t row = 0; row < weights.size(); ++row) {
    const bool isValid = weights[row] == 0 || (weights[row] >= kMinWeight && weights[row] <= kMaxWeight);
    if (!isValid) throw Error("badWeight", {column.getName(), row + 1.0});
  }

  const double maxWeight = std::max(kMinWeight, std::ranges::max(weights));
  const int sumBits = std::ilogb(maxWeight) + 1 + static_cast<int>(std::bit_width(weights.size()));
  const double unit = std::ldexp(1.0, sumBits - std::numeric_limits<double>::digits);
  for (double& weight : weights) {
    if (weight > 0) weight = std::max(1.0, std::rint(weight / unit)) * unit;
  }
  return weights;
}

}  // namespace biaslab
