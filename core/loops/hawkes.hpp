#pragma once

#include <span>
#include <vector>

// The self-exciting forecast of Mohler et al. (2015), as rederived by Lum. A cell's rate is its background
// plus a triggering kernel for each of its events:  rate(t) = background + sum of offspring * decay *
// exp(-decay * age).

namespace biaslab {

struct HawkesModel {
  /// Events per day in each cell not triggered by an earlier event (mu).
  std::vector<double> background;
  /// The expected number of events that one event triggers (theta).
  double offspring = 0.5;
  /// The decay rate of the kernel, per day (omega).
  double decay = 0.5;
  /// Whether times are integer days. The kernel then starts on the next day, and is scaled so that it still
  /// sums to `offspring`. Unscaled, it would sum to less, and EM would underestimate contagion.
  bool isDaily = false;
};

struct Event {
  double time;
  /// The multiplicity of the event.
  double weight = 1;
};

/// Each cell's events, in order.
using CellEvents = std::span<const std::span<const Event>>;

/// One step of expectation-maximisation, on the events of a window of `dayCount` days.
void runEmStep(HawkesModel& model, CellEvents events, double dayCount);

/// Runs EM from the current `model` until the change is below `tolerance`, or for `maxStepCount` steps.
void refitModel(HawkesModel& model, CellEvents events, double dayCount, int maxStepCount, double tolerance);

/// Each cell's rate at `time`, which is after all of the `events`.
std::vector<double> computeIntensities(const HawkesModel& model, CellEvents events, double time);

}  // namespace biaslab
