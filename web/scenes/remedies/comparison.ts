import type { Audit, Direction } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { beatsMajorityClass } from '../../framework/verdicts.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { isRequestError } from '../../import/error.ts';
import { computeDecisionChanges, type DecisionChanges } from './decision-changes.ts';
import stackMessages from './messages/stack.gen.ts';
import {
  getStackKey,
  listRemedies,
  listUnavailableRemedies,
  type RemedyName,
  type Stack,
  selectRemedies,
} from './stack.ts';
import { formatOmission } from './stack-text.ts';
import { evaluateStack, getGap, type Trial, type TrialSetup } from './trial.ts';

/** The requested stack, compared with a baseline stack (by default empty) and with other stacks. */
export interface StackComparison extends TrialSetup {
  baseline: Trial;
  /** The applicable part of the requested stack. It is the same object as `baseline` if their stacks are equal. */
  current: Trial;
  /** One message for each requested remedy that could not be applied. */
  omissions: string[];
  /** The joined `omissions`, if no requested remedy could be applied. */
  refusal: string | undefined;
  /** An audit of the recorded decisions on the test rows. */
  labelAudit: Audit;
  /** The baseline's gap in selection rate against that of `labelAudit`. */
  amplification: Direction | undefined;
  /** Whether `baseline` is significantly more accurate than the majority class. */
  beatsBaseline: boolean;
  otherTrials: Trial[];
  /** Stacks from earlier steps, which are drawn faintly. */
  earlierTrials: Trial[];
  /** Whether `otherTrials` lacks stacks that a further call will add. */
  isPartial: boolean;
  /** From `baseline` to `current`. */
  decisionChanges: DecisionChanges[];
  /** From `baseline` to `trial`. */
  computeChangesTo: (trial: Trial) => Promise<DecisionChanges[]>;
}

/** Resolves to the engine's message if it refuses `stack`. */
const tryEvaluateStack = (engine: CachedEngine, setup: TrialSetup, stack: Stack): Promise<Trial | string> =>
  evaluateStack(engine, setup, stack).catch((error) => {
    if (isRequestError(error)) return error.message;
    throw error;
  });

/**
 * Evaluates the applicable remedies of `stack`. If the engine refuses the stack, its remedies are added one at a
 * time, so that each message is attributed to the remedy that causes it and the other remedies still apply.
 */
async function evaluateApplicableRemedies(engine: CachedEngine, setup: TrialSetup, stack: Stack) {
  const requestedRemedies = listRemedies(stack);
  const unavailableRemedies = listUnavailableRemedies(setup.case).filter((name) =>
    requestedRemedies.includes(name),
  );
  const availableRemedies = requestedRemedies.filter(
    (name) => !unavailableRemedies.some((unavailableName) => unavailableName === name),
  );
  const omissions = unavailableRemedies.map((name) => formatOmission(name, stackMessages.unavailable[name]));
  const evaluateSubset = (names: RemedyName[]) =>
    tryEvaluateStack(engine, setup, selectRemedies(stack, names));

  const result = await evaluateSubset(availableRemedies);
  if (typeof result !== 'string') return { trial: result, omissions };

  const appliedRemedies: RemedyName[] = [];
  for (const name of availableRemedies) {
    const combinedResult = await evaluateSubset([...appliedRemedies, name]);
    if (typeof combinedResult !== 'string') appliedRemedies.push(name);
    else {
      const resultAlone = await evaluateSubset([name]);
      omissions.push(
        typeof resultAlone === 'string'
          ? formatOmission(name, resultAlone)
          : formatOmission(name, combinedResult, appliedRemedies),
      );
    }
  }
  return { trial: await evaluateStack(engine, setup, selectRemedies(stack, appliedRemedies)), omissions };
}

export async function compareStacks(
  engine: CachedEngine,
  setup: TrialSetup,
  requestedStack: Stack,
  {
    baselineStack = {},
    otherStacks = [],
    earlierStacks = [],
    timeoutMs = Number.POSITIVE_INFINITY,
  }: {
    baselineStack?: Stack;
    otherStacks?: readonly Stack[];
    earlierStacks?: readonly Stack[];
    /** No further stack of `otherStacks` is started after this long. Cached ones take no time on the next call. */
    timeoutMs?: number;
  } = {},
): Promise<StackComparison> {
  const deadline = performance.now() + timeoutMs;
  let isPartial = false;
  const baseline = await evaluateStack(engine, setup, baselineStack);
  const { trial, omissions } = await evaluateApplicableRemedies(engine, setup, requestedStack);
  const current = getStackKey(trial.stack) === getStackKey(baselineStack) ? baseline : trial;

  const seenKeys = new Set([baseline, current].map(({ stack }) => getStackKey(stack)));
  const evaluateDistinctStacks = async (stacks: readonly Stack[]) => {
    const trials: Trial[] = [];
    for (const stack of stacks) {
      isPartial ||= performance.now() > deadline;
      if (isPartial) break;
      const { trial: otherTrial } = await evaluateApplicableRemedies(engine, setup, stack);
      const key = getStackKey(otherTrial.stack);
      if (!seenKeys.has(key)) trials.push(otherTrial);
      seenKeys.add(key);
    }
    return trials;
  };
  const computeChangesTo = (otherTrial: Trial) =>
    computeDecisionChanges(engine, setup.case, baseline, otherTrial);
  const { test, groups, label } = setup.case;
  const labelAudit = await engine.engine.audit(test, { groups, decision: label });
  const amplification = await engine.engine.compareIntervals(
    getGap(baseline.recorded, 'selectionRate'),
    getGap(labelAudit, 'selectionRate'),
  );

  return {
    ...setup,
    baseline,
    current,
    omissions,
    refusal: current === baseline && omissions.length > 0 ? joinSentences(...omissions) : undefined,
    labelAudit,
    amplification: amplification?.direction,
    beatsBaseline: await beatsMajorityClass(engine.engine, baseline.recorded),
    otherTrials: await evaluateDistinctStacks(otherStacks),
    earlierTrials: await evaluateDistinctStacks(earlierStacks),
    isPartial,
    decisionChanges: await computeChangesTo(current),
    computeChangesTo,
  };
}
