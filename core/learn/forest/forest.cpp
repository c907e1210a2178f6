#include "core/learn/forest/forest.hpp"

#include "core/progress.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

std::vector<uint8_t> drawCopyCounts(Random& random, std::span<const uint32_t> labelledRows, size_t rowCount) {
  std::vector<uint8_t> copies(rowCount);
  for (size_t draw = 0; draw < labelledRows.size(); ++draw) {
    uint8_t& count = copies[labelledRows[random.drawIndex(labelledRows.size())]];
    count = std::min<uint32_t>(count + 1, PackedRow::kMaxCopyCount);
  }
  return copies;
}

/// A feature's cells as numbers: its values, or its levels. NaN is missing.
std::vector<double> readCells(const Feature& feature, const Table& table, std::vector<Message>& notices) {
  const FeatureReader reader(feature, table);
  std::vector<double> cells(table.getRowCount(), NAN);
  size_t unseenRowCount = 0;
  for (size_t row = 0; row < cells.size(); ++row) {
    if (reader.getColumn().isMissing(row)) continue;
    const bool isNumber = feature.kind == ColumnKind::Number;
    cells[row] = isNumber ? reader.getNumber(row) : reader.getLevel(row);
    unseenRowCount += !isNumber && cells[row] == feature.categories.size() ? 1 : 0;
  }
  addRowCountNotice(notices, "unseenValue", unseenRowCount, feature.name);
  return cells;
}

}  // namespace

Forest::Forest(const TrainingSet& training, const ForestSettings& settings)
    : features_(training.describeFeatures()), importances_(features_.size()) {
  requireBetween("trees", settings.trees, 1, 2000);
  requireBetween("featuresPerSplit", settings.featuresPerSplit, 0, features_.size());
  std::vector<uint32_t> labelledRows;
  for (uint32_t row = 0; row < training.labels.answers.size(); ++row) {
    if (training.labels.answers[row] != kUnknown) labelledRows.push_back(row);
  }
  const uint32_t featuresPerSplit =
      settings.featuresPerSplit > 0 ? settings.featuresPerSplit : std::lround(std::sqrt(features_.size()));
  const TreeSettings treeSettings{.maxDepth = settings.maxDepth,
                                  .minLeafRows = settings.minLeafRows,
                                  .correctGain = settings.correctGain};

  for (uint32_t tree = 0; tree < settings.trees; ++tree) {
    Random random(settings.seed, tree);
    const BootstrapSample sample{drawCopyCounts(random, labelledRows, training.labels.answers.size()),
                                 featuresPerSplit, [&](uint32_t count) { return random.drawIndex(count); }};
    addTree(growNodes(training, treeSettings, &sample));
    reportProgress(tree + 1, settings.trees);
  }
  const double totalImportance = std::accumulate(importances_.begin(), importances_.end(), 0.0);
  for (double& importance : importances_) importance = totalImportance > 0 ? importance / totalImportance : 0;
}

void Forest::addTree(const std::vector<Node>& nodes) {
  std::vector<CompactNode>& compactNodes = trees_.emplace_back();
  compactNodes.reserve(nodes.size());
  for (const Node& node : nodes) {
    if (!node.split) {
      compactNodes.push_back({node.tally.getYesShare()});
      ++leafCount_;
      continue;
    }
    const Split& split = *node.split;
    const uint32_t fallback = split.getFallbackBranch();
    importances_[split.feature] += split.gain * node.tally.weight;
    compactNodes.push_back({split.threshold, node.firstChild, split.feature, CompactNode::kNoRoutes,
                            split.missingBranch.value_or(fallback)});
    if (features_[split.feature].kind == ColumnKind::Number) continue;
    const uint32_t first = compactNodes.back().firstRoute = routes_.size();
    routes_.resize(first + features_[split.feature].categories.size() + 1, fallback == 1);
    for (const Split::Route route : split.routes) routes_[first + route.level] = route.branch == 1;
  }
}

size_t Forest::partitionRows(const CompactNode& compactNode, std::span<const double> cells,
                             std::span<uint32_t> rows) const {
  const auto partitionBy = [&](auto isLower) {
    size_t lowerCount = 0;
    for (uint32_t& row : rows) {
      const size_t step = isLower(cells[row]) ? 1 : 0;
      std::swap(row, rows[lowerCount]);
      lowerCount += step;
    }
    return lowerCount;
  };
  if (compactNode.firstRoute != CompactNode::kNoRoutes)
    return partitionBy([&](double level) {
      return std::isnan(level) ? compactNode.missingBranch == 0
                               : !routes_[compactNode.firstRoute + static_cast<uint32_t>(level)];
    });
  // NaN fails every comparison.
  if (compactNode.missingBranch == 0)
    return partitionBy([&](double value) { return !std::isgreater(value, compactNode.value); });
  return partitionBy([&](double value) { return value <= compactNode.value; });
}

// Routes rows through the tree in batches, since partitioning at a node is branch-free.
void Forest::addScores(std::span<const CompactNode> compactNodes, std::span<const std::vector<double>> cells,
                       std::span<uint32_t> allRows, std::span<double> scores) const {
  struct PendingNode {
    uint32_t node;
    std::span<uint32_t> rows;
  };
  for (std::vector<PendingNode> pending{{0, allRows}}; !pending.empty();) {
    const auto [node, rows] = pending.back();
    pending.pop_back();
    const CompactNode compactNode = compactNodes[node];
    if (compactNode.firstChild == 0) {
      for (const uint32_t row : rows) scores[row] += compactNode.value;
      continue;
    }
    const size_t lowerCount = partitionRows(compactNode, cells[compactNode.feature], rows);
    if (lowerCount > 0) pending.push_back({compactNode.firstChild, rows.first(lowerCount)});
    if (lowerCount < rows.size()) pending.push_back({compactNode.firstChild + 1, rows.subspan(lowerCount)});
  }
}

Predictions Forest::predict(const Table& table) const {
  Predictions predictions{std::vector<double>(table.getRowCount())};
  std::vector<std::vector<double>> cells;
  cells.reserve(features_.size());
  for (const Feature& feature : features_) cells.push_back(readCells(feature, table, predictions.notices));

  // The chunk size at which feature values stay in the CPU cache across trees.
  constexpr size_t kChunkRowCount = 32'768;
  std::vector<uint32_t> rows;
  for (size_t first = 0; first < table.getRowCount(); first += kChunkRowCount) {
    rows.resize(std::min(kChunkRowCount, table.getRowCount() - first));
    for (const std::vector<CompactNode>& compactNodes : trees_) {
      std::iota(rows.begin(), rows.end(), first);
      addScores(compactNodes, cells, rows, predictions.scores);
    }
    reportProgress(first + rows.size(), table.getRowCount());
  }
  for (double& score : predictions.scores) score /= trees_.size();
  return predictions;
}

}  // namespace biaslab
