#include "core/loops/policing.hpp"

#include <algorithm>
#include <cmath>

#include "core/message.hpp"

namespace biaslab {
namespace {

PolicingSettings validateSettings(PolicingSettings settings) {
  requireBetween("crimeLevel", settings.crimeLevel, 0, 20);
  requireBetween("crimeRatio", settings.crimeRatio, 0.1, 10);
  requireBetween("contagion", settings.contagion, 0, 0.9);
  requireBetween("reportChance", settings.reportChance[0], 0, 1);
  requireBetween("reportChanceB", settings.reportChance[1], 0, 1);
  requireBetween("discoveryChance", settings.discoveryChance[0], 0, 1);
  requireBetween("discoveryChanceB", settings.discoveryChance[1], 0, 1);
  requireBetween("extraRecords", settings.extraRecords, 0, 10);
  requireBetween("historyBias", settings.historyBias, 0.01, 100);
  requireBetween("patrols", settings.patrols, 1, City::kBlockCount);
  requireBetween("memory", settings.memory, 1, 730);
  requireBetween("randomShare", settings.randomShare, 0, 1);
  requireBetween("surveyShare", settings.surveyShare, 0, 1);
  requireBetween("surveyBias", settings.surveyBias, 0.1, 10);
  if (settings.change) requireBetween("change.day", settings.change->day, 1, Policing::kLastDay);
  for (const uint32_t order : settings.orders)
    requireBetween("orders", order, 0, City::kNeighbourhoodCount - 1);
  return settings;
}

std::vector<double> simulateSurvey(const City& city, const PolicingSettings& settings) {
  // A survey samples few residents per block, so its estimate for the block is noisy.
  constexpr double kSurveyError = 0.5;
  Random random(settings.city.seed, 3);
  std::vector<double> shares;
  shares.reserve(City::kBlockCount);
  for (const Block& block : city.blocks) {
    shares.push_back(block.getPopulation() * (block.isInBArea ? settings.surveyBias : settings.crimeRatio) *
                     random.drawUniform(1 - kSurveyError, 1 + kSurveyError));
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

/// A block's daily patrol probability in the history, in A's area and in B's. Patrols that exceed the
/// favoured area's block count are reassigned to the other area.
PerGroup getHistoricalProbabilities(const City& city, const PolicingSettings& settings) {
  const double blocksInB = std::ranges::count_if(city.blocks, &Block::isInBArea);
  const double blocksInA = City::kBlockCount - blocksInB;
  const double expectedInB =
      settings.patrols * blocksInB * settings.historyBias / (blocksInB * settings.historyBias + blocksInA);
  const double patrolsInB = std::clamp(expectedInB, settings.patrols - blocksInA, blocksInB);
  return {(settings.patrols - patrolsInB) / blocksInA, patrolsInB / blocksInB};
}

}  // namespace

Policing::Policing(const PolicingSettings& settings)
    : settings_(validateSettings(settings)),
      city_(settings.city),
      crime_(city_, settings),
      patrolRandom_(settings.city.seed, 2),
      survey_(simulateSurvey(city_, settings)) {}

void Policing::runToDay(int day) {
  requireBetween("day", day, kFirstDay, kLastDay);
  for (int nextDay = kFirstDay + static_cast<int>(days_.size()); nextDay <= day; ++nextDay) {
    CityDay& cityDay = days_.emplace_back();
    if (nextDay < 1) {
      assignHistoricalPatrols(cityDay);
    } else {
      makeForecast(nextDay, cityDay);
      if (static_cast<size_t>(nextDay) <= settings_.orders.size()) {
        assignOrderedPatrols(settings_.orders[nextDay - 1], cityDay);
      } else {
        assignPolicyPatrols(settings_.getPolicy(nextDay), cityDay);
      }
    }
    simulateDay(cityDay);
  }
}

// Systematic sampling in a shuffled order gives each block exactly its inclusion probability, which weighting
// requires.
void Policing::assignHistoricalPatrols(CityDay& cityDay) {
  cityDay.visitProbability = getHistoricalProbabilities(city_, settings_);
  double cumulativeProbability = patrolRandom_.drawUniform();
  for (const uint32_t block : patrolRandom_.drawPermutation(City::kBlockCount)) {
    cumulativeProbability += cityDay.visitProbability[city_.blocks[block].isInBArea ? 1 : 0];
    if (cumulativeProbability < 1) continue;
    cumulativeProbability -= 1;
    cityDay.blocks[block].patrol = Patrol::History;
  }
}

void Policing::makeForecast(int day, CityDay& cityDay) {
  const Policy policy = settings_.getPolicy(day);
  if (policy == Policy::Truth) {
    for (uint32_t block = 0; block < City::kBlockCount; ++block) {
      cityDay.blocks[block].forecast = cityDay.blocks[block].background = crime_.getRates()[block];
    }
    return;
  }

  // A new policy reweights past records, and refits from a cold start.
  const bool isColdStart = day == 1 || policy != settings_.getPolicy(day - 1);
  const int firstDay = std::max(kFirstDay, day - static_cast<int>(settings_.memory));
  if (isColdStart) {
    trainingEvents_.assign(City::kBlockCount, {});
    model_ = {.background = std::vector(City::kBlockCount, 1.0), .offspring = 0.1, .isDaily = true};
  }
  for (int pastIndex = isColdStart ? firstDay : day - 1; pastIndex < day; ++pastIndex)
    addTrainingEvents(policy, pastIndex);

  std::vector<std::span<const Event>> window;
  window.reserve(City::kBlockCount);
  for (std::vector<Event>& events : trainingEvents_) {
    // A block has at most one event per day, and the window advances by one day.
    if (!events.empty() && events.front().time < firstDay) events.erase(events.begin());
    window.emplace_back(events);
  }
  // After the first fit, the previous day's model is a warm start that needs few steps.
  constexpr double kTolerance = 1e-4;
  refitModel(model_, window, day - firstDay, isColdStart ? 500 : 3, kTolerance);
  cityDay.offspring = model_.offspring;
  cityDay.decay = model_.decay;

  const std::vector<double> rates = computeIntensities(model_, window, day);
  const double surveyShare = policy == Policy::Survey ? settings_.surveyShare : 0;
  // The survey gives shares, not totals. With no records to scale it by, any scale gives the same block
  // ranking.
  const double total = std::accumulate(rates.begin(), rates.end(), 0.0);
  const double surveyScale = surveyShare * (total > 0 ? total : 1);
  for (uint32_t block = 0; block < City::kBlockCount; ++block) {
    const double surveyRate = surveyScale * survey_[block];
    cityDay.blocks[block].forecast = (1 - surveyShare) * rates[block] + surveyRate;
    cityDay.blocks[block].background = (1 - surveyShare) * model_.background[block] + surveyRate;
  }
}

void Policing::addTrainingEvents(Policy policy, int day) {
  const CityDay& pastDay = getDay(day);
  for (uint32_t block = 0; block < City::kBlockCount; ++block) {
    const BlockDay& blockDay = pastDay.blocks[block];
    double discoveries = policy == Policy::Reports ? 0 : blockDay.getFoundCount() + blockDay.extraRecords;
    if (policy == Policy::Weighted && discoveries > 0 && blockDay.patrol != Patrol::Forecast) {
      discoveries /= pastDay.visitProbability[city_.blocks[block].isInBArea ? 1 : 0];
    }
    const double weight = blockDay.crimes.reported + discoveries;
    if (weight > 0) trainingEvents_[block].push_back({static_cast<double>(day), weight});
  }
}

void Policing::assignPolicyPatrols(Policy policy, CityDay& cityDay) {
  const bool isExploring = policy == Policy::Explore || policy == Policy::Weighted;
  uint32_t randomPatrolCount = isExploring ? std::lround(settings_.randomShare * settings_.patrols) : 0;
  if (policy == Policy::Random) randomPatrolCount = settings_.patrols;
  cityDay.forecastPatrolCount = settings_.patrols - randomPatrolCount;
  if (randomPatrolCount > 0)
    cityDay.visitProbability.fill(static_cast<double>(randomPatrolCount) /
                                  (City::kBlockCount - cityDay.forecastPatrolCount));

  // Ties between forecasts are broken at random, never by block index.
  const std::vector<uint32_t> shuffledBlocks = patrolRandom_.drawPermutation(City::kBlockCount);
  std::vector<std::pair<float, uint32_t>> ranking(City::kBlockCount);
  for (uint32_t position = 0; position < City::kBlockCount; ++position) {
    ranking[position] = {-cityDay.blocks[shuffledBlocks[position]].forecast, position};
  }
  std::ranges::partial_sort(ranking, ranking.begin() + cityDay.forecastPatrolCount);
  for (uint32_t rank = 0; rank < cityDay.forecastPatrolCount; ++rank) {
    BlockDay& selectedBlock = cityDay.blocks[shuffledBlocks[ranking[rank].second]];
    selectedBlock.patrol = Patrol::Forecast;
    cityDay.cutoff = selectedBlock.forecast;
  }

  // An independent draw, since the permutation above has already broken ties.
  while (randomPatrolCount > 0) {
    BlockDay& sampledBlock = cityDay.blocks[patrolRandom_.drawIndex(City::kBlockCount)];
    if (sampledBlock.isPatrolled()) continue;
    sampledBlock.patrol = Patrol::Random;
    --randomPatrolCount;
  }
}

void Policing::assignOrderedPatrols(uint32_t neighbourhood, CityDay& cityDay) {
  constexpr double kBlocksPerNeighbourhood = City::kNeighbourhoodSide * City::kNeighbourhoodSide;
  cityDay.visitProbability.fill(std::min(1.0, settings_.patrols / kBlocksPerNeighbourhood));
  uint32_t remainingCount = settings_.patrols;
  for (const uint32_t block : patrolRandom_.drawPermutation(City::kBlockCount)) {
    if (remainingCount == 0 || City::getNeighbourhood(block) != neighbourhood) continue;
    cityDay.blocks[block].patrol = Patrol::Ordered;
    --remainingCount;
  }
}

void Policing::simulateDay(CityDay& cityDay) {
  for (uint32_t block = 0; block < City::kBlockCount; ++block) {
    BlockDay& blockDay = cityDay.blocks[block];
    blockDay.crimes = crime_.drawCrimes(block);
    if (!blockDay.isPatrolled()) continue;
    blockDay.extraRecords = patrolRandom_.drawPoisson(settings_.extraRecords * crime_.getRates()[block]);
    for (const size_t group : {0, 1}) cityDay.exposure[group] += city_.blocks[block].residents[group];
  }
  for (const size_t group : {0, 1}) cityDay.exposure[group] /= city_.residents[group];
}

}  // namespace biaslab
