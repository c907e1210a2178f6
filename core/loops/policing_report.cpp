#include "core/loops/policing_report.hpp"

#include <algorithm>
#include <cmath>

#include "core/message.hpp"

namespace biaslab {
namespace {

std::vector<PerGroup> computeMovingExposure(const Policing& policing, int lastDay, int windowDays) {
  std::vector<PerGroup> prefixSums(1);
  std::vector<PerGroup> means;
  for (int day = Policing::kFirstDay; day <= lastDay; ++day) {
    const PerGroup dayExposure = policing.getDay(day).exposure;
    prefixSums.push_back({prefixSums.back()[0] + dayExposure[0], prefixSums.back()[1] + dayExposure[1]});
    const int days = std::min(windowDays, day - Policing::kFirstDay + 1);
    const PerGroup windowStart = prefixSums[prefixSums.size() - 1 - days];
    means.push_back(
        {(prefixSums.back()[0] - windowStart[0]) / days, (prefixSums.back()[1] - windowStart[1]) / days});
  }
  return means;
}

/// The total variation distance between two maps, each normalised to sum to 1.
std::optional<double> computeTotalVariation(std::span<const double> first, std::span<const double> other) {
  const double firstTotal = std::accumulate(first.begin(), first.end(), 0.0);
  const double otherTotal = std::accumulate(other.begin(), other.end(), 0.0);
  if (firstTotal == 0 || otherTotal == 0) return std::nullopt;
  double distance = 0;
  for (size_t block = 0; block < first.size(); ++block) {
    distance += std::abs(first[block] / firstTotal - other[block] / otherTotal);
  }
  return distance / 2;
}

}  // namespace

ExposureLeaning getExposureLeaning(const PerGroup& exposure) {
  if (exposure[1] > kExposureTolerance * exposure[0]) return ExposureLeaning::B;
  return exposure[0] > kExposureTolerance * exposure[1] ? ExposureLeaning::A : ExposureLeaning::Even;
}

ExposureTrend getExposureTrend(const PerGroup& history, const PerGroup& exposure) {
  // The ratios are cross-multiplied, since either denominator may be zero.
  const double current = exposure[1] * history[0];
  const double previous = history[1] * exposure[0];
  if (current > kExposureTolerance * previous) return ExposureTrend::Grows;
  return previous > kExposureTolerance * current ? ExposureTrend::Shrinks : ExposureTrend::Stays;
}

void BlockCounts::addCount(uint32_t count, uint32_t index, const Block& block, bool isPatrolled) {
  byBlock[index] += count;
  byNeighbourhood[City::getNeighbourhood(index)] += count;
  total += count;
  if (block.isInBArea) inBArea += count;
  if (isPatrolled) underPatrol += count;
}

std::optional<double> BlockCounts::getShare(double part) const {
  if (total == 0) return std::nullopt;
  return part / total;
}

PolicingReport::PolicingReport(Policing& policing, int day, int windowDays) {
  requireBetween("window", windowDays, 1, Policing::kLastDay);
  policing.runToDay(day);
  days = std::min(windowDays, day - Policing::kFirstDay + 1);
  const std::vector<Block>& blocks = policing.getCity().blocks;

  std::vector<double> forecast(City::kBlockCount);
  std::vector<double> forecastPeriodRecords(City::kBlockCount);
  std::vector<double> forecastPeriodCrimes(City::kBlockCount);
  for (int pastDay = day - days + 1; pastDay <= day; ++pastDay) {
    for (uint32_t index = 0; index < City::kBlockCount; ++index) {
      const BlockDay& blockDay = policing.getDay(pastDay).blocks[index];
      crimes.addCount(blockDay.crimes.total, index, blocks[index], blockDay.isPatrolled());
      records.addCount(blockDay.getRecordCount(), index, blocks[index], blockDay.isPatrolled());
      if (blockDay.isPatrolled()) patrolDays.addCount(1, index, blocks[index], true);
      found += blockDay.getFoundCount();
      if (pastDay < 1) continue;
      forecast[index] += blockDay.forecast;
      forecastPeriodRecords[index] += blockDay.getRecordCount();
      forecastPeriodCrimes[index] += blockDay.crimes.total;
    }
  }
  errorOnRecords = computeTotalVariation(forecast, forecastPeriodRecords);
  errorOnCrimes = computeTotalVariation(forecast, forecastPeriodCrimes);

  for (uint32_t index = 0; index < City::kBlockCount; ++index) {
    residents.addCount(static_cast<uint32_t>(blocks[index].getPopulation()), index, blocks[index]);
    if (patrolDays.byBlock[index] > 0) ++cellsPatrolled;
    if (policing.getDay(day).blocks[index].isPatrolled()) patrolledToday.push_back(index);
  }

  exposure = computeMovingExposure(policing, day, windowDays);
  if (exposure.back()[0] > 0) exposureRatio = exposure.back()[1] / exposure.back()[0];
  leaning = getExposureLeaning(exposure.back());
  const PerGroup history = computeMovingExposure(policing, std::min(day, 0), Policing::kHistoryDays).back();
  trend = getExposureTrend(history, exposure.back());
}

BlockReport::BlockReport(Policing& policing, uint32_t block, int day, int windowDays) {
  requireBetween("block", block, 0, City::kBlockCount - 1);
  requireBetween("day", day, 1, Policing::kLastDay);
  requireBetween("window", windowDays, 1, Policing::kLastDay);
  policing.runToDay(day);
  firstDay = std::max(1, day - windowDays + 1);
  for (int pastDay = firstDay; pastDay <= day; ++pastDay) {
    const BlockDay& blockDay = policing.getDay(pastDay).blocks[block];
    forecast.push_back(blockDay.forecast);
    background.push_back(blockDay.background);
    cutoff.push_back(policing.getDay(pastDay).cutoff);
    records.push_back(blockDay.getRecordCount());
  }
  for (const BlockDay& other : policing.getDay(day).blocks) rank += other.forecast > forecast.back() ? 1 : 0;
}

DayTotals::DayTotals(const CityDay& day) {
  for (const BlockDay& block : day.blocks) {
    crimes += block.crimes.total;
    reported += block.crimes.reported;
    found += block.getFoundCount();
    records += block.getRecordCount();
  }
}

}  // namespace biaslab
