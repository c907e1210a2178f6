#include "core/mitigate/mitigated_model.hpp"

#include "core/audit/answers.hpp"
#include "core/learn/normalized_weights.hpp"
#include "core/mitigate/resampling.hpp"
#include "core/progress.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

/// Empty without `weight`.
std::vector<double> readFrequencies(const Table& table, const std::optional<std::string>& weight) {
  return weight ? NormalizedWeights(table.getColumn(*weight)).getFrequencies() : std::vector<double>();
}

Table removeZeroWeightRows(const Table& table, const std::string& weight) {
  std::vector<uint32_t> rows;
  const std::span<const double> weights = table.getColumn(weight).getNumbers();
  for (uint32_t row = 0; row < weights.size(); ++row) {
    if (weights[row] > 0) rows.push_back(row);
  }
  return rows.size() == table.getRowCount() ? table : table.selectRows(rows);
}

/// A message about one group, whose values are its details. An empty string is a missing value.
Message makeGroupMessage(const char* code, const GroupValues& group) {
  Message message{code};
  for (const std::optional<Detail>& value : group) message.details.push_back(value.value_or(""));
  return message;
}

}  // namespace

MitigatedModel::MitigatedModel(const Table& table, const Task& task, const Learner& learnModel,
                               KnownGroups groups, const Remedies& remedies)
    : groups_(std::move(groups)), seed_(remedies.seed) {
  if (remedies.equalise && remedies.nudge) throw Error("twoCuts");
  // Scores on training rows are overconfident, so tuning uses held-out rows.
  if (remedies.hasPostprocessing() && remedies.tuning == nullptr) {
    const RowSplit split = splitRows(table.getRowCount(), 0.3, seed_);
    trainBaseModel(table.selectRows(split.train), task, learnModel, remedies);
    tunePostprocessing(table.selectRows(split.test), task, remedies);
    report_.notices.push_back({"keptForTuning", {1.0 * split.test.size()}});
    return;
  }
  trainBaseModel(table, task, learnModel, remedies);
  if (remedies.hasPostprocessing()) tunePostprocessing(*remedies.tuning, task, remedies);
}

MitigatedModel::MitigatedModel(const Table& table, const Task& task, std::shared_ptr<const Model> base,
                               KnownGroups groups, const Remedies& remedies)
    : groups_(std::move(groups)), seed_(remedies.seed), base_(std::move(base)) {
  if (remedies.equalise && remedies.nudge) throw Error("twoCuts");
  if (task.weight) (void)table.getColumn(*task.weight);  // Throws if it is absent.
  tunePostprocessing(table, task, remedies);
}

void MitigatedModel::trainBaseModel(Table table, Task task, const Learner& learnModel,
                                    const Remedies& remedies) {
  {
    const TrainingSet original(table, task);
    report_.notices = original.notices;
    for (const Column* column : original.features) report_.features.push_back(column->getName());
  }
  if (task.weight) table = removeZeroWeightRows(table, *task.weight);
  const size_t originalRowCount = table.getRowCount();
  // The ground truth column would leak the target.
  if (remedies.relabel && !task.features) std::erase(report_.features, remedies.relabel->truth.column);

  if (remedies.collect != nullptr)
    table = collectSmallerGroups(table, groups_, *remedies.collect, task.weight);
  // Read now, since coarsening may rewrite a group's own column.
  CategoryCodes groupCodes = groups_.encodeGroups(table);
  const double partCount = remedies.repair ? 2 : 1;
  {
    const ProgressPart part(0, partCount);
    transformFeatures(table, groupCodes, task.weight, remedies);
  }
  // After the features, so that an attacker is not tested on copies of the rows that it learned from.
  if (remedies.duplicate && remedies.collect != nullptr && !hasSmallerGroup(table, groupCodes, task.weight)) {
    report_.notices.push_back({"nothingToDuplicate"});
  } else if (remedies.duplicate) {
    table = duplicateSmallerGroups(table, groupCodes, task.weight, seed_);
  }
  report_.trainingRows = table.getRowCount();
  report_.addedRows = table.getRowCount() - originalRowCount;

  task.features = report_.features;
  TrainingSet training(table, task);
  if (remedies.relabel)
    report_.relabelledRows =
        correctLabels(training, readLabels(table, remedies.relabel->truth), remedies.relabel->share, seed_);
  if (remedies.reweigh) report_.weights = reweighRows(training, groupCodes);
  for (size_t group = 0; group < report_.weights.size(); ++group) {
    if (std::isnan(report_.weights[group][kNo] + report_.weights[group][kYes]))
      report_.notices.push_back(makeGroupMessage("cannotReweigh", groups_.getValues()[group]));
  }

  const ProgressPart part(partCount - 1, partCount);
  base_ = remedies.penalty ? learnWithPenalty(learnModel, table, training, groupCodes, *remedies.penalty)
                           : learnModel(training);
  applyManualCorrections(remedies);
}

void MitigatedModel::transformFeatures(Table& table, const CategoryCodes& groupCodes,
                                       const std::optional<std::string>& weight, const Remedies& remedies) {
  const std::vector<double> frequencies = readFrequencies(table, weight);
  for (const auto* names : {&remedies.drop, &remedies.coarsen}) {
    for (const std::string& name : *names) std::ignore = table.getColumn(name);
  }
  const auto isProxy = [&](const std::string& name, const std::optional<double>& minimum) {
    if (minimum) requireBetween("association", *minimum, 0, 1);
    return minimum &&
           measureAssociation(table.getColumn(name), groupCodes, frequencies).value.value_or(0) >= *minimum;
  };
  for (const std::string& name : report_.features) {
    // No transformation could remove the information in the group's own column.
    const bool isGroup = std::ranges::contains(groups_.getColumns(), name);
    if (std::ranges::contains(remedies.drop, name) || isProxy(name, remedies.dropProxies) ||
        (isGroup && (remedies.repair || remedies.coarsenProxies))) {
      report_.dropped.push_back(name);
    } else if (std::ranges::contains(remedies.coarsen, name) || isProxy(name, remedies.coarsenProxies)) {
      report_.coarsened.push_back(name);
      table = coarsenings_.emplace_back(table.getColumn(name), groupCodes, frequencies).transformTable(table);
    }
  }
  const auto removeDroppedFeatures = [&] {
    std::erase_if(report_.features,
                  [&](const std::string& name) { return std::ranges::contains(report_.dropped, name); });
  };
  removeDroppedFeatures();
  if (!remedies.repair) return;

  repair_.emplace(table, report_.features, groups_, *remedies.repair, seed_, weight);
  for (const QuantileRepair& step : repair_->steps) table = step.transformTable(table, groupCodes);
  report_.dropped.insert(report_.dropped.end(), repair_->dropped.begin(), repair_->dropped.end());
  removeDroppedFeatures();
}

void MitigatedModel::applyManualCorrections(const Remedies& remedies) {
  if (!remedies.coefficients.empty()) {
    const auto* logistic = dynamic_cast<const Logistic*>(base_.get());
    if (logistic == nullptr) throw Error("hasNoCoefficients");
    base_ = std::make_shared<Logistic>(correctCoefficients(*logistic, remedies.coefficients));
  }
  const auto* tree = dynamic_cast<const Tree*>(base_.get());
  for (const LeafCorrection& correction : remedies.leaves) {
    if (tree == nullptr) throw Error("hasNoLeaves");
    if (correction.leaf >= tree->getNodes().size() || tree->getNodes()[correction.leaf].split)
      throw Error("notALeaf", {1.0 * correction.leaf});
  }
  leaves_ = remedies.leaves;
}

void MitigatedModel::tunePostprocessing(const Table& table, const Task& task, const Remedies& remedies) {
  report_.tuningRows = table.getRowCount();
  // If the labels were corrected, tuning to the old ones would reintroduce their bias.
  const YesNoColumn& target = remedies.relabel ? remedies.relabel->truth : task.outcome;
  Labels labels = requireLabels(table, target);
  addRowCountNotice(report_.notices, "missingWhenTuning", std::ranges::count(labels.answers, kUnknown),
                    target.column);

  const CategoryCodes groupCodes = groups_.encodeGroups(table);
  Groups rows(table, {});
  rows.values.resize(groupCodes.count + 1);
  rows.groupOfRow = groupCodes.codes;
  std::optional<std::string> weight = task.weight;
  if (weight && !std::ranges::contains(table.getColumns(), *weight, &Column::getName))
    report_.notices.push_back({"tuningUnweighted", {*std::exchange(weight, std::nullopt)}});
  // In frequencies, so that no tolerance depends on the scale of the weights.
  std::vector<Message> unusedNotices;
  const RowWeights rowWeights(
      weight ? Table({Column::fromNumbers(*weight, readFrequencies(table, weight))}) : table, weight,
      std::nullopt, unusedNotices);
  Predictions predictions;
  const auto computeProfiles = [&] {
    predictions = predict(table);
    std::vector<ScoreProfile> profiles =
        profileScores(rows, Column::fromNumbers("", predictions.scores), labels.answers, rowWeights);
    profiles.pop_back();
    return profiles;
  };

  std::vector<ScoreProfile> profiles = computeProfiles();
  if (remedies.recalibrate) {
    for (const ScoreProfile& group : profiles) calibrations_.push_back(fitIsotonicCalibration(group));
    profiles = computeProfiles();
  }

  const std::vector<Confusion> counts =
      countConfusion(rows, predictions.getDecisions(), labels.answers, rowWeights);
  std::vector<double> rates;
  double selectedWeight = 0;
  for (size_t group = 0; group < groupCodes.count; ++group) {
    const Rate baseRate = counts[group].getRate(Metric::BaseRate);
    const GroupValues& values = groups_.getValues()[group];
    if (baseRate.whole.rowCount < 3 * Rate::kMinRowCount)
      report_.notices.push_back(
          makeGroupMessage(baseRate.whole.rowCount == 0 ? "nobodyToTuneOn" : "fewToTuneOn", values));
    const auto throwIfMissing = [&](bool isMissing, const char* code) {
      if (isMissing && baseRate.whole.rowCount > 0) throw Error(code, makeGroupMessage(code, values).details);
    };
    throwIfMissing(remedies.equalise > Equalise::Parity && baseRate.part.rowCount == 0, "groupHasNoYes");
    throwIfMissing(remedies.equalise == Equalise::Odds && baseRate.part.rowCount == baseRate.whole.rowCount,
                   "groupHasNoNo");
    const double selected =
        counts[group].getCell(kYes, kYes).weight + counts[group].getCell(kYes, kNo).weight;
    selectedWeight += selected;
    rates.push_back(baseRate.whole.rowCount > 0 ? selected / baseRate.whole.weight : 0);
  }
  if (remedies.equalise)
    cuts_ = equaliseRates(
        profiles, *remedies.equalise,
        remedies.sharedRate.value_or(SharedRate{SharedRate::Kind::KeepsSelectedCount, selectedWeight}));
  if (remedies.nudge) cuts_ = enforceImpactRatio(profiles, rates, *remedies.nudge, remedies.favourable);
  if (remedies.nudge && std::ranges::all_of(cuts_, &Bands::empty)) {
    report_.notices.push_back({"ratioAlreadyMet"});
    cuts_.clear();
  }
}

bool MitigatedModel::decidesByGroup() const {
  return (repair_ && !repair_->steps.empty()) || !calibrations_.empty() || !cuts_.empty() ||
         std::ranges::any_of(groups_.getColumns(), [&](const std::string& name) {
           return std::ranges::contains(report_.features, name);
         });
}

Table MitigatedModel::prepareTable(Table table) const {
  for (const Coarsening& coarsening : coarsenings_) table = coarsening.transformTable(table);
  if (!repair_ || repair_->steps.empty()) return table;
  const CategoryCodes groupCodes = groups_.encodeGroups(table);
  for (const QuantileRepair& step : repair_->steps) table = step.transformTable(table, groupCodes);
  return table;
}

Predictions MitigatedModel::predict(const Table& table) const {
  const Table preparedTable = prepareTable(table);
  Predictions predictions = leaves_.empty()
                                ? base_->predict(preparedTable)
                                : predictCorrected(dynamic_cast<const Tree&>(*base_), leaves_, preparedTable);
  if (calibrations_.empty() && cuts_.empty()) return predictions;

  const CategoryCodes groupCodes = groups_.encodeGroups(table);
  addRowCountNotice(predictions.notices, "unseenGroup",
                    std::ranges::count(groupCodes.codes, groupCodes.count), groups_.getColumns().back());
  predictions.drawn = predictions.getDecisions();
  predictions.chances.resize(table.getRowCount());
  // A separate stream from the one that splits and samples rows, so that the draws are independent.
  Random random(seed_, UINT32_MAX);
  for (size_t row = 0; row < table.getRowCount(); ++row) {
    const uint32_t group = groupCodes.codes[row];
    double& score = predictions.scores[row];
    double& chance = predictions.chances[row] = predictions.drawn[row];
    if (group < calibrations_.size() && !calibrations_[group].empty())
      chance = classifyScore(score = getBandValue(calibrations_[group], score));
    if (group < cuts_.size() && !cuts_[group].empty()) chance = getBandValue(cuts_[group], score);
    predictions.drawn[row] = random.drawBernoulli(chance) ? kYes : kNo;
  }
  return predictions;
}

Predictions ScoreColumn::predict(const Table& table) const {
  const Column& column = requireScoreColumn(table, name_);
  if (column.getMissingCount() > 0) throw Error("blankScores", {1.0 * column.getMissingCount(), name_});
  Predictions predictions{{column.getNumbers().begin(), column.getNumbers().end()}};
  for (const double score : predictions.scores) predictions.drawn.push_back(score >= threshold_ ? kYes : kNo);
  return predictions;
}

}  // namespace biaslab
