#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/learn/tree/learner.hpp"

namespace biaslab {

struct ForestSettings {
  uint32_t trees = 100;
  uint32_t maxDepth = std::numeric_limits<uint32_t>::max();
  uint32_t minLeafRows = 5;
  /// Zero stands for the square root of the number of features, rounded.
  uint32_t featuresPerSplit = 0;
  uint32_t seed = 1;
  GainCorrection correctGain = nullptr;
};

/// The mean score of many trees, each grown on rows drawn with replacement (Breiman's random forest).
class Forest final : public Model {
 public:
  Forest(const TrainingSet& training, const ForestSettings& settings);

  [[nodiscard]] const std::vector<Feature>& getFeatures() const { return features_; }
  /// Each feature's share of the total impurity decrease. All zero if that total is zero.
  [[nodiscard]] const std::vector<double>& getImportances() const { return importances_; }
  [[nodiscard]] size_t getLeafCount() const { return leafCount_; }

  [[nodiscard]] Predictions predict(const Table& table) const override;

 private:
  /// A node with only the fields that prediction reads: a whole `Node` is ten times the size.
  struct CompactNode {
    static constexpr uint32_t kNoRoutes = std::numeric_limits<uint32_t>::max();

    /// A numeric split's threshold, or a leaf's score.
    double value;
    /// Zero for a leaf.
    uint32_t firstChild;
    uint32_t feature;
    /// For a categorical split: the offset of its levels' branches in `routes_`. The entry after the last
    /// level is for unseen levels.
    uint32_t firstRoute;
    uint32_t missingBranch;
  };

  void addTree(const std::vector<Node>& nodes);
  /// Returns how many of the rows take the first branch.
  size_t partitionRows(const CompactNode& compactNode, std::span<const double> cells,
                       std::span<uint32_t> rows) const;
  void addScores(std::span<const CompactNode> compactNodes, std::span<const std::vector<double>> cells,
                 std::span<uint32_t> allRows, std::span<double> scores) const;

  std::vector<Feature> features_;
  std::vector<std::vector<CompactNode>> trees_;
  std::vector<bool> routes_;
  std::vector<double> importances_;
  size_t leafCount_ = 0;
};

}  // namespace biaslab
