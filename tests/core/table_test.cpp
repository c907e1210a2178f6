#include <functional>
#include <set>

#include "core/random.hpp"
#include "core/table/weights.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {

TEST_CASE("a column counts its missing cells and excludes them from its mean") {
  const Column column = makeNumberColumn("x", {1, NAN, 4});
  CHECK(column.getMissingCount() == 1);
  CHECK(*column.getMean() == 2.5);
  CHECK_FALSE(makeNumberColumn("x", {NAN}).getMean());
  CHECK(*makeNumberColumn("x", {1e308, 1e308}).getMean() == 1e308);
  CHECK(*makeNumberColumn("x", {1e16, 1, -1e16}).getMean() == makeApprox(1.0 / 3));
  CHECK(makeCategoryColumn("c", "b _ a").getMissingCount() == 1);
}

TEST_CASE("levels agree with a plain sort on low-cardinality, continuous and extreme columns") {
  Random random(1);
  const std::vector<std::function<double()>> generators{
      [&] { return random.drawIndex(5) - 2.0; },
      [&] { return random.drawIndex(257) * 0.1; },
      [&] { return random.drawNormal(); },
      [&] { return std::exp(random.drawNormal(0, 80)) * (random.drawBernoulli(0.5) ? 1 : -1); },
      [&] { return random.drawBernoulli(0.01) ? 1e300 : 1 + random.drawIndex(900) * 0x1p-52; },
      [&] { return random.drawBernoulli(0.3) ? -0.0 : std::floor(random.drawNormal(0, 200)); },
  };
  for (const auto& drawValue : generators) {
    std::vector<double> values(3000);
    std::set<double> distinct;
    for (double& value : values)
      value = random.drawBernoulli(0.05) ? NAN : *distinct.insert(drawValue()).first;

    const Column::Levels levels = makeNumberColumn("x", values).getLevels();
    REQUIRE(levels.values == std::vector<Detail>(distinct.begin(), distinct.end()));
    for (size_t row = 0; row < values.size(); ++row) {
      REQUIRE((std::isnan(values[row]) ? levels.codes[row] == distinct.size()
                                       : levels.values[levels.codes[row]] == Detail(values[row])));
    }
  }
}

TEST_CASE("identifiers are text that is nearly all distinct, and row counters in more than 20 rows") {
  CHECK(makeCategoryColumn("name", "a b c d e").isIdentifier());
  CHECK(makeCategoryColumn("name", "a b c d a").isIdentifier());
  CHECK(makeCategoryColumn("name", "a b c d e f a b").isIdentifier());
  CHECK_FALSE(makeCategoryColumn("job", "a b c a b").isIdentifier());
  CHECK_FALSE(makeCategoryColumn("job", "a b c a").isIdentifier());
  CHECK_FALSE(makeCategoryColumn("job", "a b c d a b").isIdentifier());
  CHECK_FALSE(makeCategoryColumn("job", "a a a a b c d e f g h i").isIdentifier());

  std::vector<double> counter(21);
  std::iota(counter.rbegin(), counter.rend(), 100);
  CHECK(makeNumberColumn("id", counter).isIdentifier());
  CHECK(makeNumberColumn("id", counter).selectRows(std::vector<uint32_t>{0, 5, 9}).isIdentifier());
  CHECK_FALSE(makeNumberColumn("id", {counter.begin(), counter.end() - 1}).isIdentifier());
  counter[0] += 1;
  CHECK_FALSE(makeNumberColumn("gappy", counter).isIdentifier());
}

TEST_CASE("a table rejects invalid columns") {
  CHECK_THROWS_WITH(Table({makeNumberColumn("a", {1}), makeNumberColumn("b", {1, 2})}), "raggedColumn");
  CHECK_THROWS_WITH(Table({makeNumberColumn("a", {1}), makeNumberColumn("a", {2})}), "repeatedColumn");
  CHECK_THROWS_WITH(Table({makeNumberColumn("a", {})}), "emptyTable");
  CHECK_THROWS_WITH(makeNumberColumn("a", {INFINITY}), "infiniteValue");
}

TEST_CASE("a split holds out the requested share, and loses no row") {
  const RowSplit split = splitRows(1000, 0.3, 7);
  CHECK(split.test.size() == 300);
  std::set<uint32_t> all(split.train.begin(), split.train.end());
  all.insert(split.test.begin(), split.test.end());
  CHECK(all.size() == 1000);
  CHECK(split.test != splitRows(1000, 0.3, 8).test);
}

TEST_CASE("weights have the same sum in any order, and invalid weights are rejected") {
  const std::vector<double> weights = readWeights(makeNumberColumn("w", {0.1, 0.2, 0.3, 7}));
  CHECK((weights[0] + weights[1]) + weights[2] == weights[0] + (weights[1] + weights[2]));
  CHECK(weights[0] == makeApprox(0.1, 1e-14));
  CHECK(weights[3] == 7);
  CHECK_THROWS_WITH(readWeights(makeNumberColumn("w", {1, -1})), "badWeight");
  CHECK_THROWS_WITH(readWeights(makeNumberColumn("w", {1, NAN})), "badWeight");
  CHECK_THROWS_WITH(readWeights(makeCategoryColumn("w", "a b")), "weightNotNumber");
}

TEST_CASE("the generator is the standard 64-bit Mersenne Twister on every platform") {
  // The C++ standard gives 9981545732273789042 as the 10,000th output from seed 5489.
  Random random(5489);
  for (int draw = 1; draw < 10'000; ++draw) random.drawUniform();
  CHECK(random.drawUniform() == makeApprox(9981545732273789042.0 / 0x1p64, 1e-15));
}

}  // namespace biaslab::test
