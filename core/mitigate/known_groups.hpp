#pragma once

#include <string>
#include <vector>

#include "core/audit/association.hpp"
#include "core/audit/groups.hpp"

namespace biaslab {

/// The groups of a training table, for matching in other tables.
class KnownGroups {
 public:
  static constexpr size_t kMaxCount = 20;

  /// Throws for fewer than two groups, or more than `kMaxCount`.
  KnownGroups(const Table& table, std::vector<std::string> columns);

  [[nodiscard]] const std::vector<std::string>& getColumns() const { return columns_; }
  [[nodiscard]] const std::vector<GroupValues>& getValues() const { return values_; }
  /// A row of a group unseen in training gets the code after the last.
  [[nodiscard]] CategoryCodes encodeGroups(const Table& table) const;

 private:
  /// With each category's key in place of its label.
  [[nodiscard]] std::vector<GroupValues> convertLabelsToKeys(const Table& table,
                                                             std::vector<GroupValues> values) const;

  std::vector<std::string> columns_;
  std::vector<GroupValues> values_;
  std::vector<GroupValues> keys_;
};

}  // namespace biaslab
