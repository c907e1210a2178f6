#pragma once

#include <span>
#include <vector>

#include "core/learn/logistic/logistic.hpp"
#include "core/learn/training_set.hpp"

namespace biaslab {

/// The design matrix, with one term per coefficient: the intercept, the slopes, then the indicators.
///
/// A numeric feature is centred and scaled by the power of ten at or below its standard deviation, so that
/// the penalty does not depend on its unit. An indicator is 1 for a missing value, or for one category other
/// than the reference. Indicators are stored sparsely.
class Design {
 public:
  static constexpr size_t kMaxTermCount = 500;
  /// The intercept is never an indicator, so its index is the sentinel.
  static constexpr uint32_t kNoTerm = 0;

  /// Adds a notice for each constant feature.
  Design(const TrainingSet& training, std::vector<Message>& notices);

  [[nodiscard]] size_t getRowCount() const { return labels.size(); }
  [[nodiscard]] size_t getTermCount() const { return termCount_; }
  /// The intercept and the slopes.
  [[nodiscard]] size_t getDenseTermCount() const { return dense.size() / getRowCount(); }
  /// In order of term, with `kNoTerm` for a feature with no active indicator.
  [[nodiscard]] std::span<const uint32_t> getIndicatorTerms(size_t row) const {
    return std::span(indicatorTerms_).subspan(row * indicatorsPerRow_, indicatorsPerRow_);
  }

  /// The model with these `coefficients`, in the features' original units.
  [[nodiscard]] Logistic createModel(std::span<const double> coefficients) const;

  std::vector<double> labels;
  std::vector<double> weights;
  /// In column-major order.
  std::vector<double> dense;

 private:
  /// The terms that encode one feature.
  struct FeatureEncoding {
    const Column* column;
    double mean = 0;
    double unit = 1;
    uint32_t slopeTerm = kNoTerm;
    /// By level, then for missing. Empty for a value that no training row has.
    std::vector<std::optional<uint32_t>> levelTerms;
  };

  void addSlope(FeatureEncoding& encoding, std::span<const uint32_t> rows);
  void addIndicators(FeatureEncoding& encoding, std::span<const uint32_t> rows);

  size_t termCount_ = 1;
  std::vector<FeatureEncoding> encodings_;
  size_t indicatorsPerRow_ = 0;
  std::vector<uint32_t> indicatorTerms_;
};

}  // namespace biaslab
