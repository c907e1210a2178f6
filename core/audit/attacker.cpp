#include "core/audit/attacker.hpp"

#include <ranges>

#include "core/audit/selection_bias.hpp"
#include "core/audit/two_samples.hpp"
#include "core/learn/forest/forest.hpp"
#include "core/learn/tree/learner.hpp"
#include "core/progress.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

constexpr uint32_t kFoldCount = 3;
/// Folds are held out in turn until the held-out row count reaches this minimum.
constexpr size_t kMinHeldOutRows = 1000;
/// The name of the membership column. It cannot collide with a header, which is never a lone newline.
constexpr const char* kTargetName = "\n";

/// Stratifies by group. Returns one split per fold that is held out. A small table is cross-validated several
/// times, so that its AUC depends less on one partition.
std::vector<RowSplit> makeFolds(const CategoryCodes& groups, const Attack::Settings& settings) {
  constexpr uint32_t kUnused = kFoldCount;
  constexpr size_t kMaxRepeats = 5;
  const size_t rowCount =
      std::ranges::count_if(groups.codes, [&](uint32_t code) { return code < groups.count; });
  const size_t repeatCount = std::clamp<size_t>(kMinHeldOutRows / (rowCount + 1), 1, kMaxRepeats);
  Random random(settings.seed);
  std::vector<RowSplit> folds;
  for (size_t repeat = 0; repeat < repeatCount; ++repeat) {
    std::vector<uint32_t> foldOfRow(groups.codes.size(), kUnused);
    std::vector<uint32_t> assignedCounts(groups.count);
    size_t usedCount = 0;
    for (const uint32_t row : random.drawPermutation(foldOfRow.size())) {
      if (groups.codes[row] < groups.count && usedCount++ < settings.maxRows)
        foldOfRow[row] = assignedCounts[groups.codes[row]]++ % kFoldCount;
    }
    size_t heldOutCount = 0;
    for (uint32_t fold = 0; fold < kFoldCount && heldOutCount < kMinHeldOutRows; ++fold) {
      RowSplit split;
      for (uint32_t row = 0; row < foldOfRow.size(); ++row) {
        if (foldOfRow[row] != kUnused) (foldOfRow[row] == fold ? split.test : split.train).push_back(row);
      }
      heldOutCount += split.test.size();
      folds.push_back(std::move(split));
    }
  }
  return folds;
}

/// Keeps a random `share` of the training rows outside `group`, and all those in it.
std::vector<RowSplit> sampleNonMembers(std::vector<RowSplit> folds, const CategoryCodes& groups, size_t group,
                                       double share, uint32_t seed) {
  if (share >= 1) return folds;
  Random random(seed, group + 1);
  for (RowSplit& fold : folds)
    std::erase_if(fold.train,
                  [&](uint32_t row) { return groups.codes[row] != group && !random.drawBernoulli(share); });
  return folds;
}

double sumGains(const Tree& tree) {
  double total = 0;
  for (const Node& node : tree.getNodes()) total += node.split ? node.split->gain * node.tally.weight : 0;
  return total / tree.getNodes().front().tally.weight;
}

struct RuleSearch {
  Tree best;
  /// The features that can split the root. The others are constant or `isHighCardinalityNoise`.
  std::vector<uint32_t> usableFeatures;
};

RuleSearch findBestRule(const TrainingSet& training) {
  // The minimum leaf size prevents the rule from memorising individual rows.
  TreeSettings settings{.maxDepth = 2,
                        .minLeafRows = std::max<uint32_t>(2, training.labels.answers.size() / 200),
                        .correctGain = correctSelectionBias};
  RuleSearch search{growTree(training, settings)};
  if (search.best.getNodes().front().tally.isPure()) return search;
  for (const Candidate& rootCandidate : listSplitCandidates(training, settings, search.best, 0)) {
    search.usableFeatures.push_back(rootCandidate.split.feature);
    settings.plan = {{{}, training.features[rootCandidate.split.feature]->getName()}, {{0}}, {{1}}};
    Tree tree = growTree(training, settings);
    if (sumGains(tree) > sumGains(search.best) + kTieTolerance) search.best = std::move(tree);
  }
  return search;
}

struct AucTest {
  Estimate auc;
  double pValue;
};

/// `designEffect` multiplies the variance. Empty `weights` default to 1.
AucTest testAuc(std::vector<double> scores, std::span<const Answer> answers,
                const std::vector<double>& weights, double designEffect) {
  Table table({Column::fromNumbers(kTargetName, std::move(scores))});
  std::optional<std::string> weightName;
  if (!weights.empty()) table = table.withColumn(Column::fromNumbers(weightName.emplace("weight"), weights));
  std::vector<Message> unusedNotices;
  const RowWeights rowWeights(table, weightName, std::nullopt, unusedNotices);
  ScoreProfile profile =
      profileScores(Groups(table, {}), table.getColumn(kTargetName), answers, rowWeights).front();
  // The effective sample size is inversely proportional to the sum of squared weights.
  for (ScoreLevel& level : profile) {
    for (auto& count : level.byOutcome) count.squaredWeight *= designEffect;
  }
  const TwoSamples samples(profile);
  const Estimate auc = samples.computeAuc();
  return {auc, auc.value > 0.5 ? samples.testAuc().p / 2 : 1};
}

struct GroupAttack {
  AucTest forestTest;
  AucTest ruleTest;
  std::optional<Tree> rule;
  std::vector<double> importances;
};

/// `table` has the features, and a 1 in `kTargetName` for each member of the group.
GroupAttack attackGroup(const Table& table, const Task& task, std::span<const RowSplit> folds,
                        const Attack::Settings& settings) {
  GroupAttack result{};
  std::vector<double> forestScores;
  std::vector<double> ruleScores;
  std::vector<double> weights;
  std::vector<Answer> answers;
  for (const RowSplit& fold : folds) {
    const ProgressPart part(&fold - folds.data(), folds.size());
    const Table train = table.selectRows(fold.train);
    const Table test = table.selectRows(fold.test);
    TrainingSet training(train, task);
    auto [rule, usableFeatures] = findBestRule(training);
    result.rule = std::move(rule);
    // Screened once on all training rows, which has more power than a test in each bootstrap sample.
    const std::vector<const Column*> allFeatures = std::exchange(training.features, {});
    for (const uint32_t feature : usableFeatures) training.features.push_back(allFeatures[feature]);
    const Forest forest(training, {.trees = settings.trees,
                                   .minLeafRows = std::clamp<uint32_t>(train.getRowCount() / 10, 1, 10),
                                   .seed = settings.seed,
                                   .correctGain = correctScreenedSelectionBias});
    result.importances.assign(allFeatures.size(), 0);
    for (size_t index = 0; index < usableFeatures.size(); ++index)
      result.importances[usableFeatures[index]] = forest.getImportances()[index];
    forestScores.append_range(forest.predict(test).scores);
    ruleScores.append_range(result.rule->predict(test).scores);
    answers.append_range(readLabels(test, task.outcome).answers);
    if (task.weight) weights.append_range(test.getColumn(*task.weight).getNumbers());
  }
  // Selecting the better of two models needs a Bonferroni correction, which is a factor of 4/3 on the
  // variance. Folds that train on each other's test rows are correlated, which at most doubles it if all
  // three are held out. Repeats add rows but no evidence.
  const double foldCount = folds.size();
  const double designEffect =
      4.0 / 3 * (foldCount <= kFoldCount ? (foldCount + 1) / 2 : 2 * foldCount / kFoldCount);
  result.forestTest = testAuc(std::move(forestScores), answers, weights, designEffect);
  result.ruleTest = testAuc(std::move(ruleScores), answers, weights, designEffect);
  return result;
}

/// The mean of the targets' AUCs. `rowCount` includes the groups that were not attacked.
std::optional<Estimate> averageAucs(std::span<const Attack::Target> targets, double rowCount) {
  double attackedRows = 0;
  double mean = 0;
  for (const Attack::Target& target : targets) {
    if (!target.auc) continue;
    attackedRows += target.rowCount;
    mean += target.rowCount * target.auc->value;
  }
  if (attackedRows == 0) return std::nullopt;

  const auto poolMargins = [&](double Estimate::* limit) {
    // The share of a margin that covers the upward bias of a maximum of two, which averaging does not shrink.
    constexpr double kBiasShare = 0.25;
    double sum = 0;
    double independentVariance = 0;
    double sharedMargin = 0;
    for (const Attack::Target& target : targets) {
      if (!target.auc) continue;
      const double margin =
          std::abs((*target.auc).*limit - target.auc->value) * target.rowCount / attackedRows;
      // The correlation of two groups' AUCs is at most the geometric mean of their odds of membership.
      const double odds = target.rowCount / (rowCount - target.rowCount);
      sum += margin;
      independentVariance += margin * margin * (1 - odds);
      sharedMargin += margin * std::sqrt(odds);
    }
    return std::lerp(std::sqrt(std::max(0.0, independentVariance + sharedMargin * sharedMargin)), sum,
                     kBiasShare);
  };
  mean /= attackedRows;
  return Estimate{mean, mean - poolMargins(&Estimate::low),
                  std::min(1.0, mean + poolMargins(&Estimate::high))};
}

/// The indexes of the groups to attack, in order.
std::vector<size_t> chooseTargets(std::span<const Attack::Target> targets) {
  std::vector<size_t> targetIndices;
  for (size_t group = 0; group < targets.size(); ++group) {
    if (targets[group].isLargeEnough) targetIndices.push_back(group);
  }
  std::ranges::stable_sort(targetIndices, std::greater(),
                           [&](size_t group) { return targets[group].rowCount; });
  targetIndices.resize(std::min(targetIndices.size(), Attack::kMaxTargets));
  std::ranges::sort(targetIndices);
  return targetIndices;
}

}  // namespace

Attack::Attack(const Table& table, const std::vector<std::string>& features, const CategoryCodes& groups,
               const Settings& settings)
    : targets(groups.count) {
  const std::vector<RowSplit> folds = makeFolds(groups, settings);
  for (const RowSplit& fold : std::views::take(folds, kFoldCount)) heldOutRows += fold.test.size();
  for (const auto* rows : {&folds.front().train, &folds.front().test}) {
    for (const uint32_t row : *rows) ++targets[groups.codes[row]].rowCount;
  }
  const size_t rowCount = folds.front().train.size() + folds.front().test.size();
  for (Target& target : targets)
    target.isLargeEnough = std::min(target.rowCount, rowCount - target.rowCount) >= kMinGroupRows;
  const std::vector<size_t> targetIndices = chooseTargets(targets);
  // With two groups, both one-vs-rest problems are the same.
  const bool isPair = std::ranges::count_if(targets, &Target::rowCount) == 2;
  // Bounds the training rows of all groups together.
  const double nonMemberShare =
      10.0 * settings.maxRows / std::max<size_t>(1, rowCount * targetIndices.size());

  std::vector<Column> columns;
  for (const Column& column : table.getColumns()) {
    if (std::ranges::contains(features, column.getName()) || column.getName() == settings.weight)
      columns.push_back(column);
  }
  const Task task{{kTargetName, {Category::fromLabel("1")}}, features, settings.weight};
  for (const size_t& group : targetIndices) {
    Target& target = targets[group];
    if (isPair && rule) {
      target.auc = targets[mostExposed].auc;
      target.pValue = targets[mostExposed].pValue;
      break;
    }
    const ProgressPart part(&group - targetIndices.data(), isPair ? 1 : targetIndices.size());
    std::vector<double> isMember(table.getRowCount());
    std::ranges::transform(groups.codes, isMember.begin(),
                           [&](uint32_t code) { return code == group ? 1 : 0; });
    std::vector<Column> withTarget = columns;
    withTarget.push_back(Column::fromNumbers(kTargetName, std::move(isMember)));
    GroupAttack result =
        attackGroup(Table(std::move(withTarget)), task,
                    sampleNonMembers(folds, groups, group, nonMemberShare, settings.seed), settings);

    const AucTest& best =
        result.ruleTest.auc.value > result.forestTest.auc.value ? result.ruleTest : result.forestTest;
    target.auc = best.auc;
    target.pValue = best.pValue;
    if (rule && best.auc.low <= targets[mostExposed].auc->low) continue;
    mostExposed = group;
    rule = std::move(result.rule);
    ruleAuc = result.ruleTest.auc;
    importances = std::move(result.importances);
  }
  auc = isPair ? targets[mostExposed].auc : averageAucs(targets, rowCount);
}

}  // namespace biaslab
