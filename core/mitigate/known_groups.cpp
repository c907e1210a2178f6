#include "core/mitigate/known_groups.hpp"

#include <algorithm>

namespace biaslab {

KnownGroups::KnownGroups(const Table& table, std::vector<std::string> columns)
    : columns_(std::move(columns)),
      values_(Groups(table, columns_).values),
      keys_(convertLabelsToKeys(table, values_)) {
  if (values_.size() < 2) throw Error("needsGroups");
  if (values_.size() > kMaxCount)
    throw Error("tooManyGroups", {columns_.back(), static_cast<double>(kMaxCount)});
}

std::vector<GroupValues> KnownGroups::convertLabelsToKeys(const Table& table,
                                                          std::vector<GroupValues> values) const {
  for (GroupValues& group : values) {
    for (size_t index = 0; index < group.size(); ++index) {
      const Column& column = table.getColumn(columns_[index]);
      if (column.isNumber() || !group[index]) continue;
      group[index] =
          std::ranges::find(column.getCategories(), std::get<std::string>(*group[index]), &Category::label)
              ->key;
    }
  }
  return values;
}

CategoryCodes KnownGroups::encodeGroups(const Table& table) const {
  Groups tableGroups(table, columns_);
  std::vector<uint32_t> knownIndices;
  for (const GroupValues& key : convertLabelsToKeys(table, tableGroups.values))
    knownIndices.push_back(std::ranges::find(keys_, key) - keys_.begin());
  for (uint32_t& group : tableGroups.groupOfRow) group = knownIndices[group];
  return {std::move(tableGroups.groupOfRow), static_cast<uint32_t>(keys_.size())};
}

}  // namespace biaslab
