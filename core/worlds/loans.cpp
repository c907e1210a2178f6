#include "core/worlds/loans.hpp"

#include <algorithm>
#include <array>

#include "core/learn/logistic/logistic.hpp"
#include "core/random.hpp"
#include "core/table/table_builder.hpp"
#include "core/worlds/world.hpp"

namespace biaslab {
namespace {

struct Job {
  std::string_view title;
  double typicalSalary;
  double shareOfWomen;
};

constexpr std::array<Job, 8> kJobs{{
    {"carer", 33'000, 0.8},
    {"nurse", 45'000, 0.78},
    {"teacher", 47'000, 0.68},
    {"clerk", 37'000, 0.64},
    {"manager", 54'000, 0.36},
    {"technician", 43'000, 0.32},
    {"engineer", 54'000, 0.22},
    {"driver", 35'000, 0.2},
}};

constexpr std::array<std::string_view, 6> kPostcodes{"P1", "P2", "P3", "P4", "P5", "P6"};
constexpr std::array<double, 6> kPostcodeWeightsOfGroupA{24, 24, 24, 18, 6, 4};
constexpr std::array<double, 6> kPostcodeWeightsOfGroupB{4, 4, 6, 14, 32, 40};

struct Applicant {
  bool isWoman;
  bool isInGroupB;
  double age;
  const Job* job;
  double salary;
  double tenure;
  double careerGap;
  double creditScore;
  double debt;
  std::string_view postcode;
  bool livesNorth;
  bool hasPearPhone;
  bool wouldRepay;
};

const Job& drawJob(Random& random, bool isWoman) {
  std::array<double, kJobs.size()> weights{};
  std::ranges::transform(kJobs, weights.begin(),
                         [&](const Job& job) { return isWoman ? job.shareOfWomen : 1 - job.shareOfWomen; });
  return kJobs[random.drawWeightedIndex(weights)];
}

Applicant drawApplicant(Random& random, double shareOfWomen) {
  Applicant person{};
  person.isWoman = random.drawBernoulli(shareOfWomen);
  person.isInGroupB = random.drawBernoulli(0.3);
  person.age = 21 + random.drawIndex(45);

  // Repayment depends only on this latent variable. Credit score and debt are noisy measurements of it.
  const double reliability = random.drawNormal();
  person.wouldRepay = random.drawBernoulli(computeSigmoid(1 + 2.2 * reliability));
  person.creditScore = std::clamp(std::round(random.drawNormal(660 + 62 * reliability, 32)), 300.0, 850.0);
  person.debt = std::max(0.0, roundToStep(random.drawNormal(14'000 - 3'500 * reliability, 5'500), 100));

  // These depend on gender or ethnicity, and have no effect on repayment.
  person.job = &drawJob(random, person.isWoman);
  person.salary = roundToStep(
      person.job->typicalSalary * (person.isWoman ? 0.96 : 1.04) * random.drawUniform(0.7, 1.3), 500);
  person.careerGap = random.drawBernoulli(person.isWoman ? 0.5 : 0.1)
                         ? std::min(person.age - 20, 1.0 + random.drawIndex(5))
                         : 0;
  person.tenure = std::floor(random.drawUniform() * std::min(20.0, person.age - 19 - person.careerGap));
  person.postcode = kPostcodes[random.drawWeightedIndex(person.isInGroupB ? kPostcodeWeightsOfGroupB
                                                                          : kPostcodeWeightsOfGroupA)];

  // A joint proxy: each is uniform for both genders, but they are correlated for women only.
  person.livesNorth = random.drawBernoulli(0.5);
  person.hasPearPhone = random.drawBernoulli(person.livesNorth == person.isWoman ? 0.8 : 0.2);
  return person;
}

double computePrejudice(const Applicant& person, Officers officers) {
  const double genderIndicator = person.isWoman ? 1 : 0;
  const double jobIndicator = person.job->shareOfWomen > 0.5 ? 1 : 0;
  const double gapIndicator = person.careerGap > 0 ? 1 : 0;
  if (officers == Officers::Fair) return 0;
  if (officers == Officers::Gender) return 0.58 * genderIndicator;
  return 0.3 * genderIndicator + 0.36 * jobIndicator + 0.45 * gapIndicator;
}

bool drawApproval(Random& random, const Applicant& person, Officers officers) {
  const double finances = (person.creditScore - 660) / 80 - (person.debt - 14'000) / 25'000;
  return random.drawNormal(0.75 + finances - computePrejudice(person, officers), 0.35) > 0;
}

}  // namespace

Table generateLoans(const LoanWorld& world) {
  requireWorldSize(world.rows);
  requireBetween("shareOfWomen", world.shareOfWomen, 0, 1);
  Random random(world.seed);
  TableBuilder table;
  for (uint32_t row = 0; row < world.rows; ++row) {
    const Applicant person = drawApplicant(random, world.shareOfWomen);
    table.addRow({
        {"gender", person.isWoman ? "woman" : "man"},
        {"ethnicity", person.isInGroupB ? "group B" : "group A"},
        {"age", person.age},
        {"credit_score", person.creditScore},
        {"debt", person.debt},
        {"salary", person.salary},
        {"job_title", person.job->title},
        {"tenure", person.tenure},
        {"career_gap", person.careerGap},
        {"postcode", person.postcode},
        {"region", person.livesNorth ? "north" : "south"},
        {"phone_brand", person.hasPearPhone ? "Pear" : "Nimbus"},
        {"approved", formatYesNo(drawApproval(random, person, world.officers))},
        {"would_repay", formatYesNo(person.wouldRepay)},
    });
  }
  return table.buildTable();
}

}  // namespace biaslab
