#include "wasm/tree_encoder.hpp"

namespace biaslab {
namespace {

struct TreeEncoder {
  void append(auto... values) { numbers.insert(numbers.end(), {static_cast<double>(values)...}); }

  void appendTally(const Tally& tally) {
    append(tally.rowCount, tally.yesRowCount, tally.weight, tally.yesWeight, tally.getYesShare(),
           classifyScore(tally.getYesShare()), computeImpurity(criterion, tally));
  }

  void appendSplit(const Split& split) {
    isReferenced[split.feature] = true;
    append(split.feature, split.threshold, split.gain, split.branches.size());
    for (uint32_t branch = 0; branch < split.branches.size(); ++branch) {
      appendTally(split.branches[branch]);
      append(split.missingBranch == branch);
    }
    append(split.routes.size());
    for (const Split::Route route : split.routes) append(route.branch, route.level);
  }

  Criterion criterion;
  /// By feature.
  std::vector<bool> isReferenced;
  std::vector<double> numbers;
};

}  // namespace

EncodedTree encodeNodes(const Tree& tree, Criterion criterion) {
  TreeEncoder encoder{criterion, std::vector<bool>(tree.getFeatures().size())};
  encoder.appendTally(tree.getNodes().front().tally);
  for (const Node& node : tree.getNodes()) {
    encoder.append(node.split.has_value());
    if (!node.split) {
      encoder.append(node.stop);
      continue;
    }
    encoder.appendSplit(*node.split);
    encoder.append(node.split->getFallbackBranch(), node.ties.size());
    for (const Tie& tie : node.ties) encoder.append(tie.feature, tie.threshold);
  }
  return makeEncodedTree(tree, encoder.isReferenced, encoder.numbers);
}

EncodedTree encodeCandidates(const Tree& tree, Criterion criterion,
                             const std::vector<Candidate>& candidates) {
  TreeEncoder encoder{criterion, std::vector<bool>(tree.getFeatures().size())};
  encoder.append(candidates.size());
  for (const Candidate& candidate : candidates) {
    encoder.appendSplit(candidate.split);
    encoder.append(candidate.isBest, candidate.curve.size());
    for (const ThresholdGain& point : candidate.curve) encoder.append(point.threshold, point.gain);
  }
  return makeEncodedTree(tree, encoder.isReferenced, encoder.numbers);
}

}  // namespace biaslab
