#pragma once

#include <vector>

#include "core/table/labels.hpp"

namespace biaslab {

/// `kYes` if `score` exceeds 0.5. The tolerance keeps a score of exactly 0.5 negative despite rounding error.
inline Answer classifyScore(double score) { return score > 0.5 + 1e-12 ? kYes : kNo; }

struct Predictions {
  /// Each row's predicted probability of the positive class.
  std::vector<double> scores;
  std::vector<Message> notices;
  /// Set only by a model that does not threshold at 0.5: each row's decision, and its probability of a
  /// positive decision before randomisation.
  std::vector<Answer> drawn;
  std::vector<double> chances;

  [[nodiscard]] std::vector<Answer> getDecisions() const {
    if (!drawn.empty()) return drawn;
    std::vector<Answer> answers(scores.size());
    for (size_t row = 0; row < scores.size(); ++row) answers[row] = classifyScore(scores[row]);
    return answers;
  }
};

/// The interface of every trained model.
class Model {
 public:
  virtual ~Model() = default;

  /// Columns are matched by name and categories by key, so `table` need not be the training table.
  [[nodiscard]] virtual Predictions predict(const Table& table) const = 0;
};

}  // namespace biaslab
