#include "core/learn/tree/category_splits.hpp"

#include <bit>
#include <numeric>

namespace biaslab {
namespace {

constexpr size_t kMaxEnumeratedCount = 12;

/// One tally per category, then one for missing values if there are any.
std::vector<Tally> getCategoryTallies(const Histogram& histogram) {
  std::vector<Tally> tallies;
  tallies.reserve(histogram.bins.size() + 1);
  for (const Bin& bin : histogram.bins) tallies.push_back(bin.tally);
  if (histogram.missing.rowCount > 0) tallies.push_back(histogram.missing);
  return tallies;
}

/// A branch for each of `getCategoryTallies`.
struct CategoryPartition {
  double gain = GainScorer::kNotAllowed;
  std::vector<uint32_t> branchOfCategory;
};

Split toSplit(const CategoryPartition& partition, const Histogram& histogram,
              const std::vector<Tally>& tallies) {
  Split split{.gain = partition.gain};
  split.branches.resize(std::ranges::max(partition.branchOfCategory) + 1);
  for (size_t index = 0; index < tallies.size(); ++index) {
    const uint32_t branch = partition.branchOfCategory[index];
    split.branches[branch] += tallies[index];
    if (index < histogram.bins.size()) {
      split.routes.push_back({static_cast<uint32_t>(histogram.bins[index].value), branch});
    } else {
      split.missingBranch = branch;
    }
  }
  return split;
}

/// For a binary outcome, the optimal subset is a prefix of the categories sorted by positive rate.
/// `unconstrainedGain` receives that prefix's gain, ignoring the minimum leaf size.
CategoryPartition findBestOrderedCut(const GainScorer& scorer, const std::vector<Tally>& tallies,
                                     double& unconstrainedGain) {
  std::vector<std::pair<double, uint32_t>> byShare(tallies.size());
  for (uint32_t index = 0; index < tallies.size(); ++index)
    byShare[index] = {tallies[index].getYesShare(), index};
  std::ranges::sort(byShare);

  CategoryPartition best{.branchOfCategory = std::vector<uint32_t>(tallies.size(), 1)};
  size_t bestSize = 0;
  Tally lower;
  for (size_t size = 1; size < byShare.size(); ++size) {
    lower += tallies[byShare[size - 1].second];
    const double gain = scorer.computeGain(lower.yesWeight, lower.getNoWeight());
    unconstrainedGain = std::max(unconstrainedGain, gain);
    if (gain > best.gain + kTieTolerance && scorer.computeAllowedGain(lower) >= 0) {
      best.gain = gain;
      bestSize = size;
    }
  }
  // If every category has the same positive rate, all cuts tie at zero gain. Taking the first would split off
  // one category per level, and the routes of the resulting chain would grow quadratically in the category
  // count.
  if (tallies.size() > kMaxEnumeratedCount && bestSize > 0 && unconstrainedGain <= kTieTolerance) {
    lower = {};
    for (size_t size = 1; size <= byShare.size() / 2; ++size) {
      lower += tallies[byShare[size - 1].second];
      if (scorer.computeAllowedGain(lower) >= 0) bestSize = size;
    }
  }
  for (size_t rank = 0; rank < bestSize; ++rank) best.branchOfCategory[byShare[rank].second] = 0;
  return best;
}

void enumerateSubsets(const GainScorer& scorer, const std::vector<Tally>& tallies, CategoryPartition& best) {
  // The last category is fixed to one branch, since a subset and its complement are the same split.
  std::vector<Tally> sums(size_t{1} << (tallies.size() - 1));
  for (uint32_t subset = 1; subset < sums.size(); ++subset) {
    sums[subset] = sums[subset & (subset - 1)] + tallies[std::countr_zero(subset)];
    const double gain = scorer.computeAllowedGain(sums[subset]);
    if (gain <= best.gain + kTieTolerance) continue;
    best.gain = gain;
    for (uint32_t index = 0; index < tallies.size(); ++index)
      best.branchOfCategory[index] = ~subset >> index & 1U;
  }
}

}  // namespace

std::optional<Split> splitPerCategory(const GainScorer& scorer, const Histogram& histogram) {
  const std::vector<Tally> tallies = getCategoryTallies(histogram);
  if (tallies.size() < 2) return std::nullopt;
  double cost = 0;
  for (const Tally& tally : tallies) {
    if (!scorer.isLargeEnough(tally.rowCount)) return std::nullopt;
    cost += scorer.computeCost(tally);
  }
  CategoryPartition partition{scorer.computeGainFromCost(cost), std::vector<uint32_t>(tallies.size())};
  std::iota(partition.branchOfCategory.begin(), partition.branchOfCategory.end(), 0);
  return toSplit(partition, histogram, tallies);
}

std::optional<Split> findBestSubset(const GainScorer& scorer, const Histogram& histogram,
                                    double gainToMatch) {
  const std::vector<Tally> tallies = getCategoryTallies(histogram);
  if (tallies.size() < 2) return std::nullopt;
  const double minGain = std::max(0.0, gainToMatch) - kTieTolerance;

  double unconstrainedGain = 0;
  CategoryPartition best = findBestOrderedCut(scorer, tallies, unconstrainedGain);
  const bool isLeafSizeBinding = unconstrainedGain > best.gain + kTieTolerance;
  if (isLeafSizeBinding && unconstrainedGain >= minGain && tallies.size() <= kMaxEnumeratedCount) {
    enumerateSubsets(scorer, tallies, best);
  }
  if (best.gain < minGain) return std::nullopt;
  return toSplit(best, histogram, tallies);
}

}  // namespace biaslab
