#include "core/loops/hawkes.hpp"

#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

using Events = std::vector<std::vector<Event>>;

std::vector<std::span<const Event>> toSpans(const Events& events) { return {events.begin(), events.end()}; }

/// Simulates the branching process: each event has a Poisson number of children, after exponential delays.
/// Rounding a delay up to integer days makes it geometric, which is the daily model.
Events simulateHawkes(size_t cellCount, double days, const HawkesModel& trueModel) {
  Random random(11);
  const auto discretizeTime = [&](double time) { return trueModel.isDaily ? std::ceil(time) : time; };
  Events events(cellCount);
  for (std::vector<Event>& cell : events) {
    cell.resize(random.drawPoisson(trueModel.background[0] * days));
    for (Event& event : cell) event.time = discretizeTime(random.drawUniform(0, days));
    for (size_t parent = 0; parent < cell.size(); ++parent) {
      for (int child = random.drawPoisson(trueModel.offspring); child > 0; --child) {
        const double time =
            cell[parent].time + discretizeTime(-std::log(1 - random.drawUniform()) / trueModel.decay);
        if (time <= days) cell.push_back({time});
      }
    }
    std::ranges::sort(cell, {}, &Event::time);
  }
  return events;
}

}  // namespace

TEST_CASE("one EM step matches the worked example") {
  HawkesModel model{{0.5, 0.5}, 0.5, 1};
  runEmStep(model, toSpans({{{1}, {2}, {4}}, {{3}, {8}}}), 10);
  CHECK(model.background[0] == makeApprox(0.25748533, 5e-9));
  CHECK(model.background[1] == makeApprox(0.19933071, 5e-9));
  CHECK(model.offspring == makeApprox(0.08636791, 5e-9));
  CHECK(model.decay == makeApprox(0.65746386, 5e-9));
  CHECK(10 * (model.background[0] + model.background[1]) + 5 * model.offspring == makeApprox(5));
}

TEST_CASE("the forecast is the background plus a kernel for each event") {
  CHECK(computeIntensities({{0.5}, 0.5, 1}, toSpans({{{1}, {2}}}), 3)[0] ==
        makeApprox(0.5 + 0.5 * (std::exp(-2) + std::exp(-1))));
}

TEST_CASE("a daily kernel sums to the offspring, over the days after its event") {
  const HawkesModel model{{0}, 0.4, 0.5, true};
  double total = 0;
  for (int day = 1; day < 200; ++day) total += computeIntensities(model, toSpans({{{0}}}), day)[0];
  CHECK(total == makeApprox(0.4));
}

TEST_CASE("simultaneous events do not trigger each other, and zero triggered events keep the decay") {
  HawkesModel model{{0.5, 0.5}, 0.5, 0.7};
  runEmStep(model, toSpans({{{2}, {2}, {2}}, {}}), 10);
  CHECK(model.background == std::vector{0.3, 0.0});
  CHECK(model.offspring == 0);
  CHECK(model.decay == 0.7);
}

TEST_CASE("a weight of n is equivalent to n repeated events") {
  HawkesModel weighted{{0.5}, 0.5, 1};
  HawkesModel repeated = weighted;
  runEmStep(weighted, toSpans({{{1, 2}, {3, 3}}}), 10);
  runEmStep(repeated, toSpans({{{1}, {1}, {3}, {3}, {3}}}), 10);
  CHECK(weighted.background[0] == makeApprox(repeated.background[0]));
  CHECK(weighted.offspring == makeApprox(repeated.offspring));
}

TEST_CASE("EM recovers known parameters on a long window, even from zero initial values") {
  for (const bool isDaily : {false, true}) {
    HawkesModel model{std::vector<double>(50), 0, 1, isDaily};
    refitModel(model, toSpans(simulateHawkes(50, 1000, {{0.1}, 0.4, 0.5, isDaily})), 1000, 300, 1e-6);
    CHECK(model.offspring == makeApprox(0.39, 0.03));
    CHECK(model.decay == makeApprox(0.52, 0.06));
    CHECK(std::accumulate(model.background.begin(), model.background.end(), 0.0) / 50 ==
          makeApprox(0.1, 0.007));
  }
}

TEST_CASE("EM estimates no contagion for independent events") {
  HawkesModel model{std::vector<double>(50, 1), 0.5, 1, true};
  refitModel(model, toSpans(simulateHawkes(50, 500, {{0.2}, 0, 1, true})), 500, 300, 1e-6);
  CHECK(model.offspring < 0.03);
}

}  // namespace biaslab::test
