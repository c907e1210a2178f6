#include <boost/random/binomial_distribution.hpp>
#include <functional>
#include <map>

#include "core/audit/calibration.hpp"
#include "core/audit/criteria.hpp"
#include "core/audit/group_comparison.hpp"
#include "core/audit/two_samples.hpp"
#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

using Rates = std::vector<Rate>;
using Generator = boost::random::mt19937;

int drawBinomial(Generator& generator, int size, double probability) {
  return boost::random::binomial_distribution<>(size, probability)(generator);
}

std::vector<Confusion> toConfusions(const Rates& rates) {
  std::vector<Confusion> groups(rates.size());
  for (size_t index = 0; index < rates.size(); ++index) {
    groups[index].getCell(kYes, kUnknown) = rates[index].part;
    groups[index].getCell(kNo, kUnknown) = rates[index].whole;
    groups[index].getCell(kNo, kUnknown) -= rates[index].part;
  }
  return groups;
}

CriterionCheck checkIndependence(const Rates& rates, double tolerance = 0.05) {
  return {toConfusions(rates), FairnessCriterion::Independence, tolerance};
}

std::vector<std::optional<RateBounds>> toExactBounds(const Rates& rates) {
  std::vector<std::optional<RateBounds>> bounds(rates.size());
  std::ranges::transform(rates, bounds.begin(), RateBounds::fromExactRate);
  return bounds;
}

/// The rate of a count that is known only to lie from `minCount` to `maxCount`.
RateBounds makeBounds(double minCount, double maxCount, double total) {
  return {makeRate(minCount, total), makeRate(maxCount, total)};
}

bool isSigned(Direction direction) { return direction == Direction::Higher || direction == Direction::Lower; }

/// For each kind of verdict, whether it reports a difference.
using Alarms = std::map<std::string, bool>;

Alarms getRateAlarms(const Rates& rates) {
  const CriterionCheck criterion = checkIndependence(rates);
  return {
      {"criterion", criterion.finding == Finding::Unmet},
      {"evidence", criterion.evidence == Evidence::Clear},
      {"four-fifths",
       std::ranges::contains(ImpactCheck(rates, 0.8).groups, Finding::Unmet, &ImpactCheck::Group::finding)},
      {"gaps", std::ranges::any_of(compareWithReference(rates, 0), isSigned, &Gap::direction)},
      {"standings", std::ranges::any_of(GroupComparison(toExactBounds(rates), true).groups, isSigned,
                                        &GroupComparison::Group::direction)},
  };
}

/// The share of `trialCount` trials in which each kind of verdict reports a difference.
std::map<std::string, double> simulateAlarms(int trialCount, const std::function<Alarms()>& runTrial) {
  std::map<std::string, double> shares;
  for (int trial = 0; trial < trialCount; ++trial) {
    for (const auto& [kind, isAlarm] : runTrial()) shares[kind] += isAlarm ? 1.0 / trialCount : 0;
  }
  return shares;
}

/// Checks each design against 5% plus two standard errors, and the mean over all designs against 5%.
class FalseAlarmCheck {
 public:
  void addDesign(int trialCount, const std::function<Alarms()>& runTrial) {
    ++designCount_;
    for (const auto& entry : simulateAlarms(trialCount, runTrial)) {
      CAPTURE(entry.first);
      CHECK(entry.second <= 0.05 + 2 * std::sqrt(0.05 * 0.95 / trialCount));
      totals_[entry.first] += entry.second;
    }
  }

  void checkMeans() const {
    for (const auto& entry : totals_) {
      CAPTURE(entry.first);
      CHECK(entry.second / designCount_ <= 0.05);
    }
  }

 private:
  int designCount_ = 0;
  std::map<std::string, double> totals_;
};

/// `groupCount` sizes that repeat `pattern`.
std::vector<int> makeSizes(size_t groupCount, const std::vector<int>& pattern) {
  std::vector<int> sizes(groupCount);
  for (size_t index = 0; index < groupCount; ++index) sizes[index] = pattern[index % pattern.size()];
  return sizes;
}

std::vector<std::vector<int>> getSizePatterns() { return {{30}, {400}, {3000, 12, 150, 25, 4}}; }

Rates drawRates(Generator& generator, const std::vector<int>& sizes, double firstProbability,
                double otherProbability) {
  Rates rates;
  for (const int size : sizes)
    rates.push_back(
        makeRate(drawBinomial(generator, size, rates.empty() ? firstProbability : otherProbability), size));
  return rates;
}

/// Scores of 0.1 and 0.7. An outcome is positive with the probability of its score, plus `outcomeShift`.
ScoreProfile drawProfile(Generator& generator, int size, double highShare, double outcomeShift = 0) {
  const int highCount = drawBinomial(generator, size, highShare);
  ScoreProfile profile;
  for (const auto& [score, count] : {std::pair(0.1, size - highCount), std::pair(0.7, highCount)}) {
    if (count == 0) continue;
    const int yesCount = drawBinomial(generator, count, score + outcomeShift);
    ScoreLevel& level = profile.emplace_back(ScoreLevel{score});
    level.byOutcome[kYes] = WeightedCount::fromCount(yesCount);
    level.byOutcome[kNo] = WeightedCount::fromCount(count - yesCount);
  }
  return profile;
}

Alarms getScoreAlarms(const std::vector<ScoreProfile>& profiles) {
  const auto isDifferent = [](const std::optional<ScoreComparison>& comparison) {
    return comparison &&
           (isSigned(comparison->aucDirection) || comparison->distanceEvidence == Evidence::Clear);
  };
  return {{"calibration",
           std::ranges::any_of(Calibration(profiles).groups, isSigned, &Calibration::Group::direction)},
          {"versusReference", std::ranges::any_of(compareScoresWithReference(profiles, 0), isDifferent)}};
}

}  // namespace

TEST_CASE("adjusted intervals and p-values match published values") {
  // Newcombe (1998), Statistics in Medicine 17:857: method 3 for 81 of 263, and method 4 for small counts.
  CHECK(ComparisonFamily().getAdjustedInterval(makeRate(81, 263)).low == makeApprox(0.2553, 5e-5));
  CHECK(ComparisonFamily().getAdjustedInterval(makeRate(1, 29)).low == makeApprox(0.0018, 5e-5));
  CHECK(ComparisonFamily().getAdjustedInterval(makeRate(0, 20)).high == makeApprox(0.2005, 5e-5));
  CHECK(getCriticalValue(0.01) == makeApprox(2.575829, 1e-6));
  // Fisher's tea tasting: (1 + 16 + 16 + 1) / 70.
  CHECK(getConservativeP(makeRate(3, 4), makeRate(1, 4)) == makeApprox(34.0 / 70));
  // 2 / C(40, 20).
  CHECK(getConservativeP(makeRate(20, 20), makeRate(0, 20)) == makeApprox(2 / 137846528820.0, 1e-20));
  // Yates: 5000 * (75 * 2500 - 2500)^2 / (2500^2 * 2575 * 2425) = 4.3847.
  CHECK(getConservativeP(makeRate(1325, 2500), makeRate(1250, 2500)) == makeApprox(0.03626, 5e-5));
}

TEST_CASE("a significant gap inside the tolerance is not unmet") {
  const CriterionCheck check = checkIndependence({makeRate(1325, 2500), makeRate(1250, 2500)});
  CHECK(check.finding == Finding::TooClose);
  CHECK(check.evidence == Evidence::Clear);
  const CriterionCheck larger = checkIndependence({makeRate(53000, 100000), makeRate(50000, 100000)});
  CHECK(larger.finding == Finding::Met);
  CHECK(larger.evidence == Evidence::Clear);
}

TEST_CASE("a group with too few rows is listed and does not affect the verdict") {
  for (const Rate& small : {makeRate(0, 3), makeRate(9, 9), makeRate(0, 0)}) {
    const CriterionCheck check = checkIndependence({makeRate(4000, 5000), small, makeRate(4000, 5000)});
    CHECK(check.finding == Finding::Met);
    CHECK(check.gap->value == 0);
    CHECK(check.tooFewGroups == std::vector<size_t>{1});
  }
  CHECK(checkIndependence({makeRate(4000, 5000), makeRate(0, 9)}).finding == Finding::TooFew);
}

TEST_CASE("a large group with an undefined rate prevents met, but not unmet") {
  const auto checkSufficiency = [](double secondTruePositives) {
    std::vector<Confusion> groups(3);
    for (Confusion& group : groups) group.getCell(kNo, kNo) = WeightedCount::fromCount(5000);
    groups[0].getCell(kYes, kYes) = groups[0].getCell(kYes, kNo) = groups[1].getCell(kYes, kNo) =
        WeightedCount::fromCount(5000);
    groups[1].getCell(kYes, kYes) = WeightedCount::fromCount(secondTruePositives);
    return CriterionCheck(groups, FairnessCriterion::Sufficiency, 0.05).finding;
  };
  CHECK(checkSufficiency(5000) == Finding::Undefined);
  CHECK(checkSufficiency(1000) == Finding::Unmet);
}

TEST_CASE("four-fifths uses the observed ratio and the significance of the difference") {
  const auto checkSecond = [](const Rates& rates) { return ImpactCheck(rates, 0.8).groups[1]; };
  CHECK(checkSecond({makeRate(100, 200), makeRate(70, 200)}).finding == Finding::Unmet);
  CHECK(checkSecond({makeRate(10, 20), makeRate(7, 20)}).finding == Finding::TooClose);
  CHECK(checkSecond({makeRate(10, 20), makeRate(7, 20)}).side == ThresholdSide::Below);
  CHECK(checkSecond({makeRate(7500, 10000), makeRate(6000, 10000)}).side == ThresholdSide::AtOrAbove);
  CHECK(checkSecond({makeRate(7500, 10000), makeRate(6000, 10000)}).finding == Finding::TooClose);
  CHECK(checkSecond({makeRate(7500, 10000), makeRate(6500, 10000)}).finding == Finding::Met);
}

TEST_CASE("a small group with the highest rate neither masks nor causes a disparity") {
  const ImpactCheck check(Rates{makeRate(550, 1000), makeRate(400, 1000), makeRate(7, 10)}, 0.8);
  CHECK(check.highest == 2);
  CHECK(check.groups[0].side == ThresholdSide::Below);
  CHECK(check.groups[0].finding == Finding::TooClose);
  CHECK(check.groups[1].finding == Finding::Unmet);
  CHECK(check.groups[1].unmetAgainst == 0);

  // 10 of 10 has the greatest lower limit, 0.72, but is not significantly above 66%.
  const GroupComparison comparison(
      toExactBounds({makeRate(7000, 10000), makeRate(6600, 10000), makeRate(10, 10)}), true);
  CHECK(comparison.benchmark == 0);
  CHECK(comparison.worseGroups == std::vector<size_t>{1});
}

TEST_CASE("a verdict that depends on a suppressed count is withheld, not unclear") {
  const auto compareWith = [](double otherCount) {
    return GroupComparison(
        std::vector<std::optional<RateBounds>>{makeBounds(0, 4, 12), makeBounds(otherCount, otherCount, 40)},
        true);
  };
  CHECK(compareWith(25).groups[0].direction == Direction::Withheld);
  CHECK(compareWith(25).evidence == Evidence::Withheld);
  CHECK(compareWith(25).finding == Finding::Withheld);
  CHECK(compareWith(35).evidence == Evidence::Clear);
  CHECK(compareWith(35).finding == Finding::Unmet);
  CHECK(compareWith(8).evidence == Evidence::Unclear);

  using Bounds = std::vector<std::optional<RateBounds>>;
  const RateBounds half = makeBounds(5000, 5000, 10000);
  CHECK(GroupComparison(Bounds{half, half, std::nullopt}, true).finding == Finding::Withheld);
  CHECK_FALSE(checkImpactWithinBounds(Bounds{half, makeBounds(36, 40, 40)}));
  CHECK_FALSE(checkImpactWithinBounds(Bounds{half, makeBounds(0, 4, 40)})->groups[1].ratio);
}

TEST_CASE("the exact type I error rate of two groups is at most 5%, where Newcombe's interval exceeds it") {
  const auto getBinomialProbability = [](int count, int size, double probability) {
    return std::exp(std::lgamma(size + 1) - std::lgamma(count + 1) - std::lgamma(size - count + 1) +
                    count * std::log(probability) + (size - count) * std::log1p(-probability));
  };
  double maxIntervalRate = 0;
  for (const auto& [firstSize, secondSize] : {std::pair(25, 25), std::pair(50, 50), std::pair(10, 200)}) {
    for (const double probability : {0.02, 0.2, 0.5}) {
      double alarmRate = 0;
      double intervalRate = 0;
      for (int first = 0; first <= firstSize; ++first) {
        for (int second = 0; second <= secondSize; ++second) {
          const double weight = getBinomialProbability(first, firstSize, probability) *
                                getBinomialProbability(second, secondSize, probability);
          const Gap gap(makeRate(first, firstSize), makeRate(second, secondSize));
          if (isSigned(gap.direction)) alarmRate += weight;
          if (isSigned(getIntervalDirection(*gap.difference))) intervalRate += weight;
        }
      }
      CHECK(alarmRate <= 0.05);
      maxIntervalRate = std::max(maxIntervalRate, intervalRate);
    }
  }
  CHECK(maxIntervalRate > 0.06);
}

TEST_CASE("at most 5% of null tables give a type I error in each kind of verdict, from 2 to 50 groups") {
  Generator generator(1);
  FalseAlarmCheck check;
  for (const size_t groupCount : {2, 3, 10, 50}) {
    for (const std::vector<int>& pattern : getSizePatterns()) {
      for (const double probability : {0.02, 0.5, 0.9}) {
        INFO(groupCount, " groups, first size ", pattern[0], ", rate ", probability);
        const std::vector<int> sizes = makeSizes(groupCount, pattern);
        check.addDesign(groupCount > 10 ? 100 : 400,
                        [&] { return getRateAlarms(drawRates(generator, sizes, probability, probability)); });
      }
    }
  }
  check.checkMeans();
}

TEST_CASE("skewed weights do not increase the type I error rate") {
  Random random(2);
  FalseAlarmCheck check;
  for (const size_t groupCount : {2, 10}) {
    check.addDesign(300, [&] {
      Rates rates(groupCount);
      for (size_t row = 0; row < 60 * groupCount; ++row) {
        const WeightedCount weight = WeightedCount::fromCount(1, std::exp(random.drawNormal()));
        rates[row % groupCount] += {random.drawBernoulli(0.3) ? weight : WeightedCount{}, weight};
      }
      return getRateAlarms(rates);
    });
  }
  check.checkMeans();
}

TEST_CASE("a true gap just inside the tolerance is unmet in at most 5% of tables") {
  Generator generator(3);
  FalseAlarmCheck check;
  for (const size_t groupCount : {2, 20}) {
    for (const std::vector<int>& sizes : {makeSizes(groupCount, {20000}), makeSizes(groupCount, {20000, 10}),
                                          makeSizes(groupCount, {20000, 120})}) {
      for (const double probability : {0.001, 0.5}) {
        check.addDesign(300, [&] {
          const Rates rates = drawRates(generator, sizes, probability, probability + 0.049);
          return Alarms{{"criterion", checkIndependence(rates).finding == Finding::Unmet}};
        });
      }
    }
  }
  check.checkMeans();
}

TEST_CASE("at most 5% of null tables leave separation or sufficiency unmet, even at tolerance 0") {
  Generator generator(4);
  FalseAlarmCheck check;
  for (const size_t groupCount : {2, 12}) {
    for (const std::vector<int>& pattern : getSizePatterns()) {
      check.addDesign(200, [&] {
        std::vector<Confusion> groups;
        for (const int size : makeSizes(groupCount, pattern)) {
          const int yesCount = drawBinomial(generator, size, 0.4);
          Confusion& group = groups.emplace_back();
          for (const auto& [outcome, count] : {std::pair(kYes, yesCount), std::pair(kNo, size - yesCount)}) {
            const int selectedCount = drawBinomial(generator, count, outcome == kYes ? 0.7 : 0.2);
            group.getCell(kYes, outcome) = WeightedCount::fromCount(selectedCount);
            group.getCell(kNo, outcome) = WeightedCount::fromCount(count - selectedCount);
          }
        }
        const auto isUnmet = [&](FairnessCriterion criterion) {
          return CriterionCheck(groups, criterion, 0).finding == Finding::Unmet;
        };
        return Alarms{{"separation", isUnmet(FairnessCriterion::Separation)},
                      {"sufficiency", isUnmet(FairnessCriterion::Sufficiency)}};
      });
    }
  }
  check.checkMeans();
}

TEST_CASE("at most 5% of null tables with heavily tied scores give a type I error") {
  Generator generator(5);
  FalseAlarmCheck check;
  for (const size_t groupCount : {2, 10, 50}) {
    // The second pattern's product of sizes is too large for the exact Kolmogorov-Smirnov test.
    for (const int referenceSize : {20, 100000}) {
      for (const double highShare : {0.01, 0.5}) {
        INFO(groupCount, " groups, reference size ", referenceSize, ", share ", highShare);
        check.addDesign(referenceSize == 20 ? 600 / groupCount : 100, [&] {
          std::vector<ScoreProfile> profiles{drawProfile(generator, referenceSize, highShare)};
          while (profiles.size() < groupCount) profiles.push_back(drawProfile(generator, 45, highShare));
          return getScoreAlarms(profiles);
        });
      }
    }
  }
  check.checkMeans();
}

TEST_CASE("an injected gap is detected by every kind of verdict") {
  Generator generator(6);
  for (const size_t groupCount : {2, 10, 50}) {
    const auto shares = simulateAlarms(50, [&] {
      Alarms alarms = getRateAlarms(drawRates(generator, makeSizes(groupCount, {250}), 0.25, 0.5));
      std::vector<ScoreProfile> profiles{drawProfile(generator, 20000, 0.5)};
      while (profiles.size() < groupCount) profiles.push_back(drawProfile(generator, 250, 0.5));
      profiles.back() = drawProfile(generator, 250, 0.3, 0.2);
      alarms.merge(getScoreAlarms(profiles));
      return alarms;
    });
    for (const auto& entry : shares) {
      INFO(entry.first, " with ", groupCount, " groups");
      CHECK(entry.second >= 0.9);
    }
  }
}

}  // namespace biaslab::test
