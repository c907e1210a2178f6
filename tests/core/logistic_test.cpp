#include "core/learn/logistic/coefficients.hpp"
#include "core/learn/logistic/fit.hpp"
#include "core/random.hpp"
#include "core/worlds/defendants.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

LogisticFit fitUnpenalised(const Table& table, const Task& task = {makeYesNo("y", "1")}) {
  return fitLogistic(TrainingSet(table, task), 0);
}

std::vector<std::string> getNoticeCodes(const LogisticFit& fitted) {
  std::vector<std::string> codes;
  codes.reserve(fitted.notices.size());
  for (const Message& notice : fitted.notices) codes.push_back(notice.code);
  return codes;
}

}  // namespace

TEST_CASE("with one categorical feature, the fit equals each category's rate, including missing values") {
  const Table table(
      {makeCategoryColumn("job", "a a a a b b b _ _"), makeNumberColumn("y", {1, 0, 0, 0, 1, 1, 0, 1, 0})});
  const LogisticFit fitted = fitUnpenalised(table);
  CHECK(fitted.penalty == 0);
  CHECK(fitted.model.getIntercept() == makeApprox(std::log(1.0 / 3), 1e-8));
  CHECK(*fitted.model.getEffects()[0].levelEffects[1] == makeApprox(std::log(6), 1e-8));

  const Predictions predictions = fitted.model.predict(Table({makeCategoryColumn("job", "b _ new")}));
  CHECK(predictions.scores[0] == makeApprox(2.0 / 3, 1e-8));
  CHECK(predictions.scores[1] == makeApprox(1.0 / 2, 1e-8));
  CHECK(predictions.scores[2] == makeApprox(1.0 / 4, 1e-8));
  CHECK(predictions.notices.size() == 1);
}

TEST_CASE("separable data gets a finite penalised fit and a notice, at any feature scale") {
  for (const double unit : {1.0, 1e-4, 1e7}) {
    const LogisticFit fitted = fitUnpenalised(Table(
        {makeNumberColumn("x", {-2 * unit, -unit, unit, 2 * unit}), makeNumberColumn("y", {0, 0, 1, 1})}));
    CHECK(fitted.model.getIntercept() == makeApprox(0, 1e-9));
    CHECK(fitted.model.getEffects()[0].slope * unit == makeApprox(1.0066, 5e-5));
    CHECK(fitted.accuracy == 1);
    CHECK(getNoticeCodes(fitted) == std::vector<std::string>{"separable"});
  }
  CHECK(
      fitUnpenalised(Table({makeCategoryColumn("job", "a a a a b"), makeNumberColumn("y", {1, 0, 1, 0, 1})}))
          .penalty == 1);
}

TEST_CASE("a constant column has no effect") {
  const Table table({makeNumberColumn("c", {0.1, 0.1, 0.1}), makeNumberColumn("w", {1, 2, 3}),
                     makeNumberColumn("y", {0, 1, 1})});
  const LogisticFit weighted = fitUnpenalised(table, {.outcome = makeYesNo("y", "1"), .weight = "w"});
  CHECK(weighted.model.getEffects()[0].slope == 0);
  CHECK(weighted.model.predict(table).scores[0] == makeApprox(5.0 / 6, 1e-8));
  CHECK(getNoticeCodes(weighted) == std::vector<std::string>{"constantFeature"});
  CHECK(fitUnpenalised(table, {makeYesNo("y", "1"), std::vector<std::string>{"c"}})
            .model.predict(table)
            .scores[0] == makeApprox(2.0 / 3, 1e-8));
}

TEST_CASE("a single class and collinear columns each give a finite fit and a notice") {
  const Table allYes({makeNumberColumn("x", {1, 2, 3}), makeNumberColumn("y", {1, 1, 1})});
  CHECK(getNoticeCodes(fitUnpenalised(allYes)) == std::vector<std::string>{"oneOutcome"});
  CHECK(fitUnpenalised(allYes).accuracy == 1);

  const Table collinear({makeNumberColumn("a", {0, 0, 0, 1, 1, 1}), makeNumberColumn("b", {0, 0, 0, 2, 2, 2}),
                         makeNumberColumn("y", {1, 0, 0, 1, 1, 0})});
  CHECK(getNoticeCodes(fitUnpenalised(collinear)) == std::vector<std::string>{"redundantFeatures"});
  CHECK(fitUnpenalised(collinear).model.predict(collinear).scores[5] == makeApprox(2.0 / 3, 1e-7));
}

TEST_CASE("a weight of n equals n copies of the row, and the residuals are orthogonal to every feature") {
  for (uint32_t seed = 1; seed <= 20; ++seed) {
    Random random(seed);
    std::array<std::vector<double>, 3> cells;
    std::vector<uint32_t> copies;
    for (uint32_t row = 0; row < 120; ++row) {
      cells[0].push_back(random.drawBernoulli(0.15) ? NAN : random.drawNormal(5000, 300));
      cells[1].push_back(random.drawIndex(4));
      cells[2].push_back(random.drawBernoulli(cells[0].back() > 5000 ? 0.7 : 0.45) ? 1 : 0);
      copies.insert(copies.end(), static_cast<size_t>(cells[1].back()), row);
    }
    const Table table(
        {makeNumberColumn("x", cells[0]), makeNumberColumn("w", cells[1]), makeNumberColumn("y", cells[2])});
    const std::vector<double> scores =
        fitUnpenalised(table, {.outcome = makeYesNo("y", "1"), .weight = "w"}).model.predict(table).scores;
    const std::vector<double> repeated =
        fitUnpenalised(table.selectRows(copies), {makeYesNo("y", "1"), std::vector<std::string>{"x"}})
            .model.predict(table)
            .scores;

    std::array<double, 2> residualSums{};
    for (size_t row = 0; row < scores.size(); ++row) {
      REQUIRE(scores[row] == makeApprox(repeated[row], 1e-8));
      residualSums[0] += cells[1][row] * (scores[row] - cells[2][row]);
      if (!std::isnan(cells[0][row]))
        residualSums[1] += cells[1][row] * (scores[row] - cells[2][row]) * cells[0][row] / 5000;
    }
    CHECK(residualSums[0] == makeApprox(0, 1e-6));
    CHECK(residualSums[1] == makeApprox(0, 1e-6));
  }
}

TEST_CASE("among synthetic defendants, men are still flagged more often after sex is removed") {
  const std::vector<std::string> features{"age", "priors", "misdemeanour", "violence"};
  for (uint32_t seed = 1; seed <= 4; ++seed) {
    const LogisticFit fitted =
        fitUnpenalised(generateDefendants({.seed = seed}), {makeYesNo("rearrested", "yes"), features});
    CHECK(fitted.model.getEffects()[0].slope == makeApprox(-0.045, 0.012));
    const Audit audit(generateDefendants({.seed = seed + 50}), &fitted.model,
                      {.groupColumns = {"sex"}, .reference = {{Category::fromLabel("woman")}}});
    CHECK(audit.getGap(0, Metric::SelectionRate).ratio->low > 1.3);
  }
}

TEST_CASE("coefficients omit the reference category, and odds ratios stay finite") {
  const Effect category{
      .feature = {"c", ColumnKind::Category, {Category::fromLabel("a"), Category::fromLabel("b")}},
      .levelEffects = {0.0, 2.0},
      .referenceLevel = 0U,
      .missingEffect = 3.0,
      .unseenEffect = 1};
  const auto coefficients = listCoefficients(Logistic(0, {{{"x", ColumnKind::Number}, 1000}, category}));
  REQUIRE(coefficients.size() == 3);
  CHECK(std::isfinite(coefficients[0].getOddsRatio()));
  CHECK(*coefficients[1].category == "b");
  CHECK(*coefficients[1].referenceCategory == "a");
  CHECK(coefficients[2].kind == Coefficient::Kind::Blank);
  CHECK(coefficients[2].logOdds == 2);
}

}  // namespace biaslab::test
