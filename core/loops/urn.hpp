#pragma once

#include <optional>
#include <vector>

#include "core/loops/city.hpp"
#include "core/loops/quantile_summary.hpp"

// The urn of Ensign et al. (2018). One officer visits district A with probability equal to A's share of the
// records, and the officer's discoveries are added to the records.

namespace biaslab {

enum class UrnFix : uint8_t {
  None,
  /// Keeps a discovery with probability equal to that of a visit to the other district.
  Discount,
};

enum class UrnFinds : uint8_t { Poisson, OneAVisit };

struct UrnSettings {
  uint32_t seed = 1;
  uint32_t days = 1000;
  uint32_t runs = 40;
  /// Crimes a day in districts A and B.
  PerGroup rates{3.68511, 2.816466};
  /// Records at the start.
  PerGroup records{609, 379};
  /// The share of the records that is forgotten each day.
  double forgetting = 0.01;
  /// What a resident's report counts for. A discovery counts for the rest of 1.
  double reportWeight = 0;
  /// `discount` keeps a discovery with the chance that the officer would have gone to the other district.
  UrnFix fix = UrnFix::None;
  /// `oneAVisit` adds one record a visit, whatever the rates, which makes it Polya's urn.
  UrnFinds finds = UrnFinds::Poisson;
};

/// Each list has an entry for day 0, and one for each subsequent day.
struct UrnRun {
  /// A's share of the records, which is the probability that the officer visits A next.
  std::vector<double> share;
  std::vector<PerGroup> records;
  std::vector<uint8_t> isInA;
};

std::vector<UrnRun> runUrn(const UrnSettings& settings);

/// The quantiles of A's share across `runs`, for each day.
std::vector<QuantileSummary> summarizeSharesByDay(const std::vector<UrnRun>& runs);

/// Moves the run that ends nearest `share` to the front, so that the run shown in detail is representative.
void moveNearestRunToFront(std::vector<UrnRun>& runs, double share);

/// A's share of the crime. Empty when there is none.
std::optional<double> getFairShare(const UrnSettings& settings);

/// The limit of the share in every run. Empty if the limit is random.
std::optional<double> getUrnLimit(const UrnSettings& settings);

}  // namespace biaslab
