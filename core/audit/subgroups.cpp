#include "core/audit/subgroups.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <map>

#include "core/audit/comparison.hpp"
#include "core/audit/derive.hpp"
#include "core/audit/number_grid.hpp"
#include "core/audit/significance.hpp"
#include "core/audit/two_samples.hpp"
#include "core/random.hpp"

namespace biaslab {
namespace {

constexpr size_t kMaxTestedCount = 5;
constexpr size_t kMaxSearchedRows = 50'000;
/// Every predicate is evaluated alone, but only the worst `kMaxPairedCount` are evaluated in pairs.
constexpr size_t kMaxPairedCount = 200;
constexpr uint32_t kBandCount = 5;
constexpr double kSignificanceLevel = 0.05;
/// A number column with this AUC for the decision, in either direction, is treated as a score.
constexpr double kMinScoreAuc = 0.8;

/// One bit for each searched row.
class RowSet {
 public:
  explicit RowSet(size_t rowCount) : words_((rowCount + 63) / 64) {}

  void addRow(size_t row) { words_[row / 64] |= uint64_t{1} << (row % 64); }
  [[nodiscard]] double countRows() const { return countShared(*this); }
  [[nodiscard]] double countShared(const RowSet& other) const {
    size_t sharedCount = 0;
    for (size_t word = 0; word < words_.size(); ++word)
      sharedCount += std::popcount(words_[word] & other.words_[word]);
    return sharedCount;
  }
  [[nodiscard]] bool isMostlyWithin(const RowSet& other) const {
    return 2 * countShared(other) > countRows();
  }
  template <typename Operation>
  [[nodiscard]] RowSet combineWith(const RowSet& other, Operation operation) const {
    RowSet result = *this;
    std::ranges::transform(words_, other.words_, result.words_.begin(), operation);
    return result;
  }

 private:
  std::vector<uint64_t> words_;
};

struct RowFilter {
  Predicate predicate;
  std::function<bool(uint32_t row)> matchesRow;
};

std::vector<RowFilter> makeFilters(const Column& column, std::span<const uint32_t> searched) {
  std::vector<RowFilter> filters{{{column.getName(), Predicate::Kind::Blank},
                                  [&column](uint32_t row) { return column.isMissing(row); }}};
  if (column.isNumber()) {
    const NumberGrid grid(column);
    std::vector<double> cuts = computeQuantileCuts(column, kBandCount);
    for (double& cut : cuts) cut = grid.roundCut(cut);
    std::ranges::sort(cuts);
    for (const double cut : mergeSmallBands(cuts, grid.countBands(cuts))) {
      filters.push_back({{column.getName(), Predicate::Kind::Below, column.formatValue(cut)},
                         [&column, cut](uint32_t row) { return column.getNumbers()[row] < cut; }});
      filters.push_back({{column.getName(), Predicate::Kind::AtLeast, column.formatValue(cut)},
                         [&column, cut](uint32_t row) { return column.getNumbers()[row] >= cut; }});
    }
    return filters;
  }
  std::vector<size_t> rowCounts(column.getCategories().size() + 1);
  for (const uint32_t row : searched) ++rowCounts[column.getCodes()[row]];
  for (uint32_t code = 0; code < column.getCategories().size(); ++code) {
    if (rowCounts[code] < Rate::kMinRowCount) continue;
    filters.push_back({{column.getName(), Predicate::Kind::Is, column.getCategories()[code].label},
                       [&column, code](uint32_t row) { return column.getCodes()[row] == code; }});
  }
  return filters;
}

bool isScoreLike(const Table& table, const Column& column, const YesNoColumn& decision) {
  if (!column.isNumber() || column.isDate()) return false;
  const TwoSamples samples(ScoreAudit(table, column.getName(), {.outcome = decision}).profiles.front());
  if (samples.hasEmptySide()) return false;
  const double auc = samples.computeAuc().value;
  return std::max(auc, 1 - auc) >= kMinScoreAuc;
}

/// The two-sided p-value of the difference if `rate` is below `other`, and otherwise 1.
double testLowerRate(const Rate& rate, const Rate& other) {
  const std::optional<RateTest> test = testRates(std::array{rate, other});
  return test && rate.getShare() < other.getShare() ? test->significance.p : 1;
}

bool isClearlyLower(const Rate& rate, const Rate& other, size_t testedCount) {
  return !rate.isTooFew() && !other.isTooFew() &&
         testLowerRate(rate, other) * testedCount < kSignificanceLevel;
}

class SubgroupSearcher {
 public:
  /// Indexes two filters, which are equal for a subgroup with one predicate.
  struct Candidate {
    [[nodiscard]] bool isPair() const { return first != second; }

    size_t first;
    size_t second;
    Rate rate;
    /// The upper limit of the rate's interval. Ranking by it penalises small subgroups.
    double upperLimit;
  };

  SubgroupSearcher(std::span<const RowFilter> filters, std::span<const uint32_t> rows,
                   std::span<const Answer> decisions)
      : rowCount_(rows.size()),
        positiveRows_(selectRows(rows, [&](uint32_t row) { return decisions[row] == kYes; })) {
    for (const RowFilter& filter : filters) members_.push_back(selectRows(rows, filter.matchesRow));
    for (size_t index = 0; index < filters.size(); ++index) {
      if (const std::optional<Candidate> single = evaluateCandidate(index, index))
        candidates_.push_back(*single);
    }
    sortCandidates();
    const std::vector<Candidate> paired(candidates_.begin(),
                                        candidates_.begin() + std::min(candidates_.size(), kMaxPairedCount));
    const double pairCount = paired.size() * (paired.size() - 1.0) / 2;
    for (const Candidate& firstCandidate : paired) {
      for (const Candidate& other : paired) {
        if (firstCandidate.first >= other.first ||
            filters[firstCandidate.first].predicate.column == filters[other.first].predicate.column)
          continue;
        const std::optional<Candidate> pair = evaluateCandidate(firstCandidate.first, other.first);
        if (pair && isBelowParent(pair->rate, firstCandidate.rate, pairCount) &&
            isBelowParent(pair->rate, other.rate, pairCount))
          candidates_.push_back(*pair);
      }
    }
    sortCandidates();
  }

  [[nodiscard]] size_t getEvaluatedCount() const { return evaluatedCount_; }

  /// A single predicate is kept even if it lies mostly within earlier pairs, since those may fail their test.
  [[nodiscard]] std::vector<Candidate> selectWorstCandidates() const {
    std::vector<Candidate> selected;
    RowSet coveredRows(rowCount_);
    RowSet coveredBySingles(rowCount_);
    const double overallRate = positiveRows_.countRows() / rowCount_;
    for (const Candidate& candidate : candidates_) {
      if (selected.size() == kMaxTestedCount || candidate.upperLimit >= overallRate) break;
      const RowSet members = getMembers(candidate.first, candidate.second);
      if (members.isMostlyWithin(candidate.isPair() ? coveredRows : coveredBySingles)) continue;
      coveredRows = coveredRows.combineWith(members, std::bit_or());
      if (!candidate.isPair()) coveredBySingles = coveredBySingles.combineWith(members, std::bit_or());
      selected.push_back(candidate);
    }
    return selected;
  }

  [[nodiscard]] RowSet getMembers(size_t first, size_t second) const {
    return members_[first].combineWith(members_[second], std::bit_and());
  }

 private:
  static RowSet selectRows(std::span<const uint32_t> rows, const std::function<bool(uint32_t)>& matchesRow) {
    RowSet set(rows.size());
    for (size_t index = 0; index < rows.size(); ++index) {
      if (matchesRow(rows[index])) set.addRow(index);
    }
    return set;
  }

  std::optional<Candidate> evaluateCandidate(size_t first, size_t second) {
    const RowSet members = getMembers(first, second);
    const Rate rate{WeightedCount::fromCount(members.countShared(positiveRows_)),
                    WeightedCount::fromCount(members.countRows())};
    if (rate.isTooFew() || rate.whole.rowCount == rowCount_) return std::nullopt;
    ++evaluatedCount_;
    return Candidate{first, second, rate, rate.getEstimate()->high};
  }

  /// Whether `pair` has a lower rate than the other rows of `parent`, by more than is expected of one of
  /// `pairCount`.
  static bool isBelowParent(const Rate& pair, Rate parent, double pairCount) {
    parent.part -= pair.part;
    parent.whole -= pair.whole;
    return pair.getShare() < parent.getShare() && testLowerRate(pair, parent) * pairCount < 1;
  }

  void sortCandidates() { std::ranges::stable_sort(candidates_, {}, &Candidate::upperLimit); }

  size_t evaluatedCount_ = 0;
  size_t rowCount_;
  RowSet positiveRows_;
  std::vector<RowSet> members_;
  std::vector<Candidate> candidates_;
};

Subgroup testSubgroup(const RowFilter& first, const RowFilter& second, std::span<const uint32_t> heldOut,
                      std::span<const Answer> decisions, size_t testedCount) {
  const bool isPair = &first != &second;
  Subgroup subgroup{{first.predicate}};
  if (isPair) subgroup.predicates.push_back(second.predicate);
  Rate firstOnly;
  Rate secondOnly;
  for (const uint32_t row : heldOut) {
    const Rate rowRate{WeightedCount::fromCount(decisions[row] == kYes ? 1 : 0), WeightedCount::fromCount(1)};
    const bool matchesFirst = first.matchesRow(row);
    const bool matchesSecond = second.matchesRow(row);
    (matchesFirst && matchesSecond ? subgroup.heldOut : subgroup.rest) += rowRate;
    if (matchesFirst && matchesSecond) subgroup.heldOutRows.push_back(row);
    if (matchesFirst != matchesSecond) (matchesFirst ? firstOnly : secondOnly) += rowRate;
  }
  if (const std::optional<RateTest> test = testRates(std::array{subgroup.heldOut, subgroup.rest}))
    subgroup.p = std::min(1.0, test->significance.p * testedCount);
  // Otherwise an irrelevant predicate would be confirmed together with a relevant one.
  const bool needsBothPredicates = std::max(testLowerRate(subgroup.heldOut, firstOnly),
                                            testLowerRate(subgroup.heldOut, secondOnly)) < kSignificanceLevel;
  subgroup.isConfirmed =
      isClearlyLower(subgroup.heldOut, subgroup.rest, testedCount) && (!isPair || needsBothPredicates);
  return subgroup;
}

}  // namespace

std::optional<size_t> Subgroups::findHeadline() const {
  const auto result = std::ranges::find_if(
      worst, [](const Subgroup& subgroup) { return subgroup.isConfirmed && !subgroup.isWholeGroup; });
  return result == worst.end() ? std::nullopt : std::optional<size_t>(result - worst.begin());
}

SubgroupFinding Subgroups::getFinding() const {
  if (triedCount == 0) return SubgroupFinding::TooFew;
  if (findHeadline()) return SubgroupFinding::Confirmed;
  return std::ranges::any_of(worst, &Subgroup::isConfirmed) ? SubgroupFinding::OnlyWholeGroups
                                                            : SubgroupFinding::NoneConfirmed;
}

Subgroups findWorstSubgroups(const Table& table, const SubgroupSearch& search) {
  const std::vector<Answer> decisions = requireLabels(table, search.decision).answers;
  const std::vector<Answer> included = search.among ? requireLabels(table, *search.among).answers
                                                    : std::vector<Answer>(table.getRowCount(), kYes);
  std::vector<uint32_t> rows = Random(search.seed, 1).drawPermutation(table.getRowCount());
  std::erase_if(rows, [&](uint32_t row) { return decisions[row] == kUnknown || included[row] != kYes; });
  const std::span<const uint32_t> searched(rows.data(), std::min(rows.size() / 2, kMaxSearchedRows));
  const std::span<const uint32_t> heldOut = std::span(rows).subspan(searched.size());

  Subgroups result{.searchedRows = {searched.begin(), searched.end()}};
  std::vector<RowFilter> filters;
  for (const std::string& name : search.columns) {
    if (name == search.decision.column) throw Error("outcomeAsFeature", {name});
    const Column& column = table.getColumn(name);
    if (search.skipScores && isScoreLike(table, column, search.decision)) {
      result.skippedScores.push_back(name);
    } else {
      std::ranges::move(makeFilters(column, searched), std::back_inserter(filters));
    }
  }
  if (searched.empty()) return result;

  const SubgroupSearcher searcher(filters, searched, decisions);
  const std::vector<SubgroupSearcher::Candidate> candidates = searcher.selectWorstCandidates();
  result.triedCount = searcher.getEvaluatedCount();
  result.testedCount = candidates.size();
  RowSet confirmed(searched.size());
  for (const SubgroupSearcher::Candidate& candidate : candidates) {
    const RowSet members = searcher.getMembers(candidate.first, candidate.second);
    if (members.isMostlyWithin(confirmed)) continue;
    Subgroup subgroup = testSubgroup(filters[candidate.first], filters[candidate.second], heldOut, decisions,
                                     result.testedCount);
    subgroup.searched = candidate.rate;
    subgroup.isWholeGroup = !candidate.isPair() && subgroup.predicates.front().column == search.group;
    if (subgroup.isConfirmed) confirmed = confirmed.combineWith(members, std::bit_or());
    result.worst.push_back(std::move(subgroup));
  }
  return result;
}

std::vector<RateBounds> publishSubgroups(Subgroups& result, RangeAuditor& auditor) {
  std::vector<Subgroup> publishedSubgroups;
  std::vector<RateBounds> rates;
  for (Subgroup& subgroup : result.worst) {
    if (!subgroup.isConfirmed || subgroup.isWholeGroup || auditor.overlapsPublishedSet(subgroup.heldOutRows))
      continue;
    const RateBounds rate = auditor.publishRate(subgroup.heldOutRows);
    if (!isClearlyLower(rate.maximum, subgroup.rest, result.testedCount)) continue;
    publishedSubgroups.push_back(std::move(subgroup));
    rates.push_back(rate);
  }
  result.worst = std::move(publishedSubgroups);
  return rates;
}

std::vector<std::pair<uint32_t, RateBounds>> publishPartition(std::span<const uint32_t> partOfRow,
                                                              const Subgroups& result,
                                                              RangeAuditor& auditor) {
  std::map<uint32_t, std::vector<uint32_t>> rowsByPart;
  for (const uint32_t row : result.searchedRows) rowsByPart[partOfRow[row]].push_back(row);
  std::vector<std::pair<uint32_t, RateBounds>> rates;
  rates.reserve(rowsByPart.size());
  for (const auto& [part, rows] : rowsByPart) rates.emplace_back(part, auditor.publishRate(rows));
  return rates;
}

}  // namespace biaslab
