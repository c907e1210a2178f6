#include "core/prepare/row_structure.hpp"

#include "core/prepare/repeated_people.hpp"

namespace biaslab {

std::optional<RowStructure> findRowStructure(const Table& table, const UsedColumns& used, bool checksCounts,
                                             bool checksIds) {
  using Kind = RowStructure::Kind;
  if (checksCounts) {
    if (const auto pair = findCountPair(table, used))
      return RowStructure{pair->isOtherTotal ? Kind::TotalCount : Kind::NegativeCount, pair->otherColumn};
    if (const auto column = findCountColumn(table, used)) return RowStructure{Kind::Count, *column};
  }
  if (!checksIds) return std::nullopt;
  const auto repeated = findRepeatedPeople(table, used.groups, used.decision);
  if (!repeated) return std::nullopt;
  return RowStructure{Kind::RepeatedPeople, repeated->column, repeated->personCount};
}

}  // namespace biaslab
