#include "core/loops/urn.hpp"

#include <algorithm>
#include <cmath>

#include "core/message.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

void validateSettings(const UrnSettings& settings) {
  constexpr uint32_t kMaxTotalDayCount = 2'000'000;
  requireBetween("days", settings.days, 1, 100'000);
  const uint32_t maxRunCount = std::min(10'000U, kMaxTotalDayCount / settings.days);
  requireBetween("runs", settings.runs, 1, maxRunCount);
  requireBetween("rateA", settings.rates[0], 0, 100);
  requireBetween("rateB", settings.rates[1], 0, 100);
  requireBetween("recordsA", settings.records[0], 1, 1e6);
  requireBetween("recordsB", settings.records[1], 1, 1e6);
  requireBetween("forgetting", settings.forgetting, 0, 0.5);
  requireBetween("reportWeight", settings.reportWeight, 0, 1);
}

PerGroup getFindsPerVisit(const UrnSettings& settings) {
  return settings.finds == UrnFinds::OneAVisit ? PerGroup{1, 1} : settings.rates;
}

/// The fixed point of the share x, if district A gains x * finds[0] + reports[0] per day, and B likewise with
/// 1 - x.
double solveFixedPoint(const PerGroup& finds, const PerGroup& reports) {
  const double findDifference = finds[1] - finds[0];
  const double sum = findDifference + reports[0] + reports[1];
  const double root = std::sqrt(std::max(0.0, sum * sum - 4 * findDifference * reports[0]));
  // Two forms of one root of the quadratic. Each is 0/0 at an input where the other is defined.
  return sum > 0 ? 2 * reports[0] / (sum + root) : (sum - root) / (2 * findDifference);
}

UrnRun simulateRun(const UrnSettings& settings, Random random) {
  PerGroup records = settings.records;
  double share = records[0] / (records[0] + records[1]);
  UrnRun run{{share}, {records}, {1}};
  for (uint32_t day = 1; day <= settings.days; ++day) {
    const size_t visited = random.drawBernoulli(share) ? 0 : 1;
    const int finds = settings.finds == UrnFinds::OneAVisit ? 1 : random.drawPoisson(settings.rates[visited]);
    const bool isKept =
        settings.fix == UrnFix::None || random.drawBernoulli(visited == 0 ? 1 - share : share);
    if (isKept) records[visited] += (1 - settings.reportWeight) * finds;
    for (const size_t district : {0, 1}) {
      if (settings.reportWeight > 0) {
        records[district] += settings.reportWeight * random.drawPoisson(settings.rates[district]);
      }
      records[district] *= 1 - settings.forgetting;
    }
    // With no crime the records decay to zero, and the share is unchanged.
    constexpr double kMinRecordTotal = 1e-100;
    if (records[0] + records[1] > kMinRecordTotal) share = records[0] / (records[0] + records[1]);
    run.share.push_back(share);
    run.records.push_back(records);
    run.isInA.push_back(visited == 0 ? 1 : 0);
  }
  return run;
}

}  // namespace

std::vector<UrnRun> runUrn(const UrnSettings& settings) {
  validateSettings(settings);
  std::vector<UrnRun> runs;
  runs.reserve(settings.runs);
  for (uint32_t run = 0; run < settings.runs; ++run)
    runs.push_back(simulateRun(settings, Random(settings.seed, run)));
  return runs;
}

std::vector<QuantileSummary> summarizeSharesByDay(const std::vector<UrnRun>& runs) {
  std::vector<QuantileSummary> summaries;
  std::vector<double> shares(runs.size());
  for (size_t day = 0; day < runs.front().share.size(); ++day) {
    for (size_t run = 0; run < runs.size(); ++run) shares[run] = runs[run].share[day];
    summaries.emplace_back(shares);
  }
  return summaries;
}

void moveNearestRunToFront(std::vector<UrnRun>& runs, double share) {
  const auto getDistance = [&](const UrnRun& run) { return std::abs(run.share.back() - share); };
  std::iter_swap(runs.begin(), std::ranges::min_element(runs, {}, getDistance));
}

std::optional<double> getFairShare(const UrnSettings& settings) {
  const double total = settings.rates[0] + settings.rates[1];
  if (total == 0) return std::nullopt;
  return settings.rates[0] / total;
}

std::optional<double> getUrnLimit(const UrnSettings& settings) {
  const double weight = settings.reportWeight;
  const PerGroup findsPerVisit = getFindsPerVisit(settings);
  const PerGroup finds{(1 - weight) * findsPerVisit[0], (1 - weight) * findsPerVisit[1]};
  const PerGroup reports{weight * settings.rates[0], weight * settings.rates[1]};
  const bool hasReports = reports[0] + reports[1] > 0;

  if (settings.fix == UrnFix::Discount) {
    // Both districts' discoveries are kept on the same share of days, so the records are proportional to the
    // rates.
    if (settings.finds == UrnFinds::Poisson) return getFairShare(settings);
    return hasReports ? std::nullopt : std::optional(0.5);
  }
  if (!hasReports && finds[0] == finds[1]) return std::nullopt;
  return solveFixedPoint(finds, reports);
}

}  // namespace biaslab
