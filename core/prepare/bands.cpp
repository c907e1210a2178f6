#include "core/prepare/bands.hpp"

#include <algorithm>
#include <array>

namespace biaslab {
namespace {

constexpr size_t kMaxUnbandedValues = 6;
constexpr size_t kBandCount = 3;
/// The maximum distance between a rounded cut and its quantile, as a share of the rows.
constexpr double kQuantileTolerance = 0.06;

bool isLowerBound(const CellText& text) {
  return text.kind == CellTextKind::AtLeast || text.kind == CellTextKind::Above;
}

bool isUpperBound(const CellText& text) {
  return text.kind == CellTextKind::Below || text.kind == CellTextKind::AtMost;
}

/// The cut that separates a bound's rows from the adjacent numbers, assuming integers.
double getBoundCut(const CellText& text) {
  return text.kind == CellTextKind::AtMost ? std::floor(text.bound) + 1 : text.bound;
}

bool isInsideBound(const CellText& text, double cut) {
  return (isLowerBound(text) && cut > text.bound) ||
         (isUpperBound(text) &&
          (cut < text.bound || (cut == text.bound && text.kind == CellTextKind::AtMost)));
}

}  // namespace

double findRoundestNumber(double low, double high, double target) {
  const int topExponent = static_cast<int>(std::ceil(std::log10(std::max(std::abs(low), std::abs(high)))));
  for (int exponent = topExponent; exponent > topExponent - 16; --exponent) {
    for (const double digit : {5, 1}) {
      const double power = std::pow(10, std::abs(exponent));
      // Division gives the same double as the literal 0.3, whereas multiplication by 0.1 does not.
      const auto toNumber = [&](double steps) {
        return exponent < 0 ? steps * digit / power : steps * digit * power;
      };
      const double below = std::floor(target / toNumber(1));
      std::array candidates{toNumber(below), toNumber(below + 1)};
      if (candidates[1] - target < target - candidates[0]) std::swap(candidates[0], candidates[1]);
      for (const double candidate : candidates) {
        if (candidate > low && candidate <= high) return candidate + 0.0;
      }
    }
  }
  return high;
}

std::vector<double> chooseGroupCuts(const Column& column) {
  if (!column.isNumber() || column.isDate()) return {};
  if (column.getLevels().values.size() <= kMaxUnbandedValues) return {};
  std::vector<double> sorted(column.getNumbers().begin(), column.getNumbers().end());
  std::erase_if(sorted, [](double number) { return std::isnan(number); });
  std::ranges::sort(sorted);
  const auto getQuantile = [&](double share) {
    return sorted[static_cast<size_t>(share * (sorted.size() - 1))];
  };

  std::vector<double> cuts;
  for (size_t band = 1; band < kBandCount; ++band) {
    const double share = 1.0 * band / kBandCount;
    double low = getQuantile(share - kQuantileTolerance);
    double high = getQuantile(share + kQuantileTolerance);
    // Inside a tie, the cut moves to just above it, or to just below the highest value.
    if (low == high && high < sorted.back()) {
      high = *std::ranges::upper_bound(sorted, low);
    } else if (low == high && low > sorted.front()) {
      low = *(std::ranges::lower_bound(sorted, high) - 1);
    }
    if (low < high) cuts.push_back(findRoundestNumber(low, high, std::clamp(getQuantile(share), low, high)));
  }
  for (const CellText& text : column.getCellTexts()) {
    if (text.isBound()) cuts.push_back(getBoundCut(text));
  }
  std::erase_if(cuts, [&](double cut) {
    return std::ranges::any_of(column.getCellTexts(),
                               [&](const CellText& text) { return isInsideBound(text, cut); });
  });
  std::ranges::sort(cuts);
  cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());
  return cuts;
}

void requireCutsOutsideBounds(const Column& column, std::span<const double> cuts) {
  for (const CellText& text : column.getCellTexts()) {
    for (const double cut : cuts) {
      if (isInsideBound(text, cut)) throw Error("cutInsideBound", {column.getName(), text.text.label, cut});
    }
  }
}

}  // namespace biaslab
