#pragma once

#include <optional>
#include <vector>

#include "core/loops/policing.hpp"

namespace biaslab {

/// A count by block and by neighbourhood.
struct BlockCounts {
  std::vector<uint32_t> byBlock;
  std::array<uint32_t, City::kNeighbourhoodCount> byNeighbourhood{};
  double total = 0;
  /// The part of the total that is in B's area.
  double inBArea = 0;
  /// The part of the total in blocks that were patrolled on the same day.
  double underPatrol = 0;

  BlockCounts() : byBlock(City::kBlockCount) {}

  void addCount(uint32_t count, uint32_t index, const Block& block, bool isPatrolled = false);
  /// Empty when the total is zero.
  [[nodiscard]] std::optional<double> getShare(double part) const;
  [[nodiscard]] std::optional<double> getShareInBArea() const { return getShare(inBArea); }
};

/// Exposure ratios within this factor of each other count as equal. It approximates the 5th to 95th
/// percentile range of one city's ratio when the history is unbiased.
constexpr double kExposureTolerance = 1.5;

/// The group whose exposure exceeds the other's by more than `kExposureTolerance`.
enum class ExposureLeaning : uint8_t { A, B, Even };

/// How the ratio of B's exposure to A's compares with the history's, within `kExposureTolerance`.
enum class ExposureTrend : uint8_t { Shrinks, Stays, Grows };

ExposureLeaning getExposureLeaning(const PerGroup& exposure);
ExposureTrend getExposureTrend(const PerGroup& history, const PerGroup& exposure);

/// The city's statistics at the end of a day, over a trailing window of days (truncated early in the
/// history).
struct PolicingReport {
  PolicingReport(Policing& policing, int day, int windowDays);

  int days;
  BlockCounts residents;
  BlockCounts crimes;
  BlockCounts records;
  BlockCounts patrolDays;
  /// Unreported true crimes that a patrol discovered.
  double found = 0;
  std::vector<uint32_t> patrolledToday;
  /// How many different blocks had a patrol in the window.
  uint32_t cellsPatrolled = 0;

  /// The total variation distance between the forecast and the subsequent records, and likewise the true
  /// crimes. Empty when there was no forecast, or there are no events to compare it with.
  std::optional<double> errorOnRecords;
  std::optional<double> errorOnCrimes;

  /// For each day so far, the share of days on which a group's average resident had a patrol on their
  /// block, over the window that ends then.
  std::vector<PerGroup> exposure;
  /// B's latest exposure divided by A's. Empty when A's is zero.
  std::optional<double> exposureRatio;
  ExposureLeaning leaning;
  /// Relative to the whole history, or to its elapsed part.
  ExposureTrend trend;
};

/// One block's forecast, day by day, over a window that ends on a day of the forecast.
struct BlockReport {
  BlockReport(Policing& policing, uint32_t block, int day, int windowDays);

  int firstDay;
  std::vector<double> forecast;
  std::vector<double> background;
  std::vector<double> cutoff;
  std::vector<uint32_t> records;
  /// One more than the number of blocks with a higher forecast on the last day.
  uint32_t rank = 1;
};

/// The whole city's counts on one day.
struct DayTotals {
  explicit DayTotals(const CityDay& day);

  uint32_t crimes = 0;
  uint32_t reported = 0;
  uint32_t found = 0;
  uint32_t records = 0;
};

}  // namespace biaslab
