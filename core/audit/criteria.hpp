#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/audit/comparison.hpp"
#include "core/audit/confusion.hpp"

namespace biaslab {

enum class FairnessCriterion : uint8_t { Independence, Separation, Sufficiency };

/// The rates that a criterion requires to be equal in all groups.
std::span<const Metric> getCriterionMetrics(FairnessCriterion criterion);

/// Each group's rate of `metric`.
std::vector<Rate> getRates(std::span<const Confusion> groups, Metric metric);

/// A verdict on the largest difference between two groups.
struct GapVerdict {
  /// The observed difference, with the limits of `GapBounds`. Empty if a rate that it needs is undefined.
  std::optional<Estimate> gap;
  Finding finding = Finding::Undefined;
  Evidence evidence = Evidence::Undefined;
};

/// The range of one metric across the groups.
struct RateSpread : GapVerdict {
  Metric metric;
  /// One per group. Rates with too few rows are cleared, unless fewer than two would remain.
  std::vector<Rate> rates;
  /// Indices into `rates`, and the difference of those two with its 95% interval. Set if `gap` is.
  size_t highest = 0;
  size_t lowest = 0;
  std::optional<Estimate> difference;
};

/// Met if every metric is met, and unmet if any is. All pairs of groups on all metrics form one family.
struct CriterionCheck : GapVerdict {
  CriterionCheck(std::span<const Confusion> groups, FairnessCriterion criterion, double tolerance);

  std::vector<RateSpread> spreads;
  /// Indices of the groups that have too few rows on some metric, and so are excluded from its verdict.
  std::vector<size_t> tooFewGroups;
};

}  // namespace biaslab
