#pragma once

#include "core/loops/city.hpp"
#include "wasm/binding/operation.hpp"

namespace biaslab {

/// `{a, b}`, from a value for each of the two groups.
auto mapGroups(const auto& values, auto convert) {
  return makeObject("a"_f = convert(values[0]), "b"_f = convert(values[1]));
}

/// `{a, b}`, from a series of pairs.
inline auto unzipSeries(const std::vector<PerGroup>& series) {
  return mapGroups(std::array{0, 1}, [&](int group) {
    return Float64Array(series, [=](const PerGroup& pair) { return pair[group]; });
  });
}

}  // namespace biaslab
