#pragma once

#include <span>
#include <vector>

#include "core/loops/policing_settings.hpp"
#include "core/random.hpp"

namespace biaslab {

/// One block's crimes on one day.
struct Crimes {
  uint16_t total = 0;
  uint16_t reported = 0;
  /// The unreported crimes that a patrol would discover.
  uint16_t discoverable = 0;
};

/// The true crime process. It is independent of patrols, so cities with the same seed have identical crimes.
class CrimeSource {
 public:
  /// The share of a crime's excitation that remains after one day. The mean delay is four days.
  static constexpr double kDailyRetention = 0.75;

  CrimeSource(const City& city, const PolicingSettings& settings);

  /// Each block's long-run mean crime count per day.
  [[nodiscard]] std::span<const double> getRates() const { return rates_; }

  /// Call once a day for each block.
  Crimes drawCrimes(uint32_t block);

 private:
  Random random_;
  double contagion_;
  std::vector<double> rates_;
  std::vector<double> reportProbabilities_;
  std::vector<double> recordProbabilities_;
  /// An exponential moving average of each block's recent crimes per day.
  std::vector<double> recentRates_;
  std::vector<Poisson> distributions_;
};

}  // namespace biaslab
