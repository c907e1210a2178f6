#pragma once

#include <vector>

#include "core/loops/policing_settings.hpp"
#include "core/loops/quantile_summary.hpp"

namespace biaslab {

/// Replicates of one city's settings with consecutive seeds, run one at a time.
class PolicingExperiment {
 public:
  /// Each replicate is measured on `day`, over the last `windowDays`.
  PolicingExperiment(int day, int windowDays, uint32_t replicateCount);

  void runNextReplicate(PolicingSettings settings);
  [[nodiscard]] bool isDone() const { return ratios.size() >= replicateCount_; }
  [[nodiscard]] size_t countRatiosAboveOne() const;

  /// The exposure ratio of each replicate so far. It is infinite if group A had no exposure.
  std::vector<double> ratios;

 private:
  int day_;
  int windowDays_;
  uint32_t replicateCount_;
};

}  // namespace biaslab
