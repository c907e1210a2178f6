#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/audit/disclosure.hpp"
#include "core/audit/impact.hpp"

namespace biaslab {

/// Any number of groups on one rate, against a benchmark group. Every member is a function of the bounds
/// alone, so none reveals a suppressed count.
struct GroupComparison {
  /// An empty element of `rates` is withheld. `metricCount` comparisons like this one share the type I error
  /// rate.
  GroupComparison(std::span<const std::optional<RateBounds>> rates, bool isHigherBetter,
                  size_t metricCount = 1, double tolerance = kDefaultTolerance);

  struct Group {
    /// Against the benchmark. Empty unless both rates are exact.
    std::optional<Estimate> difference;
    std::optional<Estimate> ratio;
    /// The family covers every pair of groups, since the benchmark is selected from the data. `Withheld` if
    /// the direction varies within the bounds.
    Direction direction = Direction::Undefined;
  };

  /// The group whose interval has the best worst-case limit. If no group is significantly worse than that
  /// one, but some pair differs significantly, the better of that pair. Empty if no rate is defined.
  std::optional<size_t> benchmark;
  std::vector<Group> groups;
  /// The groups that are significantly worse than the benchmark, ordered by their best-case limit, worst
  /// first.
  std::vector<size_t> worseGroups;
  /// The first of `worseGroups`, or else the comparable group other than the benchmark that would be first.
  std::optional<size_t> worst;
  /// Whether any group is significantly worse than another.
  Evidence evidence = Evidence::TooFew;
  /// The largest difference against `tolerance`, as for a criterion.
  Finding finding = Finding::TooFew;
};

/// Whether the outcome is known for at most one kind of decision, which makes both error rates uninformative.
bool isOutcomeOneSided(const Confusion& counts);

/// The four-fifths check of the exact rates. Empty if a suppressed rate could be the highest.
std::optional<ImpactCheck> checkImpactWithinBounds(std::span<const std::optional<RateBounds>> rates);

}  // namespace biaslab
