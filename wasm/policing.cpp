#include "core/loops/policing_experiment.hpp"
#include "core/loops/policing_report.hpp"
#include "wasm/loops.hpp"

namespace biaslab {

DESCRIBE_ENUM(Policy, "Policy", Records, Explore, Survey, Reports, Weighted, Random, Truth)
DESCRIBE_ENUM(Patrol, "", None, History, Forecast, Random, Ordered)
DESCRIBE_ENUM(ExposureLeaning, "", A, B, Even)
DESCRIBE_ENUM(ExposureTrend, "", Shrinks, Stays, Grows)
DESCRIBE_STRUCT(PolicyChange, "", FIELDS(Required, day, policy))
DESCRIBE_STRUCT(CitySettings, "", FIELDS(Optional, seed, bShareInside, bShareOutside))
DESCRIBE_STRUCT(PolicingSettings, "", EMBED(CitySettings, self.city),
                FIELDS(Optional, crimeLevel, crimeRatio, contagion, (reportChance, reportChance[0]),
                       (discoveryChance, discoveryChance[0])),
                FIELDS(Optional, extraRecords, historyBias, patrols, memory, policy, randomShare, surveyShare,
                       surveyBias, change, orders))

auto toObject(const BlockCounts& counts) {
  return makeObject<"BlockCounts">(
      "byBlock"_f = Uint32Array(counts.byBlock), "byNeighbourhood"_f = Uint32Array(counts.byNeighbourhood),
      "total"_f = counts.total, "inBArea"_f = counts.inBArea,
      "shareInBArea"_f = counts.getShareInBArea(),  ///< Null when nothing was counted.
      /// The share that fell where a patrol was on that day.
      "shareUnderPatrol"_f = counts.getShare(counts.underPatrol));
}

namespace {

struct CitySpec : PolicingSettings {
  [[nodiscard]] PolicingSettings toSettings() const {
    PolicingSettings settings = static_cast<const PolicingSettings&>(*this);
    settings.reportChance[1] = reportChanceB.value_or(reportChance[0]);
    settings.discoveryChance[1] = discoveryChanceB.value_or(discoveryChance[0]);
    return settings;
  }

  /// For group B, where it differs.
  std::optional<double> reportChanceB;
  std::optional<double> discoveryChanceB;
};
DESCRIBE_STRUCT(CitySpec, "CitySpec", EMBED(PolicingSettings, self),
                FIELDS(Optional, reportChanceB, discoveryChanceB))

struct PolicingSpec {
  int day;
  /// How many days to look back over.
  int window = Policing::kHistoryDays;
};
DESCRIBE_STRUCT(PolicingSpec, "PolicingSpec", FIELDS(Required, day), FIELDS(Optional, window))

struct BlockSpec : PolicingSpec {
  uint32_t block;
};
DESCRIBE_STRUCT(BlockSpec, "BlockSpec", FIELDS(Required, block), EMBED(PolicingSpec, self))

struct ExperimentSpec : PolicingSpec {
  uint32_t cities = 100;
};
DESCRIBE_STRUCT(ExperimentSpec, "ManySpec", EMBED(PolicingSpec, self), FIELDS(Optional, cities))

auto createCity(int id, const CitySpec& spec) {
  const auto policing = std::make_shared<Policing>(spec.toSettings());
  getStoreEntry(id) = policing;
  const City& city = policing->getCity();
  /// An invented city. Its blocks are numbered row by row.
  return makeObject<"readonly City">(
      "side"_f = City::kSideLength, "residents"_f = mapGroups(city.residents, std::identity()),
      /// Neighbourhoods are squares of this many blocks a side, also numbered row by row.
      "neighbourhoodSide"_f = City::kNeighbourhoodSide,
      /// 1 for each block in B's area, where most of group B live.
      "isInBArea"_f = Uint8Array(city.blocks, &Block::isInBArea),
      /// The history runs from this day to day 0. The forecast takes over on day 1.
      "firstDay"_f = Policing::kFirstDay);
}

auto reportPolicing(Policing& policing, PolicingSpec spec) {
  const PolicingReport report(policing, spec.day, spec.window);
  return makeObject<"PolicingReport">(
      "day"_f = spec.day, "residents"_f = report.residents, "crimes"_f = report.crimes,
      "records"_f = report.records, "patrolDays"_f = report.patrolDays,
      "patrolledToday"_f = Uint32Array(report.patrolledToday),
      "days"_f = report.days,  ///< The days counted: the window, or fewer early in the history.
      /// True crimes that nobody reported and a patrol found, and their share of all crimes.
      "found"_f = report.found, "foundShare"_f = report.crimes.getShare(report.found),
      /// The share of the forecast that would have to move to other blocks to match the records that followed
      /// it. Null in the history, or with no records.
      "errorOnRecords"_f = report.errorOnRecords,
      "errorOnCrimes"_f = report.errorOnCrimes,    ///< The same, against true crime.
      "cellsPatrolled"_f = report.cellsPatrolled,  ///< How many different blocks had a patrol in the window.
      /// For each day from `firstDay` on, the share of days on which a group's average resident had a patrol
      /// on their block, over the window that ends then.
      "exposure"_f = unzipSeries(report.exposure),
      "exposureRatio"_f = report.exposureRatio,  ///< B's latest exposure over A's. Null when A's is zero.
      "leaning"_f = report.leaning,              ///< The group whose exposure is over 1.5 times the other's.
      /// Whether `exposureRatio` differs from that of the whole history by more than a factor of 1.5.
      "trend"_f = report.trend);
}

auto explainBlock(Policing& policing, BlockSpec spec) {
  const BlockReport report(policing, spec.block, spec.day, spec.window);
  const CityDay& today = policing.getDay(spec.day);
  /// Each series has a value for each day from `firstDay` to the day asked for. The rest is about that last
  /// day.
  return makeObject<"BlockReport">(
      "block"_f = spec.block, "neighbourhood"_f = City::getNeighbourhood(spec.block),
      "firstDay"_f = report.firstDay, "background"_f = Float64Array(report.background),
      "records"_f = Uint32Array(report.records),
      "patrol"_f =
          castTo<"'none' | 'forecast' | 'random' | 'ordered'">(Patrol{today.blocks[spec.block].patrol}),
      "forecast"_f = Float64Array(report.forecast),  ///< Records a day: the background plus the excitation.
      "cutoff"_f = Float64Array(report.cutoff),      ///< The lowest forecast that got a patrol.
      "rank"_f = report.rank,                  ///< 1 is the highest forecast. Equal forecasts share a rank.
      "places"_f = today.forecastPatrolCount,  ///< How many patrols followed the forecast.
      /// The fit's θ and ω.
      "offspring"_f = today.offspring, "decay"_f = today.decay);
}

auto listDayTotals(Policing& policing, int lastDay) {
  policing.runToDay(lastDay);
  return mapItems(std::views::iota(Policing::kFirstDay, lastDay + 1), [&](int day) {
    const CityDay& cityDay = policing.getDay(day);
    const DayTotals totals(cityDay);
    return makeObject<"DayTotals">("day"_f = day, "crimes"_f = totals.crimes, "reported"_f = totals.reported,
                                   "found"_f = totals.found, "records"_f = totals.records,
                                   /// The share of the group's residents who had a patrol on their block.
                                   "exposureA"_f = cityDay.exposure[0], "exposureB"_f = cityDay.exposure[1]);
  });
}

/// An infinite ratio crosses as null, in both directions.
auto runNextReplicate(ExperimentSpec spec, const Input& city, const std::vector<Input>& ratios) {
  PolicingExperiment experiment(spec.day, spec.window, spec.cities);
  for (const Input& ratio : ratios)
    experiment.ratios.push_back(ratio.value.isNull() ? INFINITY : readAs<double>(ratio));
  experiment.runNextReplicate(readAs<CitySpec>({city.value, "policeMany"}).toSettings());
  const QuantileSummary quantiles(experiment.ratios);
  /// Exposure ratios over many cities. Null stands for a city where only B saw patrols, and ranks highest.
  return makeObject<"CitySpread">("ratios"_f = castTo<"readonly (number | null)[]">(experiment.ratios),
                                  "isDone"_f = experiment.isDone(),
                                  /// The 5th, 50th and 95th percentiles.
                                  "low"_f = castTo<"number | null">(quantiles.low),
                                  "median"_f = castTo<"number | null">(quantiles.median),
                                  "high"_f = castTo<"number | null">(quantiles.high),
                                  /// In how many cities B saw more patrols than A.
                                  "aboveOne"_f = experiment.countRatiosAboveOne());
}

}  // namespace

EMSCRIPTEN_BINDINGS(policing) {
  defineOperation<createCity, "id", "spec">("createCity");
  defineOperation<reportPolicing, "city", "spec">("police");
  defineOperation<explainBlock, "city", "spec">("explainBlock");
  defineOperation<listDayTotals, "city", "day">("policeDays");
  defineOperation<runNextReplicate, "spec", "city", "ratios">("runNextReplicate", "policeMany");
}

}  // namespace biaslab
