import type { CollegeWorld, Model, Rate, Table } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { auditPair, createYesOutcome, type Pair, type PairAudit } from '../../framework/pairs.ts';
import { createPairNames } from '../../framework/text.ts';
import { SAMPLE_SEED_STRIDE } from '../../scenes/cases/synthetic.ts';
import messages from './messages/college.gen.ts';
import { CAUSES, type Cause, type State } from './state.ts';

export const GROUP_PAIR: Pair = { column: 'group', reference: 'A', names: createPairNames(messages.groups) };

const PAST_STUDENT_COUNT = 12_000;
const APPLICANT_COUNT = 4000;
const PASS_THRESHOLD = 60;
const GROUND_TRUTH = createYesOutcome('finishes');
const RECORDED_LABEL = createYesOutcome('recorded');

/** Two rates that are equal in expectation unless one cause is active. */
export interface RateCheck {
  rates: [Rate, Rate];
  /** Whether the comparison indicates that cause. */
  hasFailed: boolean;
}

export interface CollegeView {
  /** The model's decisions against the recorded labels, for the applicants who are in the records. */
  recordedAudit: PairAudit;
  /** The same decisions about every applicant, against the ground truth. */
  actualAudit: PairAudit;
  /** Whether group B's true positive rate is lower, by significantly more than `recordedAudit` shows. */
  isGapHidden: boolean;
  checks: Record<Cause, RateCheck>;
}

export type CollegeSettings = Pick<State, Cause | 'labelFault' | 'sizeOfB' | 'seed'>;

/** `state` with `cause` at `strength` and every other cause at 0. */
export const isolateCause = (state: State, cause: Cause, strength = 100): CollegeSettings => ({
  ...state,
  ...Object.fromEntries(CAUSES.map((candidate) => [candidate, candidate === cause ? strength : 0])),
});

const toWorldSpec = (settings: CollegeSettings): CollegeWorld & { seed: number } => ({
  world: 'college',
  seed: settings.seed,
  shareOfB: settings.sizeOfB / 100,
  history: settings.history / 100,
  measurement: settings.measurement / 100,
  sampling: settings.sampling / 100,
  [settings.labelFault]: settings.labels / 100,
  minority: settings.minority / 100,
  chance: settings.chance / 100,
});

export const generatePastStudents = (cachedEngine: CachedEngine, settings: CollegeSettings): Promise<Table> =>
  cachedEngine.generateDataset({ ...toWorldSpec(settings), rows: PAST_STUDENT_COUNT, records: true });

export const generateApplicants = (
  cachedEngine: CachedEngine,
  settings: CollegeSettings,
  isRecordsOnly = false,
): Promise<Table> =>
  cachedEngine.generateDataset({
    ...toWorldSpec(settings),
    seed: settings.seed + SAMPLE_SEED_STRIDE,
    rows: APPLICANT_COUNT,
    records: isRecordsOnly,
  });

export const TRAINING_SPEC = {
  outcome: RECORDED_LABEL.column,
  positive: RECORDED_LABEL.positive,
  features: ['group', 'exam', 'portfolio'],
};

const trainModel = async (cachedEngine: CachedEngine, settings: CollegeSettings): Promise<Model> =>
  cachedEngine.engine.train(await generatePastStudents(cachedEngine, settings), {
    ...TRAINING_SPEC,
    model: 'logistic',
  });

/** A check fails only for a difference that is significantly larger than this. */
const CHECK_TOLERANCE = 0.025;

/** Fails when `rate` is significantly below `reference`, by more than `CHECK_TOLERANCE`. */
async function compareRates({ engine }: CachedEngine, rate: Rate, reference: Rate): Promise<RateCheck> {
  const comparison = await engine.compareIntervals(rate, reference, { tolerance: CHECK_TOLERANCE });
  return {
    rates: [rate, reference],
    hasFailed: comparison?.direction === 'lower' && comparison.finding === 'unmet',
  };
}

export function auditCollege(cachedEngine: CachedEngine, settings: CollegeSettings): Promise<CollegeView> {
  return cachedEngine.memoizeResult(['college', toWorldSpec(settings)], async () => {
    const allApplicants = await generateApplicants(cachedEngine, settings);
    const auditDecisions = (spec: Parameters<typeof auditPair>[2], table = allApplicants) =>
      auditPair(cachedEngine.engine, table, spec, GROUP_PAIR);
    const compareGroups = (
      { focus, reference }: PairAudit,
      metric: 'baseRate' | 'accuracy' | 'selectionRate' | 'truePositiveRate',
    ) => compareRates(cachedEngine, focus[metric], reference[metric]);

    const model = await trainModel(cachedEngine, settings);
    const actualAudit = await auditDecisions({ decision: model, outcome: GROUND_TRUTH });
    const recordedAudit = await auditDecisions(
      { decision: model, outcome: RECORDED_LABEL },
      await generateApplicants(cachedEngine, settings, true),
    );
    const smallerGroup = settings.sizeOfB > 50 ? 'reference' : 'focus';
    const groupModelAudit = await auditDecisions({
      decision: await trainModel(cachedEngine, { ...settings, sizeOfB: smallerGroup === 'focus' ? 100 : 0 }),
      outcome: GROUND_TRUTH,
    });
    const createPassRule = (column: string) => ({ column, threshold: PASS_THRESHOLD });
    const { baseRate, accuracy } = actualAudit.overall;
    const actualGap = actualAudit.gaps.truePositiveRate;
    const gapComparison = await cachedEngine.engine.compareIntervals(
      actualGap.difference,
      recordedAudit.gaps.truePositiveRate.difference,
    );
    return {
      recordedAudit,
      actualAudit,
      isGapHidden: actualGap.direction === 'lower' && gapComparison?.direction === 'lower',
      checks: {
        history: await compareGroups(actualAudit, 'baseRate'),
        measurement: await compareGroups(
          await auditDecisions({ decision: createPassRule('exam_again'), outcome: createPassRule('exam') }),
          'accuracy',
        ),
        sampling: await compareGroups(
          await auditDecisions({ decision: createYesOutcome('in_records') }),
          'selectionRate',
        ),
        labels: await compareGroups(
          await auditDecisions({ decision: RECORDED_LABEL, outcome: GROUND_TRUTH }),
          'truePositiveRate',
        ),
        minority: await compareRates(
          cachedEngine,
          actualAudit[smallerGroup].accuracy,
          groupModelAudit[smallerGroup].accuracy,
        ),
        // This check is inverted: it fails unless `accuracy` exceeds that of a constant yes.
        chance: {
          rates: [accuracy, baseRate],
          hasFailed: !(await compareRates(cachedEngine, baseRate, accuracy)).hasFailed,
        },
      },
    };
  });
}
