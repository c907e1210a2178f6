#include "core/learn/outliers.hpp"

#include <algorithm>

namespace biaslab {
namespace {

/// Values within `radius` of `median` are inliers.
struct InlierRange {
  double median = 0;
  double radius = INFINITY;
};

/// From the distinct values of every `stride`th training row, so that a code such as 9999 counts once
/// regardless of its frequency.
InlierRange estimateInlierRange(std::span<const double> values, std::span<const Answer> answers,
                                size_t stride) {
  constexpr double kMaxDeviations = 40;
  std::vector<double> distinct;
  for (size_t row = 0; row < values.size(); row += stride) {
    if (answers[row] != kUnknown && !std::isnan(values[row])) distinct.push_back(values[row]);
  }
  std::ranges::sort(distinct);
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  if (distinct.empty()) return {0, 0};
  const double median = distinct[(distinct.size() - 1) / 2];
  if (distinct.size() == 1) return {median, 0};
  for (double& value : distinct) value = std::abs(value - median);
  // The smallest deviation is the median's own.
  const auto quartile = distinct.begin() + 1 + (distinct.size() - 2) / 4;
  std::ranges::nth_element(distinct, quartile);
  return {median, kMaxDeviations * *quartile};
}

std::vector<uint32_t> findOutlierRows(const Column& column, const TrainingSet& training) {
  constexpr size_t kSampleRows = 512;
  constexpr double kMinSpreadRatio = 4;
  const std::span<const double> values = column.getNumbers();
  const std::vector<Answer>& answers = training.labels.answers;
  // A sample, with a margin for its error, avoids a full sort for most columns.
  const InlierRange sampled =
      estimateInlierRange(values, answers, std::max<size_t>(1, values.size() / kSampleRows));
  if (std::ranges::none_of(
          values, [&](double value) { return std::abs(value - sampled.median) > sampled.radius / 2; }))
    return {};

  const auto [median, radius] = estimateInlierRange(values, answers, 1);
  if (radius == 0) return {};
  std::vector<uint32_t> rows;
  double inlierSquares = 0;
  double outlierSquares = 0;
  for (uint32_t row = 0; row < values.size(); ++row) {
    if (answers[row] == kUnknown || std::isnan(values[row])) continue;
    const double deviation = std::abs(values[row] - median) / radius;
    if (deviation > 1) rows.push_back(row);
    (deviation > 1 ? outlierSquares : inlierSquares) += training.getWeight(row) * deviation * deviation;
  }
  if (inlierSquares + outlierSquares <= kMinSpreadRatio * kMinSpreadRatio * inlierSquares) rows.clear();
  return rows;
}

}  // namespace

std::optional<TrainingSet> excludeOutliers(const TrainingSet& training) {
  std::optional<TrainingSet> inliers;
  for (const Column* column : training.features) {
    if (!column->isNumber()) continue;
    const std::vector<uint32_t> rows = findOutlierRows(*column, training);
    if (rows.empty()) continue;
    if (!inliers) inliers.emplace(training).notices.clear();
    for (const uint32_t row : rows) inliers->labels.answers[row] = kUnknown;
    addRowCountNotice(inliers->notices, "outliersExcluded", rows.size(), column->getName());
  }
  if (inliers && std::ranges::min(inliers->labels.answers) == kUnknown) inliers.reset();
  return inliers;
}

TrainingScore::TrainingScore(const Model& model, const TrainingSet& training) {
  std::vector<Column> columns;
  columns.reserve(training.features.size());
  for (const Column* column : training.features) columns.push_back(*column);
  const std::vector<double> scores = model.predict(Table(std::move(columns))).scores;
  double totalWeight = 0;
  for (size_t row = 0; row < scores.size(); ++row) {
    const Answer answer = training.labels.answers[row];
    if (answer == kUnknown) continue;
    const double error = scores[row] - (answer == kYes ? 1 : 0);
    totalWeight += training.getWeight(row);
    accuracy += classifyScore(scores[row]) == answer ? training.getWeight(row) : 0;
    brierScore += training.getWeight(row) * error * error;
  }
  accuracy /= totalWeight;
  brierScore /= totalWeight;
}

}  // namespace biaslab
