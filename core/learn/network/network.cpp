#include "core/learn/network/network.hpp"

#include <Eigen/Core>
#include <array>

#include "core/learn/logistic/design.hpp"
#include "core/learn/outliers.hpp"
#include "core/progress.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

using UnitVector = Eigen::Array<float, Network::kUnitCount, 1>;
/// A column for each of the design's terms, then the units' own weights, then the intercept in its first row.
using Weights = Eigen::Array<float, Network::kUnitCount, Eigen::Dynamic>;

constexpr size_t kBatchSize = 64;

/// The dense terms of the design in row-major order, each scaled to unit variance.
struct Inputs {
  explicit Inputs(const Design& design)
      : scales(design.getTermCount(), 1),
        numbers(design.getDenseTermCount(), design.getRowCount()),
        meanWeight(std::accumulate(design.weights.begin(), design.weights.end(), 0.0) /
                   design.getRowCount()) {
    for (size_t term = 0; term < design.getDenseTermCount(); ++term) {
      const Eigen::Map<const Eigen::ArrayXd> column(&design.dense[term * design.getRowCount()],
                                                    design.getRowCount());
      scales[term] = 1 / std::sqrt(column.square().mean());
      numbers.row(term) = (column * scales[term]).cast<float>().transpose();
    }
  }

  std::vector<double> scales;
  Eigen::ArrayXXf numbers;
  double meanWeight;
};

class Trainer {
 public:
  Trainer(const Design& design, const Inputs& inputs, Random& random)
      : design_(design),
        inputs_(inputs),
        batchNumbers_(design.getDenseTermCount(), kBatchSize),
        outputColumn_(design.getTermCount()),
        weights_(Weights::Zero(Network::kUnitCount, outputColumn_ + 2)),
        gradients_(weights_),
        firstMoments_(weights_),
        secondMoments_(weights_) {
    const double initialWeightLimit =
        std::sqrt(3.0 / (design.getDenseTermCount() + design.getIndicatorTerms(0).size()));
    for (float& weight : weights_.leftCols(outputColumn_).reshaped())
      weight = random.drawUniform(-initialWeightLimit, initialWeightLimit);
    for (float& weight : weights_.col(outputColumn_)) weight = random.drawUniform(-0.5, 0.5);
  }

  [[nodiscard]] const Weights& getWeights() const { return weights_; }

  void trainBatch(std::span<const uint32_t> batch, double learningRate) {
    // A batch's rows are scattered in memory. Gathering them in one loop overlaps the cache misses.
    for (size_t index = 0; index < batch.size(); ++index) {
      batchNumbers_.col(index) = inputs_.numbers.col(batch[index]);
      batchAnswers_[index] = {design_.labels[batch[index]], design_.weights[batch[index]]};
    }
    for (size_t index = 0; index < batch.size(); ++index) addGradients(index, batch[index]);
    applyAdamStep(learningRate, batch.size());
  }

 private:
  void addGradients(size_t index, uint32_t row) {
    const float* numbers = &batchNumbers_(0, index);
    const auto [label, weight] = batchAnswers_[index];
    const Eigen::Index denseTermCount = inputs_.numbers.rows();
    UnitVector sums = UnitVector::Zero();
    for (Eigen::Index term = 0; term < denseTermCount; ++term) sums += weights_.col(term) * numbers[term];
    for (const uint32_t term : design_.getIndicatorTerms(row)) {
      if (term != Design::kNoTerm) sums += weights_.col(term);
    }
    const UnitVector activations = sums.max(0);
    const double score =
        computeSigmoid((activations * weights_.col(outputColumn_)).sum() + weights_(0, outputColumn_ + 1));
    const auto error = static_cast<float>((score - label) * weight / inputs_.meanWeight);

    gradients_.col(outputColumn_) += error * activations;
    gradients_(0, outputColumn_ + 1) += error;
    const UnitVector hiddenGradient =
        (sums > 0).select(error * weights_.col(outputColumn_), UnitVector::Zero());
    for (Eigen::Index term = 0; term < denseTermCount; ++term)
      gradients_.col(term) += hiddenGradient * numbers[term];
    for (const uint32_t term : design_.getIndicatorTerms(row)) {
      if (term != Design::kNoTerm) gradients_.col(term) += hiddenGradient;
    }
  }

  /// One step of Adam (Kingma and Ba), on the gradients accumulated since the previous step.
  void applyAdamStep(double learningRate, size_t rowCount) {
    // An L2 penalty equivalent to a few rows, so that a small table is not overfitted.
    constexpr float kWeightDecay = 4;
    constexpr float kBeta1 = 0.9F;
    constexpr float kBeta2 = 0.999F;
    // Prevents the moments of an inactive weight from becoming subnormal, which is slow.
    constexpr float kEpsilon = 1e-12F;
    gradients_.leftCols(outputColumn_ + 1) +=
        weights_.leftCols(outputColumn_ + 1) * (kWeightDecay * rowCount / design_.getRowCount());
    firstMoments_ = kBeta1 * firstMoments_ + (1 - kBeta1) * (gradients_ + kEpsilon);
    secondMoments_ = kBeta2 * secondMoments_ + (1 - kBeta2) * (gradients_.square() + kEpsilon);
    beta1Power_ *= kBeta1;
    beta2Power_ *= kBeta2;
    weights_ -= static_cast<float>(learningRate * std::sqrt(1 - beta2Power_) / (1 - beta1Power_)) *
                firstMoments_ / secondMoments_.sqrt();
    gradients_.setZero();
  }

  const Design& design_;
  const Inputs& inputs_;
  Eigen::ArrayXXf batchNumbers_;
  std::array<std::pair<double, double>, kBatchSize> batchAnswers_;
  Eigen::Index outputColumn_;
  Weights weights_;
  Weights gradients_;
  Weights firstMoments_;
  Weights secondMoments_;
  double beta1Power_ = 1;
  double beta2Power_ = 1;
};

}  // namespace

Network::Network(const TrainingSet& training, const NetworkSettings& settings) {
  const std::optional<TrainingSet> inliers = excludeOutliers(training);
  {
    const ProgressPart part(0, inliers ? 2 : 1);
    fitWeights(training, settings);
  }
  if (!inliers) return;
  const ProgressPart part(1, 2);
  Network robustNetwork;
  robustNetwork.fitWeights(*inliers, settings);
  if (!TrainingScore(robustNetwork, training).isClearlyBetter(TrainingScore(*this, training))) return;
  *this = std::move(robustNetwork);
  notices_.append_range(inliers->notices);
}

void Network::fitWeights(const TrainingSet& training, const NetworkSettings& settings) {
  constexpr size_t kDefaultEpochs = 20;
  constexpr size_t kMinSteps = 600;
  constexpr double kInitialLearningRate = 0.01;
  requireBetween("epochs", settings.epochs, 0, 10'000);
  const Design design(training, notices_);
  const size_t batchCount = (design.getRowCount() + kBatchSize - 1) / kBatchSize;
  epochCount_ = settings.epochs > 0 ? settings.epochs : std::max(kDefaultEpochs, kMinSteps / batchCount);

  Random random(settings.seed);
  const Inputs inputs(design);
  Trainer trainer(design, inputs, random);
  for (uint32_t epoch = 0; epoch < epochCount_; ++epoch) {
    const std::vector<uint32_t> order = random.drawPermutation(design.getRowCount());
    for (size_t batch = 0; batch < batchCount; ++batch) {
      const size_t rowCount = std::min(kBatchSize, order.size() - batch * kBatchSize);
      trainer.trainBatch(std::span(order).subspan(batch * kBatchSize, rowCount),
                         kInitialLearningRate * (1 - (epoch + 1.0 * batch / batchCount) / epochCount_));
    }
    reportProgress(epoch + 1, epochCount_);
  }

  const Weights& weights = trainer.getWeights();
  intercept_ = weights(0, design.getTermCount() + 1);
  for (int unit = 0; unit < kUnitCount; ++unit) {
    std::vector<double> coefficients = inputs.scales;
    for (size_t term = 0; term < design.getTermCount(); ++term) coefficients[term] *= weights(unit, term);
    units_.push_back({design.createModel(coefficients), weights(unit, design.getTermCount())});
  }
}

Predictions Network::predict(const Table& table) const {
  Predictions predictions{std::vector<double>(table.getRowCount(), intercept_)};
  for (const Unit& unit : units_) {
    Predictions sums = unit.sum.computeLogOdds(table);
    for (size_t row = 0; row < table.getRowCount(); ++row)
      predictions.scores[row] += unit.weight * std::max(0.0, sums.scores[row]);
    // Every unit produces the same notices.
    predictions.notices = std::move(sums.notices);
  }
  for (double& score : predictions.scores) score = computeSigmoid(score);
  return predictions;
}

}  // namespace biaslab
