#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "core/mitigate/coarsening.hpp"
#include "core/mitigate/remedies.hpp"
#include "core/mitigate/repair.hpp"

namespace biaslab {

/// A model with its remedies: pre-processing of the input rows and post-processing of the scores.
class MitigatedModel : public Model {
 public:
  MitigatedModel(const Table& table, const Task& task, const Learner& learnModel, KnownGroups groups,
                 const Remedies& remedies);
  /// Applies only the post-processing remedies, to an existing model. They are tuned on `table`.
  MitigatedModel(const Table& table, const Task& task, std::shared_ptr<const Model> base, KnownGroups groups,
                 const Remedies& remedies);

  /// The effects of the remedies.
  struct Report {
    /// The features that the model was trained on.
    std::vector<std::string> features;
    std::vector<std::string> dropped;
    std::vector<std::string> coarsened;
    size_t trainingRows = 0;
    size_t addedRows = 0;
    size_t relabelledRows = 0;
    size_t tuningRows = 0;
    /// By group and outcome.
    std::vector<std::array<double, 2>> weights;
    std::vector<Message> notices;
  };

  [[nodiscard]] const Report& getReport() const { return report_; }
  [[nodiscard]] const KnownGroups& getGroups() const { return groups_; }
  [[nodiscard]] const std::optional<Repair>& getRepair() const { return repair_; }
  [[nodiscard]] const std::shared_ptr<const Model>& getBaseModel() const { return base_; }
  /// By group: the calibrated value of each score, and then the selection probability at each score. Empty
  /// without such a remedy.
  [[nodiscard]] const std::vector<Bands>& getCalibrations() const { return calibrations_; }
  [[nodiscard]] const std::vector<Bands>& getCuts() const { return cuts_; }
  /// Whether a person's group must be known in order to decide about them.
  [[nodiscard]] bool decidesByGroup() const;

  /// The pre-processed table that is passed to the base model.
  [[nodiscard]] Table prepareTable(Table table) const;
  /// Randomised decisions are seeded, and drawn in row order.
  [[nodiscard]] Predictions predict(const Table& table) const override;

 private:
  void trainBaseModel(Table table, Task task, const Learner& learnModel, const Remedies& remedies);
  void transformFeatures(Table& table, const CategoryCodes& groupCodes,
                         const std::optional<std::string>& weight, const Remedies& remedies);
  void applyManualCorrections(const Remedies& remedies);
  void tunePostprocessing(const Table& table, const Task& task, const Remedies& remedies);

  KnownGroups groups_;
  uint32_t seed_;
  std::vector<Coarsening> coarsenings_;
  std::optional<Repair> repair_;
  std::shared_ptr<const Model> base_;
  std::vector<LeafCorrection> leaves_;
  std::vector<Bands> calibrations_;
  std::vector<Bands> cuts_;
  Report report_;
};

/// Scores that are already in a table, with a positive decision at or above a threshold.
class ScoreColumn final : public Model {
 public:
  ScoreColumn(std::string name, double threshold) : name_(std::move(name)), threshold_(threshold) {}

  [[nodiscard]] Predictions predict(const Table& table) const override;

 private:
  std::string name_;
  double threshold_;
};

}  // namespace biaslab
