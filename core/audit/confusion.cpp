#include "core/audit/confusion.hpp"

namespace biaslab {
namespace {

// Bitmasks of confusion matrix cells, with one bit per cell.
constexpr unsigned kTruePositive = 1U << Confusion::getCellIndex(kYes, kYes);
constexpr unsigned kFalsePositive = 1U << Confusion::getCellIndex(kYes, kNo);
constexpr unsigned kFalseNegative = 1U << Confusion::getCellIndex(kNo, kYes);
constexpr unsigned kTrueNegative = 1U << Confusion::getCellIndex(kNo, kNo);
constexpr unsigned kActualPositive = kTruePositive | kFalseNegative;
constexpr unsigned kActualNegative = kFalsePositive | kTrueNegative;
constexpr unsigned kSelected = kTruePositive | kFalsePositive | 1U << Confusion::getCellIndex(kYes, kUnknown);
constexpr unsigned kAllCells = ~0U;

struct MetricDefinition {
  unsigned part;
  unsigned whole;
};

/// In the order of `Metric`.
constexpr std::array<MetricDefinition, kMetricCount> kDefinitions{{
    {kSelected, kAllCells},
    {kActualPositive, kActualPositive | kActualNegative},
    {kTruePositive | kTrueNegative, kActualPositive | kActualNegative},
    {kTruePositive, kActualPositive},
    {kFalsePositive, kActualNegative},
    {kFalseNegative, kActualPositive},
    {kTrueNegative, kActualNegative},
    {kTruePositive, kTruePositive | kFalsePositive},
    {kTrueNegative, kTrueNegative | kFalseNegative},
}};

}  // namespace

Rate Confusion::getRate(Metric metric) const {
  const MetricDefinition definition = kDefinitions[static_cast<size_t>(metric)];
  Rate rate;
  for (size_t cell = 0; cell < cells_.size(); ++cell) {
    if ((definition.part >> cell & 1U) != 0) rate.part += cells_[cell];
    if ((definition.whole >> cell & 1U) != 0) rate.whole += cells_[cell];
  }
  return rate;
}

Rate Confusion::getDecisionRate(Answer decision) const {
  Rate rate{.whole = getTotal()};
  for (const Answer outcome : {kNo, kYes, kUnknown}) rate.part += getCell(decision, outcome);
  return rate;
}

std::optional<Estimate> Confusion::getBalancedAccuracy() const {
  const std::optional<Estimate> truePositiveRate = getRate(Metric::TruePositiveRate).getEstimate();
  const std::optional<Estimate> falsePositiveRate = getRate(Metric::FalsePositiveRate).getEstimate();
  if (!truePositiveRate || !falsePositiveRate) return std::nullopt;
  const Estimate youdenIndex = computeDifference(*truePositiveRate, *falsePositiveRate);
  return Estimate{(1 + youdenIndex.value) / 2, (1 + youdenIndex.low) / 2, (1 + youdenIndex.high) / 2};
}

Confusion& Confusion::operator+=(const Confusion& other) {
  for (size_t cell = 0; cell < cells_.size(); ++cell) cells_[cell] += other.cells_[cell];
  return *this;
}

std::vector<Confusion> countConfusion(const Groups& groups, std::span<const Answer> decisions,
                                      std::span<const Answer> outcomes, const RowWeights& rowWeights) {
  std::vector<Confusion> counts(groups.values.size());
  for (size_t row = 0; row < decisions.size(); ++row) {
    if (decisions[row] == kUnknown) continue;
    counts[groups.groupOfRow[row]].getCell(decisions[row], outcomes.empty() ? kUnknown : outcomes[row]) +=
        rowWeights[row];
  }
  return counts;
}

}  // namespace biaslab
