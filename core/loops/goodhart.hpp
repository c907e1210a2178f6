#pragma once

#include <span>
#include <vector>

#include "core/audit/estimate.hpp"
#include "core/loops/city.hpp"

// An entrance test. Its pass mark is published, applicants with enough budget buy coaching, which increases
// their score but not their ability, and the mark is retrained on the new scores.

namespace biaslab {

struct GoodhartSettings {
  uint32_t seed = 1;
  uint32_t rounds = 7;
  /// The most points that the richest person in each group can buy. Others can buy from none up to that.
  PerGroup budgets{30, 5};
};

struct Applicant {
  uint8_t group;
  bool isAble;
  double uncoachedScore;
  /// The maximum score increase that the applicant can buy, and the target margin above the pass mark.
  double budget;
  double margin;
  double score;
};

/// In round 0 the mark is secret. In odd rounds applicants respond to it, and in even rounds it is retrained.
/// All statistics are measured on applicants that the mark was not trained on.
struct GoodhartRound {
  /// Groups alternate, so any prefix of even length is a balanced sample.
  static constexpr uint32_t kApplicantCount = 4000;

  double passMark;
  std::vector<Applicant> applicants;
  Rate accuracy;
  std::array<Rate, 2> passed;
  /// Among those who are able.
  std::array<Rate, 2> ablePassed;
  Rate coached;
};

/// The pass mark with the highest accuracy: the midpoint of two scores, and the lowest among ties.
double findBestPassMark(std::span<const Applicant> applicants);

std::vector<GoodhartRound> runGoodhart(const GoodhartSettings& settings);

}  // namespace biaslab
