#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/learn/feature.hpp"
#include "core/learn/model.hpp"
#include "core/learn/tree/split.hpp"

namespace biaslab {

enum class StopReason : uint8_t {
  Pure,
  /// No split satisfies the minimum leaf size.
  NoSplit,
  MaxDepth,
  /// `TreeSettings::plan` has no entry for this node.
  Unplanned,
};

/// A split with the same gain as the selected split. The threshold is NaN for a category.
struct Tie {
  uint32_t feature;
  double threshold;
};

struct Node {
  Tally tally;
  uint32_t depth = 0;
  /// The root is its own parent.
  uint32_t parent = 0;
  /// Branch `b` leads to node `firstChild + b`.
  uint32_t firstChild = 0;
  std::optional<Split> split;
  std::vector<Tie> ties;
  /// Why the node was not split.
  StopReason stop = StopReason::Pure;
};

class Tree : public Model {
 public:
  Tree(std::vector<Feature> features, std::vector<Node> nodes)
      : features_(std::move(features)), nodes_(std::move(nodes)) {}

  [[nodiscard]] const std::vector<Feature>& getFeatures() const { return features_; }
  /// In breadth-first order.
  [[nodiscard]] const std::vector<Node>& getNodes() const { return nodes_; }
  [[nodiscard]] size_t getLeafCount() const;
  /// The share of the training weight that lies in a leaf with its own label.
  [[nodiscard]] double getTrainingAccuracy() const;
  /// The nodes from the root down to `node`.
  [[nodiscard]] std::vector<uint32_t> getPathTo(uint32_t node) const;

  /// A reader for each feature that the tree splits on. The table need not have the others.
  [[nodiscard]] std::vector<std::optional<FeatureReader>> createReaders(const Table& table) const;

  struct LeafAssignment {
    std::vector<uint32_t> leafOfRow;
    /// Counts the rows that took a fallback branch.
    std::vector<Message> notices;
  };
  [[nodiscard]] LeafAssignment assignLeaves(const Table& table) const;
  [[nodiscard]] Predictions predict(const LeafAssignment& assignment) const;
  [[nodiscard]] Predictions predict(const Table& table) const override {
    return predict(assignLeaves(table));
  }

 private:
  std::vector<Feature> features_;
  std::vector<Node> nodes_;
};

}  // namespace biaslab
