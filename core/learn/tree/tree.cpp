#include "core/learn/tree/tree.hpp"

namespace biaslab {

size_t Tree::getLeafCount() const {
  return std::ranges::count_if(nodes_, [](const Node& node) { return !node.split; });
}

double Tree::getTrainingAccuracy() const {
  double correctWeight = 0;
  for (const Node& node : nodes_) {
    if (node.split) continue;
    correctWeight +=
        classifyScore(node.tally.getYesShare()) == kYes ? node.tally.yesWeight : node.tally.getNoWeight();
  }
  return correctWeight / nodes_.front().tally.weight;
}

std::vector<uint32_t> Tree::getPathTo(uint32_t node) const {
  requireBetween("node", node, 0, nodes_.size() - 1.0);
  std::vector<uint32_t> path(nodes_[node].depth + 1);
  for (; node != 0; node = nodes_[node].parent) path[nodes_[node].depth] = node;
  return path;
}

std::vector<std::optional<FeatureReader>> Tree::createReaders(const Table& table) const {
  std::vector<std::optional<FeatureReader>> featureReaders(features_.size());
  for (const Node& node : nodes_) {
    if (node.split && !featureReaders[node.split->feature])
      featureReaders[node.split->feature].emplace(features_[node.split->feature], table);
  }
  return featureReaders;
}

Tree::LeafAssignment Tree::assignLeaves(const Table& table) const {
  const auto readers = this->createReaders(table);
  LeafAssignment assignment{std::vector<uint32_t>(table.getRowCount())};
  std::vector<size_t> fallbackCounts(features_.size());
  std::vector<size_t> lastFallbackRow(features_.size(), table.getRowCount());

  // A compact copy of the numeric splits, which stays in cache regardless of path length.
  struct NumericSplit {
    double threshold;
    const double* values;
    uint32_t firstChild;
  };
  std::vector<NumericSplit> numericSplits(nodes_.size());
  for (size_t id = 0; id < nodes_.size(); ++id) {
    const std::optional<Split>& split = nodes_[id].split;
    if (!split || std::isnan(split->threshold)) continue;
    const Column& column = readers[split->feature]->getColumn();
    if (column.isNumber())
      numericSplits[id] = {split->threshold, column.getNumbers().data(), nodes_[id].firstChild};
  }

  for (size_t row = 0; row < table.getRowCount(); ++row) {
    uint32_t id = 0;
    while (true) {
      const NumericSplit& numeric = numericSplits[id];
      if (numeric.values != nullptr && !std::isnan(numeric.values[row])) {
        id = numeric.firstChild + (numeric.values[row] <= numeric.threshold ? 0 : 1);
        continue;
      }
      const std::optional<Split>& split = nodes_[id].split;
      if (!split) break;
      const std::optional<uint32_t> branch = split->getBranch(*readers[split->feature], row);
      if (!branch && std::exchange(lastFallbackRow[split->feature], row) != row)
        ++fallbackCounts[split->feature];
      id = nodes_[id].firstChild + (branch ? *branch : split->getFallbackBranch());
    }
    assignment.leafOfRow[row] = id;
  }
  for (size_t feature = 0; feature < features_.size(); ++feature) {
    addRowCountNotice(assignment.notices, "unseenValue", fallbackCounts[feature], features_[feature].name);
  }
  return assignment;
}

Predictions Tree::predict(const LeafAssignment& assignment) const {
  Predictions predictions{std::vector<double>(assignment.leafOfRow.size()), assignment.notices};
  std::ranges::transform(assignment.leafOfRow, predictions.scores.begin(),
                         [&](uint32_t leaf) { return nodes_[leaf].tally.getYesShare(); });
  return predictions;
}

}  // namespace biaslab
