#include "core/audit/range_auditor.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace biaslab {

RangeAuditor::RangeAuditor(const Table& table, const GroupedDecisions& columns)
    : decisions_(readLabels(table, columns.decision).answers), isRowPublished_(table.getRowCount()) {
  const Audit audit = countByGroup(table, columns);
  std::vector<uint32_t> firstStratum;
  for (const Confusion& counts : audit.counts) {
    firstStratum.push_back(strata_.size());
    if (!canPublishErrors(counts)) {
      const auto [minimum, maximum] = RateBounds::fromPublishedRate(counts.getRate(Metric::SelectionRate));
      strata_.push_back({counts.getTotal().rowCount, {minimum.part.rowCount, maximum.part.rowCount}});
      continue;
    }
    for (const Answer outcome : {kNo, kYes, kUnknown}) {
      const double yesCount = counts.getCell(kYes, outcome).rowCount;
      strata_.push_back({yesCount + counts.getCell(kNo, outcome).rowCount, {yesCount, yesCount}});
    }
  }
  stratumOfRow_.reserve(table.getRowCount());
  for (size_t row = 0; row < table.getRowCount(); ++row) {
    const uint32_t group = audit.groups.groupOfRow[row];
    const uint32_t offset = canPublishErrors(audit.counts[group]) ? uint32_t{audit.outcomes.answers[row]} : 0;
    stratumOfRow_.push_back(firstStratum[group] + offset);
  }
}

RateBounds RangeAuditor::getOverallRate() const {
  Stratum total{};
  for (const auto& [rowCount, yesCount] : strata_)
    total = {total.rowCount + rowCount,
             {total.yesCount.min + yesCount.min, total.yesCount.max + yesCount.max}};
  return RateBounds::fromCounts(total.yesCount.min, total.yesCount.max, total.rowCount);
}

bool RangeAuditor::overlapsPublishedSet(std::span<const uint32_t> rows) const {
  return std::ranges::any_of(rows, [&](uint32_t row) -> bool { return isRowPublished_[row]; });
}

RateBounds RangeAuditor::publishRate(std::span<const uint32_t> rows) {
  requireBetween("setCount", sets_.size() + 1, 1, kMaxSetCount);
  std::vector<double> rowCountByStratum(strata_.size());
  double yesCount = 0;
  for (const uint32_t row : rows) {
    ++rowCountByStratum[stratumOfRow_[row]];
    yesCount += decisions_[row] == kYes ? 1 : 0;
    isRowPublished_[row] = true;
  }

  // The last interval takes the remainder, so that none is narrower than `kMinCellCount`.
  const CountRange feasible = getFeasibleRange(rowCountByStratum, 0);
  const double lastIndex = std::max(0.0, std::floor((feasible.max - feasible.min + 1) / kMinCellCount) - 1);
  const double index = std::min(lastIndex, std::floor((yesCount - feasible.min) / kMinCellCount));
  const double min = feasible.min + index * kMinCellCount;
  const double max = index == lastIndex ? feasible.max : min + kMinCellCount - 1;
  sets_.push_back({std::move(rowCountByStratum), {min, max}});
  return RateBounds::fromCounts(min, max, rows.size());
}

/// The limits that the strata put on a set, tightened by its union with each subset of `sets_` from
/// `firstSet` on, minus those sets' own limits. These are the cuts of the flow network, so the result is
/// attained.
RangeAuditor::CountRange RangeAuditor::getFeasibleRange(const std::vector<double>& rowCountByStratum,
                                                        size_t firstSet) const {
  CountRange range{};
  for (size_t index = 0; index < strata_.size(); ++index) {
    const auto& [rowCount, yesCount] = strata_[index];
    range.min += std::max(0.0, yesCount.min - (rowCount - rowCountByStratum[index]));
    range.max += std::min(yesCount.max, rowCountByStratum[index]);
  }
  std::vector<double> unionCounts(strata_.size());
  for (size_t index = firstSet; index < sets_.size(); ++index) {
    const PublishedSet& set = sets_[index];
    std::ranges::transform(rowCountByStratum, set.rowCountByStratum, unionCounts.begin(), std::plus());
    const CountRange unionRange = getFeasibleRange(unionCounts, index + 1);
    range = {std::max(range.min, unionRange.min - set.yesCount.max),
             std::min(range.max, unionRange.max - set.yesCount.min)};
  }
  return range;
}

}  // namespace biaslab
