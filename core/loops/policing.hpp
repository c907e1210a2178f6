#pragma once

#include <span>
#include <vector>

#include "core/loops/crime.hpp"
#include "core/loops/hawkes.hpp"

namespace biaslab {

/// The reason for a block's patrol.
enum class Patrol : uint8_t { None, History, Forecast, Random, Ordered };

/// The state of one block on one day.
struct BlockDay {
  /// The day's forecast and its background component. Zero in the history.
  float forecast = 0;
  float background = 0;
  Crimes crimes;
  // Packed, since two years of a city need half a million instances.
  uint16_t extraRecords : 13 = 0;
  Patrol patrol : 3 = Patrol::None;

  [[nodiscard]] bool isPatrolled() const { return patrol != Patrol::None; }
  [[nodiscard]] uint32_t getFoundCount() const { return isPatrolled() ? crimes.discoverable : 0; }
  [[nodiscard]] uint32_t getRecordCount() const { return crimes.reported + getFoundCount() + extraRecords; }
};

struct CityDay {
  std::vector<BlockDay> blocks = std::vector<BlockDay>(City::kBlockCount);
  /// The share of each group's residents who had a patrol on their block.
  PerGroup exposure{};
  /// The parameters fitted at the start of the day.
  double offspring = 0;
  double decay = 0;
  /// The number of patrols assigned by the forecast, and the lowest forecast among their blocks.
  uint32_t forecastPatrolCount = 0;
  double cutoff = 0;
  /// The patrol probability for a block that the forecast did not select, in A's area and in B's.
  PerGroup visitProbability{};
};

/// A city whose patrols are assigned by a forecast that is refitted each day to the records that patrols
/// generate. Days are numbered from 1, the forecast's first; the history ends on day 0.
class Policing {
 public:
  static constexpr int kHistoryDays = 180;
  static constexpr int kFirstDay = 1 - kHistoryDays;
  static constexpr int kLastDay = 3650;

  explicit Policing(const PolicingSettings& settings);

  /// Simulates the days up to `day` that have not been simulated yet.
  void runToDay(int day);

  [[nodiscard]] const City& getCity() const { return city_; }
  [[nodiscard]] const CityDay& getDay(int day) const { return days_[day - kFirstDay]; }

 private:
  void assignHistoricalPatrols(CityDay& cityDay);
  void makeForecast(int day, CityDay& cityDay);
  void assignPolicyPatrols(Policy policy, CityDay& cityDay);
  void assignOrderedPatrols(uint32_t neighbourhood, CityDay& cityDay);
  void simulateDay(CityDay& cityDay);
  void addTrainingEvents(Policy policy, int day);

  PolicingSettings settings_;
  City city_;
  CrimeSource crime_;
  Random patrolRandom_;
  /// Each block's share of the city's crime, as estimated by the external survey.
  std::vector<double> survey_;
  HawkesModel model_;
  /// The records that the policy learns from, by block. Their timestamps are days, not hours: with hours, the
  /// forecast would treat several discoveries in one patrol visit as triggering one another.
  std::vector<std::vector<Event>> trainingEvents_;
  std::vector<CityDay> days_;
};

}  // namespace biaslab
