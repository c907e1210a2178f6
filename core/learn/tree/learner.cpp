#include "core/learn/tree/learner.hpp"

#include <numeric>

#include "core/learn/tree/category_splits.hpp"
#include "core/progress.hpp"

namespace biaslab {
namespace {

/// Finds splits for the nodes of one tree.
class Splitter {
 public:
  Splitter(const TrainingSet& training, const TreeSettings& settings, const BootstrapSample* sample = nullptr)
      : training_(training),
        settings_(settings),
        sample_(sample),
        rows_(training, sample == nullptr ? std::span<const uint8_t>() : sample->copies),
        featureOrder_(training.features.size()) {
    std::iota(featureOrder_.begin(), featureOrder_.end(), 0);
    requireBetween("minLeafRows", settings.minLeafRows, 1, std::numeric_limits<int32_t>::max());
  }

  NodeRows& getNodeRows() { return rows_; }

  [[nodiscard]] GainScorer createScorer(const Node& node) const {
    return {settings_.criterion, node.tally, settings_.minLeafRows};
  }

  std::optional<Split> findBestSplit(uint32_t feature, const GainScorer& scorer, RowRange range,
                                     double gainToMatch) {
    const Column& column = *training_.features[feature];
    std::optional<Split> split;
    if (rows_.isPresorted(feature)) {
      split = findBestThreshold(scorer, rows_, rows_.getSortedEntries(range, feature), column.getNumbers(),
                                gainToMatch);
    } else if (column.isNumber()) {
      split = findBestThreshold(scorer, rows_.computeHistogram(range, feature), gainToMatch);
    } else if (settings_.splits == SplitStyle::Binary) {
      const Histogram& histogram = rows_.computeHistogram(range, feature);
      split = findBestSubset(scorer, histogram, gainToMatch);
      if (split && settings_.correctGain != nullptr) {
        split->gain = settings_.correctGain(*split, histogram);
        if (split->gain == GainScorer::kNotAllowed) split.reset();
      }
    } else {
      split = splitPerCategory(scorer, rows_.computeHistogram(range, feature));
    }
    if (split) split->feature = feature;
    return split;
  }

  void splitByGain(Node& node, RowRange range) {
    const GainScorer scorer = createScorer(node);
    for (uint32_t triedCount = 0; triedCount < featureOrder_.size(); ++triedCount) {
      if (sample_ != nullptr) {
        if (node.split && triedCount >= sample_->featuresPerSplit) return;
        std::swap(featureOrder_[triedCount],
                  featureOrder_[triedCount + sample_->drawIndex(featureOrder_.size() - triedCount)]);
      }
      const uint32_t feature = featureOrder_[triedCount];
      const double bestGain = node.split ? node.split->gain : GainScorer::kNotAllowed;
      std::optional<Split> split = findBestSplit(feature, scorer, range, bestGain);
      if (!split || split->gain < bestGain - kTieTolerance) continue;
      if (split->gain <= bestGain + kTieTolerance) {
        node.ties.push_back({feature, split->threshold});
        continue;
      }
      node.ties.clear();
      if (split->tiedThreshold) node.ties.push_back({feature, *split->tiedThreshold});
      node.split = std::move(split);
    }
  }

  void splitAsPlanned(Node& node, RowRange range, const std::string& name, std::optional<double> threshold) {
    const auto column = std::ranges::find(training_.features, name, &Column::getName);
    if (column == training_.features.end()) throw Error("notAFeature", {name});
    const uint32_t feature = column - training_.features.begin();
    if (threshold && !(*column)->isNumber()) throw Error("thresholdOnCategory", {name});

    const GainScorer scorer = createScorer(node);
    node.split = threshold ? splitAtThreshold(scorer, rows_.computeHistogram(range, feature), *threshold)
                           : findBestSplit(feature, scorer, range, 0);
    if (!node.split) throw Error("cannotSplit", {name});
    node.split->feature = feature;
  }

 private:
  const TrainingSet& training_;
  const TreeSettings& settings_;
  const BootstrapSample* sample_;
  NodeRows rows_;
  /// The features, in the order in which they are evaluated.
  std::vector<uint32_t> featureOrder_;
};

/// A node that is queued for splitting.
struct PendingNode {
  uint32_t node;
  RowRange range;
  /// The branches from the root while `TreeSettings::plan` applies. Empty once the learner chooses the
  /// splits.
  std::optional<std::vector<uint32_t>> plannedPath;
};

/// Each level costs about one pass over the rows. The final depth is estimated.
struct GrowthProgress {
  uint32_t maxDepth;
  uint32_t rowCount;
  double processedRowCount = 0;

  void recordNode(const Node& node) {
    constexpr uint32_t kMinReportedRowCount = 4096;
    constexpr uint32_t kEstimatedDepth = 30;
    processedRowCount += node.tally.rowCount;
    if (node.tally.rowCount < kMinReportedRowCount) return;
    reportProgress(processedRowCount,
                   std::max(processedRowCount, 1.0 * rowCount * std::min(maxDepth, kEstimatedDepth)));
  }
};

/// The last choice for a node overrides earlier ones.
const PlannedSplit* findPlannedSplit(const std::vector<PlannedSplit>& plan,
                                     const std::vector<uint32_t>& path) {
  const auto plannedSplit = std::ranges::find(plan.rbegin(), plan.rend(), path, &PlannedSplit::path);
  return plannedSplit == plan.rend() ? nullptr : &*plannedSplit;
}

void splitOrStop(Splitter& splitter, const TreeSettings& settings, Node& node, PendingNode& pendingNode) {
  const PlannedSplit* plannedSplit =
      pendingNode.plannedPath ? findPlannedSplit(*settings.plan, *pendingNode.plannedPath) : nullptr;
  if (node.tally.isPure()) {
    node.stop = StopReason::Pure;
  } else if (node.depth >= settings.maxDepth) {
    node.stop = StopReason::MaxDepth;
  } else if (pendingNode.plannedPath && plannedSplit == nullptr) {
    node.stop = StopReason::Unplanned;
  } else if (plannedSplit != nullptr && plannedSplit->feature) {
    splitter.splitAsPlanned(node, pendingNode.range, *plannedSplit->feature, plannedSplit->threshold);
  } else {
    pendingNode.plannedPath.reset();
    node.stop = StopReason::NoSplit;
    if (node.tally.rowCount / 2 >= settings.minLeafRows) splitter.splitByGain(node, pendingNode.range);
  }
}

std::vector<Node> orderBreadthFirst(std::vector<Node> depthFirstNodes) {
  std::vector<Node> nodes;
  nodes.reserve(depthFirstNodes.size());
  nodes.push_back(std::move(depthFirstNodes.front()));
  for (uint32_t id = 0; id < nodes.size(); ++id) {
    if (!nodes[id].split) continue;
    const uint32_t first = std::exchange(nodes[id].firstChild, nodes.size());
    for (Node& child : std::span(depthFirstNodes).subspan(first, nodes[id].split->branches.size()))
      nodes.emplace_back(std::move(child)).parent = id;
  }
  return nodes;
}

}  // namespace

Tree growTree(const TrainingSet& training, const TreeSettings& settings) {
  return {training.describeFeatures(), orderBreadthFirst(growNodes(training, settings, nullptr))};
}

std::vector<Node> growNodes(const TrainingSet& training, const TreeSettings& settings,
                            const BootstrapSample* sample) {
  Splitter splitter(training, settings, sample);
  std::vector<PendingNode> pending{{0, splitter.getNodeRows().getRootRange()}};
  if (settings.plan) pending.front().plannedPath.emplace();
  std::vector<Node> nodes{{.tally = splitter.getNodeRows().computeTally(pending.front().range)}};
  GrowthProgress progress{settings.maxDepth, pending.front().range.size};

  // Depth first, so that a node's rows are still in the CPU cache.
  while (!pending.empty()) {
    PendingNode pendingNode = std::move(pending.back());
    pending.pop_back();
    const uint32_t id = pendingNode.node;
    splitOrStop(splitter, settings, nodes[id], pendingNode);
    if (!nodes[id].split) continue;
    if (sample == nullptr) progress.recordNode(nodes[id]);

    const uint32_t childDepth = nodes[id].depth + 1;
    const auto mayBeSplit = [&](const Tally& branch) {
      return !branch.isPure() && branch.rowCount / 2 >= settings.minLeafRows;
    };
    if (childDepth < settings.maxDepth &&
        (settings.plan || std::ranges::any_of(nodes[id].split->branches, mayBeSplit)))
      splitter.getNodeRows().partitionRows(pendingNode.range, *nodes[id].split);
    nodes[id].firstChild = nodes.size();
    uint32_t begin = pendingNode.range.begin;
    for (uint32_t branch = 0; branch < nodes[id].split->branches.size(); ++branch) {
      const Tally tally = nodes[id].split->branches[branch];
      pending.push_back(
          {static_cast<uint32_t>(nodes.size()), {begin, tally.rowCount}, pendingNode.plannedPath});
      if (pendingNode.plannedPath) pending.back().plannedPath->push_back(branch);
      nodes.push_back({.tally = tally, .depth = childDepth, .parent = id});
      begin += tally.rowCount;
    }
  }
  return nodes;
}

std::vector<Candidate> listSplitCandidates(const TrainingSet& training, const TreeSettings& settings,
                                           const Tree& tree, uint32_t node) {
  Splitter splitter(training, settings);
  RowRange range = splitter.getNodeRows().getRootRange();
  for (const uint32_t id : tree.getPathTo(node)) {
    if (id == 0) continue;
    const Node& parent = tree.getNodes()[tree.getNodes()[id].parent];
    splitter.getNodeRows().partitionRows(range, *parent.split);
    for (uint32_t sibling = parent.firstChild; sibling < id; ++sibling)
      range.begin += tree.getNodes()[sibling].tally.rowCount;
    range.size = tree.getNodes()[id].tally.rowCount;
  }

  const GainScorer scorer = splitter.createScorer(tree.getNodes()[node]);
  std::vector<Candidate> candidates;
  for (uint32_t feature = 0; feature < training.features.size(); ++feature) {
    std::optional<Split> split = splitter.findBestSplit(feature, scorer, range, 0);
    if (!split) continue;
    candidates.push_back({std::move(*split)});
    if (training.features[feature]->isNumber()) {
      candidates.back().curve =
          computeGainCurve(scorer, splitter.getNodeRows().computeHistogram(range, feature));
    }
  }
  double bestGain = 0;
  for (const Candidate& candidate : candidates) bestGain = std::max(bestGain, candidate.split.gain);
  for (Candidate& candidate : candidates) candidate.isBest = candidate.split.gain >= bestGain - kTieTolerance;
  return candidates;
}

}  // namespace biaslab
