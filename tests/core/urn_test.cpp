#include "core/loops/urn.hpp"

#include "core/loops/quantile_summary.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

constexpr double kFairShare = 0.5668;

std::vector<double> getFinalShares(const UrnSettings& settings) {
  std::vector<double> shares;
  for (const UrnRun& run : runUrn(settings)) shares.push_back(run.share.back());
  return shares;
}

double getMedianFinalShare(const UrnSettings& settings) {
  return QuantileSummary(getFinalShares(settings)).median;
}

}  // namespace

TEST_CASE("Polya's urn converges to a draw from the beta distribution given by its initial records") {
  const UrnSettings settings{
      .days = 300, .runs = 1000, .records = {2, 1}, .forgetting = 0, .finds = UrnFinds::OneAVisit};
  const std::vector<double> shares = getFinalShares(settings);
  // Beta(2, 1) has the distribution function x squared.
  for (const double point : {0.25, 0.5, 0.75, 0.9}) {
    const double belowCount = std::ranges::count_if(shares, [&](double share) { return share <= point; });
    CHECK(belowCount / 1000 == makeApprox(point * point, 0.045));
  }
  CHECK_FALSE(getUrnLimit(settings));
}

TEST_CASE("with discoveries alone, the higher-rate district's patrol share converges slowly to 1") {
  CHECK(*getFairShare({}) == makeApprox(kFairShare, 5e-5));
  CHECK(*getUrnLimit({}) == makeApprox(1));
  CHECK(*getUrnLimit({.rates = {2, 3}}) == makeApprox(0));
  CHECK(getMedianFinalShare({}) == makeApprox(0.93, 0.03));
  CHECK(getMedianFinalShare({.forgetting = 0}) == makeApprox(0.70, 0.02));
  CHECK(getMedianFinalShare({.days = 3000}) > 0.99);
  CHECK(getMedianFinalShare({.days = 3000, .rates = {2.8, 3.7}}) < 0.01);
}

TEST_CASE("reports weaken the feedback loop, and remove it only at a reportWeight of 1") {
  CHECK(*getUrnLimit({.reportWeight = 0.5}) == makeApprox(0.59890, 5e-6));
  CHECK(getMedianFinalShare({.reportWeight = 0.5}) == makeApprox(0.59890, 0.012));
  CHECK(*getUrnLimit({.reportWeight = 1}) == makeApprox(kFairShare, 5e-5));
  CHECK(getMedianFinalShare({.reportWeight = 1}) == makeApprox(kFairShare, 0.008));
  CHECK(*getUrnLimit({.rates = {3, 3}, .reportWeight = 0.1}) == makeApprox(0.5));
}

TEST_CASE("discounting expected visits converges to the fair share, with or without reports") {
  for (const double weight : {0.0, 0.5}) {
    const UrnSettings settings{.runs = 80, .reportWeight = weight, .fix = UrnFix::Discount};
    CHECK(*getUrnLimit(settings) == makeApprox(kFairShare, 5e-5));
    CHECK(getMedianFinalShare(settings) == makeApprox(kFairShare, 0.02));
  }
}

TEST_CASE("with no crime the share is unchanged, though the records decay to zero") {
  const UrnSettings settings{.days = 3000, .runs = 1, .rates = {0, 0}, .records = {3, 1}, .forgetting = 0.5};
  CHECK(getMedianFinalShare(settings) == makeApprox(0.75));
  CHECK_FALSE(getFairShare(settings));
  CHECK_FALSE(getUrnLimit(settings));
}

}  // namespace biaslab::test
