#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/audit/attacker.hpp"

namespace biaslab {

struct ProxyTask {
  /// The protected column.
  std::string group;
  /// By default, every other column that is not an identifier.
  std::optional<std::vector<std::string>> features;
};

/// Each feature's association with the protected column.
struct FeatureAssociations {
  FeatureAssociations(const Table& table, const ProxyTask& task, std::vector<Message>& notices);

  /// At 5%, after a Bonferroni correction for the number of features.
  [[nodiscard]] bool isSignificant(size_t index) const;
  /// Indexes of all features: the significant before the others, and each part by descending association.
  [[nodiscard]] std::vector<size_t> rankFeatures() const;

  /// In the table's order.
  std::vector<std::string> names;
  std::vector<Association> associations;
};

enum class ProxyVerdict : uint8_t {
  /// The mean AUC is at least 0.6, and its interval lies above 0.5.
  Strong,
  /// The conditions for `Strong` do not hold, but `exposedGroups` is not empty.
  GroupExposed,
  /// The mean AUC is at least 0.6, but its interval includes 0.5.
  Inconclusive,
  NotFound,
  /// No proxy was found, and the groups of 10 rows or more are fewer than two or have under 40 rows in all.
  TooFew,
  /// No proxy was found, and every candidate column `isMostlyUnique`.
  Untestable,
  NoFeatures,
};

/// Whether other columns are proxies for a protected one. On tables with no proxy, at most 2.5% get a verdict
/// of `Strong` or `GroupExposed`.
struct ProxyAudit {
  ProxyAudit(const Table& table, const ProxyTask& task, const Attack::Settings& settings);

  /// False if the attack has no AUC, or its AUC is uninformative.
  [[nodiscard]] bool hasAuc() const {
    return attack.auc && verdict != ProxyVerdict::Untestable && verdict != ProxyVerdict::NoFeatures;
  }
  /// Why the whole audit, or a group that `isLargeEnough` or not, has no AUC.
  [[nodiscard]] Message explainMissingAuc(bool isLargeEnough) const;
  /// Throws if there is one group, or none is large enough to attack.
  void requireAttackableGroups() const;

  /// A protected column as groups. A number with over 20 values is cut into quartiles. Missing values belong
  /// to no group.
  struct Targets {
    Targets(const Column& column, std::vector<Message>& notices);

    CategoryCodes groups;
    /// For each group: its value, or its lowest and highest.
    std::vector<std::vector<Detail>> values;
  };

  std::vector<Message> notices;
  Targets targets;
  FeatureAssociations features;
  Attack attack;
  /// Among three or more groups, those whose AUC has a lower limit of at least 0.6, by descending lower
  /// limit.
  std::vector<size_t> exposedGroups;
  /// The features that are mostly unique. If there are no features, every other column that is.
  std::vector<std::string> untestableColumns;
  ProxyVerdict verdict = ProxyVerdict::NotFound;
};

/// The rows of `featureTable` that have a value in `group`, with `group` replacing any column of its name.
Table joinGroupColumn(const Table& featureTable, const Column& group);

}  // namespace biaslab
