#include "core/learn/logistic/fit.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <numbers>
#include <numeric>
#include <utility>

#include "core/learn/logistic/design.hpp"
#include "core/learn/outliers.hpp"

namespace biaslab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A block of rows small enough to stay in the CPU cache.
class RowBlock {
 public:
  static constexpr int kRowCount = 128;
  /// One value per row, with no heap allocation.
  using Values = Eigen::Array<double, Eigen::Dynamic, 1, 0, kRowCount>;

  RowBlock(const Design& design, size_t first)
      : dense(design.dense.data() + first, std::min<size_t>(kRowCount, design.getRowCount() - first),
              design.getDenseTermCount(), Eigen::OuterStride<>(design.getRowCount())),
        labels(design.labels.data() + first, dense.rows()),
        weights(design.weights.data() + first, dense.rows()),
        design_(design),
        first_(first) {}

  /// Calls `visit(row, term, remainingTerms)` for each active indicator, with the row's indicators from
  /// `term` onwards.
  template <typename Visit>
  void forEachIndicator(Visit visit) const {
    if (design_.getTermCount() == design_.getDenseTermCount()) return;
    for (size_t row = 0; std::cmp_less(row, dense.rows()); ++row) {
      const std::span<const uint32_t> terms = design_.getIndicatorTerms(first_ + row);
      for (size_t index = 0; index < terms.size(); ++index) {
        if (terms[index] != Design::kNoTerm) visit(row, terms[index], terms.subspan(index));
      }
    }
  }

  [[nodiscard]] Values computeLogOdds(const VectorXd& coefficients) const {
    Values sums(dense.rows());
    sums.matrix().noalias() = dense * coefficients.head(dense.cols());
    forEachIndicator([&](size_t row, uint32_t term, auto) { sums[row] += coefficients[term]; });
    return sums;
  }

  Eigen::Map<const MatrixXd, 0, Eigen::OuterStride<>> dense;
  Eigen::Map<const Eigen::ArrayXd> labels;
  Eigen::Map<const Eigen::ArrayXd> weights;

 private:
  const Design& design_;
  size_t first_;
};

/// The gradient of the penalised loss at a point and, if `withHessian`, the loss and the upper triangle of
/// its Hessian. It samples one block in every `stride`.
struct LossDerivatives {
  LossDerivatives(const Design& design, const VectorXd& penalties, const VectorXd& coefficients,
                  size_t stride, bool withHessian = true)
      : loss(withHessian ? coefficients.dot(penalties.cwiseProduct(coefficients)) / 2 : NAN),
        gradient(penalties.cwiseProduct(coefficients)),
        hessian(withHessian ? MatrixXd(penalties.asDiagonal()) : MatrixXd()) {
    for (size_t first = 0; first < design.getRowCount(); first += stride * RowBlock::kRowCount)
      addBlock(RowBlock(design, first), coefficients);
  }

  void addBlock(const RowBlock& block, const VectorXd& coefficients) {
    // Uses the odds of the less probable class, so that nothing overflows or rounds to 1.
    const RowBlock::Values sign = 1 - 2 * block.labels;
    const RowBlock::Values margin = block.computeLogOdds(coefficients) * sign;
    const RowBlock::Values odds = (-margin.abs()).exp();
    const RowBlock::Values maxProbability = 1 / (1 + odds);
    // The last factor is 1 for a positive margin and otherwise the odds, without a branch.
    const RowBlock::Values residual =
        block.weights * sign * maxProbability * odds.max((margin * 1e300).min(1));
    gradient.head(block.dense.cols()).noalias() += block.dense.transpose() * residual.matrix();
    block.forEachIndicator([&](size_t row, uint32_t term, auto) { gradient[term] += residual[row]; });
    if (hessian.size() == 0) return;
    loss += (block.weights * (margin.max(0) - maxProbability.log())).sum();
    addCurvature(block, block.weights * odds * maxProbability.square());
  }

  void addCurvature(const RowBlock& block, const RowBlock::Values& curvature) {
    const Eigen::Index denseTermCount = block.dense.cols();
    for (Eigen::Index term = 0; term < denseTermCount; ++term) {
      const RowBlock::Values scaled = block.dense.col(term).array() * curvature;
      hessian.col(term).head(term + 1).noalias() +=
          block.dense.leftCols(term + 1).transpose() * scaled.matrix();
    }
    block.forEachIndicator([&](size_t row, uint32_t term, std::span<const uint32_t> remainingTerms) {
      double* column = &hessian(0, term);
      for (Eigen::Index other = 0; other < denseTermCount; ++other)
        column[other] += curvature[row] * block.dense(row, other);
      for (const uint32_t other : remainingTerms) {
        if (other != Design::kNoTerm) hessian(term, other) += curvature[row];
      }
    });
  }

  double loss;
  VectorXd gradient;
  MatrixXd hessian;
};

struct Solution {
  VectorXd coefficients;
  /// False if the loss was still decreasing towards a limit that no finite coefficients reach.
  bool isFinite = false;
  /// Whether the terms are collinear, so that the solution is not unique.
  bool isRedundant = false;
};

/// Newton's method, halving any step that overshoots.
Solution minimiseLoss(const Design& design, const VectorXd& penalties, const VectorXd& start, size_t stride) {
  constexpr int kMaxIterations = 100;
  constexpr size_t kMinRowsToReuseHessian = 20'000;
  const double totalWeight = std::accumulate(design.weights.begin(), design.weights.end(), 0.0);
  // Large enough to regularise a singular Hessian, and negligible otherwise.
  const double damping = 1e-12 * totalWeight;

  Solution solution{start};
  LossDerivatives current(design, penalties, start, stride);
  // Discards a `start` whose loss exceeds that of zero coefficients.
  if (!start.isZero(0) && current.loss > totalWeight * std::numbers::ln2) {
    solution.coefficients.setZero();
    current = LossDerivatives(design, penalties, solution.coefficients, stride);
  }
  Eigen::LDLT<MatrixXd, Eigen::Upper> factors;
  double previousLength = INFINITY;
  for (int iteration = 0; iteration < kMaxIterations; ++iteration) {
    const bool hasNewHessian = current.hessian.size() > 0;
    if (hasNewHessian) {
      current.hessian.diagonal().array() += damping;
      factors.compute(current.hessian);
    }
    if (iteration == 0) solution.isRedundant = factors.vectorD().minCoeff() < 1000 * damping;
    VectorXd step = -factors.solve(current.gradient);

    // Convergence is quadratic, so the error after a step this small is negligible.
    const double length = step.cwiseAbs().maxCoeff();
    if (length < (hasNewHessian ? 1e-4 : 1e-5) || -step.dot(current.gradient) < 100 * damping) {
      // On separable data the steps stay large while the loss reduction vanishes.
      solution.isFinite = length < 0.01;
      solution.coefficients += step;
      break;
    }
    // The loss and the Hessian dominate the cost of a pass. A small step cannot overshoot, and barely changes
    // the Hessian.
    const bool needsHessian =
        design.getRowCount() < kMinRowsToReuseHessian || length > 0.1 || length > previousLength / 10;
    previousLength = length;
    LossDerivatives next(design, penalties, solution.coefficients + step, stride, needsHessian);
    for (int halvingCount = 0; halvingCount < 40 && next.loss > current.loss; ++halvingCount) {
      step /= 2;
      next = LossDerivatives(design, penalties, solution.coefficients + step, stride);
    }
    solution.coefficients += step;
    current = std::move(next);
  }
  return solution;
}

/// On a large table, a warm start from a sample of the rows halves the number of full passes.
VectorXd estimateStart(const Design& design, const VectorXd& penalties) {
  constexpr size_t kStride = 16;
  constexpr size_t kRowsPerTerm = 100;
  VectorXd zero = VectorXd::Zero(design.getTermCount());
  if (design.getRowCount() < kStride * kRowsPerTerm * design.getTermCount()) return zero;
  const Solution sampleSolution = minimiseLoss(design, penalties / kStride, zero, kStride);
  return sampleSolution.isFinite ? sampleSolution.coefficients : zero;
}

double computeAccuracy(const Design& design, const VectorXd& coefficients) {
  double correctWeight = 0;
  double total = 0;
  for (size_t first = 0; first < design.getRowCount(); first += RowBlock::kRowCount) {
    const RowBlock block(design, first);
    const RowBlock::Values logOdds = block.computeLogOdds(coefficients);
    total += block.weights.sum();
    for (Eigen::Index row = 0; row < logOdds.size(); ++row) {
      // The sigmoid is needed only for log-odds near zero.
      const Answer decision = std::abs(logOdds[row]) > 1e-6 ? static_cast<Answer>(logOdds[row] > 0)
                                                            : classifyScore(computeSigmoid(logOdds[row]));
      correctWeight += decision == static_cast<Answer>(block.labels[row]) ? block.weights[row] : 0;
    }
  }
  return correctWeight / total;
}

LogisticFit fitAllRows(const TrainingSet& training, double penalty) {
  std::vector<Message> notices;
  const Design design(training, notices);

  // With one class the intercept diverges, so it is penalised.
  const bool hasOneOutcome = std::ranges::min(design.labels) == std::ranges::max(design.labels);
  if (hasOneOutcome) notices.push_back({"oneOutcome"});
  const auto solve = [&] {
    VectorXd penalties = VectorXd::Constant(design.getTermCount(), penalty);
    penalties[0] = hasOneOutcome ? 1 : 0;
    return minimiseLoss(design, penalties, estimateStart(design, penalties), 1);
  };

  Solution solution = solve();
  if (solution.isRedundant) notices.push_back({"redundantFeatures"});
  if (penalty == 0 && !solution.isFinite) {
    penalty = 1;
    if (!hasOneOutcome) notices.push_back({"separable", {penalty}});
    solution = solve();
  }
  const VectorXd& coefficients = solution.coefficients;
  return {design.createModel({coefficients.data(), design.getTermCount()}), penalty,
          computeAccuracy(design, coefficients), std::move(notices)};
}

}  // namespace

LogisticFit fitLogistic(const TrainingSet& training, double penalty) {
  requireBetween("penalty", penalty, 0, 1e9);
  LogisticFit fit = fitAllRows(training, penalty);
  const std::optional<TrainingSet> inliers = excludeOutliers(training);
  if (!inliers) return fit;
  LogisticFit robustFit = fitAllRows(*inliers, penalty);
  const TrainingScore robustScore(robustFit.model, training);
  if (!robustScore.isClearlyBetter(TrainingScore(fit.model, training))) return fit;
  robustFit.accuracy = robustScore.accuracy;
  robustFit.notices.append_range(inliers->notices);
  return robustFit;
}

}  // namespace biaslab
