#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/audit/answers.hpp"
#include "core/audit/confusion.hpp"
#include "core/audit/criteria.hpp"
#include "core/audit/score_profile.hpp"

namespace biaslab {

/// The group columns, ground truth, weights and reference group of an audit.
struct AuditScope {
  /// Two or more columns are crossed.
  std::vector<std::string> groupColumns;
  std::optional<AnswerSource> outcome;
  /// A column that says how much each row counts. Weight does not pass for extra people.
  std::optional<std::string> weight;
  /// For a table of counts: the column of frequency weights.
  std::optional<std::string> count;
  /// The group that gaps are measured from: a value for each group column. By default, the largest group.
  std::optional<std::vector<Category>> reference;
};

/// An `AuditScope` resolved against a table. The base of `Audit` and `ScoreAudit`.
struct Population {
  Population(const Table& table, const AuditScope& scope);

  std::vector<Message> notices;
  Groups groups;
  /// `answers` is empty without ground truth.
  Labels outcomes;
  RowWeights rowWeights;
  size_t reference;
};

/// A confusion matrix per group.
struct Audit : Population {
  Audit(const Table& table, const AnswerSource& decision, const AuditScope& scope = {});

  [[nodiscard]] Gap getGap(size_t group, Metric metric) const {
    return compareWithReference(getRates(counts, metric), reference)[group];
  }
  /// By metric and then by group.
  [[nodiscard]] std::array<std::vector<Gap>, kMetricCount> computeGaps() const;
  /// The proportion of each group that received `decision`.
  [[nodiscard]] std::vector<Rate> getDecisionRates(Answer decision) const;

  /// One per group.
  std::vector<Confusion> counts;
  Confusion overall;
};

/// A number column, or a model's predicted probability.
using ScoreSource = std::variant<std::string, const Model*>;

/// Scores, before any threshold, by group.
struct ScoreAudit : Population {
  ScoreAudit(const Table& table, const ScoreSource& score, const AuditScope& scope = {});

  /// One per group.
  std::vector<ScoreProfile> profiles;
};

}  // namespace biaslab
