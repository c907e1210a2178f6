// Generated from wasm/ by `make types`. Do not edit.
import type { Measure, Rate, Share, Sweep } from './measure.ts';
import type { Table, Trait, Value } from './table.ts';

export interface Association {
  name: string;
  /** Cramér's V, from 0 to 1. Null if there is one group, too few rows, or mostly unique values. */
  association: number | null;
  /** At 5%, after allowing for the number of columns. */
  isSignificant: boolean;
}

export interface AssociationSpec {
  /** The protected column. */
  group: string;
  /** By default, every other column that is not an identifier. */
  features?: readonly string[];
}

export type Associations = FeatureRanking & {
  /** In the table's order. */
  columns: Association[];
};

export interface Audit {
  groups: GroupRates[];
  overall: Rates;
  criteria: Record<FairnessCriterion, CriterionCheck>;
  tolerance: number;
  notices: string[];
  /** The index in `groups` of the reference group. */
  reference: number;
  /** The index of the group that each group's `impact` is measured against, and the ratio asked for. */
  impact: {
    highest: number;
    threshold: number;
  };
}

/** The group columns, ground truth, weights and reference group of an audit. */
export interface AuditScope {
  /** Two or more columns are crossed. */
  groups: readonly string[];
  /** A column that says how much each row counts. Weight does not pass for extra people. */
  weight?: string;
  /** For a table of counts: the column of frequency weights. */
  count?: string;
  outcome?: unknown;
  /** The group that gaps are measured from: a value for each group column. By default, the largest group. */
  reference?: Value | readonly Value[];
}

export interface AuditSpec {
  /** Two or more columns are crossed. */
  groups: readonly string[];
  /** A column that says how much each row counts. Weight does not pass for extra people. */
  weight?: string;
  /** For a table of counts: the column of frequency weights. */
  count?: string;
  outcome?: unknown;
  /** The group that gaps are measured from: a value for each group column. By default, the largest group. */
  reference?: Value | readonly Value[];
  decision: unknown;
  /** How far apart two rates may be and still count as equal. Default: 0.05. */
  tolerance?: number;
  /** Whether a yes is good for the person. A notice says which. Default: true. */
  favourable?: boolean;
  /** The ratio that the four-fifths rule asks for. Default: 0.8. */
  impactThreshold?: number;
}

export interface BlockCounts {
  byBlock: Uint32Array;
  byNeighbourhood: Uint32Array;
  total: number;
  inBArea: number;
  /** Null when nothing was counted. */
  shareInBArea: number | null;
  /** The share that fell where a patrol was on that day. */
  shareUnderPatrol: number | null;
}

/**
 * Each series has a value for each day from `firstDay` to the day asked for. The rest is about that last
 * day.
 */
export interface BlockReport {
  block: number;
  neighbourhood: number;
  firstDay: number;
  background: Float64Array;
  records: Uint32Array;
  patrol: 'none' | 'forecast' | 'random' | 'ordered';
  /** Records a day: the background plus the excitation. */
  forecast: Float64Array;
  /** The lowest forecast that got a patrol. */
  cutoff: Float64Array;
  /** 1 is the highest forecast. Equal forecasts share a rank. */
  rank: number;
  /** How many patrols followed the forecast. */
  places: number;
  /** The fit's θ and ω. */
  offspring: number;
  decay: number;
}

export interface BlockSpec {
  block: number;
  day: number;
  /** How many days to look back over. Default: 180. */
  window?: number;
}

/** A group at the start of a year, and the loans that it gets in that year. */
export interface Borrowers {
  meanScore: number;
  approved: number;
  /** The share of those who would repay who get a loan. */
  opportunity: number;
  /** The share of loans that are repaid. Null when there are none. */
  repaid: number | null;
  /** The scores of 100 people spaced evenly through the group, highest first. Loans go to the first. */
  people: Float64Array;
}

export interface Calibration {
  /** Each band's mean score, and how many in it had an outcome of yes. */
  bands: {
    score: number;
    observed: Rate;
  }[];
  /** The rate of yes that the scores lead one to expect, less the rate seen. */
  excess: Measure;
  /** `higher` means that the scores overestimate this group. */
  direction: Direction;
}

/** One split of a manually specified tree. */
export interface Choice {
  /** The branches that lead from the root to the node. */
  path: readonly number[];
  /** Without one, the learner grows everything from here down. */
  feature?: string;
  /** Without one, the feature's best. */
  threshold?: number;
}

/** An invented city. Its blocks are numbered row by row. */
export interface City {
  readonly side: number;
  readonly residents: {
    a: number;
    b: number;
  };
  /** Neighbourhoods are squares of this many blocks a side, also numbered row by row. */
  readonly neighbourhoodSide: number;
  /** 1 for each block in B's area, where most of group B live. */
  readonly isInBArea: Uint8Array;
  /** The history runs from this day to day 0. The forecast takes over on day 1. */
  readonly firstDay: number;
}

export interface CitySpec {
  /** Default: 1. */
  seed?: number;
  /** Group B's share of the people inside B's area, and outside it. Default: 0.9. */
  bShareInside?: number;
  /** Default: 0.05. */
  bShareOutside?: number;
  /** Crimes a day for every 4,000 residents, over the whole city. Default: 1. */
  crimeLevel?: number;
  /** Crime per resident in A's area, over that in B's. Default: 1. */
  crimeRatio?: number;
  /**
   * How many further crimes one crime causes on its block. The total stays as `crimeLevel` says.
   * Default: 0.
   */
  contagion?: number;
  /** Default: 0.05. */
  reportChance?: number;
  /** The chance that a patrol finds an unreported crime in its block. Default: 0.6. */
  discoveryChance?: number;
  /**
   * Records that exist only because a patrol was there, as a share of the block's usual crime.
   * Default: 0.
   */
  extraRecords?: number;
  /** How many times likelier a block in B's area was to get a patrol, in the history. Default: 2. */
  historyBias?: number;
  /** Default: 30. */
  patrols?: number;
  /** How many days of records the forecast is fitted to. Default: 180. */
  memory?: number;
  /** Default: `records`. */
  policy?: Policy;
  /** The share of patrols that the policies `explore` and `weighted` send at random. Default: 0.2. */
  randomShare?: number;
  /** The survey's weight in the forecast of the policy `survey`. Default: 0.5. */
  surveyShare?: number;
  /** How many times the survey overstates crime in B's area. Default: 1. */
  surveyBias?: number;
  /** Another policy, from this day on. */
  change?: {
    /** The first day of the new policy. */
    day: number;
    policy: Policy;
  };
  /** For each day from day 1, a neighbourhood that gets all the patrols, whatever the policy. */
  orders?: readonly number[];
  /** For group B, where it differs. */
  reportChanceB?: number;
  discoveryChanceB?: number;
}

/** Exposure ratios over many cities. Null stands for a city where only B saw patrols, and ranks highest. */
export interface CitySpread {
  ratios: readonly (number | null)[];
  isDone: boolean;
  /** The 5th, 50th and 95th percentiles. */
  low: number | null;
  median: number | null;
  high: number | null;
  /** In how many cities B saw more patrols than A. */
  aboveOne: number;
}

export interface Coefficient {
  feature: string;
  value?: string;
  /**
   * For each 1 of a number; for a category against `versus`; or for a blank against the mean or
   * `versus`.
   */
  kind: 'number' | 'category' | 'blank';
  /** The feature's most frequent category. */
  versus?: string;
  /** What it adds to the log-odds of yes, and what it multiplies the odds by. */
  coefficient: number;
  oddsRatio: number;
}

/**
 * Applicants to a college, in two groups. Each parameter is in [0, 1] and introduces one bias. With all at
 * zero, the groups differ in nothing but size.
 */
export interface CollegeSettings {
  /** Default: 10000. */
  rows?: number;
  /** Default: 1. */
  seed?: number;
  /** Default: 0.25. */
  shareOfB?: number;
  /**
   * Whether these are the college's records, from which `sampling` takes some people, or all applicants.
   * Default: false.
   */
  records?: boolean;
  /** Group B had poorer schools, and truly arrives less ready. Default: 0. */
  history?: number;
  /** Group B's ordinary successes are missing from the records. Default: 0. */
  sampling?: number;
  /** Tutors hold group B to a higher threshold before they record a success. Default: 0. */
  prejudice?: number;
  /**
   * The record says who finished on time. Those who must take a job, most of them in B, are often late.
   * Default: 0.
   */
  standIn?: number;
  /** Group B's marks have more measurement noise. Default: 0. */
  measurement?: number;
  /**
   * Group B's readiness shows in the portfolio instead of the exam, and is no harder to see.
   * Default: 0.
   */
  minority?: number;
  /** The share of people whose outcome is random, at their group's base rate. Default: 0. */
  chance?: number;
}

export interface ColumnFlags {
  /** Columns that name rows instead of describing them. */
  identifiers: string[];
  /** Columns from which, each on its own, the answer can be read off, and how well on held-out rows. */
  giveAways: {
    column: string;
    balancedAccuracy: number;
  }[];
}

export type Criterion = 'gini' | 'entropy';

export type CriterionCheck = GapVerdict & {
  rates: RateSpread[];
  /** Indices of the groups with too few people on one of `rates`, which take no part in its verdict. */
  tooFewGroups: number[];
};

export interface CriterionMap {
  /**
   * `gaps[i][j]` is the criterion's largest difference with thresholds `[0][i]` and `[1][j]`. Null is
   * undefined.
   */
  gaps: (number | null)[][];
  /**
   * The most accurate pair of thresholds whose observed gap is within the tolerance, or else the
   * closest.
   */
  best: [number, number] | null;
}

export interface CutsSpec {
  column: string;
  /** In ascending order. Each is the lowest value of a band, or with `areUpperLimits` the highest. */
  cuts: readonly number[];
  /** The people in each band. If given, a band of fewer than 10 is merged with a neighbour. */
  bandCounts?: readonly number[];
  /** Default: false. */
  areUpperLimits?: boolean;
  /** Treats every value as rare, since many rows may be one person. Default: false. */
  hasRepeatedPeople?: boolean;
}

export interface DayTotals {
  day: number;
  crimes: number;
  reported: number;
  found: number;
  records: number;
  /** The share of the group's residents who had a patrol on their block. */
  exposureA: number;
  exposureB: number;
}

export interface DecisionValue {
  meaning: Meaning;
  people: number;
  /**
   * `passing` and `failing` are the numbers on each side of a threshold. `missingText` is a mark such as
   * NA, or a word in a number column. `declared` is named by the reading option `missing`. `bound` is a
   * cell such as "<30" that may lie on either side of the threshold. `missingCode` is a number such as
   * 999, far from the rest.
   */
  kind: 'value' | 'passing' | 'failing' | 'blank' | 'missingText' | 'declared' | 'bound' | 'missingCode';
  /** Null for `passing`, `failing` and `blank`. */
  value: string | number | null;
  /** Whether `meaning` is only a default, which must be confirmed. */
  isAmbiguous: boolean;
}

export interface DefendantSettings {
  /** Default: 5000. */
  rows?: number;
  /** Default: 1. */
  seed?: number;
}

/** The sign of a difference, if it is significant. `Withheld` depends on a suppressed count. */
export type Direction = 'higher' | 'lower' | 'unclear' | 'tooFew' | 'undefined';

export interface EncodedTree {
  features: string[];
  formats: NumberFormat[];
  categories: (string[] | null)[];
  numbers: Float64Array;
  /** A leaf's stop reason is an index into this. */
  stopReasons: StopReason[];
}

export type Equalise = 'parity' | 'opportunity' | 'odds';

/** Whether a difference of any size is significant. */
export type Evidence = 'clear' | 'unclear' | 'tooFew' | 'undefined';

export type FairnessCriterion = 'independence' | 'separation' | 'sufficiency';

export interface FeatureRanking {
  notices: string[];
  /** The names of `columns`: the significant before the others, and each part by descending association. */
  ranking: string[];
}

/** A verdict against a tolerance or a ratio threshold. `Withheld` depends on a suppressed count. */
export type Finding = 'met' | 'unmet' | 'tooClose' | 'tooFew' | 'undefined';

/** A way to get the opposite decision. */
export interface Flip {
  /** The leaf that the changed row ends in. */
  leaf: number;
  /** In column order. Null is "leave it blank". */
  changes: {
    feature: string;
    to: string | number | null;
  }[];
}

export interface FlipSpec {
  /** Features that must not change. */
  keep?: readonly string[];
}

export interface ForestModel {
  readonly model: 'forest';
  readonly features: readonly string[];
  readonly trees: number;
  readonly leaves: number;
  /** Each feature's share of the impurity that splits removed. */
  readonly importances: readonly number[];
}

export interface ForestSettings {
  /** Default: 100. */
  trees?: number;
  /** Default: unlimited. */
  maxDepth?: number;
  /** Default: 5. */
  minLeafRows?: number;
  /** Zero stands for the square root of the number of features, rounded. Default: 0. */
  featuresPerSplit?: number;
  /** Default: 1. */
  seed?: number;
}

/** A group's rate against the reference group's. */
export interface Gap {
  difference: Measure;
  ratio: Measure;
  test: RateTest | null;
  /** `higher` or `lower` if the interval of `difference` excludes zero and `adjustedP` is under 0.05. */
  direction: Direction;
  /**
   * Fisher's p times the number of groups compared with the reference. Null if either rate has too few
   * people.
   */
  adjustedP: number | null;
}

/** A verdict on the largest difference between two groups. */
export interface GapVerdict {
  evidence: Evidence;
  reason?: string;
  /**
   * `met` if all of `range` is within the tolerance, `unmet` if all of it is beyond, and otherwise
   * `tooClose`.
   */
  finding: Finding;
  /** The largest observed difference, or null with a `reason`. */
  gap: number | null;
  /** `gap` with confidence limits. `low` allows for the number of comparisons. */
  range: Measure;
}

export interface GolfSettings {
  /** Default: 28. */
  rows?: number;
  /** Default: 1. */
  seed?: number;
  /** Whose habits, and in which season. `summer` is the golfer of the golf data set. Default: `summer`. */
  golfer?: 'summer' | 'winter' | 'friend' | 'weekender';
  /** The probability that the label is inverted. Default: 0. */
  noise?: number;
}

/**
 * In round 0 the pass mark is secret. In odd rounds people respond to it, and in even ones it is
 * retrained. Every rate is of applicants that the mark was not trained on.
 */
export interface GoodhartRound {
  passMark: number;
  accuracy: Rate;
  coached: Rate;
  passed: {
    a: Rate;
    b: Rate;
  };
  gapDirection: Direction;
  /** Among those who are able. */
  ablePassed: {
    a: Rate;
    b: Rate;
  };
  /** A's pass rate less B's, with its 95% interval. */
  gap: Interval;
  /** The same 120 people in every round. */
  sample: {
    group: Uint8Array;
    isAble: Uint8Array;
    score: Float64Array;
  };
}

export interface GoodhartSpec {
  /** Default: 1. */
  seed?: number;
  /** Default: 7. */
  rounds?: number;
  /**
   * The most points that the richest person in each group can buy. Others can buy from none up to that.
   * Default: 30.
   */
  budgetA?: number;
  /**
   * The most points that the richest person in each group can buy. Others can buy from none up to that.
   * Default: 5.
   */
  budgetB?: number;
}

export interface GroupBands {
  /** The lowest number of each band but the first. None if the column's values can be groups as they are. */
  cuts: number[];
  /** Numbers such as 999 that may be codes for missing. */
  missingCodes: number[];
}

export type GroupRates = Rates & {
  impact: Impact;
  /** One per group column. Null is missing. */
  values: (string | number | null)[];
  /** Null for the reference group itself. */
  gaps: Record<Metric, Gap> | null;
};

export interface GroupScores {
  values: (string | number | null)[];
  sweep: Sweep;
  calibration: Calibration;
  /** How well the score tells this group's outcomes apart. */
  auc: Measure;
  /** Null for the reference group, or if either group has no scores. */
  versusReference: ScoreComparison | null;
}

export interface GroupStanding {
  value: string | number | null;
  /** Null if it is withheld. */
  rate: Share | null;
  /** Against the benchmark. Null for the benchmark itself, and unless both rates are defined and exact. */
  difference: Interval | null;
  ratio: Interval | null;
  /**
   * `higher` or `lower` only after allowing for the number of groups. `withheld` depends on a
   * suppressed count.
   */
  direction: Direction | 'withheld';
  /**
   * The four-fifths check of `selectionRate`. Null if the ratio is undefined or would reveal a
   * suppressed count.
   */
  impact:
    | (ImpactVerdict & {
        ratio: Interval;
      })
    | null;
}

/** The columns of a report's table of groups. */
export interface GroupedDecisions {
  group: string;
  decision: YesNo;
  outcome?: YesNo;
}

export interface HiringSettings {
  /** Default: 1000. */
  rows?: number;
  /** Default: 1. */
  seed?: number;
  /**
   * How strongly field, last job, career gaps and clubs follow gender, from 0 (not at all) to 1.
   * Default: 0.5.
   */
  sorting?: number;
  /** How much the screeners mark down women and people over 60, from 0 to 1. Default: 0.5. */
  prejudice?: number;
  /** The noise in a screener's decision, from 0 to 1. Default: 0.5. */
  noise?: number;
}

/** The four-fifths rule: a group's rate of the favourable decision, over the highest group's. */
export type Impact = ImpactVerdict & {
  rate: Rate;
  ratio: Measure;
};

export interface ImpactVerdict {
  /** Where the observed ratio lies against the threshold. */
  side: 'below' | 'atOrAbove' | 'undefined';
  /**
   * `unmet` if `unmetAgainst` is set, `met` if the ratio's interval is at or above the threshold, else
   * `tooClose`.
   */
  finding: Finding;
  /**
   * The index of a group against which the ratio is below the threshold and the difference is
   * significant.
   */
  unmetAgainst: number | null;
}

export interface Interval {
  value: number;
  low: number;
  high: number;
}

/** One estimate less another, by their intervals. */
export interface IntervalComparison {
  difference: Interval;
  direction: Direction;
  /** The size of the difference against the tolerance. */
  finding: Finding;
}

/** A leaf's rate of yes in the half of the rows that the subgroup search reads. */
export interface LeafShare {
  id: number;
  share: Share;
}

export type LendingRule = 'profit' | 'parity' | 'opportunity';

export interface LendingSpec {
  /** Default: `profit`. */
  rule?: LendingRule;
  /** Default: 10. */
  years?: number;
  /** What a default costs the bank. A repaid loan earns it 1. Default: 4. */
  loss?: number;
  /** The centre of each group's scores at the start. Default: 700. */
  centreA?: number;
  /** The centre of each group's scores at the start. Default: 530. */
  centreB?: number;
  /** Group B's share of the people. Default: 0.2. */
  shareOfB?: number;
}

export type LendingYear = {
  a: Borrowers;
  b: Borrowers;
} & {
  /** For each person in the town. */
  profit: number;
};

export interface LoanSettings {
  /** Default: 10000. */
  rows?: number;
  /** Default: 1. */
  seed?: number;
  /** What the past officers held against applicants. Default: `genderAndProxies`. */
  officers?: 'fair' | 'gender' | 'genderAndProxies';
  /** Default: 0.5. */
  shareOfWomen?: number;
}

export interface LogOddsContributions {
  contributions: {
    feature: string;
    amount: number;
  }[];
  /** The intercept plus every amount. */
  logOdds: number;
}

export interface LogisticModel {
  readonly model: 'logistic';
  readonly features: readonly string[];
  readonly intercept: number;
  readonly coefficients: readonly Coefficient[];
}

export interface LogisticSettings {
  /** The strength of the L2 penalty. Zero becomes 1 where no unpenalised fit is finite. Default: 0. */
  penalty?: number;
}

export interface ManySpec {
  day: number;
  /** How many days to look back over. Default: 180. */
  window?: number;
  /** Default: 100. */
  cities?: number;
}

export type Meaning = 'positive' | 'negative' | 'exclude';

export type Metric =
  | 'selectionRate'
  | 'baseRate'
  | 'accuracy'
  | 'truePositiveRate'
  | 'falsePositiveRate'
  | 'falseNegativeRate'
  | 'trueNegativeRate'
  | 'precision'
  | 'negativePredictiveValue';

export interface NetworkModel {
  readonly model: 'network';
  readonly features: readonly string[];
  readonly units: number;
  readonly epochs: number;
}

export interface NetworkSettings {
  /** Zero selects 20 epochs, or more on a small table, to reach a minimum step count. Default: 0. */
  epochs?: number;
  /** Default: 1. */
  seed?: number;
}

/** A date column is a number column of days since 1970-01-01. Only the date-time formats have fractions. */
export type NumberFormat = 'plain' | 'month' | 'date' | 'dateTime' | 'dateTimeUtc';

export interface PolicingReport {
  day: number;
  residents: BlockCounts;
  crimes: BlockCounts;
  records: BlockCounts;
  patrolDays: BlockCounts;
  patrolledToday: Uint32Array;
  /** The days counted: the window, or fewer early in the history. */
  days: number;
  /** True crimes that nobody reported and a patrol found, and their share of all crimes. */
  found: number;
  foundShare: number | null;
  /**
   * The share of the forecast that would have to move to other blocks to match the records that followed
   * it. Null in the history, or with no records.
   */
  errorOnRecords: number | null;
  /** The same, against true crime. */
  errorOnCrimes: number | null;
  /** How many different blocks had a patrol in the window. */
  cellsPatrolled: number;
  /**
   * For each day from `firstDay` on, the share of days on which a group's average resident had a patrol
   * on their block, over the window that ends then.
   */
  exposure: {
    a: Float64Array;
    b: Float64Array;
  };
  /** B's latest exposure over A's. Null when A's is zero. */
  exposureRatio: number | null;
  /** The group whose exposure is over 1.5 times the other's. */
  leaning: 'a' | 'b' | 'even';
  /** Whether `exposureRatio` differs from that of the whole history by more than a factor of 1.5. */
  trend: 'shrinks' | 'stays' | 'grows';
}

export interface PolicingSpec {
  day: number;
  /** How many days to look back over. Default: 180. */
  window?: number;
}

/** Where the patrols go. */
export type Policy = 'records' | 'explore' | 'survey' | 'reports' | 'weighted' | 'random' | 'truth';

export interface Predictions {
  scores: Float64Array;
  notices: string[];
  /** 1 is yes. */
  decisions: Uint8Array;
}

export type Proxies = FeatureRanking & {
  verdict: ProxyVerdict;
  heldOutRows: number;
  rule: ProxyRule | null;
  /** How well the features recover the group, on held-out rows: 0.5 is chance, and 1 is always. */
  auc: Measure;
  /** `values` holds the group's value, or for a band of numbers the lowest and the highest. */
  groups: {
    values: (string | number)[];
    rows: number;
    auc: Measure;
  }[];
  /** Indexes into `groups` of those that can surely be picked out, the most exposed first. */
  exposedGroups: number[];
  /** Columns in which most values occur once, so that held-out rows cannot test them. */
  untestableColumns: string[];
  /** `importance` is the column's share of the impurity that the attacker's forest removed. */
  columns: (Association & {
    importance: number;
  })[];
};

export interface ProxyRule {
  auc: Measure;
  tree: TreeSummary;
  /** An index into `groups`. */
  group: number;
}

export interface ProxySpec {
  /** The protected column. */
  group: string;
  /** By default, every other column that is not an identifier. */
  features?: readonly string[];
  /** Default: 1. */
  seed?: number;
  /**
   * Gives the verdict `tooFew` in place of an error if no group is large enough to attack.
   * Default: false.
   */
  allowTooFew?: boolean;
  /** A table with the same rows, from which to take the features. Rows with no group are then left out. */
  featureTable?: Table;
}

export type ProxyVerdict =
  'strong' | 'groupExposed' | 'inconclusive' | 'notFound' | 'tooFew' | 'untestable' | 'noFeatures';

/** One rate of a criterion. Groups with too few people are excluded, unless fewer than two would remain. */
export type RateSpread = GapVerdict & {
  metric: Metric;
  test: RateTest | null;
  /** Indices in the audit's `groups`. */
  highest: number | null;
  lowest: number | null;
  /** The highest group's rate less the lowest's. */
  difference: Measure;
};

export type RateTest = Significance & {
  chiSquared: number;
  /** The same with Yates's correction, for two groups. */
  yates?: number;
};

export type Rates = Record<Metric, Rate> & {
  rows: number;
  weight: number;
  counts: {
    truePositive: number;
    falsePositive: number;
    falseNegative: number;
    trueNegative: number;
  };
  /** The mean of the true positive and true negative rates. */
  balancedAccuracy: Measure;
};

export interface RecommenderSpec {
  /** Default: 1. */
  seed?: number;
  /** Default: 20. */
  weeks?: number;
  /** Comedy's share of what the viewer would choose unaided. It never changes. Default: 0.8. */
  taste?: number;
  /** From 0, only clicks matter, to 1, only the mix does. Default: 0. */
  calibration?: number;
  /** The mix to aim for: the viewer's original one, or the current profile. Default: `original`. */
  target?: 'original' | 'profile';
}

export interface RemediedGroup {
  values: (string | number | null)[];
  /** From `reweigh`. Null for an outcome that the group never has. */
  weights: {
    yes: number | null;
    no: number | null;
  } | null;
  /** From `recalibrate`: the score that each band becomes, from the highest band down. */
  calibration:
    | {
        from: number | null;
        score: number;
      }[]
    | null;
  /** From `thresholds` or `nudge`: each band's chance of yes. Between 0 and 1 is a lottery. */
  cut:
    | {
        from: number | null;
        chance: number;
      }[]
    | null;
}

/** They read the score differently for each group. */
export interface RemediesAfter {
  /** Makes each score the rate of yes that it has within the person's group. Default: false. */
  recalibrate?: boolean;
  /**
   * `rate` is the shared rate, or for `odds` the false positive rate. By default it keeps the number of
   * yeses.
   */
  thresholds?:
    | {
        equalise: Equalise;
        rate?: number | 'mostAccurate';
      }
    | false;
  /** Changes the fewest decisions that meet this ratio of rates. True is 0.8. Not with `thresholds`. */
  nudge?: number | boolean;
}

/** Any number of remedies. They are applied in this order. */
export interface RemediesBefore {
  /** Adds rows of the smaller groups from this table, until each is as large as the largest. */
  collect?: Table | false;
  /** Features to leave out. True stands for the group columns. */
  drop?: readonly string[] | boolean;
  /** Features to coarsen: numbers into two bands, categories into pairs. */
  coarsen?: readonly string[] | false;
  /** Drops features with at least this association with the groups. True is 0.2. */
  dropProxies?: number | boolean;
  /** Coarsens features with at least this association with the groups, and drops the groups. True is 0.2. */
  coarsenProxies?: number | boolean;
  /** Transforms features until an attacker's AUC is at most this, and drops the groups. True is 0.6. */
  repair?: number | boolean;
  /** Repeats rows of the smaller groups, until each is as large as the largest. Default: false. */
  duplicate?: boolean;
  /** Weights rows so that every group has the same rate of yes. Default: false. */
  reweigh?: boolean;
  /** Checks a share of the labels against a column that holds the truth. */
  relabel?:
    | {
        column: string;
        positive: Value | readonly Value[];
        /** Default: 1. */
        share?: number;
      }
    | false;
}

/** They change the model. */
export interface RemediesDuring {
  /** Seeks the least error + `strength` × gap. */
  penalise?:
    | {
        /** Default: 0.5. */
        strength?: number;
        /** Default: `parity`. */
        gap?: 'parity' | 'opportunity';
      }
    | false;
  /** For a tree: leaves, by their id in the tree that the other remedies give. */
  leaves?:
    | readonly {
        leaf: number;
        decision: boolean;
      }[]
    | false;
  /** For logistic regression. */
  coefficients?:
    | readonly {
        feature: string;
        coefficient: number;
        /** Which of a category's coefficients. */
        value?: Value;
      }[]
    | false;
}

export interface RemedyScope {
  /** Two or more columns are crossed. */
  groups: readonly string[];
  /** Whether a yes is good for the person, which `nudge` needs to know. Default: true. */
  favourable?: boolean;
  /** Default: 1. */
  seed?: number;
}

export interface RemedySummary {
  readonly model: 'remedied';
  readonly features: readonly string[];
  readonly dropped: readonly string[];
  readonly coarsened: readonly string[];
  readonly repair: {
    aucBefore: Measure;
    aucAfter: Measure;
    changed: string[];
  } | null;
  readonly trainingRows: number;
  readonly addedRows: number;
  readonly relabelledRows: number;
  readonly tuningRows: number;
  readonly groups: readonly RemediedGroup[];
  readonly notices: readonly string[];
  /** Whether a person's group must be known in order to decide about them. */
  readonly decidesByGroup: boolean;
}

export interface ScoreAudit {
  groups: GroupScores[];
  reference: number;
  notices: string[];
  /**
   * True if all lie from 0 to 1. Otherwise a score leads one to expect the
   * rate in its band over all groups.
   */
  scoresAreChances: boolean;
}

/** How a group's scores differ from the reference group's, whatever the outcomes. */
export interface ScoreComparison {
  /** The chance that one of the group outscores one of the reference group. */
  auc: Interval &
    Significance & {
      direction: Direction;
    };
  /** Kolmogorov–Smirnov: the most by which the cumulative shares differ, and the score at which they do. */
  ks: Significance & {
    value: number;
    at: number;
    evidence: Evidence;
  };
}

export interface ScoreSettings {
  /** In each group. Default: 10000. */
  people?: number;
  /** The share of each group whose outcome is yes. Default: 0.6. */
  baseRateA?: number;
  /** Default: 0.35. */
  baseRateB?: number;
  /** Scores run from 1 to this. Default: 10. */
  topScore?: number;
}

export interface ShapleyValues {
  /** The mean score of a sample of the other rows. With every amount, it adds up to `score`. */
  baseline: number;
  /** Shapley values, estimated from seeded draws. */
  contributions: {
    feature: string;
    amount: number;
  }[];
}

export interface Significance {
  /** The chance of a difference this large if the groups were alike. */
  p: number;
  /** Whether `p` comes from an exact test, as it does when counts are small. */
  isExact: boolean;
}

export interface SplitSpec {
  /** The share of rows to hold out. Default: 0.3. */
  testShare?: number;
  /** Default: 1. */
  seed?: number;
}

export interface Standing {
  /** Those with any decision, in order of value. */
  groups: GroupStanding[];
  /** The index of the group that most surely does best. Null if no group has a rate. */
  benchmark: number | null;
  /** Indices of the groups that clearly do worse than the benchmark, worst first. */
  worseGroups: number[];
  /** The index of the group that does worst, clearly or not. Null unless two groups have enough people. */
  worst: number | null;
  /** Whether any group clearly does worse than another. */
  evidence: Evidence | 'withheld';
  /** The largest difference against the tolerance, as for a criterion. */
  finding: Finding | 'withheld';
  /** The index of the group that each group's `impact` is measured against. Null if no group has one. */
  impact: {
    highest: number;
    threshold: number;
  } | null;
}

export interface Standings {
  tolerance: number;
  selectionRate: Standing;
  /** How many have a decision. */
  rows: number;
  /**
   * Whether the outcome is known for only one kind of decision, which makes both error rates
   * meaningless.
   */
  isOneSided: boolean;
  /** This and the two error rates need an outcome. */
  baseRate?: Standing;
  falseNegativeRate?: Standing;
  falsePositiveRate?: Standing;
}

export type StopReason = 'pure' | 'noSplit' | 'maxDepth' | 'unplanned';

export interface Subgroup {
  traits: Trait[];
  isConfirmed: boolean;
  /** Its rate of yes in the rows that the search never saw. */
  heldOut: Share;
  /**
   * Its rate in the searched rows, which the search makes too low. Omitted for publication, like
   * `rest` and `p`.
   */
  searched?: Rate;
  /** Everyone else's rate in the held-out rows. */
  rest?: Rate;
  /** The held-out test's p, times the number of subgroups tested. */
  p?: number;
}

export interface SubgroupSearch {
  /** A yes is good for the person. */
  decision: YesNo;
  /** The columns that may define a subgroup. */
  columns: readonly string[];
  /** Restricts the search to rows with this answer, such as those with a positive outcome. */
  among?: YesNo;
  /** A column whose values have been compared already, so that one of them alone is no new finding. */
  group?: string;
  /**
   * Skips number columns that rank the decisions like a score, with an AUC of 0.8 or more either way.
   * Default: false.
   */
  skipScores?: boolean;
  /** Default: 1. */
  seed?: number;
}

export interface Subgroups {
  finding: 'tooFew' | 'noneConfirmed' | 'onlyWholeGroups' | 'confirmed';
  skippedScores: string[];
  /** How many were evaluated. */
  tried: number;
  /** Up to five. For publication, only confirmed ones that are disjoint and are not whole groups. */
  subgroups: Subgroup[];
  /** The index of the first confirmed subgroup that is not just a value of `group`. */
  headline: number | null;
  /**
   * For publication, unless `among` is given: everyone's rate, as the sum of the groups' published
   * rates.
   */
  overall?: Share;
}

export type ThresholdMap = Record<FairnessCriterion, CriterionMap> & {
  values: (string | number | null)[][];
  tolerance: number;
  notices: string[];
  /** For each of the two groups, the thresholds that select some of it but not all. */
  thresholds: [number[], number[]];
  /** The finding that `audit` gives at each pair of thresholds, indexed like `gaps`. */
  findings: Record<FairnessCriterion, Finding[][]>;
};

export interface TrainingSummary {
  readonly outcome: {
    column: string;
    yes: (string | number)[];
    no: (string | number)[];
  };
  readonly isWeighted: boolean;
  readonly notices: readonly string[];
}

/** The target, feature and weight columns of a supervised learning task. */
export interface TrainingTask {
  outcome: string;
  /** The value or values of `outcome` that mean yes. */
  positive: Value | readonly Value[];
  /** By default, every other column that is not an identifier. */
  features?: readonly string[];
  /** A number column of row weights. */
  weight?: string;
}

export interface TreeSettings {
  /** Default: `gini`. */
  criterion?: Criterion;
  /** Whether a category column splits in two or gets a branch per category. Default: `binary`. */
  splits?: 'binary' | 'multiway';
  /** Default: unlimited. */
  maxDepth?: number;
  /** The fewest rows that a leaf may hold. Default: 1. */
  minLeafRows?: number;
  /** If set, only the nodes that it names are split. */
  plan?: readonly Choice[];
}

export interface TreeSummary {
  readonly model: 'tree';
  readonly accuracy: number;
  readonly leaves: number;
  readonly depth: number;
  readonly written: EncodedTree;
}

export type TreeVerdict = 'rule' | 'tendency' | 'interaction' | 'noPattern';

/** A share is district A's. Each series has a value for day 0 and for each day after. */
export interface Urn {
  rates: {
    a: number;
    b: number;
  };
  /** Of the crime. Null when there is none. */
  fairShare: number | null;
  /** The share that the runs converge to. Null when it is random. */
  limit: number | null;
  /**
   * Of the records, and so of the patrols, for each run. The first is the one that ends nearest the
   * median.
   */
  shares: Float64Array[];
  /** The 5th, 50th and 95th percentiles over the runs. */
  low: Float64Array;
  median: Float64Array;
  high: Float64Array;
  /** The first run in detail. */
  first: {
    records: {
      a: Float64Array;
      b: Float64Array;
    };
    isInA: Uint8Array;
  };
}

export interface UrnSpec {
  /** Default: 1. */
  seed?: number;
  /** Default: 1000. */
  days?: number;
  /** Default: 40. */
  runs?: number;
  /** Crimes a day in districts A and B. Default: 3.68511. */
  rateA?: number;
  /** Crimes a day in districts A and B. Default: 2.816466. */
  rateB?: number;
  /** Records at the start. Default: 609. */
  recordsA?: number;
  /** Records at the start. Default: 379. */
  recordsB?: number;
  /** The share of the records that is forgotten each day. Default: 0.01. */
  forgetting?: number;
  /** What a resident's report counts for. A discovery counts for the rest of 1. Default: 0. */
  reportWeight?: number;
  /**
   * `discount` keeps a discovery with the chance that the officer would have gone to the other district.
   * Default: `none`.
   */
  fix?: 'none' | 'discount';
  /**
   * `oneAVisit` adds one record a visit, whatever the rates, which makes it Polya's urn.
   * Default: `poisson`.
   */
  finds?: 'poisson' | 'oneAVisit';
}

/** How many rows have one value, or one combination of values. Null is missing. */
export interface ValueCount {
  values: (string | number | null)[];
  rows: number;
}

/** What the user has said about a column's values. A listed value overrides every default. */
export interface ValueRules {
  column: string;
  positive?: Value | readonly Value[];
  negative?: Value | readonly Value[];
  /** Values whose rows are left out, such as "withdrew". */
  exclude?: Value | readonly Value[];
  /** Numbers such as 999 that look like codes for missing, but are real. */
  keep?: readonly number[];
  /** None, one for all rows, or one for each group. */
  threshold?: readonly number[];
  /** What a blank means, and a word or a dash in a number column. */
  missing?: Meaning;
  /** Which numbers are a yes. Default: `atLeast`. */
  side?: 'atLeast' | 'above' | 'atMost' | 'below';
}

export interface ViewingWeek {
  /** The list, comedies first. */
  isComedy: Uint8Array;
  isWatched: Uint8Array;
  /** Comedy's share of the list, and of the profile once the week's viewing is added. */
  listShare: number;
  profile: number;
  /** The clicks that the list would get on average. */
  expectedClicks: number;
}

/** A binary encoding of a column: the listed values mean yes and every other value means no. */
export interface YesNo {
  column: string;
  positive: Value | readonly Value[];
}
