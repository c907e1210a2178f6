#pragma once

#include <algorithm>
#include <vector>

namespace biaslab {

/// The median of several runs, and the 5th and 95th percentiles. Each is one of the values (the nearest
/// rank), so infinite values are safe.
struct QuantileSummary {
  /// `values` must not be empty.
  explicit QuantileSummary(std::vector<double> values) {
    std::ranges::sort(values);
    const auto getPercentile = [&](size_t percent) {
      return values[(values.size() * percent + 99) / 100 - 1];
    };
    low = getPercentile(5);
    median = getPercentile(50);
    high = getPercentile(95);
  }

  double low;
  double median;
  double high;
};

}  // namespace biaslab
