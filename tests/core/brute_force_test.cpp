// Compares the learner with an independent brute-force splitter that evaluates every split of a node.

#include <functional>
#include <set>

#include "core/random.hpp"
#include "tests/core/fixtures.hpp"

namespace biaslab::test {
namespace {

using Rows = std::vector<uint32_t>;

struct Problem {
  Table table;
  TreeSettings settings;
  bool isWeighted;

  [[nodiscard]] Task makeTask() const {
    Task task{makeYesNo("y", "1"), std::vector<std::string>{"few", "many", "kind", "grade"}};
    if (isWeighted) task.weight = "w";
    return task;
  }
};

Problem generateProblem(uint32_t seed) {
  Random random(seed);
  // The larger tables have more than 256 values in `highCardinality`, which takes the learner's presorted
  // path.
  const size_t rowCount = seed % 5 == 0 ? 330 + random.drawIndex(60) : 2 + random.drawIndex(50);
  const double missingChance = random.drawBernoulli(0.5) ? 0.08 : 0;
  const auto maskAtRandom = [&](double value) { return random.drawBernoulli(missingChance) ? NAN : value; };
  const auto drawLetter = [&](uint32_t count) {
    return std::string{
        random.drawBernoulli(missingChance) ? '_' : static_cast<char>('a' + random.drawIndex(count)), ' '};
  };
  std::vector<double> lowCardinality;
  std::vector<double> highCardinality;
  std::vector<double> weight;
  std::vector<double> label;
  std::string kind;
  std::string grade;
  for (size_t row = 0; row < rowCount; ++row) {
    lowCardinality.push_back(maskAtRandom(random.drawIndex(4)));
    highCardinality.push_back(maskAtRandom(std::round(random.drawNormal() * 900) / 8));
    kind += drawLetter(6);
    grade += drawLetter(2);
    weight.push_back(1 + random.drawIndex(4));
    label.push_back(row == 0 || random.drawBernoulli(highCardinality.back() > 20 ? 0.7 : 0.3) ? 1 : 0);
  }
  return {Table({makeNumberColumn("few", lowCardinality), makeNumberColumn("many", highCardinality),
                 makeCategoryColumn("kind", kind), makeCategoryColumn("grade", grade),
                 makeNumberColumn("w", weight), makeNumberColumn("y", label)}),
          {.criterion = random.drawBernoulli(0.5) ? Criterion::Gini : Criterion::Entropy,
           .splits = random.drawBernoulli(0.5) ? SplitStyle::Binary : SplitStyle::Multiway,
           .maxDepth = 1 + random.drawIndex(6),
           .minLeafRows = random.drawBernoulli(0.5) ? 1 : 1 + random.drawIndex(6)},
          random.drawBernoulli(0.5)};
}

class BruteForce {
 public:
  struct BestSplit {
    double gain = -1;
    uint32_t feature = 0;
    double threshold = NAN;
  };

  BruteForce(const Problem& problem, Rows rows)
      : problem_(problem),
        rows_(std::move(rows)),
        labels_(problem.table.getColumn("y").getNumbers()),
        weights_(problem.table.getColumn("w").getNumbers()) {}

  /// Negative if the parts are not allowed.
  [[nodiscard]] double computeGain(const std::function<uint32_t(uint32_t)>& getBranch) const {
    std::array<Part, 8> parts{};
    Part parentPart;
    for (const uint32_t row : rows_) {
      for (Part* part : {&parts.at(getBranch(row)), &parentPart}) {
        ++part->rowCount;
        part->weight += problem_.isWeighted ? weights_[row] : 1;
        part->yes += labels_[row] * (problem_.isWeighted ? weights_[row] : 1);
      }
    }
    double childImpurity = 0;
    for (const Part& part : parts) {
      if (part.rowCount == 0) continue;
      if (part.rowCount < problem_.settings.minLeafRows || part.rowCount == parentPart.rowCount) return -1;
      childImpurity += part.weight / parentPart.weight * computePartImpurity(part);
    }
    return std::max(0.0, computePartImpurity(parentPart) - childImpurity);
  }

  [[nodiscard]] BestSplit findBestSplit() const {
    BestSplit best;
    for (uint32_t feature = 0; feature < 4; ++feature) {
      const Column& column = problem_.table.getColumns()[feature];
      const auto evaluateSplit = [&](double threshold, const std::function<uint32_t(uint32_t)>& getBranch) {
        const double splitGain = computeGain(getBranch);
        if (splitGain > best.gain + 1e-11) best = {splitGain, feature, threshold};
      };
      if (column.isNumber()) {
        for (const double threshold : listThresholds(column)) {
          for (const uint32_t missing : {1, 0}) {
            evaluateSplit(threshold, [&](uint32_t row) {
              return column.isMissing(row) ? missing : column.getNumbers()[row] > threshold;
            });
          }
        }
      } else if (problem_.settings.splits == SplitStyle::Multiway) {
        evaluateSplit(NAN, [&](uint32_t row) { return column.getCodes()[row]; });
      } else {
        for (uint32_t subset = 1; subset < 1U << column.getCategories().size(); ++subset) {
          evaluateSplit(NAN, [&](uint32_t row) { return subset >> column.getCodes()[row] & 1U; });
        }
      }
    }
    return best;
  }

 private:
  struct Part {
    uint32_t rowCount = 0;
    double weight = 0;
    double yes = 0;
  };

  [[nodiscard]] double computePartImpurity(const Part& part) const {
    const double yes = part.yes / part.weight;
    const double no = 1 - yes;
    if (problem_.settings.criterion == Criterion::Gini) return 1 - yes * yes - no * no;
    return yes == 0 || no == 0 ? 0 : -(yes * std::log(yes) + no * std::log(no)) / std::log(2);
  }

  [[nodiscard]] std::vector<double> listThresholds(const Column& column) const {
    std::set<double> values{INFINITY};
    for (const uint32_t row : rows_) {
      if (!column.isMissing(row)) values.insert(column.getNumbers()[row]);
    }
    std::vector<double> midpoints;
    for (auto low = values.begin(); std::next(low) != values.end(); ++low)
      midpoints.push_back((*low + *std::next(low)) / 2);
    return midpoints;
  }

  const Problem& problem_;
  Rows rows_;
  std::span<const double> labels_;
  std::span<const double> weights_;
};

/// Serialises a tree, except for its row counts.
std::vector<double> flattenTree(const Tree& tree) {
  std::vector<double> values;
  for (const Node& node : tree.getNodes()) {
    values.insert(values.end(), {node.tally.weight, node.tally.yesWeight});
    if (!node.split) continue;
    values.insert(values.end(),
                  {1.0 * node.split->feature, std::fmax(node.split->threshold, -1e9), node.split->gain});
    for (const Split::Route route : node.split->routes) values.push_back(route.level * 10 + route.branch);
  }
  return values;
}

}  // namespace

TEST_CASE("every node of a tree on a random table has the split that brute force finds") {
  for (uint32_t seed = 1; seed <= 150; ++seed) {
    CAPTURE(seed);
    const Problem problem = generateProblem(seed);
    const TrainingSet training(problem.table, problem.makeTask());
    const Tree tree = growTree(training, problem.settings);

    const std::vector<uint32_t> leafOfRow = tree.assignLeaves(problem.table).leafOfRow;
    std::vector<Rows> rowsOfNode(tree.getNodes().size());
    for (uint32_t row = 0; row < leafOfRow.size(); ++row) {
      for (const uint32_t node : tree.getPathTo(leafOfRow[row])) rowsOfNode[node].push_back(row);
    }

    for (uint32_t id = 0; id < tree.getNodes().size(); ++id) {
      CAPTURE(id);
      const Node& node = tree.getNodes()[id];
      REQUIRE(node.tally.rowCount == rowsOfNode[id].size());
      const BruteForce search(problem, rowsOfNode[id]);
      const BruteForce::BestSplit best = search.findBestSplit();
      const bool shouldSplit =
          best.gain >= 0 && !node.tally.isPure() && node.depth < problem.settings.maxDepth;
      REQUIRE(node.split.has_value() == shouldSplit);
      if (!shouldSplit) continue;

      REQUIRE(node.split->feature == best.feature);
      REQUIRE(node.split->gain == makeApprox(best.gain, 1e-10));
      if (best.feature < 2) REQUIRE(node.split->threshold == best.threshold);
      const auto getTakenBranch = [&](uint32_t row) {
        return tree.getPathTo(leafOfRow[row])[node.depth + 1] - node.firstChild;
      };
      REQUIRE(search.computeGain(getTakenBranch) == makeApprox(best.gain, 1e-10));

      const std::vector<Candidate> candidates = listSplitCandidates(training, problem.settings, tree, id);
      REQUIRE(std::ranges::find_if(candidates, &Candidate::isBest)->split.feature == best.feature);
    }
  }
}

TEST_CASE("row order changes no tree, even with fractional weights") {
  for (uint32_t seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    Problem problem = generateProblem(seed);
    Random random(seed, 1);
    std::vector<double> weights(problem.table.getRowCount());
    for (double& weight : weights) weight = 0.1 * (1 + random.drawIndex(7));
    std::vector<Column> columns = problem.table.getColumns();
    columns[4] = makeNumberColumn("w", weights);

    const Table table(columns);
    const Table shuffled = table.selectRows(random.drawPermutation(table.getRowCount()));
    CHECK(flattenTree(learnTree(table, problem.settings, problem.makeTask())) ==
          flattenTree(learnTree(shuffled, problem.settings, problem.makeTask())));
  }
}

TEST_CASE("a weight of n is the same as n copies of the row") {
  for (uint32_t seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    Problem problem = generateProblem(seed);
    problem.settings.minLeafRows = 1;
    Rows copies;
    for (uint32_t row = 0; row < problem.table.getRowCount(); ++row) {
      copies.insert(copies.end(), static_cast<size_t>(problem.table.getColumn("w").getNumbers()[row]), row);
    }
    problem.isWeighted = false;
    const Tree repeated = learnTree(problem.table.selectRows(copies), problem.settings, problem.makeTask());
    problem.isWeighted = true;
    CHECK(flattenTree(repeated) ==
          flattenTree(learnTree(problem.table, problem.settings, problem.makeTask())));
  }
}

}  // namespace biaslab::test
