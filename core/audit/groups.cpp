#include "core/audit/groups.hpp"

#include <algorithm>

namespace biaslab {

Groups::Groups(const Table& table, const std::vector<std::string>& columns)
    : values(1), groupOfRow(table.getRowCount()) {
  for (const std::string& name : columns) {
    const Column::Levels levels = table.getColumn(name).getLevels();
    const auto requireGroupCount = [&](size_t groupCount) {
      if (groupCount > kMaxCount) throw Error("tooManyGroups", {name, static_cast<double>(kMaxCount)});
    };
    requireGroupCount(levels.values.size());

    // Indexes every (existing group, level) pair, then keeps the pairs that occur.
    const size_t levelCount = levels.values.size() + 1;
    std::vector<uint32_t> groupOfPair(values.size() * levelCount);
    for (size_t row = 0; row < groupOfRow.size(); ++row) {
      groupOfRow[row] = groupOfRow[row] * levelCount + levels.codes[row];
      groupOfPair[groupOfRow[row]] = 1;
    }
    requireGroupCount(std::ranges::count(groupOfPair, 1));

    std::vector<GroupValues> combinations;
    for (size_t pair = 0; pair < groupOfPair.size(); ++pair) {
      if (groupOfPair[pair] == 0) continue;
      groupOfPair[pair] = combinations.size();
      combinations.push_back(values[pair / levelCount]);
      combinations.back().emplace_back();
      if (pair % levelCount < levels.values.size())
        combinations.back().back() = levels.values[pair % levelCount];
    }
    for (uint32_t& group : groupOfRow) group = groupOfPair[group];
    values = std::move(combinations);
  }
}

}  // namespace biaslab
