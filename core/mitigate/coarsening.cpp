#include "core/mitigate/coarsening.hpp"

#include <numeric>

#include "core/table/tally.hpp"

namespace biaslab {

Coarsening::Coarsening(const Column& column, const CategoryCodes& groups, Frequencies frequencies)
    : feature_(Feature::fromColumn(column)), upperBounds_(computeBandUpperBounds(column, 2, frequencies)) {
  const CategoryCodes levels = encodeColumn(column, upperBounds_);
  if (!column.isNumber()) {
    pairCategories(levels, groups, frequencies);
    return;
  }
  means_.resize(levels.count);
  std::vector<double> sizes(levels.count);
  for (size_t row = 0; row < column.size(); ++row) {
    const uint32_t band = levels.codes[row];
    const double frequency = getFrequency(frequencies, row);
    sizes[band] += frequency;
    means_[band] += (column.getNumbers()[row] - means_[band]) * frequency / sizes[band];
  }
  means_.back() = NAN;
}

void Coarsening::pairCategories(const CategoryCodes& levels, const CategoryCodes& groups,
                                Frequencies frequencies) {
  std::vector<double> groupSizes(groups.count);
  for (size_t row = 0; row < groups.codes.size(); ++row)
    groupSizes[groups.codes[row]] += getFrequency(frequencies, row);
  const uint32_t largestGroup = std::ranges::max_element(groupSizes) - groupSizes.begin();
  std::vector<Tally> tallies(levels.count);
  for (size_t row = 0; row < levels.codes.size(); ++row) {
    const double frequency = getFrequency(frequencies, row);
    tallies[levels.codes[row]] +=
        {.weight = frequency, .yesWeight = groups.codes[row] == largestGroup ? frequency : 0};
  }

  std::vector<std::pair<double, uint32_t>> byShare;
  for (uint32_t level = 0; level < feature_.categories.size(); ++level) {
    if (tallies[level].weight > 0) byShare.emplace_back(tallies[level].getYesShare(), level);
  }
  std::ranges::sort(byShare);
  pairOfLevel_.assign(levels.count, UINT32_MAX);
  for (size_t rank = 0; 2 * rank < byShare.size(); ++rank) {
    const auto [first, second] = std::minmax(byShare[rank].second, byShare[byShare.size() - 1 - rank].second);
    pairOfLevel_[first] = pairOfLevel_[second] = pairs_.size();
    Category& pair = pairs_.emplace_back(feature_.categories[first]);
    if (second == first) continue;
    pair.key += " / " + feature_.categories[second].key;
    pair.label += " / " + feature_.categories[second].label;
  }
}

Table Coarsening::transformTable(const Table& table) const {
  const FeatureReader reader(feature_, table);
  if (reader.getColumn().getMissingCount() == table.getRowCount()) return table;
  if (feature_.kind == ColumnKind::Number) {
    std::vector<double> values(table.getRowCount());
    std::ranges::transform(encodeColumn(reader.getColumn(), upperBounds_).codes, values.begin(),
                           [&](uint32_t band) { return means_[band]; });
    return table.withColumn(
        Column::fromNumbers(feature_.name, std::move(values), {.format = feature_.format}));
  }
  std::vector<uint32_t> codes(table.getRowCount(), UINT32_MAX);
  for (size_t row = 0; row < codes.size(); ++row) {
    if (!reader.getColumn().isMissing(row)) codes[row] = pairOfLevel_[reader.getLevel(row)];
  }
  return table.withColumn(Column::fromCategories(feature_.name, pairs_, std::move(codes)));
}

}  // namespace biaslab
