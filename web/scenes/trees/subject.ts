import type { Question, Row, WorldSpec } from '../../engine/api.ts';
import { formatThreshold } from '../../engine/tree-text.ts';
import type { TreeLabels } from '../../figures/tree/options.ts';
import type { Guess } from '../../framework/lab.ts';
import type { Pair } from '../../framework/pairs.ts';
import { commonMessages } from '../../framework/text.ts';
import { formatExactNumber } from '../../i18n/number-format.ts';
import messages from './messages/figures.gen.ts';

/** A small dataset with its labels, which parameterises the scenes that the golf and hiring labs share. */
export interface Subject {
  id: string;
  rows: Row[];
  features: readonly string[];
  /** The valid `[min, max]` of each numeric column. All other columns are categorical. */
  ranges: Record<string, [number, number]>;
  /** The features that an actionable counterfactual must not change. */
  immutableFeatures: readonly string[];
  /** The outcome column and its two values. */
  outcome: { column: string; yes: string; no: string };
  /** The generator of the test set. */
  heldOut: WorldSpec;
  /** The two groups to compare in the test set. */
  pair: Pair;
  messages: TreeLabels & {
    /** The outcome column's heading, and the legend labels of its two values. */
    outcome: string;
    outcomeYes: string;
    outcomeNo: string;
    /** The provenance of `rows`, and of the test set. */
    source: string;
    heldOutSource: string;
    /** The label of the accuracy on the test set. */
    heldOutScore: string;
    /** A sentence about a counterfactual that changes the immutable `features`. */
    describeImmutable: (features: string[]) => string;
  };
}

export const formatDecision = (subject: Subject, isYes: boolean | undefined): string =>
  subject.messages[isYes ? 'yes' : 'no'];

export const createYesNoGuess = (
  question: string,
  { yes, no }: { yes: string; no: string } = commonMessages,
): Guess => ({
  question,
  options: { yes, no },
});

export const formatCell = (value: Row[string] | undefined): string =>
  typeof value === 'number' ? formatExactNumber(value) : String(value ?? '');

export function formatQuestion(subject: Subject, question: Question): string {
  const feature = subject.messages.getFeatureName(question.feature);
  return question.threshold === undefined
    ? feature
    : messages.thresholdQuestion({ feature, threshold: formatThreshold(question) });
}
