#pragma once

#include <span>
#include <vector>

#include "core/learn/training_set.hpp"
#include "core/learn/tree/split.hpp"

namespace biaslab {

/// A row index, its label and its copy count, packed in one word so that counting reads no other array.
struct PackedRow {
  static constexpr uint32_t kMaxCopyCount = 15;

  uint32_t bits;

  static PackedRow packRow(uint32_t row, uint32_t copies, uint32_t label) {
    return {row << 5U | copies << 1U | label};
  }
  [[nodiscard]] uint32_t getRow() const { return bits >> 5U; }
  [[nodiscard]] uint32_t getCopyCount() const { return bits >> 1U & kMaxCopyCount; }
  [[nodiscard]] uint32_t getLabel() const { return bits & 1U; }
};

/// The index range of one node's rows in `NodeRows`.
struct RowRange {
  uint32_t begin;
  uint32_t size;
};

/// The rows of a node that share a value.
struct Bin {
  /// The numeric value, or the category's level.
  double value;
  Tally tally;
};

struct Histogram {
  /// In order of value, none empty.
  std::vector<Bin> bins;
  Tally missing;
};

/// The training rows, stored so that each node's rows are contiguous: once in table order, and once in order
/// of each high-cardinality feature. Splitting a node preserves those orders, so nothing is sorted twice.
class NodeRows {
 public:
  /// `copies` multiplies each row's weight, by at most `PackedRow::kMaxCopyCount`. If it is empty, every copy
  /// count is 1.
  explicit NodeRows(const TrainingSet& training, std::span<const uint8_t> copies = {});

  [[nodiscard]] RowRange getRootRange() const { return {0, static_cast<uint32_t>(entries_.size())}; }
  [[nodiscard]] Tally computeTally(RowRange range) const {
    return computeTally(sliceEntries(entries_, range));
  }
  [[nodiscard]] Tally computeTally(std::span<const PackedRow> entries) const;
  [[nodiscard]] Tally computeTally(PackedRow entry) const {
    const double weight = training_.getWeight(entry.getRow()) * entry.getCopyCount();
    return {1, entry.getLabel(), weight, weight * entry.getLabel()};
  }

  [[nodiscard]] bool isPresorted(uint32_t feature) const { return !sorted_[feature].empty(); }
  /// In ascending order of value, with missing values last.
  [[nodiscard]] std::span<const PackedRow> getSortedEntries(RowRange range, uint32_t feature) const {
    return sliceEntries(sorted_[feature], range);
  }
  /// Valid until the next call.
  const Histogram& computeHistogram(RowRange range, uint32_t feature);

  /// Partitions a node's rows so that each branch's rows are contiguous, in branch order.
  void partitionRows(RowRange range, const Split& split);

 private:
  static std::span<const PackedRow> sliceEntries(const std::vector<PackedRow>& entries, RowRange range) {
    return std::span(entries).subspan(range.begin, range.size);
  }
  void countLevels(std::span<const PackedRow> entries, const Column& column);
  void countRuns(std::span<const PackedRow> entries, const Column& column);
  void markSides(RowRange range, const Split& split);
  void partitionBinary(std::span<PackedRow> entries);
  void partitionByLevel(std::span<PackedRow> entries, const Split& split);

  const TrainingSet& training_;
  std::vector<PackedRow> entries_;
  /// By feature; empty for those that are counted into histograms.
  std::vector<std::vector<PackedRow>> sorted_;

  // Scratch buffers, reused between nodes. Counts and weights are indexed by 2 * level + label, and zero
  // between calls.
  Histogram histogram_;
  /// The row count in the upper 32 bits, and the copy count in the lower 32 bits.
  std::vector<uint64_t> counts_;
  std::vector<double> weights_;
  /// A bit for each level that may have been counted.
  std::vector<uint64_t> occupied_;
  std::vector<uint32_t> branchOfLevel_;
  std::vector<uint8_t> sideOfRow_;
  std::vector<PackedRow> scratch_;
};

}  // namespace biaslab
