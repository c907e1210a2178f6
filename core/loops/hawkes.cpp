#include "core/loops/hawkes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <ranges>

namespace biaslab {
namespace {

/// The value of the triggering kernel at age zero.
double getKernelAmplitude(const HawkesModel& model) {
  return model.offspring * (model.isDaily ? std::expm1(model.decay) : model.decay);
}

/// Calls `visit(kernel)`, where `kernel(age)` is the decay factor for an age of at most `maxAge`.
template <typename Visitor>
void visitDecayKernel(const HawkesModel& model, double maxAge, Visitor visit) {
  if (!model.isDaily) return visit([decay = model.decay](double age) { return std::exp(-decay * age); });

  // Integer ages repeat, and exp would dominate the cost of a fit, so the factors are tabulated.
  std::vector<double> table(static_cast<size_t>(maxAge) + 1, 1);
  const double dailyFactor = std::exp(-model.decay);
  for (size_t age = 1; age < table.size(); ++age) table[age] = table[age - 1] * dailyFactor;
  // Adding 2^52 leaves an integer in the lowest bits, faster than WebAssembly's conversion instruction.
  visit([decayFactors = std::span(table)](double age) {
    return decayFactors[static_cast<uint32_t>(std::bit_cast<uint64_t>(age + 0x1p52))];
  });
}

/// E-step sufficient statistics: expected triggered event count and total delay.
struct EStepStatistics {
  double events = 0;
  double triggered = 0;
  double triggeredDelay = 0;

  /// Adds one cell's events, and returns their expected background event count.
  template <typename Kernel>
  double addCell(std::span<const Event> cell, double background, double amplitude, Kernel evaluateKernel) {
    // Sums over earlier events of exp(-decay * age), and of age times that. Each is computed by recurrence,
    // so no pair of events is visited.
    double kernelSum = 0;
    double ageWeightedKernelSum = 0;
    double latestTime = cell.empty() ? 0 : cell.front().time;
    double eventsAtLatest = 0;
    double backgroundCount = 0;

    for (const auto [time, weight] : cell) {
      if (const double elapsed = time - latestTime; elapsed > 0) {
        const double decayKernel = evaluateKernel(elapsed);
        ageWeightedKernelSum = decayKernel * (ageWeightedKernelSum + elapsed * (kernelSum + eventsAtLatest));
        kernelSum = decayKernel * (kernelSum + eventsAtLatest);
        latestTime = time;
        eventsAtLatest = 0;
      }
      eventsAtLatest += weight;
      events += weight;
      const double weightPerIntensity = weight / (background + amplitude * kernelSum);
      backgroundCount += background * weightPerIntensity;
      triggered += amplitude * kernelSum * weightPerIntensity;
      triggeredDelay += amplitude * ageWeightedKernelSum * weightPerIntensity;
    }
    return backgroundCount;
  }
};

/// The decay rate of a kernel with mean `meanDelay`.
double estimateDecay(double meanDelay, bool isDaily) {
  // A mean of exactly one day would need an infinite decay.
  constexpr double kMinDailyDelay = 1.01;
  return isDaily ? -std::log1p(-1 / std::max(meanDelay, kMinDailyDelay)) : 1 / meanDelay;
}

}  // namespace

void runEmStep(HawkesModel& model, CellEvents events, double dayCount) {
  const double amplitude = getKernelAmplitude(model);
  EStepStatistics statistics;
  visitDecayKernel(model, dayCount, [&](auto decayKernel) {
    for (size_t cell = 0; cell < events.size(); ++cell)
      model.background[cell] =
          statistics.addCell(events[cell], model.background[cell], amplitude, decayKernel) / dayCount;
  });
  model.offspring = statistics.events > 0 ? statistics.triggered / statistics.events : 0;
  if (statistics.triggeredDelay > 0)
    model.decay = estimateDecay(statistics.triggeredDelay / statistics.triggered, model.isDaily);
}

void refitModel(HawkesModel& model, CellEvents events, double dayCount, int maxStepCount, double tolerance) {
  // Zero is a fixed point of EM, so a warm start must begin above it.
  constexpr double kMinBackground = 1e-6;
  constexpr double kMinOffspring = 1e-4;
  for (double& background : model.background) background = std::max(background, kMinBackground);
  model.offspring = std::max(model.offspring, kMinOffspring);

  for (int step = 0; step < maxStepCount; ++step) {
    const double offspring = model.offspring;
    const double decay = model.decay;
    runEmStep(model, events, dayCount);
    // The change in decay is weighted by the offspring rate.
    const double change =
        std::abs(model.offspring - offspring) + offspring * std::abs(model.decay / decay - 1);
    if (change < tolerance) break;
  }
}

std::vector<double> computeIntensities(const HawkesModel& model, CellEvents events, double time) {
  // After this many time constants the kernel is below double precision.
  constexpr double kMaxTimeConstants = 37;
  double maxAge = 0;
  for (const std::span<const Event> cell : events)
    maxAge = std::max(maxAge, cell.empty() ? 0 : time - cell.front().time);

  const double amplitude = getKernelAmplitude(model);
  std::vector<double> rates = model.background;
  visitDecayKernel(model, maxAge, [&](auto decayKernel) {
    for (size_t cell = 0; cell < events.size(); ++cell) {
      double kernelSum = 0;
      for (const Event& event : std::views::reverse(events[cell])) {
        if (model.decay * (time - event.time) > kMaxTimeConstants) break;
        kernelSum += event.weight * decayKernel(time - event.time);
      }
      rates[cell] += amplitude * kernelSum;
    }
  });
  return rates;
}

}  // namespace biaslab
