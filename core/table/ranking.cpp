#include "core/table/ranking.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

namespace biaslab {
namespace {

/// Returns empty as soon as the distinct values exceed `Ranking::kMaxLevelCount`, so a continuous column
/// exits early.
std::optional<Ranking> rankFewValues(std::span<const double> values) {
  constexpr uint32_t kSlotBits = 11;
  constexpr uint32_t kSlotCount = 1U << kSlotBits;
  std::vector<double> valueInSlot(kSlotCount, NAN);
  Ranking ranking;
  ranking.codes.resize(values.size());

  for (size_t row = 0; row < values.size(); ++row) {
    const double value = values[row];
    if (std::isnan(value)) {
      ranking.codes[row] = kSlotCount;
      continue;
    }
    const auto bits = std::bit_cast<uint64_t>(value);
    uint32_t slot = static_cast<uint32_t>(bits ^ bits >> 32U) * 0x9E3779B1U >> (32 - kSlotBits);
    while (valueInSlot[slot] != value) {
      if (std::isnan(valueInSlot[slot])) {
        if (ranking.levels.size() == Ranking::kMaxLevelCount) return std::nullopt;
        ranking.levels.push_back(valueInSlot[slot] = value);
      } else {
        slot = (slot + 1) % kSlotCount;
      }
    }
    ranking.codes[row] = slot;
  }

  std::ranges::sort(ranking.levels);
  std::vector<uint32_t> levelOfSlot(kSlotCount + 1, ranking.levels.size());
  for (uint32_t slot = 0; slot < kSlotCount; ++slot) {
    if (std::isnan(valueInSlot[slot])) continue;
    levelOfSlot[slot] = std::ranges::lower_bound(ranking.levels, valueInSlot[slot]) - ranking.levels.begin();
  }
  for (uint32_t& code : ranking.codes) code = levelOfSlot[code];
  return ranking;
}

/// An integer with the same sort order as `value`.
uint64_t toSortableBits(double value) {
  const auto bits = std::bit_cast<int64_t>(value);
  return static_cast<uint64_t>(bits ^ (bits >> 63 | INT64_MIN));
}

struct KeyedRow {
  uint32_t key;
  uint32_t row;
};

void sortByRadix(std::vector<KeyedRow>& items) {
  constexpr uint32_t kDigitBits = 11;
  constexpr uint32_t kDigitMask = (1U << kDigitBits) - 1;
  std::vector<std::array<uint32_t, kDigitMask + 1>> starts(3);
  for (const KeyedRow item : items) {
    for (uint32_t pass = 0; pass < 3; ++pass) ++starts[pass][item.key >> pass * kDigitBits & kDigitMask];
  }
  std::vector<KeyedRow> sorted(items.size());
  for (uint32_t pass = 0; pass < 3; ++pass) {
    auto& start = starts[pass];
    std::exclusive_scan(start.begin(), start.end(), start.begin(), 0U);
    for (const KeyedRow item : items) sorted[start[item.key >> pass * kDigitBits & kDigitMask]++] = item;
    items.swap(sorted);
  }
}

/// Sorting dominates the first training run, so rows are radix-sorted on the leading 32 bits of their value's
/// range, and compared in full only where those bits tie.
std::vector<uint32_t> sortRows(std::span<const double> values) {
  double lowest = INFINITY;
  double highest = -INFINITY;
  for (const double value : values) {
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  const uint64_t base = toSortableBits(lowest);
  const int shift = std::max(0, static_cast<int>(std::bit_width(toSortableBits(highest) - base)) - 32);

  std::vector<uint32_t> order(values.size());
  std::vector<KeyedRow> items(values.size());
  size_t presentCount = 0;
  size_t firstMissing = values.size();
  for (uint32_t row = 0; row < values.size(); ++row) {
    if (std::isnan(values[row])) {
      order[--firstMissing] = row;
    } else {
      items[presentCount++] = {static_cast<uint32_t>((toSortableBits(values[row]) - base) >> shift), row};
    }
  }
  items.resize(presentCount);
  sortByRadix(items);

  const auto compareByValue = [&](uint32_t left, uint32_t right) { return values[left] < values[right]; };
  size_t runStart = 0;
  for (size_t end = 1; end <= presentCount; ++end) {
    order[end - 1] = items[end - 1].row;
    if (end < presentCount && items[end].key == items[runStart].key) continue;
    if (end - runStart > 1) std::sort(order.begin() + runStart, order.begin() + end, compareByValue);
    runStart = end;
  }
  return order;
}

}  // namespace

Ranking rankValues(std::span<const double> values) {
  if (std::optional<Ranking> ranking = rankFewValues(values)) return std::move(*ranking);
  return {.order = sortRows(values)};
}

std::vector<uint32_t> getSortedRows(const Ranking& ranking) {
  if (ranking.codes.empty()) return ranking.order;
  std::vector<uint32_t> next(ranking.levels.size() + 1);
  for (const uint32_t code : ranking.codes) ++next[code];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
  std::vector<uint32_t> order(ranking.codes.size());
  for (uint32_t row = 0; row < order.size(); ++row) order[next[ranking.codes[row]]++] = row;
  return order;
}

}  // namespace biaslab
