#pragma once

#include "core/table/labels.hpp"
#include "wasm/binding/operation.hpp"

namespace biaslab {

DESCRIBE_ENUM(NumberFormat, "NumberFormat", Plain, Month, Date, DateTime, DateTimeUtc)
DESCRIBE_STRUCT(YesNoColumn, "YesNo", FIELDS(Required, column, positive))

using WorldGenerator = Table (*)(ObjectReader& spec);

/// Makes `name` a `world` of the operation `invent`.
template <typename World, Table (*Generate)(const World&)>
void defineWorld(const char* name) {
  declareTypes<World>();
  registerEntry<WorldGenerator>(name, [](ObjectReader& spec) {
    const auto world = spec.readFields<World>();
    spec.rejectUnknownKeys();
    return Generate(world);
  });
}

}  // namespace biaslab
