#include "core/loops/crime.hpp"

namespace biaslab {

CrimeSource::CrimeSource(const City& city, const PolicingSettings& settings)
    : random_(settings.city.seed, 1), contagion_(settings.contagion) {
  for (const Block& block : city.blocks) {
    rates_.push_back(block.getPopulation() * (block.isInBArea ? 1 : settings.crimeRatio));
    const double reportChance = block.averageByResidents(settings.reportChance);
    reportProbabilities_.push_back(reportChance);
    recordProbabilities_.push_back(reportChance +
                                   (1 - reportChance) * block.averageByResidents(settings.discoveryChance));
  }
  constexpr double kResidentsPerDailyCrime = 4000;
  const double total =
      settings.crimeLevel * (city.residents[0] + city.residents[1]) / kResidentsPerDailyCrime;
  const double scale = total / std::accumulate(rates_.begin(), rates_.end(), 0.0);
  for (double& rate : rates_) rate *= scale;
  recentRates_ = rates_;
  distributions_.resize(rates_.size());
}

Crimes CrimeSource::drawCrimes(uint32_t block) {
  Crimes crimes;
  crimes.total = random_.drawPoisson((1 - contagion_) * rates_[block] + contagion_ * recentRates_[block],
                                     distributions_[block]);
  recentRates_[block] = kDailyRetention * recentRates_[block] + (1 - kDailyRetention) * crimes.total;
  for (int crime = 0; crime < crimes.total; ++crime) {
    const double draw = random_.drawUniform();
    crimes.reported += draw < reportProbabilities_[block] ? 1 : 0;
    crimes.discoverable += draw < recordProbabilities_[block] ? 1 : 0;
  }
  crimes.discoverable -= crimes.reported;
  return crimes;
}

}  // namespace biaslab
