#include "core/audit/number_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/prepare/bands.hpp"

namespace biaslab {
namespace {

constexpr double kMaxCellsPerInterquartileRange = 20;
/// Integers over a range this narrow, such as ages, years and marks, are shared by many people in any
/// population.
constexpr double kMaxCommonRange = 120;

double getInterquartileRange(std::span<const double> sorted) {
  return sorted[sorted.size() * 3 / 4] - sorted[sorted.size() / 4];
}

int getExponent(double magnitude) { return static_cast<int>(std::floor(std::log10(magnitude))); }

}  // namespace

double NumberGrid::Step::multiplyBy(double factor) const {
  const double power = std::pow(10.0, std::abs(exponent));
  // Adding zero turns -0 into 0.
  return (exponent < 0 ? factor * mantissa / power : factor * mantissa * power) + 0.0;
}

double NumberGrid::Step::getCeilingIndex(double value) const {
  const double nearest = std::round(value / multiplyBy(1));
  return multiplyBy(nearest) >= value ? nearest : nearest + 1;
}

NumberGrid::NumberGrid(const Column& column, size_t minCommonCount)
    : column_(column), minCommonCount_(minCommonCount) {
  if (!column.isNumber()) throw Error("bandsOfText", {column.getName()});
  for (const uint32_t row : getSortedRows(column.getRanking())) {
    if (!column.isMissing(row)) sorted_.push_back(column.getNumbers()[row]);
  }
  if (sorted_.empty()) return;
  isIntegral_ = std::ranges::all_of(sorted_, [](double value) { return value == std::floor(value); });

  // If most rows share one value, such as zero, the step is that of the other rows.
  std::vector<double> varyingValues = sorted_;
  if (getInterquartileRange(varyingValues) == 0) std::erase(varyingValues, sorted_[sorted_.size() / 2]);
  if (varyingValues.empty()) return;
  const double spread = getInterquartileRange(varyingValues) > 0 ? getInterquartileRange(varyingValues)
                                                                 : sorted_.back() - sorted_.front();
  const double cellCount =
      std::clamp(varyingValues.size() / 2.0 / kMinNamedCount, 1.0, kMaxCellsPerInterquartileRange);
  const double minStep = std::max(spread / cellCount, isIntegral_ ? 1.0 : 0.0);
  if (!std::isnormal(minStep)) return;
  for (const double mantissa : {1, 2, 5, 10}) {
    step_ = {mantissa, getExponent(minStep)};
    if (step_.multiplyBy(1) >= minStep) break;
  }
}

size_t NumberGrid::countBelow(double value) const {
  return std::ranges::lower_bound(sorted_, value) - sorted_.begin();
}

bool NumberGrid::isRare(double value) const {
  const size_t rowCount = std::ranges::equal_range(sorted_, value).size();
  // A month is coarse already, and a cut inside one could not be printed.
  return rowCount > 0 && rowCount < minCommonCount_ && column_.getMetadata().format != NumberFormat::Month;
}

double NumberGrid::roundCut(double cut) const {
  return isRare(cut) ? step_.multiplyBy(step_.getCeilingIndex(cut)) : cut;
}

Column NumberGrid::coarsenColumn() const {
  if (std::ranges::none_of(sorted_, [&](double value) { return isRare(value); })) return column_;
  const size_t tailCount = std::min(kMinNamedCount - 1, (sorted_.size() - 1) / 2);
  const double min = sorted_[tailCount];
  const double max = sorted_[sorted_.size() - 1 - tailCount];
  std::vector<double> values(column_.getNumbers().begin(), column_.getNumbers().end());
  for (double& value : values) {
    if (!std::isnan(value))
      value = step_.multiplyBy(step_.getCeilingIndex(std::clamp(value, min, max)) - 0.5);
  }
  const ColumnMetadata& source = column_.getMetadata();
  return Column::fromNumbers(column_.getName(), std::move(values),
                             {.format = source.format, .unit = source.unit});
}

std::vector<double> NumberGrid::moveCutsOffRareValues(std::span<const double> cuts,
                                                      bool areUpperLimits) const {
  std::vector<double> adjustedCuts(cuts.begin(), cuts.end());
  if (sorted_.empty() || (isIntegral_ && sorted_.back() - sorted_.front() <= kMaxCommonRange))
    return adjustedCuts;
  for (size_t index = 0; index < adjustedCuts.size(); ++index) {
    const double cut = adjustedCuts[index];
    if (!isRare(cut) || cut == 0) continue;
    const Step leadingDigit{1, getExponent(std::abs(cut))};
    if (leadingDigit.multiplyBy(leadingDigit.getCeilingIndex(cut)) == cut) continue;

    // Upper limits are rounded up, which is the same search on negated numbers.
    const double sign = areUpperLimits ? -1 : 1;
    double limit = sign * cut - std::abs(cut);
    for (const std::span<const double> neighbours :
         {std::span(sorted_), std::span(std::as_const(adjustedCuts))}) {
      for (const double value : neighbours) {
        if (sign * value < sign * cut) limit = std::max(limit, sign * value);
      }
    }
    const double high = std::nextafter(sign * cut, limit);
    if (high > limit)
      adjustedCuts[index] = sign * findRoundestNumber(limit, high, std::lerp(limit, high, 0.99)) + 0.0;
  }
  return adjustedCuts;
}

std::vector<double> NumberGrid::countBands(std::span<const double> cuts) const {
  std::vector<double> counts(cuts.size() + 1, sorted_.size());
  std::ranges::transform(cuts, counts.begin(), [&](double cut) { return countBelow(cut); });
  std::adjacent_difference(counts.begin(), counts.end(), counts.begin());
  return counts;
}

std::vector<double> mergeSmallBands(std::span<const double> cuts, std::span<const double> bandCounts) {
  requireBetween("bandCounts.length", bandCounts.size(), cuts.size() + 1, cuts.size() + 1);
  std::vector<double> keptCuts;
  double belowCount = 0;
  double aboveCount = std::reduce(bandCounts.begin(), bandCounts.end());
  for (size_t index = 0; index < cuts.size(); ++index) {
    belowCount += bandCounts[index];
    aboveCount -= bandCounts[index];
    if (std::min(belowCount, aboveCount) < kMinNamedCount) continue;
    keptCuts.push_back(cuts[index]);
    belowCount = 0;
  }
  return keptCuts;
}

std::vector<double> publishCuts(const Table& table, const CutsSpec& spec) {
  const Column& column = table.getColumn(spec.column);
  const std::vector<double> cuts = spec.bandCounts ? mergeSmallBands(spec.cuts, *spec.bandCounts) : spec.cuts;
  const NumberGrid grid(column, spec.hasRepeatedPeople ? SIZE_MAX : kMinNamedCount);
  return grid.moveCutsOffRareValues(cuts, spec.areUpperLimits);
}

Table coarsenNumbers(Table table, const std::vector<std::string>& columns) {
  for (const std::string& name : columns) {
    const Column& column = table.getColumn(name);
    if (column.isNumber()) table = table.withColumn(NumberGrid(column).coarsenColumn());
  }
  return table;
}

}  // namespace biaslab
