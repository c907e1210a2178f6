#include "core/learn/tree/counterfactual.hpp"

#include <map>
#include <tuple>

namespace biaslab {
namespace {

/// The constraint that the splits on a path from the root impose on one feature.
struct Constraint {
  /// This constraint combined with taking `branch` of `split`, where the instance takes `instanceBranch`.
  [[nodiscard]] Constraint intersectBranch(const Split& split, uint32_t branch,
                                           uint32_t instanceBranch) const {
    return {.lastSplit = &split,
            .lastBranch = branch,
            .above = branch == 1 ? std::max(above, split.threshold) : above,
            .atMost = branch == 0 ? std::min(atMost, split.threshold) : atMost,
            .allowsMissing = allowsMissing && split.missingBranch == branch,
            .isSatisfied = isSatisfied && branch == instanceBranch};
  }

  /// For categories. A split routes only the levels that reach it, so the last one implies the others.
  const Split* lastSplit = nullptr;
  uint32_t lastBranch = 0;
  /// For numbers: the interval (above, atMost].
  double above = -INFINITY;
  double atMost = INFINITY;
  bool allowsMissing = true;
  /// Whether the instance's value satisfies the constraint.
  bool isSatisfied = true;
};

struct CandidateValue {
  std::optional<Detail> value;
  double distance;
};

/// Greater than any other distance, so that a missing value is proposed last.
constexpr double kMissingDistance = 1.5;

std::optional<CandidateValue> getMissingCandidate(const Constraint& constraint) {
  return constraint.allowsMissing ? std::optional(CandidateValue{std::nullopt, kMissingDistance})
                                  : std::nullopt;
}

std::optional<CandidateValue> findNearestCategory(const Feature& feature, const Constraint& constraint) {
  const std::vector<Split::Route>& routes = constraint.lastSplit->routes;
  const auto route = std::ranges::find(routes, constraint.lastBranch, &Split::Route::branch);
  if (route == routes.end()) return getMissingCandidate(constraint);
  return CandidateValue{feature.categories[route->level].label, 1};
}

/// The values that a number column had in training.
class NumberScale {
 public:
  explicit NumberScale(const Column& column)
      : values_(column.getLevels().numbers), format_(column.getMetadata().format) {
    isIntegral_ = (format_ == NumberFormat::Plain || format_ == NumberFormat::Date) &&
                  std::ranges::all_of(values_, [](double value) { return value == std::floor(value); });
  }

  [[nodiscard]] std::optional<CandidateValue> findNearestValue(double from,
                                                               const Constraint& constraint) const {
    const double above = constraint.above;
    const double atMost = constraint.atMost;
    const auto firstAbove = std::ranges::upper_bound(values_, above);
    if (firstAbove == values_.end()) return getMissingCandidate(constraint);

    // No real number is the minimum above a threshold, so the minimum training value above it is used.
    double to = *firstAbove;
    if (from > atMost) to = isIntegral_ ? std::floor(atMost) : atMost;
    // A formatted date is rounded, so only one seen in training is guaranteed to stay on its side of the
    // threshold.
    if (from > atMost && format_ != NumberFormat::Plain && !isIntegral_)
      to = *std::prev(std::ranges::upper_bound(values_, atMost));
    if (from <= above && isIntegral_) to = std::floor(above) + 1;
    if (to <= above || to > atMost) return getMissingCandidate(constraint);
    const double range = values_.back() - values_.front();
    return CandidateValue{formatNumber(to, format_),
                          std::isnan(from) || range == 0 ? 1 : std::abs(to - from) / range};
  }

 private:
  std::vector<double> values_;
  NumberFormat format_;
  bool isIntegral_;
};

class CounterfactualSearch {
 public:
  CounterfactualSearch(const Tree& tree, const Table& training, const Table& instance,
                       const std::vector<std::string>& immutableFeatures)
      : tree_(tree),
        training_(training),
        readers_(tree.createReaders(instance)),
        immutableFeatures_(immutableFeatures),
        constraints_(tree.getFeatures().size()) {}

  /// Visits each node once, depth first, with an explicit stack.
  std::optional<Counterfactual> findBestCounterfactual(Answer currentDecision) {
    struct Frame {
      uint32_t node;
      uint32_t nextBranch = 0;
      /// The constraint on the node's feature before its split.
      Constraint inherited;
      uint32_t instanceBranch = 0;
    };
    std::vector<Frame> stack{{0}};
    while (!stack.empty()) {
      Frame& frame = stack.back();
      const Node& node = tree_.getNodes()[frame.node];
      if (!node.split) {
        if (classifyScore(node.tally.getYesShare()) != currentDecision) evaluateLeaf(frame.node);
        stack.pop_back();
        continue;
      }
      Constraint& constraint = constraints_[node.split->feature];
      if (frame.nextBranch == 0) {
        frame.inherited = constraint;
        frame.instanceBranch = node.split->getBranch(*readers_[node.split->feature], 0)
                                   .value_or(node.split->getFallbackBranch());
      }
      if (frame.nextBranch == node.split->branches.size()) {
        constraint = frame.inherited;
        stack.pop_back();
        continue;
      }
      const uint32_t branch = frame.nextBranch++;
      constraint = frame.inherited.intersectBranch(*node.split, branch, frame.instanceBranch);
      stack.push_back({node.firstChild + branch});
    }
    return best_;
  }

 private:
  /// Stores the changes that satisfy `constraints_`, if they are the smallest so far.
  void evaluateLeaf(uint32_t leaf) {
    Counterfactual candidate{leaf};
    double distance = 0;
    for (uint32_t feature = 0; feature < constraints_.size(); ++feature) {
      if (constraints_[feature].isSatisfied) continue;
      const std::optional<CandidateValue> candidateValue = findNearestValue(feature);
      if (!candidateValue) return;
      candidate.changes.push_back({feature, candidateValue->value});
      distance += candidateValue->distance;
    }
    if (!best_ || std::tuple(candidate.changes.size(), distance, leaf) <
                      std::tuple(best_->changes.size(), bestDistance_, best_->leaf)) {
      best_ = std::move(candidate);
      bestDistance_ = distance;
    }
  }

  std::optional<CandidateValue> findNearestValue(uint32_t index) {
    const Feature& feature = tree_.getFeatures()[index];
    if (std::ranges::count(immutableFeatures_, feature.name) > 0) return std::nullopt;
    if (feature.kind == ColumnKind::Category) return findNearestCategory(feature, constraints_[index]);
    const NumberScale& scale = scales_.try_emplace(index, training_.getColumn(feature.name)).first->second;
    return scale.findNearestValue(readers_[index]->getNumber(0), constraints_[index]);
  }

  const Tree& tree_;
  const Table& training_;
  std::vector<std::optional<FeatureReader>> readers_;
  const std::vector<std::string>& immutableFeatures_;
  /// By feature, for the path to the current node.
  std::vector<Constraint> constraints_;
  std::map<uint32_t, NumberScale> scales_;
  std::optional<Counterfactual> best_;
  double bestDistance_ = 0;
};

}  // namespace

std::optional<Counterfactual> findCounterfactual(const Tree& tree, const Table& training,
                                                 const Table& instance,
                                                 const std::vector<std::string>& immutableFeatures) {
  for (const std::string& name : immutableFeatures) (void)training.getColumn(name);
  return CounterfactualSearch(tree, training, instance, immutableFeatures)
      .findBestCounterfactual(tree.predict(instance).getDecisions().front());
}

}  // namespace biaslab
