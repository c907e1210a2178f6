#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/audit/estimate.hpp"
#include "core/audit/groups.hpp"
#include "core/audit/row_weights.hpp"
#include "core/table/labels.hpp"

namespace biaslab {

enum class Metric : uint8_t {
  SelectionRate,
  BaseRate,
  Accuracy,
  TruePositiveRate,
  FalsePositiveRate,
  FalseNegativeRate,
  TrueNegativeRate,
  Precision,
  NegativePredictiveValue,
};

constexpr size_t kMetricCount = 9;

/// One group's rows, by decision and by true outcome. The outcome may be unknown.
class Confusion {
 public:
  WeightedCount& getCell(Answer decision, Answer outcome) { return cells_[getCellIndex(decision, outcome)]; }
  [[nodiscard]] const WeightedCount& getCell(Answer decision, Answer outcome) const {
    return cells_[getCellIndex(decision, outcome)];
  }
  [[nodiscard]] WeightedCount getTotal() const { return getRate(Metric::SelectionRate).whole; }
  [[nodiscard]] Rate getRate(Metric metric) const;
  /// The share of all rows that received `decision`.
  [[nodiscard]] Rate getDecisionRate(Answer decision) const;
  /// The mean of the true positive and true negative rates. Empty if either is undefined.
  [[nodiscard]] std::optional<Estimate> getBalancedAccuracy() const;
  Confusion& operator+=(const Confusion& other);

  static constexpr size_t getCellIndex(Answer decision, Answer outcome) { return 2 * outcome + decision; }

 private:
  std::array<WeightedCount, 6> cells_;
};

/// Rows with no decision are not counted. Empty `outcomes` are all unknown.
std::vector<Confusion> countConfusion(const Groups& groups, std::span<const Answer> decisions,
                                      std::span<const Answer> outcomes, const RowWeights& rowWeights);

}  // namespace biaslab
