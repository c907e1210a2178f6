#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/learn/training_set.hpp"
#include "core/learn/tree/number_splits.hpp"
#include "core/learn/tree/tree.hpp"

namespace biaslab {

/// How a category column splits. A number column always splits in two.
enum class SplitStyle : uint8_t { Binary, Multiway };

/// One split of a manually specified tree.
struct PlannedSplit {
  /// The branches that lead from the root to the node.
  std::vector<uint32_t> path;
  /// Without one, the learner grows everything from here down.
  std::optional<std::string> feature;
  /// Without one, the feature's best.
  std::optional<double> threshold;
};

/// Returns the corrected gain by which a binary split of categories is ranked: at most `split.gain`, or
/// `GainScorer::kNotAllowed`.
using GainCorrection = double (*)(const Split& split, const Histogram& histogram);

struct TreeSettings {
  Criterion criterion = Criterion::Gini;
  /// Whether a category column splits in two or gets a branch per category.
  SplitStyle splits = SplitStyle::Binary;
  uint32_t maxDepth = std::numeric_limits<uint32_t>::max();
  /// The fewest rows that a leaf may hold.
  uint32_t minLeafRows = 1;
  /// If set, only the nodes that it names are split.
  std::optional<std::vector<PlannedSplit>> plan;
  /// If it is null, the learner is exact.
  GainCorrection correctGain = nullptr;
};

/// Grows a tree by taking the split of greatest gain at each node, even a gain of zero: a later split may
/// need it. Ties are resolved in favour of the earlier column, then the lower threshold.
Tree growTree(const TrainingSet& training, const TreeSettings& settings);

/// The bootstrap sample and feature sampler of one tree in a forest.
struct BootstrapSample {
  /// How many times each row was drawn, which multiplies its weight.
  std::vector<uint8_t> copies;
  /// The number of features evaluated per node. More are evaluated only if none of those can split the node.
  uint32_t featuresPerSplit;
  /// Returns a uniform random integer below its argument.
  std::function<uint32_t(uint32_t)> drawIndex;
};

/// The nodes of a tree that is grown by the same rule, optionally from a bootstrap `sample`. The root is
/// first, and siblings are contiguous.
std::vector<Node> growNodes(const TrainingSet& training, const TreeSettings& settings,
                            const BootstrapSample* sample);

struct Candidate {
  /// The feature's best split.
  Split split;
  /// For a number column, the gain at each threshold.
  std::vector<ThresholdGain> curve;
  /// Whether no other candidate has a higher gain. It is set on every tied candidate.
  bool isBest = false;
};

/// The candidate splits at `node` of a tree that was grown from the same arguments: one candidate for each
/// feature that can split the node, in column order.
std::vector<Candidate> listSplitCandidates(const TrainingSet& training, const TreeSettings& settings,
                                           const Tree& tree, uint32_t node);

}  // namespace biaslab
