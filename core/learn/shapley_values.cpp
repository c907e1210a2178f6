#include "core/learn/shapley_values.hpp"

#include "core/random.hpp"
#include "core/table/concatenate.hpp"

namespace biaslab {

ShapleyValues::ShapleyValues(const Model& model, std::span<const std::string> features, const Table& instance,
                             const Table& background)
    : amounts(features.size()) {
  constexpr uint32_t kSampleCount = 200;
  if (features.empty()) {
    baseline = model.predict(instance).scores.front();
    return;
  }
  const size_t stageCount = features.size() + 1;
  Random random(1);
  std::vector<uint32_t> backgroundRows;
  // For each draw, the stage after which each feature takes the instance's value.
  std::vector<std::vector<uint32_t>> featureRanks;
  for (uint32_t draw = 0; draw < kSampleCount; ++draw) {
    backgroundRows.push_back(random.drawIndex(background.getRowCount()));
    featureRanks.push_back(random.drawPermutation(features.size()));
  }

  std::vector<Column> coalitionColumns;
  for (size_t feature = 0; feature < features.size(); ++feature) {
    std::vector<uint32_t> rows;
    for (uint32_t draw = 0; draw < kSampleCount; ++draw) {
      for (size_t stage = 0; stage < stageCount; ++stage)
        rows.push_back(stage > featureRanks[draw][feature] ? kSampleCount : draw);
    }
    const std::string& name = features[feature];
    coalitionColumns.push_back(
        concatenateColumns(background.getColumn(name).selectRows(backgroundRows), instance.getColumn(name))
            .selectRows(rows));
  }

  const std::vector<double> scores = model.predict(Table(std::move(coalitionColumns))).scores;
  for (uint32_t draw = 0; draw < kSampleCount; ++draw) {
    baseline += scores[draw * stageCount] / kSampleCount;
    for (size_t feature = 0; feature < features.size(); ++feature) {
      const size_t previousIndex = draw * stageCount + featureRanks[draw][feature];
      amounts[feature] += (scores[previousIndex + 1] - scores[previousIndex]) / kSampleCount;
    }
  }
}

}  // namespace biaslab
