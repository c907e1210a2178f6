#pragma once

#include "core/learn/tree/learner.hpp"
#include "wasm/tables.hpp"

// Encodes nodes and splits as one array of numbers, which web/engine decodes in the same order. As objects, a
// large tree would take longer to convert than to grow.

namespace biaslab {

DESCRIBE_ENUM(StopReason, "StopReason", Pure, NoSplit, MaxDepth, Unplanned)

/// Only a feature that `isReferenced` by `numbers` has its categories listed.
inline auto makeEncodedTree(const Tree& tree, const std::vector<bool>& isReferenced,
                            std::span<const double> numbers) {
  const std::vector<Feature>& features = tree.getFeatures();
  const auto listCategories = [&](size_t index) {
    return computeIf(isReferenced[index],
                     [&] { return mapItems(features[index].categories, &Category::label); });
  };
  return makeObject<"EncodedTree">(
      "features"_f = mapItems(features, &Feature::name), "formats"_f = mapItems(features, &Feature::format),
      "categories"_f = mapIndices(features.size(), listCategories), "numbers"_f = Float64Array(numbers),
      /// A leaf's stop reason is an index into this.
      "stopReasons"_f =
          mapIndices(kEnumerators<StopReason>.size(), [](size_t value) { return StopReason(value); }));
}
using EncodedTree = decltype(makeEncodedTree(std::declval<Tree>(), {}, {}));

EncodedTree encodeNodes(const Tree& tree, Criterion criterion);
EncodedTree encodeCandidates(const Tree& tree, Criterion criterion, const std::vector<Candidate>& candidates);

}  // namespace biaslab
