#include "core/audit/association.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/audit/selection_bias.hpp"

namespace biaslab {
namespace {

/// Each group's total, or zero for an excluded group. V is relative to the maximum for that many groups, so a
/// group of two or three rows would reduce it for all groups.
std::vector<double> sumIncludedGroups(const CategoryCodes& groups, Frequencies frequencies) {
  constexpr double kMinGroupRows = 6;
  std::vector<double> totals(groups.count);
  for (size_t row = 0; row < groups.codes.size(); ++row)
    totals[groups.codes[row]] += getFrequency(frequencies, row);
  const auto isSmall = [](double total) { return total < kMinGroupRows; };
  if (totals.size() - std::ranges::count_if(totals, isSmall) >= 2)
    std::ranges::replace_if(totals, isSmall, 0.0);
  return totals;
}

Contingency buildContingencyTable(const CategoryCodes& feature, const CategoryCodes& groups,
                                  Frequencies frequencies) {
  const std::vector<double> groupTotals = sumIncludedGroups(groups, frequencies);
  std::vector<double> levelTotals(feature.count);
  const auto countCells = [&](auto& cells) {
    for (size_t row = 0; row < feature.codes.size(); ++row) {
      if (groupTotals[groups.codes[row]] == 0) continue;
      cells[uint64_t{feature.codes[row]} * groups.count + groups.codes[row]] +=
          getFrequency(frequencies, row);
      levelTotals[feature.codes[row]] += getFrequency(frequencies, row);
    }
  };

  constexpr uint64_t kMaxDenseCells = 1 << 22;
  if (const uint64_t cellCount = uint64_t{feature.count} * groups.count; cellCount <= kMaxDenseCells) {
    std::vector<double> cells(cellCount);
    countCells(cells);
    return Contingency::fromCounts(cells, groups.count);
  }
  std::unordered_map<uint64_t, double> cells;
  countCells(cells);
  double ratioSum = 0;
  for (const auto [cell, count] : cells) {
    if (count > 0)
      ratioSum += count * count / (levelTotals[cell / groups.count] * groupTotals[cell % groups.count]);
  }
  return {levelTotals, groupTotals, ratioSum};
}

}  // namespace

std::vector<double> computeBandUpperBounds(const Column& column, uint32_t maxBandCount,
                                           Frequencies frequencies) {
  if (!column.isNumber()) return {};
  const std::vector<double>& levels = column.getRanking().levels;
  if (!levels.empty() && levels.size() <= maxBandCount) return {levels.begin(), levels.end() - 1};

  const std::vector<uint32_t> order = getSortedRows(column.getRanking());
  const size_t presentCount = column.size() - column.getMissingCount();
  const auto getValue = [&](size_t rank) { return column.getNumbers()[order[rank]]; };
  double remainingWeight = 0;
  for (size_t rank = 0; rank < presentCount; ++rank)
    remainingWeight += getFrequency(frequencies, order[rank]);

  std::vector<double> upperBounds;
  // Each band takes an equal share of the remaining weight, so that one frequent value does not consume every
  // band.
  for (size_t end = 0; end < presentCount && upperBounds.size() + 1 < maxBandCount;) {
    const double targetWeight =
        std::max(1.0, std::floor(remainingWeight / (maxBandCount - upperBounds.size())));
    double bandWeight = 0;
    while (end < presentCount && (bandWeight < targetWeight || getValue(end) == getValue(end - 1)))
      bandWeight += getFrequency(frequencies, order[end++]);
    if (end < presentCount) upperBounds.push_back(getValue(end - 1));
    remainingWeight -= bandWeight;
  }
  return upperBounds;
}

CategoryCodes encodeColumn(const Column& column, std::span<const double> upperBounds) {
  if (!column.isNumber())
    return {{column.getCodes().begin(), column.getCodes().end()},
            static_cast<uint32_t>(column.getCategories().size() + 1)};
  CategoryCodes bands{std::vector<uint32_t>(column.size()), static_cast<uint32_t>(upperBounds.size() + 2)};
  std::ranges::transform(column.getNumbers(), bands.codes.begin(), [&](double value) -> uint32_t {
    return std::isnan(value)
               ? bands.count - 1
               : std::ranges::count_if(upperBounds, [=](double upperBound) { return upperBound < value; });
  });
  return bands;
}

CategoryCodes encodeDeciles(const Column& column, Frequencies frequencies) {
  return encodeColumn(column, computeBandUpperBounds(column, 10, frequencies));
}

bool isMostlyUnique(const Column& column) {
  const size_t presentCount = column.size() - column.getMissingCount();
  if (column.isNumber() || 2 * column.getCategories().size() <= presentCount) return false;
  std::vector<uint32_t> counts(column.getCategories().size() + 1);
  for (const uint32_t code : column.getCodes()) ++counts[code];
  counts.pop_back();
  const size_t uniqueCount = std::ranges::count(counts, 1U);
  // A mostly missing column with few values is tested as present versus missing.
  return 2 * uniqueCount > presentCount && uniqueCount >= 10;
}

Association measureAssociation(const Column& feature, const CategoryCodes& groups, Frequencies frequencies) {
  const Contingency table = buildContingencyTable(encodeDeciles(feature, frequencies), groups, frequencies);
  if (table.columnCount < 2) return {};
  if (table.rowCount < 2) return {0};

  const auto correctDimension = [&](double count) {
    return count - 1 - (count - 1) * (count - 1) / (table.total - 1);
  };
  const double maximum = std::min(correctDimension(table.rowCount), correctDimension(table.columnCount));
  if (maximum <= 0) return {};
  if (isHighCardinalityNoise(table)) return isMostlyUnique(feature) ? Association{} : Association{0};
  const double excess = (table.chiSquared - table.getNullMean()) / table.total;
  return {std::sqrt(std::clamp(excess / maximum, 0.0, 1.0)), table.getPValue()};
}

}  // namespace biaslab
