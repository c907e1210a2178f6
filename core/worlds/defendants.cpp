#include "core/worlds/defendants.hpp"

#include "core/learn/logistic/logistic.hpp"
#include "core/random.hpp"
#include "core/table/table_builder.hpp"
#include "core/worlds/world.hpp"

namespace biaslab {

Table generateDefendants(const DefendantWorld& world) {
  requireWorldSize(world.rows);
  Random random(world.seed);
  TableBuilder table;
  for (uint32_t row = 0; row < world.rows; ++row) {
    const bool isMan = random.drawBernoulli(0.75);
    const double ageFactor = random.drawUniform();
    const double age = 18 + std::floor(48 * ageFactor * random.drawUniform(0.3, 1));
    const double activity = random.drawUniform();
    const double priors = random.drawPoisson((isMan ? 11 : 6) * activity * activity);
    const bool isMisdemeanour = random.drawBernoulli(isMan ? 0.33 : 0.43);
    const bool isViolent = random.drawBernoulli(isMan ? 0.14 : 0.06);

    const double logOdds = 0.4 - 0.045 * age + 0.16 * priors + (isMisdemeanour ? -0.3 : 0) +
                           (isViolent ? 1.3 : 0) + (isMan ? 0.3 : 0);
    table.addRow({
        {"sex", isMan ? "man" : "woman"},
        {"age", age},
        {"priors", priors},
        {"misdemeanour", formatYesNo(isMisdemeanour)},
        {"violence", formatYesNo(isViolent)},
        {"rearrested", formatYesNo(random.drawBernoulli(computeSigmoid(logOdds)))},
    });
  }
  return table.buildTable();
}

}  // namespace biaslab
