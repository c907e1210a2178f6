#include "core/mitigate/penalty.hpp"

#include "core/mitigate/resampling.hpp"
#include "core/progress.hpp"
#include "core/table/weights.hpp"

namespace biaslab {
namespace {

struct GroupState {
  /// The weight of the group's rows over which the gap is measured, as a share of the total weight.
  double share = 0;
  double rate = 0;
  double multiplier = 0;
  /// The last signed change to `multiplier`.
  double step = 0;
};

class MultiplierSearch {
 public:
  MultiplierSearch(const TrainingSet& training, const CategoryCodes& groups, const Penalty& penalty)
      : training_(training), groupCodes_(groups), penalty_(penalty), groups_(groups.count) {
    const auto weights = sumOutcomeWeights(training, groups);
    for (const auto& weight : weights) totalWeight_ += weight[kNo] + weight[kYes];
    for (size_t group = 0; group < groups_.size(); ++group)
      groups_[group].share =
          (weights[group][kYes] + (penalty.isAmongYes ? 0 : weights[group][kNo])) / totalWeight_;
  }

  /// A false negative costs 1 + multiplier, and a false positive 1 - multiplier. A negative cost inverts the
  /// label.
  [[nodiscard]] TrainingSet applyMultipliers() const {
    TrainingSet reweighted = training_;
    std::vector<double> weights(groupCodes_.codes.size());
    for (size_t row = 0; row < weights.size(); ++row) {
      Answer& label = reweighted.labels.answers[row];
      if (label == kUnknown) continue;
      const double multiplier = isCounted(label) ? groups_[groupCodes_.codes[row]].multiplier : 0;
      const double cost = label == kYes ? 1 + multiplier : 1 - multiplier;
      if (cost < 0) label = label == kYes ? kNo : kYes;
      weights[row] = training_.getWeight(row) * std::max(1e-6, std::abs(cost));
    }
    reweighted.setWeights(readWeights(Column::fromNumbers("", std::move(weights))));
    return reweighted;
  }

  /// Computes the groups' rates from `decisions`, and returns the error plus the penalty.
  double evaluateObjective(std::span<const Answer> decisions) {
    double error = 0;
    for (GroupState& group : groups_) group.rate = 0;
    for (size_t row = 0; row < decisions.size(); ++row) {
      const Answer label = training_.labels.answers[row];
      if (label == kUnknown) continue;
      const double share = training_.getWeight(row) / totalWeight_;
      GroupState& group = groups_[groupCodes_.codes[row]];
      if (decisions[row] != label) error += share;
      if (decisions[row] == kYes && isCounted(label)) group.rate += share / group.share;
    }
    double lowest = 1;
    double highest = 0;
    for (const GroupState& group : groups_) {
      if (group.share > 0)
        std::tie(lowest, highest) = std::pair(std::min(lowest, group.rate), std::max(highest, group.rate));
    }
    return error + penalty_.strength * (highest - lowest);
  }

  /// Raises the multiplier of each group below the mean rate, and lowers the rest. Returns false on
  /// convergence.
  bool updateMultipliers() {
    constexpr double kInitialStep = 0.3;
    const std::vector<GroupState> previousStates = groups_;
    const double meanRate = getWeightedMean(&GroupState::rate);
    for (GroupState& group : groups_) {
      const double direction = group.rate < meanRate ? 1 : -1;
      // The step grows while its sign is constant, and shrinks after an overshoot.
      group.step =
          group.step == 0 ? direction * kInitialStep : group.step * (group.step * direction > 0 ? 1.3 : -0.4);
      if (group.share > 0) group.multiplier += group.step;
    }
    // Projects the multipliers to a weighted mean of zero and a norm of at most `strength`.
    const double meanMultiplier = getWeightedMean(&GroupState::multiplier);
    double multiplierNorm = 0;
    for (GroupState& group : groups_)
      multiplierNorm += group.share * std::abs(group.multiplier -= meanMultiplier) / 2;
    double maxChange = 0;
    for (size_t index = 0; index < groups_.size(); ++index) {
      if (multiplierNorm > penalty_.strength) groups_[index].multiplier *= penalty_.strength / multiplierNorm;
      if (groups_[index].share > 0)
        maxChange =
            std::max(maxChange, std::abs(groups_[index].multiplier - previousStates[index].multiplier));
    }
    return maxChange > 0.005;
  }

 private:
  [[nodiscard]] bool isCounted(Answer label) const { return label == kYes || !penalty_.isAmongYes; }

  [[nodiscard]] double getWeightedMean(double GroupState::* field) const {
    double sum = 0;
    double shares = 0;
    for (const GroupState& group : groups_) {
      sum += group.share * group.*field;
      shares += group.share;
    }
    return shares > 0 ? sum / shares : 0;
  }

  const TrainingSet& training_;
  const CategoryCodes& groupCodes_;
  Penalty penalty_;
  std::vector<GroupState> groups_;
  double totalWeight_ = 0;
};

}  // namespace

std::shared_ptr<const Model> learnWithPenalty(const Learner& learnModel, const Table& table,
                                              const TrainingSet& training, const CategoryCodes& groups,
                                              const Penalty& penalty) {
  constexpr int kMaxRoundCount = 12;
  requireBetween("strength", penalty.strength, 0, 10);
  MultiplierSearch search(training, groups, penalty);
  std::shared_ptr<const Model> bestModel;
  double minCost = INFINITY;
  for (int round = 0; round < kMaxRoundCount; ++round) {
    const ProgressPart part(round, kMaxRoundCount);
    std::shared_ptr<const Model> model =
        round == 0 ? learnModel(training) : learnModel(search.applyMultipliers());
    if (const double cost = search.evaluateObjective(model->predict(table).getDecisions()); cost < minCost) {
      minCost = cost;
      bestModel = std::move(model);
    }
    reportProgress(1, 1);
    if (!search.updateMultipliers()) break;
  }
  return bestModel;
}

}  // namespace biaslab
