#include "core/learn/tree/node_rows.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace biaslab {
namespace {

constexpr size_t kBankCount = 4;

size_t getLevelCount(const Column& column) {
  return column.isNumber() ? column.getRanking().levels.size() : column.getCategories().size();
}

std::span<const uint32_t> getLevelCodes(const Column& column) {
  return column.isNumber() ? column.getRanking().codes : column.getCodes();
}

/// The entries with a non-zero copy count, in the order of `getEntry`.
template <typename EntryGetter>
std::vector<PackedRow> collectSampledEntries(size_t rowCount, EntryGetter getEntry) {
  std::vector<PackedRow> entries(rowCount);
  size_t keptCount = 0;
  for (uint32_t index = 0; index < rowCount; ++index) {
    entries[keptCount] = getEntry(index);
    keptCount += entries[keptCount].getCopyCount() == 0 ? 0 : 1;
  }
  entries.resize(keptCount);
  return entries;
}

}  // namespace

NodeRows::NodeRows(const TrainingSet& training, std::span<const uint8_t> copies)
    : training_(training),
      sorted_(training.features.size()),
      sideOfRow_(training.labels.answers.size()),
      scratch_(sideOfRow_.size()) {
  const std::span byRow = scratch_;
  for (uint32_t row = 0; row < byRow.size(); ++row) {
    const Answer answer = training.labels.answers[row];
    byRow[row] =
        answer == kUnknown ? PackedRow{0} : PackedRow::packRow(row, copies.empty() ? 1 : copies[row], answer);
  }
  entries_ = collectSampledEntries(byRow.size(), [=](uint32_t row) { return byRow[row]; });

  size_t maxLevelCount = 0;
  for (size_t feature = 0; feature < sorted_.size(); ++feature) {
    const Column& column = *training.features[feature];
    maxLevelCount = std::max(maxLevelCount, getLevelCount(column));
    if (!column.isNumber() || column.getRanking().order.empty()) continue;
    const std::span order = column.getRanking().order;
    sorted_[feature] =
        collectSampledEntries(order.size(), [=](uint32_t index) { return byRow[order[index]]; });
  }
  weights_.resize(2 * (maxLevelCount + 1));
  counts_.resize(kBankCount * weights_.size());
  occupied_.resize(maxLevelCount / 64 + 1);
  branchOfLevel_.resize(maxLevelCount + 1);
}

Tally NodeRows::computeTally(std::span<const PackedRow> entries) const {
  Tally total;
  if (!training_.weights.empty()) {
    for (const PackedRow entry : entries) total += computeTally(entry);
    return total;
  }
  uint32_t copies = 0;
  uint32_t yesCopies = 0;
  for (const PackedRow entry : entries) {
    total.yesRowCount += entry.getLabel();
    copies += entry.getCopyCount();
    yesCopies += entry.getCopyCount() & -entry.getLabel();
  }
  return {static_cast<uint32_t>(entries.size()), total.yesRowCount, 1.0 * copies, 1.0 * yesCopies};
}

const Histogram& NodeRows::computeHistogram(RowRange range, uint32_t feature) {
  histogram_.bins.clear();
  histogram_.missing = {};
  const Column& column = *training_.features[feature];
  if (isPresorted(feature)) {
    countRuns(getSortedEntries(range, feature), column);
  } else {
    countLevels(sliceEntries(entries_, range), column);
  }
  return histogram_;
}

void NodeRows::countLevels(std::span<const PackedRow> entries, const Column& column) {
  const std::span<const uint32_t> codes = getLevelCodes(column);
  const size_t missingLevel = getLevelCount(column);
  const double* values = column.isNumber() ? column.getRanking().levels.data() : nullptr;
  const bool isWeighted = !training_.weights.empty();

  const std::span counts = counts_;
  const auto countEntry = [=](PackedRow entry, size_t bank) {
    counts[bank + 2 * codes[entry.getRow()] + entry.getLabel()] += uint64_t{1} << 32U | entry.getCopyCount();
  };
  // Increments of one counter form a dependency chain. With few levels, four interleaved banks of counters
  // break it.
  const size_t bankSize = 2 * (missingLevel + 1);
  size_t processedCount = 0;
  if (entries.size() > 16 * bankSize) {
    for (; processedCount + kBankCount <= entries.size(); processedCount += kBankCount) {
      for (size_t bank = 0; bank < kBankCount; ++bank)
        countEntry(entries[processedCount + bank], bank * bankSize);
    }
    for (size_t bank = 1; bank < kBankCount; ++bank) {
      for (size_t cell = 0; cell < bankSize; ++cell)
        counts[cell] += std::exchange(counts[bank * bankSize + cell], 0);
    }
  }
  for (const PackedRow entry : entries.subspan(processedCount)) countEntry(entry, 0);
  if (isWeighted) {
    for (const PackedRow entry : entries)
      weights_[2 * codes[entry.getRow()] + entry.getLabel()] += computeTally(entry).weight;
  }

  // For a small node of a high-cardinality column, the cost must not depend on the level count.
  const std::span occupied = std::span(occupied_).first(missingLevel / 64 + 1);
  if (entries.size() < missingLevel) {
    for (const PackedRow entry : entries)
      occupied[codes[entry.getRow()] / 64] |= uint64_t{1} << codes[entry.getRow()] % 64;
  } else {
    for (size_t level = 0; level <= missingLevel; ++level)
      occupied[level / 64] |= static_cast<uint64_t>((counts[2 * level] | counts[2 * level + 1]) != 0)
                              << level % 64;
  }

  for (size_t word = 0; word < occupied.size(); ++word) {
    for (uint64_t bits = std::exchange(occupied[word], 0); bits != 0; bits &= bits - 1) {
      const uint32_t level = 64 * word + std::countr_zero(bits);
      const uint64_t yesCounts = std::exchange(counts[2 * level + 1], 0);
      const uint64_t all = std::exchange(counts[2 * level], 0) + yesCounts;
      Tally tally{static_cast<uint32_t>(all >> 32U), static_cast<uint32_t>(yesCounts >> 32U),
                  1.0 * static_cast<uint32_t>(all), 1.0 * static_cast<uint32_t>(yesCounts)};
      if (isWeighted) {
        tally.yesWeight = std::exchange(weights_[2 * level + 1], 0);
        tally.weight = std::exchange(weights_[2 * level], 0) + tally.yesWeight;
      }
      if (level == missingLevel) {
        histogram_.missing = tally;
      } else {
        histogram_.bins.push_back({values != nullptr ? values[level] : level, tally});
      }
    }
  }
}

void NodeRows::countRuns(std::span<const PackedRow> entries, const Column& column) {
  std::vector<Bin>& bins = histogram_.bins;
  for (const PackedRow entry : entries) {
    const double value = column.getNumbers()[entry.getRow()];
    if (std::isnan(value)) {
      histogram_.missing += computeTally(entry);
    } else {
      if (bins.empty() || bins.back().value != value) bins.push_back({value, {}});
      bins.back().tally += computeTally(entry);
    }
  }
}

void NodeRows::partitionRows(RowRange range, const Split& split) {
  const Column& column = *training_.features[split.feature];
  const size_t levels = getLevelCount(column);
  for (const Split::Route route : split.routes) branchOfLevel_[route.level] = route.branch;
  branchOfLevel_[levels] = split.missingBranch.value_or(0);

  const bool isBinary = split.branches.size() == 2;
  if (isBinary) markSides(range, split);
  const auto partitionEntries = [&](std::vector<PackedRow>& all) {
    const std::span entries = std::span(all).subspan(range.begin, range.size);
    isBinary ? partitionBinary(entries) : partitionByLevel(entries, split);
  };
  partitionEntries(entries_);
  for (uint32_t feature = 0; feature < sorted_.size(); ++feature) {
    // The split feature is already sorted, unless its missing values must move from the end.
    if (isPresorted(feature) && (feature != split.feature || split.missingBranch == 0))
      partitionEntries(sorted_[feature]);
  }
}

void NodeRows::markSides(RowRange range, const Split& split) {
  const Column& column = *training_.features[split.feature];
  const std::span sideOfRow = sideOfRow_;
  if (isPresorted(split.feature)) {
    const std::span<const PackedRow> entries = getSortedEntries(range, split.feature);
    size_t lowerMissingCount = 0;
    while (split.missingBranch == 0 && lowerMissingCount < entries.size() &&
           column.isMissing(entries[entries.size() - 1 - lowerMissingCount].getRow()))
      ++lowerMissingCount;
    const size_t lowerCount = split.branches[0].rowCount - lowerMissingCount;
    for (size_t index = 0; index < entries.size(); ++index)
      sideOfRow[entries[index].getRow()] =
          static_cast<uint8_t>(index - lowerCount < split.branches[1].rowCount);
    return;
  }
  const std::span<const uint32_t> codes = getLevelCodes(column);
  if (!column.isNumber()) {
    for (const PackedRow entry : sliceEntries(entries_, range))
      sideOfRow[entry.getRow()] = branchOfLevel_[codes[entry.getRow()]];
    return;
  }
  const std::vector<double>& levels = column.getRanking().levels;
  const uint32_t firstAbove = std::ranges::upper_bound(levels, split.threshold) - levels.begin();
  const uint32_t levelsAbove = levels.size() + split.missingBranch.value_or(0) - firstAbove;
  for (const PackedRow entry : sliceEntries(entries_, range))
    sideOfRow[entry.getRow()] = static_cast<uint8_t>(codes[entry.getRow()] - firstAbove < levelsAbove);
}

void NodeRows::partitionBinary(std::span<PackedRow> entries) {
  // Writing to both sides and advancing one avoids an unpredictable branch.
  const uint8_t* sideOfRow = sideOfRow_.data();
  PackedRow* left = entries.data();
  PackedRow* right = scratch_.data();
#pragma GCC unroll 4
  for (const PackedRow entry : entries) {
    const uint32_t side = sideOfRow[entry.getRow()];
    *left = *right = entry;
    left += 1 - side;
    right += side;
  }
  // Most runs are short, and for those a loop is faster than a call to a copy function.
  for (const PackedRow* scratchRow = scratch_.data(); scratchRow != right; ++scratchRow)
    *left++ = *scratchRow;
}

void NodeRows::partitionByLevel(std::span<PackedRow> entries, const Split& split) {
  const std::span<const uint32_t> codes = training_.features[split.feature]->getCodes();
  std::vector<uint32_t> next(split.branches.size());
  for (size_t branch = 1; branch < next.size(); ++branch)
    next[branch] = next[branch - 1] + split.branches[branch - 1].rowCount;
  for (const PackedRow entry : entries) scratch_[next[branchOfLevel_[codes[entry.getRow()]]]++] = entry;
  std::ranges::copy(std::span(scratch_).first(entries.size()), entries.begin());
}

}  // namespace biaslab
