#include "core/loops/policing_experiment.hpp"

#include <algorithm>
#include <cmath>

#include "core/loops/policing_report.hpp"
#include "core/message.hpp"

namespace biaslab {

PolicingExperiment::PolicingExperiment(int day, int windowDays, uint32_t replicateCount)
    : day_(day), windowDays_(windowDays), replicateCount_(replicateCount) {
  requireBetween("cities", replicateCount, 1, 10'000);
}

void PolicingExperiment::runNextReplicate(PolicingSettings settings) {
  settings.city.seed += ratios.size();
  Policing policing(settings);
  ratios.push_back(PolicingReport(policing, day_, windowDays_).exposureRatio.value_or(INFINITY));
}

size_t PolicingExperiment::countRatiosAboveOne() const {
  return std::ranges::count_if(ratios, [](double ratio) { return ratio > 1; });
}

}  // namespace biaslab
