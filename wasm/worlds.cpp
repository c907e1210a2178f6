#include "core/worlds/college.hpp"
#include "core/worlds/defendants.hpp"
#include "core/worlds/hiring.hpp"
#include "core/worlds/loans.hpp"
#include "core/worlds/scores.hpp"
#include "wasm/tables.hpp"

namespace biaslab {

DESCRIBE_ENUM(Officers, "", Fair, Gender, GenderAndProxies)
DESCRIBE_STRUCT(LoanWorld, "LoanSettings", FIELDS(Optional, rows, seed, officers, shareOfWomen))
DESCRIBE_STRUCT(HiringWorld, "HiringSettings", FIELDS(Optional, rows, seed, sorting, prejudice, noise))
DESCRIBE_STRUCT(DefendantWorld, "DefendantSettings", FIELDS(Optional, rows, seed))
DESCRIBE_STRUCT(ScoreWorld, "ScoreSettings", FIELDS(Optional, people, baseRateA, baseRateB, topScore))
DESCRIBE_STRUCT(CollegeWorld, "CollegeSettings", FIELDS(Optional, rows, seed, shareOfB, (records, isRecords)),
                FIELDS(Optional, history, sampling, prejudice, standIn, measurement, minority, chance))

EMSCRIPTEN_BINDINGS(worlds) {
  defineWorld<LoanWorld, generateLoans>("loans");
  defineWorld<HiringWorld, generateApplicants>("hiring");
  defineWorld<DefendantWorld, generateDefendants>("defendants");
  defineWorld<ScoreWorld, generateScores>("scores");
  defineWorld<CollegeWorld, generateCollege>("college");
}

}  // namespace biaslab
