#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace biaslab {

using Poisson = boost::random::poisson_distribution<>;

/// Seeded draws that are the same on every platform, unlike the standard library's distributions.
class Random {
 public:
  /// The streams of one seed are independent, so changing one part of a model does not change the other
  /// parts' draws.
  explicit Random(uint32_t seed, uint32_t stream = 0) : engine_(uint64_t{stream} << 32U | seed) {}

  double drawUniform() {
    UnitIntervalEngine unitEngine{engine_};
    return boost::random::uniform_01<>()(unitEngine);
  }
  double drawUniform(double low, double high) { return low + (high - low) * drawUniform(); }
  bool drawBernoulli(double probability) { return drawUniform() < probability; }
  uint32_t drawIndex(uint32_t count) {
    return boost::random::uniform_int_distribution<uint32_t>(0, count - 1)(engine_);
  }
  double drawNormal(double mean = 0, double standardDeviation = 1) {
    return boost::random::normal_distribution<>(mean, standardDeviation)(engine_);
  }
  int drawPoisson(double mean) {
    Poisson distribution;
    return drawPoisson(mean, distribution);
  }
  /// The same draw with a cached distribution. Construction dominates the cost, so `last` is reused if its
  /// mean equals `mean`.
  int drawPoisson(double mean, Poisson& last) {
    if (mean <= 0) return 0;
    if (mean != last.mean()) last = Poisson(mean);
    UnitIntervalEngine unitEngine{engine_};
    return last(unitEngine);
  }

  /// An index, with probability proportional to its weight.
  uint32_t drawWeightedIndex(std::span<const double> weights) {
    double remaining = drawUniform() * std::accumulate(weights.begin(), weights.end(), 0.0);
    uint32_t last = 0;
    for (uint32_t index = 0; index < weights.size(); ++index) {
      if (weights[index] <= 0) continue;
      last = index;
      remaining -= weights[index];
      if (remaining < 0) break;
    }
    return last;
  }

  std::vector<uint32_t> drawPermutation(uint32_t count) {
    std::vector<uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (uint32_t remaining = count; remaining > 1; --remaining)
      std::swap(order[remaining - 1], order[drawIndex(remaining)]);
    return order;
  }

 private:
  /// The engine's draws scaled to the unit interval. Converting all 64 bits at once gives the same number,
  /// but has an unpredictable branch on the top bit.
  struct UnitIntervalEngine {
    using result_type = double;
    static constexpr double min() { return 0; }
    static constexpr double max() { return 1; }
    double operator()() {
      const uint64_t bits = engine();
      return static_cast<uint32_t>(bits >> 32U) * 0x1p-32 + static_cast<uint32_t>(bits) * 0x1p-64;
    }

    boost::random::mt19937_64& engine;
  };

  boost::random::mt19937_64 engine_;
};

}  // namespace biaslab
