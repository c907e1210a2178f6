#include "core/learn/tree/number_splits.hpp"

#include <limits>
#include <numeric>

namespace biaslab {
namespace {

/// The midpoint of adjacent values. In floating point it is 0.15000000000000002 for 0.1 and 0.2; choosing the
/// short decimal within that rounding error lets the exact threshold be displayed.
double computeMidpoint(double low, double high) {
  if (std::isinf(high)) return high;
  const double middle = std::midpoint(low, high);
  if (middle >= high) return low;
  if (2 * middle == std::floor(2 * middle)) return middle;

  // Rounds to 15 digits. A power of ten up to 1e22 is exact, so the quotient is the double that those digits
  // represent.
  double scale = 1;
  while (scale < 1e22 && std::abs(middle) * scale < 1e14) scale *= 10;
  const double decimal = std::rint(middle * scale) / scale;
  const double roundingError =
      std::numeric_limits<double>::epsilon() * std::max(std::abs(low), std::abs(high));
  return low < decimal && decimal < high && std::abs(decimal - middle) <= roundingError ? decimal : middle;
}

/// A candidate cut in the sorted values of a node.
struct Cut {
  double gain = GainScorer::kNotAllowed;
  /// The rows that take the lower branch, including missing values if they are routed to it.
  Tally lower;
  bool isMissingLower = false;
  /// The values adjacent to the cut. `high` is infinity above the last value.
  double low = 0;
  double high = 0;
};

/// Keeps the best of the cuts passed to `evaluateCut`, in any order.
class CutSearch {
 public:
  CutSearch(const GainScorer& scorer, const Tally& missing, double gainToMatch)
      : scorer_(scorer), missing_(missing), gainToMatch_(std::max(0.0, gainToMatch)) {}

  /// Scores the cut above the rows in `below`.
  [[nodiscard]] Cut scoreCut(const Tally& below) const {
    Cut cut{scorer_.computeAllowedGain(below), below};
    if (missing_.rowCount == 0) return cut;
    const double gain = scorer_.computeAllowedGain(below + missing_);
    return gain > cut.gain + kTieTolerance ? Cut{gain, below + missing_, true} : cut;
  }

  /// Whether any cut from `start` to `end` could reach the best gain. Gain is convex in the positive and
  /// negative weights below the cut, so its maximum is at a corner of their bounding box.
  [[nodiscard]] bool mayReachBestGain(const Tally& start, const Tally& end) const {
    return mayReachBestGain(start.yesWeight, end.getNoWeight()) ||
           mayReachBestGain(end.yesWeight, start.getNoWeight()) ||
           mayReachBestGain(start.yesWeight, start.getNoWeight()) ||
           mayReachBestGain(end.yesWeight, end.getNoWeight());
  }

  [[nodiscard, gnu::always_inline]] bool mayReachBestGain(double yes, double no) const {
    return scorer_.mayReachGain(yes, no, gainToMatch_) ||
           (missing_.rowCount > 0 &&
            scorer_.mayReachGain(yes + missing_.yesWeight, no + missing_.getNoWeight(), gainToMatch_));
  }

  [[nodiscard]] bool reachesBestGain(double gain) const { return gain >= gainToMatch_ - kTieTolerance; }

  /// `getNeighbours` returns the values adjacent to the cut. It is called only for a cut that reaches the
  /// best gain: the lookup is slower than scoring.
  template <typename NeighbourGetter>
  void evaluateCut(const Tally& below, NeighbourGetter getNeighbours) {
    if (!mayReachBestGain(below.yesWeight, below.getNoWeight())) return;
    Cut cut = scoreCut(below);
    if (!reachesBestGain(cut.gain)) return;
    std::tie(cut.low, cut.high) = getNeighbours();
    if (cut.low != cut.high) recordCut(cut);
  }

  [[nodiscard]] std::optional<Split> getBestSplit() const {
    if (!best_) return std::nullopt;
    Split split = toSplit(*best_, computeMidpoint(best_->low, best_->high));
    if (tied_) split.tiedThreshold = computeMidpoint(tied_->low, tied_->high);
    return split;
  }

  [[nodiscard]] Split toSplit(const Cut& cut, double threshold) const {
    Split split{.gain = cut.gain,
                .branches = {cut.lower, scorer_.getNodeTally() - cut.lower},
                .threshold = threshold};
    if (missing_.rowCount > 0) split.missingBranch = cut.isMissingLower ? 0 : 1;
    return split;
  }

 private:
  void recordCut(Cut cut) {
    // The initial cut is evaluated twice.
    if (best_ && cut.low == best_->low) return;
    gainToMatch_ = std::max(gainToMatch_, cut.gain);
    if (!best_ || cut.gain > best_->gain + kTieTolerance) {
      best_ = cut;
      tied_.reset();
      return;
    }
    if (cut.low < best_->low) std::swap(cut, *best_);
    if (!tied_ || cut.low < tied_->low) tied_ = cut;
  }

  const GainScorer& scorer_;
  Tally missing_;
  double gainToMatch_;
  std::optional<Cut> best_;
  std::optional<Cut> tied_;
};

/// The index of the cut with the greatest proxy gain. Evaluating it first prunes most of the others.
template <typename TallyGetter>
size_t findMaxProxyGainIndex(const GainScorer& scorer, size_t count, TallyGetter getLowerTally) {
  size_t best = 0;
  double maxProxyGain = 0;
  for (size_t index = 0; index < count; ++index) {
    const double proxyGain = scorer.computeProxyGain(getLowerTally(index));
    best = proxyGain > maxProxyGain ? index : best;
    maxProxyGain = std::max(maxProxyGain, proxyGain);
  }
  return best;
}

}  // namespace

std::optional<Split> findBestThreshold(const GainScorer& scorer, const Histogram& histogram,
                                       double gainToMatch) {
  CutSearch search(scorer, histogram.missing, gainToMatch);
  const std::span<const Bin> bins = histogram.bins;
  const auto evaluateCut = [&](const Tally& below, size_t bin) {
    search.evaluateCut(below, [&] {
      return std::pair(bins[bin].value, bin + 1 < bins.size() ? bins[bin + 1].value : INFINITY);
    });
  };

  // Most features have no cut that reaches `gainToMatch`, and return here.
  size_t first = 0;
  Tally start;
  for (; first < bins.size(); start += bins[first++].tally) {
    const Tally below = start + bins[first].tally;
    if (search.mayReachBestGain(below.yesWeight, below.getNoWeight())) break;
  }
  if (first == bins.size()) return std::nullopt;

  Tally below = start;
  const size_t initialBin = first + findMaxProxyGainIndex(scorer, bins.size() - first, [&](size_t index) {
                              return below += bins[first + index].tally;
                            });
  below = start;
  for (size_t bin = first; bin <= initialBin; ++bin) below += bins[bin].tally;
  evaluateCut(below, initialBin);
  for (size_t bin = first; bin < bins.size(); ++bin) evaluateCut(start += bins[bin].tally, bin);
  return search.getBestSplit();
}

std::optional<Split> findBestThreshold(const GainScorer& scorer, const NodeRows& rows,
                                       std::span<const PackedRow> sorted, std::span<const double> values,
                                       double gainToMatch) {
  size_t presentCount = sorted.size();
  while (presentCount > 0 && std::isnan(values[sorted[presentCount - 1].getRow()])) --presentCount;
  CutSearch search(scorer, rows.computeTally(sorted.subspan(presentCount)), gainToMatch);

  const auto evaluateCut = [&](const Tally& below) {
    search.evaluateCut(below, [&] {
      const double high = below.rowCount < presentCount ? values[sorted[below.rowCount].getRow()] : INFINITY;
      return std::pair(values[sorted[below.rowCount - 1].getRow()], high);
    });
  };

  // Evaluates block boundaries first, since a high gain there prunes most blocks.
  const size_t blockSize = std::max<size_t>(8, std::sqrt(presentCount) / 2);
  std::vector<Tally> blockTallies(1);
  blockTallies.reserve(presentCount / blockSize + 2);
  for (size_t start = 0; start < presentCount; start += blockSize) {
    blockTallies.push_back(blockTallies.back() + rows.computeTally(sorted.subspan(
                                                     start, std::min(blockSize, presentCount - start))));
  }
  if (presentCount > 0)
    evaluateCut(blockTallies[1 + findMaxProxyGainIndex(scorer, blockTallies.size() - 1, [&](size_t block) {
                               return blockTallies[block + 1];
                             })]);

  for (size_t block = 1; block < blockTallies.size(); ++block) {
    Tally below = blockTallies[block - 1];
    if (!search.mayReachBestGain(below, blockTallies[block])) continue;
    while (below.rowCount < blockTallies[block].rowCount)
      evaluateCut(below += rows.computeTally(sorted[below.rowCount]));
  }
  return search.getBestSplit();
}

std::optional<Split> splitAtThreshold(const GainScorer& scorer, const Histogram& histogram,
                                      double threshold) {
  Tally below;
  for (const Bin& bin : histogram.bins) {
    if (bin.value <= threshold) below += bin.tally;
  }
  const CutSearch search(scorer, histogram.missing, 0);
  const Cut cut = search.scoreCut(below);
  if (!search.reachesBestGain(cut.gain)) return std::nullopt;
  return search.toSplit(cut, threshold);
}

std::vector<ThresholdGain> computeGainCurve(const GainScorer& scorer, const Histogram& histogram) {
  const CutSearch search(scorer, histogram.missing, 0);
  std::vector<ThresholdGain> curve;
  Tally below;
  for (size_t bin = 0; bin + 1 < histogram.bins.size(); ++bin) {
    const double gain = search.scoreCut(below += histogram.bins[bin].tally).gain;
    if (search.reachesBestGain(gain))
      curve.push_back({computeMidpoint(histogram.bins[bin].value, histogram.bins[bin + 1].value), gain});
  }
  return curve;
}

}  // namespace biaslab
