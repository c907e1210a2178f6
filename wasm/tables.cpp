#include "wasm/tables.hpp"

#include "core/worlds/golf.hpp"

namespace biaslab {

DESCRIBE_ENUM(ColumnKind, "", Number, Category)
DESCRIBE_ENUM(CellTextKind, "", Marker, Declared, Word, Below, AtMost, Above, AtLeast)
DESCRIBE_ENUM(Golfer, "", Summer, Winter, Friend, Weekender)
DESCRIBE_STRUCT(GolfWorld, "GolfSettings", FIELDS(Optional, rows, seed, golfer, noise))
DESCRIBE_STRUCT(ColumnMetadata, "", FIELDS(Optional, format, unit, isIdentifier))
DESCRIBE_STRUCT(CellText, "", FIELDS(Required, (key, text.key), (text, text.label)),
                FIELDS(Optional, kind, bound, (line, firstLine)))

namespace {

struct SplitSpec {
  /// The share of rows to hold out.
  double testShare = 0.3;
  uint32_t seed = 1;
};
DESCRIBE_STRUCT(SplitSpec, "SplitSpec", FIELDS(Optional, testShare, seed))

/// `keys` and `labels` are byte arrays of NUL-terminated strings. `sortOrders` may be shorter than they are.
std::vector<Category> readCategories(ObjectReader& column) {
  const auto keys = readTypedArray<char>(column.get<Input>("keys"));
  const auto labels = readTypedArray<char>(column.get<Input>("labels"));
  const auto sortOrders = readTypedArray<double>(column.get<Input>("sortOrders"));
  std::vector<Category> categories(std::ranges::count(keys, '\0'));
  const char* key = keys.data();
  const char* label = labels.data();
  for (Category& category : categories) {
    category = {key, label};
    key += category.key.size() + 1;
    label += category.label.size() + 1;
  }
  for (size_t index = 0; index < sortOrders.size(); ++index) categories[index].sortOrder = sortOrders[index];
  return categories;
}

Column readColumn(ObjectReader& column) {
  const auto name = column.get<std::string>("name");
  auto metadata = column.readFields<ColumnMetadata>();
  if (const auto texts = column.find("texts")) {
    for (uint32_t index = 0, count = getListLength(*texts); index < count; ++index)
      metadata.cellTexts.push_back(ObjectReader({texts->value[index], "text"}).readFields<CellText>());
    metadata.cellTextCodes = readTypedArray<uint32_t>(column.get<Input>("textCodes"));
  }
  if (column.get<ColumnKind>("kind") == ColumnKind::Number)
    return Column::fromNumbers(name, readTypedArray<double>(column.get<Input>("values")),
                               std::move(metadata));
  return Column::fromCategories(name, readCategories(column),
                                readTypedArray<uint32_t>(column.get<Input>("codes")), std::move(metadata));
}

auto summarizeColumn(const Column& column) {
  const std::vector<CellTextCount> counts = countCellTexts(column);
  const auto texts = mapItems(counts, [](const CellTextCount& count) {
    const CellText& text = *count.text;
    return makeObject("text"_f = text.text.label, "kind"_f = text.kind, "rows"_f = count.rowCount,
                      "line"_f = text.firstLine, "bound"_f = includeIf(text.isBound(), text.bound));
  });
  const std::string& unit = column.getMetadata().unit;
  // JavaScript receives dates as text.
  return makeObject("kind"_f = column.isDate() ? ColumnKind::Category : column.getKind(),
                    "name"_f = column.getName(), "missing"_f = column.getMissingCount(),
                    "mean"_f = omitIfEmpty(column.getMean()), "isDate"_f = includeIf(column.isDate(), true),
                    "unit"_f = includeIf(!unit.empty(), unit), "texts"_f = includeIf(!counts.empty(), texts));
}

Table createTable(std::vector<ObjectReader> sources) {
  return Table(sources | std::views::transform(readColumn) | std::ranges::to<std::vector>());
}

Table generateTable(ObjectReader spec) {
  return Registry<WorldGenerator>::find("world", spec.get<std::string>("world"))(spec);
}

Table selectRows(const Table& table, const Input& indices) {
  const auto rows = readTypedArray<double>(indices);
  for (const double row : rows) {
    requireBetween("row", row, 0, table.getRowCount() - 1.0);
    if (row != std::floor(row)) throw Error("expectedWhole", {"row", row});
  }
  return table.selectRows(std::vector<uint32_t>(rows.begin(), rows.end()));
}

auto drawSplit(const Table& table, SplitSpec spec) {
  const RowSplit split = splitRows(table.getRowCount(), spec.testShare, spec.seed);
  return makeObject("train"_f = Uint32Array(split.train), "test"_f = Uint32Array(split.test));
}

auto listValues(const Table& table, const std::string& name) {
  return table.getColumn(name).getLevels().values;
}

auto encodeColumns(const Table& table) {
  return mapItems(table.getColumns(), [](const Column& column) -> Properties {
    if (column.isNumber() && !column.isDate() && column.getCellTexts().empty())
      return makeObject("values"_f = Float64Array(column.getNumbers()));
    const Column::Levels levels = column.getLevels();
    return makeObject("values"_f = levels.values, "codes"_f = Uint32Array(levels.codes));
  });
}

}  // namespace

JsValue storeTable(int id, Table table) {
  const auto stored = std::make_shared<Table>(std::move(table));
  getStoreEntry(id) = stored;
  return makeObject("rows"_f = stored->getRowCount(),
                    "columns"_f = mapItems(stored->getColumns(), summarizeColumn))
      .write();
}

EMSCRIPTEN_BINDINGS(tables) {
  defineOperation<createTable, "columns">("createTable");
  defineOperation<generateTable, "spec">("invent");
  defineOperation<selectRows, "table", "rows">("select");
  defineOperation<drawSplit, "table", "spec">("drawSplit", "split");
  defineOperation<listValues, "table", "column">("values");
  defineOperation<encodeColumns, "table">("columns");
  // The small module has no other world.
  defineWorld<GolfWorld, generateGolfDays>("golf");
}

}  // namespace biaslab
