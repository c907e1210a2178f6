#pragma once

#include <vector>

#include "core/learn/logistic/logistic.hpp"
#include "core/learn/training_set.hpp"

namespace biaslab {

struct NetworkSettings {
  /// Zero selects 20 epochs, or more on a small table, to reach a minimum step count.
  uint32_t epochs = 0;
  uint32_t seed = 1;
};

/// A network with one hidden layer of ReLU units and a logistic output.
class Network final : public Model {
 public:
  static constexpr int kUnitCount = 16;

  /// Trains with Adam on the log loss, in seeded batches. For extreme values, see outliers.hpp.
  Network(const TrainingSet& training, const NetworkSettings& settings);

  [[nodiscard]] const std::vector<Effect>& getInputs() const { return units_.front().sum.getEffects(); }
  [[nodiscard]] uint32_t getEpochCount() const { return epochCount_; }
  /// Notices from training.
  [[nodiscard]] const std::vector<Message>& getNotices() const { return notices_; }
  [[nodiscard]] Predictions predict(const Table& table) const override;

 private:
  struct Unit {
    Logistic sum;
    double weight;
  };

  Network() = default;
  void fitWeights(const TrainingSet& training, const NetworkSettings& settings);

  std::vector<Unit> units_;
  double intercept_ = 0;
  uint32_t epochCount_ = 0;
  std::vector<Message> notices_;
};

}  // namespace biaslab
