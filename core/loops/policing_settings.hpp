#pragma once

#include <optional>
#include <vector>

#include "core/loops/city.hpp"

namespace biaslab {

/// Where the patrols go.
enum class Policy : uint8_t {
  /// Patrols the blocks with the highest forecast, fitted to all records.
  Records,
  /// As `Records`, but some patrols are assigned at random.
  Explore,
  /// Patrols the blocks with the highest weighted mean of that forecast and an external survey.
  Survey,
  /// Patrols the blocks with the highest forecast, fitted to residents' reports only.
  Reports,
  /// As `Explore`, with each discovery divided by the probability of the visit that produced it.
  Weighted,
  Random,
  /// Patrols the blocks with the highest true rates.
  Truth,
};

struct PolicyChange {
  /// The first day of the new policy.
  int day;
  Policy policy;
};

struct PolicingSettings {
  CitySettings city;

  /// Crimes a day for every 4,000 residents, over the whole city.
  double crimeLevel = 1;
  /// Crime per resident in A's area, over that in B's.
  double crimeRatio = 1;
  /// How many further crimes one crime causes on its block. The total stays as `crimeLevel` says.
  double contagion = 0;

  PerGroup reportChance{0.05, 0.05};
  /// The chance that a patrol finds an unreported crime in its block.
  PerGroup discoveryChance{0.6, 0.6};
  /// Records that exist only because a patrol was there, as a share of the block's usual crime.
  double extraRecords = 0;

  /// How many times likelier a block in B's area was to get a patrol, in the history.
  double historyBias = 2;
  uint32_t patrols = 30;
  /// How many days of records the forecast is fitted to.
  uint32_t memory = 180;

  Policy policy = Policy::Records;
  /// Another policy, from this day on.
  std::optional<PolicyChange> change;
  /// The share of patrols that the policies `explore` and `weighted` send at random.
  double randomShare = 0.2;
  /// The survey's weight in the forecast of the policy `survey`.
  double surveyShare = 0.5;
  /// How many times the survey overstates crime in B's area.
  double surveyBias = 1;
  /// For each day from day 1, a neighbourhood that gets all the patrols, whatever the policy.
  std::vector<uint32_t> orders;

  [[nodiscard]] Policy getPolicy(int day) const {
    return change && day >= change->day ? change->policy : policy;
  }
};

}  // namespace biaslab
