#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "core/audit/audit.hpp"
#include "core/learn/tree/learner.hpp"

namespace biaslab::test {

/// A category column from words separated by spaces. "_" is missing.
inline Column makeCategoryColumn(const std::string& name, const std::string& text) {
  std::vector<Category> categories;
  std::vector<uint32_t> codes;
  std::istringstream stream(text);
  for (std::string word; stream >> word;) {
    if (word == "_") {
      codes.push_back(UINT32_MAX);
      continue;
    }
    codes.push_back(std::ranges::find(categories, word, &Category::label) - categories.begin());
    if (codes.back() == categories.size()) categories.push_back(Category::fromLabel(word));
  }
  return Column::fromCategories(name, categories, codes);
}

inline Column makeNumberColumn(const std::string& name, std::vector<double> values) {
  return Column::fromNumbers(name, std::move(values));
}

inline YesNoColumn makeYesNo(const std::string& column, const std::string& value) {
  return {column, {Category::fromLabel(value)}};
}

/// The default `task` predicts y = 1.
inline Tree learnTree(const Table& table, const TreeSettings& settings = {},
                      const Task& task = {makeYesNo("y", "1")}) {
  return growTree(TrainingSet(table, task), settings);
}

inline const std::string& getSplitFeatureName(const Tree& tree, uint32_t node) {
  return tree.getFeatures()[tree.getNodes()[node].split->feature].name;
}

inline doctest::Approx makeApprox(double value, double margin = 1e-12) {
  // With no relative part, the comparison is |difference| < epsilon * scale.
  constexpr double kEpsilon = 1e-16;
  return doctest::Approx(value).epsilon(kEpsilon).scale(margin / kEpsilon);
}

inline Rate makeRate(double count, double total) {
  return {WeightedCount::fromCount(count), WeightedCount::fromCount(total)};
}

/// Women's selection rate minus men's.
inline double computeGenderGap(const Table& table, const AnswerSource& decision) {
  const Audit audit(table, decision,
                    {.groupColumns = {"gender"}, .reference = {{Category::fromLabel("man")}}});
  return audit.getGap(1, Metric::SelectionRate).difference->value;
}

}  // namespace biaslab::test
