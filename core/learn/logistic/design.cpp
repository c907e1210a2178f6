#include "core/learn/logistic/design.hpp"

namespace biaslab {
namespace {

bool canHaveIndicators(const Column& column) { return !column.isNumber() || column.getMissingCount() > 0; }

/// A numeric feature's levels are "present" and "missing".
uint32_t getLevel(const Column& column, uint32_t row) {
  return column.isNumber() ? static_cast<uint32_t>(column.isMissing(row)) : column.getCodes()[row];
}

}  // namespace

Design::Design(const TrainingSet& training, std::vector<Message>& notices) {
  std::vector<uint32_t> trainingRows;
  for (uint32_t row = 0; row < training.labels.answers.size(); ++row) {
    if (training.labels.answers[row] == kUnknown) continue;
    trainingRows.push_back(row);
    labels.push_back(training.labels.answers[row]);
    weights.push_back(training.getWeight(row) / training.unitWeight);
  }

  dense.reserve(getRowCount() * (1 + std::ranges::count_if(training.features, &Column::isNumber)));
  dense.resize(getRowCount(), 1);
  for (const Column* column : training.features) {
    encodings_.push_back({column});
    if (column->isNumber()) addSlope(encodings_.back(), trainingRows);
    indicatorsPerRow_ += canHaveIndicators(*column) ? 1 : 0;
  }

  indicatorTerms_.resize(getRowCount() * indicatorsPerRow_);
  size_t indicatorIndex = 0;
  for (FeatureEncoding& encoding : encodings_) {
    const Column& column = *encoding.column;
    const size_t previousTermCount = termCount_;
    if (canHaveIndicators(column)) {
      addIndicators(encoding, trainingRows);
      for (size_t row = 0; row < getRowCount(); ++row)
        indicatorTerms_[row * indicatorsPerRow_ + indicatorIndex] =
            *encoding.levelTerms[getLevel(column, trainingRows[row])];
      ++indicatorIndex;
    }
    if (termCount_ == previousTermCount && encoding.slopeTerm == kNoTerm)
      notices.push_back({"constantFeature", {column.getName()}});
    if (termCount_ > kMaxTermCount)
      throw Error("tooManyTerms", {column.getName(), static_cast<double>(kMaxTermCount)});
  }
}

void Design::addSlope(FeatureEncoding& encoding, std::span<const uint32_t> rows) {
  const std::span<const double> values = encoding.column->getNumbers();
  const auto first = std::ranges::find_if(rows, [&](uint32_t row) { return !std::isnan(values[row]); });
  if (first == rows.end()) return;

  // With one of its own values as the origin, a constant column has a variance of exactly zero.
  const double origin = values[*first];
  const auto computeMoments = [&](double scale) {
    double total = 0;
    double sum = 0;
    double sumOfSquares = 0;
    for (size_t index = 0; index < rows.size(); ++index) {
      const double offset = values[rows[index]] * scale - origin * scale;
      if (std::isnan(offset)) continue;
      total += weights[index];
      sum += weights[index] * offset;
      sumOfSquares += weights[index] * offset * offset;
    }
    return std::pair(origin * scale + sum / total, sumOfSquares / total - (sum / total) * (sum / total));
  };
  // A power of two rescales exactly, if the squares overflow or underflow.
  double scale = 1;
  auto [mean, variance] = computeMoments(scale);
  if (!std::isfinite(variance)) scale = 0x1p-600;
  if (variance < 1e-250 && std::abs(origin) < 1e-100) scale = 0x1p500;
  if (scale != 1) std::tie(mean, variance) = computeMoments(scale);
  encoding.mean = mean / scale;
  if (variance <= 0) return;

  // The offset prevents rounding error from moving a standard deviation of exactly 1 or 10 into the decade
  // below.
  const double decade = std::floor(std::log10(variance) / 2 - std::log10(scale) + 1e-9);
  encoding.unit = std::pow(10, std::max(decade, -300.0));
  encoding.slopeTerm = termCount_++;
  // The operands are halved so that their difference cannot overflow.
  const double perHalfUnit = 2 / encoding.unit;
  dense.resize(dense.size() + rows.size());
  std::ranges::transform(rows, dense.end() - rows.size(), [&](uint32_t row) {
    return std::isnan(values[row]) ? 0 : (values[row] / 2 - encoding.mean / 2) * perHalfUnit;
  });
}

void Design::addIndicators(FeatureEncoding& encoding, std::span<const uint32_t> rows) {
  const Column& column = *encoding.column;
  std::vector<double> weightOfLevel(column.isNumber() ? 2 : column.getCategories().size() + 1);
  for (size_t index = 0; index < rows.size(); ++index)
    weightOfLevel[getLevel(column, rows[index])] += weights[index];
  const bool hasNumbers = column.isNumber() && weightOfLevel.front() > 0;
  const double* referenceWeight =
      hasNumbers ? &weightOfLevel.front() : &*std::ranges::max_element(weightOfLevel);

  for (const double& weight : weightOfLevel) {
    encoding.levelTerms.emplace_back();
    if (weight > 0) encoding.levelTerms.back() = &weight == referenceWeight ? kNoTerm : termCount_++;
  }
}

Logistic Design::createModel(std::span<const double> coefficients) const {
  const auto getCoefficient = [&](uint32_t term) { return term == kNoTerm ? 0 : coefficients[term]; };
  double intercept = coefficients[0];
  std::vector<Effect> effects;
  for (const FeatureEncoding& encoding : encodings_) {
    Effect& effect = effects.emplace_back(
        Effect{Feature::fromColumn(*encoding.column), getCoefficient(encoding.slopeTerm) / encoding.unit});
    effect.mean = encoding.mean;
    effect.unseenEffect = effect.slope * encoding.mean;
    intercept -= effect.unseenEffect;
    for (uint32_t level = 0; level < effect.feature.categories.size(); ++level) {
      const std::optional<uint32_t> term = encoding.levelTerms[level];
      effect.levelEffects.push_back(term ? std::optional(getCoefficient(*term)) : std::nullopt);
      if (term == kNoTerm) effect.referenceLevel = level;
    }
    if (encoding.levelTerms.empty()) continue;
    if (const std::optional<uint32_t> missingTerm = encoding.levelTerms.back())
      effect.missingEffect = effect.unseenEffect + getCoefficient(*missingTerm);
  }
  return {intercept, std::move(effects)};
}

}  // namespace biaslab
