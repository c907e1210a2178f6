#include <numeric>

#include "core/prepare/bands.hpp"
#include "core/prepare/column_names.hpp"
#include "core/prepare/missing_codes.hpp"
#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

using Numbers = std::vector<double>;

/// The integers from `first` to `last`, followed by `extra`.
Column createRange(int first, int last, const Numbers& extra = {}) {
  Numbers values(last - first + 1);
  std::iota(values.begin(), values.end(), first);
  values.insert(values.end(), extra.begin(), extra.end());
  return makeNumberColumn("x", values);
}

Numbers findCodes(const Column& column) { return findMissingCodes(column, {}); }

TEST_CASE("a missing-value code has a code's digit pattern and is separated from the other numbers") {
  CHECK(findCodes(createRange(0, 100, {999})) == Numbers{999});
  CHECK(findCodes(createRange(0, 100, {-99, 998, 999})) == Numbers{-99, 998, 999});
  CHECK(findCodes(createRange(0, 100, {-1})) == Numbers{-1});
  CHECK(findCodes(createRange(18, 65, {99})) == Numbers{99});
  CHECK(findCodes(createRange(1, 5, {8, 9})) == Numbers{8, 9});
  CHECK(findCodes(createRange(-20, 20, {-9999})) == Numbers{-9999});
  CHECK(findMissingCodes(createRange(0, 100, {999}), Numbers{999}).empty());

  const Column scores = createRange(550, 800, {0});
  CHECK(findCodes(makeNumberColumn("credit score",
                                   {scores.getNumbers().begin(), scores.getNumbers().end()})) == Numbers{0});

  CHECK(findCodes(scores).empty());
  CHECK(findCodes(createRange(0, 99)).empty());
  CHECK(findCodes(createRange(1, 9)).empty());
  CHECK(findCodes(createRange(-2, 2)).empty());
  CHECK(findCodes(createRange(-1, 5)).empty());
  CHECK(findCodes(createRange(0, 100, {1000})).empty());
}

TEST_CASE("uniform scores have no missing-value code, and an injected one is always detected") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Numbers scores(30);
    for (double& score : scores) score = std::floor(random.drawUniform() * 100);
    CHECK(findCodes(makeNumberColumn("x", scores)).empty());
    scores.push_back(999);
    CHECK(findCodes(makeNumberColumn("x", scores)) == Numbers{999});
  }
}

TEST_CASE("default cuts are round numbers near the tertiles") {
  // The tertiles of 20 to 79 are at 39.7 and 59.3.
  CHECK(chooseGroupCuts(createRange(20, 79)) == Numbers{40, 60});
  CHECK(chooseGroupCuts(createRange(1, 6)).empty());

  Numbers pay(100, 0);
  pay.insert(pay.end(), {137.25, 412.5, 655.1, 871.3, 903.7, 1240.9});
  CHECK(chooseGroupCuts(makeNumberColumn("pay", pay)) == Numbers{100});
}

TEST_CASE("no default cut of a continuous column equals one of its values, and no band is empty") {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const double scale = std::pow(10, trial % 9 - 3);
    Numbers values(60);
    for (double& value : values) value = scale * (random.drawUniform() - 0.25 * (trial % 3));
    const Numbers cuts = chooseGroupCuts(makeNumberColumn("x", values));
    REQUIRE(cuts.size() == 2);
    for (size_t index = 0; index < cuts.size(); ++index) {
      CHECK(!std::ranges::contains(values, cuts[index]));
      const double shareBelow =
          std::ranges::count_if(values, [&](double value) { return value < cuts[index]; }) / 60.0;
      CHECK(shareBelow == makeApprox((index + 1) / 3.0, 0.08));
    }
  }
}

TEST_CASE("a name is split at punctuation and at camel case") {
  CHECK(splitName("applicantID") == std::vector<std::string>{"applicant", "id"});
  CHECK(splitName("No. of_people") == std::vector<std::string>{"no", "of", "people"});
}

}  // namespace
}  // namespace biaslab::test
