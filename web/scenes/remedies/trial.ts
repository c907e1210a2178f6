import type { Audit, Measure, RateSpread, RemediedModel, RemedySpec } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { type Case, getSmallTreeSpec, getTrainingTask } from '../cases/case.ts';
import { buildRemedySpec, type Stack } from './stack.ts';
import type { RemedyState } from './state.ts';

export type GapMetric = RemedyState['remedyGap'];

export interface TrialSetup {
  case: Case;
  learner: RemedyState['remedyLearner'];
  gap: GapMetric;
  /** Applies only to a tree. */
  maxDepth?: number;
}

/** The model that `stack` gives, with audits of its test decisions against the labels and the ground truth. */
export interface Trial {
  stack: Stack;
  spec: RemedySpec;
  model: RemediedModel;
  recorded: Audit;
  truth: Audit | undefined;
}

export function evaluateStack(
  engine: CachedEngine,
  { case: dataset, learner, gap, maxDepth }: TrialSetup,
  stack: Stack,
): Promise<Trial> {
  const { groups, label, truth } = dataset;
  const penalisedGap = stack.strength && gap === 'truePositiveRate' ? 'opportunity' : 'parity';
  return engine.memoizeForTable(
    dataset.train,
    ['remedies', groups, dataset.features, label, truth, learner, maxDepth, penalisedGap, stack],
    async () => {
      const spec: RemedySpec = {
        ...getTrainingTask(dataset),
        ...(learner === 'tree' ? getSmallTreeSpec(dataset, maxDepth) : { model: learner }),
        features: [...groups, ...dataset.features],
        groups,
        remedies: await buildRemedySpec(dataset, stack, penalisedGap),
      };
      const model = await engine.engine.remedy(dataset.train, { ...spec, tuning: dataset.tuning });
      return {
        stack,
        spec,
        model,
        recorded: await engine.engine.audit(dataset.test, { groups, decision: model, outcome: label }),
        truth:
          truth && (await engine.engine.audit(dataset.test, { groups, decision: model, outcome: truth })),
      };
    },
  );
}

export type GroundTruth = RemedyState['remedyYardstick'];

export const getAudit = (trial: Trial, groundTruth: GroundTruth): Audit =>
  trial[groundTruth] ?? trial.recorded;

/** The core's comparison of all groups on `metric`. */
export function getRateSpread({ criteria }: Audit, metric: GapMetric): RateSpread {
  const rateRange = Object.values(criteria)
    .flatMap((criterion) => criterion.rates)
    .find((rate) => rate.metric === metric);
  if (!rateRange) throw new RangeError(`No criterion compares ${metric}`);
  return rateRange;
}

/** The highest rate of any group minus the lowest. */
export const getGap = (audit: Audit, metric: GapMetric): Measure => getRateSpread(audit, metric).difference;

/** The name of the group at one `extremum` of `metric`, or undefined unless the core finds the gap significant. */
export function getExtremeGroupName(
  dataset: Case,
  audit: Audit,
  metric: GapMetric,
  extremum: 'highest' | 'lowest',
): string | undefined {
  const rateRange = getRateSpread(audit, metric);
  const group = audit.groups[rateRange[extremum] ?? -1];
  return group && rateRange.evidence === 'clear' ? dataset.messages.formatGroupName(group.values) : undefined;
}
