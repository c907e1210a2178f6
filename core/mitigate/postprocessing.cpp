#include "core/mitigate/postprocessing.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace biaslab {
namespace {

constexpr double kEpsilon = 1e-9;

/// The weight of each true outcome that a threshold selects.
struct RocPoint {
  double threshold;
  double yes;
  double no;
};

/// In order of descending threshold.
using RocCurve = std::vector<RocPoint>;

RocCurve computeRocCurve(const ScoreProfile& profile) {
  RocCurve curve{{INFINITY, 0, 0}};
  for (const ScoreLevel& level : std::views::reverse(profile)) {
    const double yes = level.byOutcome[kYes].weight;
    const double no = level.byOutcome[kNo].weight;
    if (yes + no == 0) continue;
    // The midpoint to the next score, for unseen scores between the two.
    if (const double middle = std::midpoint(curve.back().threshold, level.score); middle > level.score)
      curve.back().threshold = middle;
    curve.push_back({level.score, curve.back().yes + yes, curve.back().no + no});
  }
  curve.front().threshold = INFINITY;
  if (curve.size() > 1) curve.back().threshold = -INFINITY;
  return curve;
}

/// The upper convex hull of the ROC curve.
RocCurve computeRocHull(const ScoreProfile& profile) {
  RocCurve hull;
  for (const RocPoint& point : computeRocCurve(profile)) {
    while (hull.size() >= 2) {
      const RocPoint& start = hull[hull.size() - 2];
      if ((hull.back().yes - start.yes) * (point.no - start.no) >
          (point.yes - start.yes) * (hull.back().no - start.no))
        break;
      hull.pop_back();
    }
    hull.push_back(point);
  }
  return hull;
}

double getRate(const RocCurve& curve, const RocPoint& point, Equalise criterion) {
  const RocPoint& endPoint = curve.back();
  if (criterion == Equalise::Parity) return (point.yes + point.no) / (endPoint.yes + endPoint.no);
  return criterion == Equalise::Opportunity ? point.yes / endPoint.yes : point.no / endPoint.no;
}

/// A random choice between two adjacent thresholds, which attains any rate between theirs.
struct RandomizedThreshold {
  RandomizedThreshold(const RocCurve& curve, Equalise criterion, double rate) {
    const auto upperPoint = std::ranges::partition_point(curve, [&](const RocPoint& point) {
      const double groupRate = getRate(curve, point, criterion);
      return groupRate == 0 || groupRate < rate - kEpsilon;
    });
    lenient = *upperPoint;
    strict = *(upperPoint - 1);
    const double from = getRate(curve, strict, criterion);
    chance = (rate - from) / (getRate(curve, lenient, criterion) - from);
    if (std::abs(chance - std::round(chance)) < kEpsilon * 1000) chance = std::round(chance);
  }

  [[nodiscard]] double getYesWeight() const { return std::lerp(strict.yes, lenient.yes, chance); }
  [[nodiscard]] double getNoWeight() const { return std::lerp(strict.no, lenient.no, chance); }

  /// A share `randomizedShare` of rows is selected with probability `randomRate`, independently of the score.
  [[nodiscard]] Bands toBands(double randomizedShare = 0, double randomRate = 0) const {
    Bands bands;
    for (const Band& band :
         {Band{strict.threshold, 1}, Band{lenient.threshold, chance}, Band{-INFINITY, 0}}) {
      if (band.from == INFINITY || (!bands.empty() && bands.back().from == band.from)) continue;
      const double mixedProbability = std::lerp(band.chance, randomRate, randomizedShare);
      if (!bands.empty() && bands.back().chance == mixedProbability) bands.pop_back();
      bands.push_back({band.from, mixedProbability});
    }
    return bands;
  }

  RocPoint strict{};
  RocPoint lenient{};
  double chance = 0;
};

/// The highest true positive rate that every group can reach at this false positive rate.
double getSharedTruePositiveRate(std::span<const RocCurve> hulls, double rate) {
  double lowest = 1;
  for (const RocCurve& hull : hulls) {
    if (hull.size() > 1)
      lowest =
          std::min(lowest, RandomizedThreshold(hull, Equalise::Odds, rate).getYesWeight() / hull.back().yes);
  }
  return lowest;
}

/// The total selected weight when every group has `rate`.
RocPoint sumSelectedWeights(std::span<const RocCurve> hulls, Equalise criterion, double rate) {
  const double shared = criterion == Equalise::Odds ? getSharedTruePositiveRate(hulls, rate) : 0;
  RocPoint total{};
  for (const RocCurve& hull : hulls) {
    if (hull.size() < 2) continue;
    const RandomizedThreshold randomizedThreshold(hull, criterion, rate);
    total.yes += criterion == Equalise::Odds ? shared * hull.back().yes : randomizedThreshold.getYesWeight();
    total.no += randomizedThreshold.getNoWeight();
  }
  return total;
}

double findRateForSelectedWeight(std::span<const RocCurve> hulls, Equalise criterion, double selectedWeight) {
  // A power-of-two step count makes halves and quarters exact.
  constexpr int kStepCount = 1 << 20;
  const auto isTooFew = [&](int step) {
    const RocPoint selected = sumSelectedWeights(hulls, criterion, 1.0 * step / kStepCount);
    return selected.yes + selected.no < selectedWeight - kEpsilon;
  };
  const auto steps = std::views::iota(0, kStepCount);
  return 1.0 * (std::ranges::partition_point(steps, isTooFew) - steps.begin()) / kStepCount;
}

double findMostAccurateRate(std::span<const RocCurve> hulls, Equalise criterion) {
  // The optimum is at a vertex of some hull, or for `Odds` possibly at an intersection of two hulls.
  constexpr int kCrossingSteps = 1000;
  std::vector<double> rates;
  for (const RocCurve& hull : hulls) {
    for (const RocPoint& point : hull) {
      if (hull.size() > 1) rates.push_back(getRate(hull, point, criterion));
    }
  }
  for (int step = 1; criterion == Equalise::Odds && step < kCrossingSteps; ++step)
    rates.push_back(1.0 * step / kCrossingSteps);
  return std::ranges::max(rates, {}, [&](double rate) {
    // True positives minus false positives, which is accuracy up to a constant.
    const RocPoint selected = sumSelectedWeights(hulls, criterion, rate);
    return selected.yes - selected.no;
  });
}

}  // namespace

double getBandValue(const Bands& bands, double score) {
  return std::ranges::partition_point(bands, [=](const Band& band) { return band.from > score; })->chance;
}

std::vector<Bands> equaliseRates(std::span<const ScoreProfile> groups, Equalise criterion,
                                 SharedRate shared) {
  std::vector<RocCurve> hulls(groups.size());
  std::ranges::transform(groups, hulls.begin(), computeRocHull);
  double rate = shared.amount;
  if (shared.kind == SharedRate::Kind::KeepsSelectedCount)
    rate = findRateForSelectedWeight(hulls, criterion, shared.amount);
  if (shared.kind == SharedRate::Kind::MostAccurate) rate = findMostAccurateRate(hulls, criterion);
  requireBetween("rate", rate, 0, 1);

  std::vector<Bands> cuts(groups.size());
  for (size_t group = 0; group < groups.size(); ++group) {
    if (hulls[group].size() < 2) continue;
    const RandomizedThreshold randomizedThreshold(hulls[group], criterion, rate);
    double randomizedShare = 0;
    if (criterion == Equalise::Odds) {
      // A group with a higher true positive rate is lowered to the shared one by randomising some of its
      // decisions.
      const double groupRate = randomizedThreshold.getYesWeight() / hulls[group].back().yes;
      const double excess = groupRate - getSharedTruePositiveRate(hulls, rate);
      if (excess > kEpsilon) randomizedShare = excess / (groupRate - rate);
    }
    cuts[group] = randomizedThreshold.toBands(randomizedShare, rate);
  }
  return cuts;
}

std::vector<Bands> enforceImpactRatio(std::span<const ScoreProfile> groups, std::span<const double> rates,
                                      double ratio, Answer favourable) {
  requireBetween("ratio", ratio, 0.01, 1);
  std::vector<RocCurve> curves(groups.size());
  std::ranges::transform(groups, curves.begin(), computeRocCurve);
  const auto toFavourableRate = [=](double rate) { return favourable == kYes ? rate : 1 - rate; };
  const auto getAdjustedRate = [&](size_t group, double maxRate) {
    return toFavourableRate(std::clamp(toFavourableRate(rates[group]), ratio * maxRate, maxRate));
  };

  // The number of changes is convex in the highest rate allowed, with breakpoints where some group's
  // decisions start to change.
  std::vector<double> maxRates;
  for (const double rate : rates)
    maxRates.insert(maxRates.end(), {toFavourableRate(rate), std::min(1.0, toFavourableRate(rate) / ratio)});
  // Ties are resolved in favour of the higher rate, which adds favourable decisions instead of removing them.
  std::ranges::sort(maxRates, std::greater());
  const double maxRate = std::ranges::min(maxRates, {}, [&](double candidate) {
    double changedWeight = 0;
    for (size_t group = 0; group < groups.size(); ++group)
      changedWeight += (curves[group].back().yes + curves[group].back().no) *
                       std::abs(getAdjustedRate(group, candidate) - rates[group]);
    return std::round(changedWeight / kEpsilon / 1000);
  });

  std::vector<Bands> cuts(groups.size());
  for (size_t group = 0; group < groups.size(); ++group) {
    if (curves[group].size() > 1 && std::abs(getAdjustedRate(group, maxRate) - rates[group]) > kEpsilon)
      cuts[group] =
          RandomizedThreshold(curves[group], Equalise::Parity, getAdjustedRate(group, maxRate)).toBands();
  }
  return cuts;
}

Bands fitIsotonicCalibration(const ScoreProfile& group) {
  // Each edge of the hull pools the same scores as isotonic regression.
  const RocCurve hull = computeRocHull(group);
  Bands bands;
  for (size_t end = 1; end < hull.size(); ++end) {
    const double yes = hull[end].yes - hull[end - 1].yes;
    bands.push_back({hull[end].threshold, yes / (yes + hull[end].no - hull[end - 1].no)});
  }
  return bands;
}

}  // namespace biaslab
