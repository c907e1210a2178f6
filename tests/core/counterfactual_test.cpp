#include "core/learn/tree/counterfactual.hpp"

#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

using Person = std::array<uint32_t, 3>;

/// Two integers from 0 to 5, and one of three letters.
Table makeTable(const std::vector<Person>& people, const std::vector<double>& labels) {
  std::array<std::vector<double>, 2> values;
  std::string letters;
  for (const Person& person : people) {
    for (const size_t column : {0, 1}) values[column].push_back(person[column]);
    letters += {static_cast<char>('a' + person[2]), ' '};
  }
  return Table({makeNumberColumn("p", values[0]), makeNumberColumn("q", values[1]),
                makeCategoryColumn("kind", letters), makeNumberColumn("y", labels)});
}

std::pair<int, double> measureChange(const Person& from, const Person& to) {
  std::pair<int, double> size;
  for (size_t column = 0; column < 3; ++column) {
    if (from[column] == to[column]) continue;
    ++size.first;
    size.second += column == 2 ? 1 : std::abs(1.0 * from[column] - to[column]) / 5;
  }
  return size;
}

}  // namespace

TEST_CASE("the minimal counterfactual moves a number just past its threshold") {
  const auto findCounterfactualValue = [](const std::vector<double>& values, double from) {
    const Table table({makeNumberColumn("x", values), makeNumberColumn("y", {1, 1, 0, 0})});
    return std::get<double>(
        *findCounterfactual(learnTree(table), table, Table({makeNumberColumn("x", {from})}), {})
             ->changes.at(0)
             .to);
  };
  CHECK(findCounterfactualValue({40, 58, 62, 65}, 63) == 60);
  CHECK(findCounterfactualValue({40, 58, 62, 65}, 30) == 61);
  CHECK(findCounterfactualValue({0.5, 1.5, 2.25, 3}, 9) == 1.875);
  CHECK(findCounterfactualValue({0.5, 1.5, 2.25, 3}, 0) == 2.25);
}

TEST_CASE("there is no counterfactual if the tree is constant, or its only feature is immutable") {
  const Table table({makeNumberColumn("x", {1, 2}), makeNumberColumn("y", {1, 0})});
  CHECK_FALSE(findCounterfactual(learnTree(table), table, table, {"x"}));
  CHECK_FALSE(findCounterfactual(learnTree(table, {.maxDepth = 0}), table, table, {}));
  CHECK_THROWS_WITH(findCounterfactual(learnTree(table), table, table, {"z"}), "unknownColumn");
}

TEST_CASE("the minimal counterfactual is as small as the brute-force minimum") {
  std::vector<Person> population;
  population.reserve(size_t{6} * 6 * 3);
  for (uint32_t index = 0; index < 6 * 6 * 3; ++index)
    population.push_back({index % 6, index / 6 % 6, index / 36});

  for (uint32_t seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<double> labels{1, 0};
    while (labels.size() < population.size())
      labels.push_back(random.drawBernoulli(seed % 2 == 0 ? 0.5 : 0.1) ? 1 : 0);
    const Table table = makeTable(population, labels);
    const Tree tree = learnTree(table, {.maxDepth = 4 + seed % 6});
    const std::vector<Answer> decisions = tree.predict(table).getDecisions();

    const uint32_t row = random.drawIndex(population.size());
    std::optional<std::pair<int, double>> minChange;
    for (size_t other = 0; other < population.size(); ++other) {
      const auto size = measureChange(population[row], population[other]);
      if (decisions[other] != decisions[row] && (!minChange || size < *minChange)) minChange = size;
    }

    const std::optional<Counterfactual> counterfactual =
        findCounterfactual(tree, table, table.selectRows(std::array{row}), {});
    REQUIRE(counterfactual.has_value() == minChange.has_value());
    if (!counterfactual) continue;
    Person changed = population[row];
    for (const Change& change : counterfactual->changes) {
      changed[change.feature] =
          change.feature == 2 ? std::get<std::string>(*change.to)[0] - 'a' : std::get<double>(*change.to);
    }
    CHECK(decisions[std::ranges::find(population, changed) - population.begin()] != decisions[row]);
    CHECK(measureChange(population[row], changed).first == minChange->first);
    CHECK(measureChange(population[row], changed).second == makeApprox(minChange->second));
  }
}

}  // namespace biaslab::test
