#include "core/audit/contingency.hpp"

#include "tests/core/fixtures.hpp"

namespace biaslab::test {

TEST_CASE("the null moments of chi-squared equal those over every permutation") {
  constexpr size_t kWidth = 3;
  const std::vector<size_t> levels{0, 0, 0, 0, 1, 1, 2, 3, 3};
  std::vector<size_t> groups{0, 0, 0, 0, 0, 1, 1, 1, 2};
  const auto buildTable = [&] {
    std::vector<double> counts(4 * kWidth);
    for (size_t row = 0; row < levels.size(); ++row) ++counts[levels[row] * kWidth + groups[row]];
    return Contingency::fromCounts(counts, kWidth);
  };
  double count = 0;
  double sum = 0;
  double sumOfSquares = 0;
  for (bool hasNext = true; hasNext; hasNext = std::ranges::next_permutation(groups).found) {
    const double statistic = buildTable().chiSquared;
    ++count;
    sum += statistic;
    sumOfSquares += statistic * statistic;
  }
  CHECK(buildTable().getNullMean() == makeApprox(sum / count, 1e-9));
  CHECK(buildTable().getNullVariance() == makeApprox(sumOfSquares / count - sum * sum / count / count, 1e-9));
}

TEST_CASE("a large table has the usual chi-squared p-value") {
  // Each of four cells is 100 from its expected 10,000, so the statistic is 4 and p is that of z = 2.
  const auto table = Contingency::fromCounts(std::vector<double>{10'100, 9900, 9900, 10'100}, 2);
  CHECK(table.chiSquared == makeApprox(4, 1e-6));
  CHECK(table.getPValue() == makeApprox(0.0455, 1e-4));
}

}  // namespace biaslab::test
