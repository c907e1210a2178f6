// Selects each step's messages, and computes their arguments.
import { formatPrecisePoints } from '../../figures/rate-format.ts';
import type { StepContext, StepText } from '../../framework/lab.ts';
import { commonMessages } from '../../framework/text.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import type { StackComparison } from '../../scenes/remedies/comparison.ts';
import { sumChanges } from '../../scenes/remedies/decision-changes.ts';
import { describeComparison, renderRemedyMaths } from '../../scenes/remedies/explanation.ts';
import explanation from '../../scenes/remedies/messages/explanation.gen.ts';
import remedies from '../../scenes/remedies/messages/remedies.gen.ts';
import {
  formatChange,
  GAP_METRICS,
  getAccuracyChange,
  getGapChange,
} from '../../scenes/remedies/metric-text.ts';
import { type GapMetric, getAudit, getGap, type Trial } from '../../scenes/remedies/trial.ts';
import type { DecisionView } from './decision-explanation.ts';
import census from './messages/census.gen.ts';
import corrections from './messages/corrections.gen.ts';
import story from './messages/story.gen.ts';
import type { State } from './state.ts';

type ComparisonContext = StepContext<State, StackComparison>;
type ComparisonText = StepText<State, StackComparison>;

const renderMaths = ({ state, view }: ComparisonContext) => renderRemedyMaths(view, state.remedyYardstick);
const describeResult = ({ state, view }: ComparisonContext) =>
  describeComparison(view, state.remedyYardstick);

export const columnsText: ComparisonText = {
  ...story.columns,
  explainView: (context) =>
    joinSentences(
      remedies[context.state.columnRemedy].description,
      describeResult(context),
      story.columns.explanation,
    ),
  explainMaths: renderMaths,
};

export const truthText: ComparisonText = {
  ...story.truth,
  explainView: ({ view }) =>
    joinSentences(
      formatChange(explanation.accuracyChange.officers, getAccuracyChange(view)),
      formatChange(story.truth.explanation.accuracyChange, getAccuracyChange(view, 'truth')),
      story.truth.explanation.conclusion,
    ),
  explainMaths: renderMaths,
};

export const rowsText: ComparisonText = {
  ...story.rows,
  explainView: (context) =>
    joinSentences(describeResult(context), story.rows.explanation[context.state.rowRemedy]),
  explainMaths: renderMaths,
};

export const penaltyText: ComparisonText = {
  ...story.penalty,
  explainView: (context) =>
    joinSentences(
      describeResult(context),
      context.state.remedyLearner === 'tree' && story.penalty.explanation.tree,
      story.penalty.explanation.conclusion,
    ),
  explainMaths: renderMaths,
};

export const thresholdsText: ComparisonText = {
  ...story.thresholds,
  explainView({ state: { cut }, view }) {
    const { gained, lost } = sumChanges(view.decisionChanges);
    return joinSentences(
      remedies[cut].description,
      formatChange(explanation.gapChange, getGapChange(view)),
      story.thresholds.explanation[cut === 'nudge' && gained + lost === 0 ? 'unchanged' : cut],
    );
  },
  explainMaths: renderMaths,
};

export const decisionChangesText: ComparisonText = {
  ...story.people,
  explainView({ state: { remedyYardstick: groundTruth }, view: { decisionChanges, baseline, current } }) {
    const { explanation } = story.people;
    const getGapValue = (trial: Trial, metric: GapMetric) =>
      getGap(getAudit(trial, groundTruth), metric).value ?? 0;
    const widerGaps = GAP_METRICS.filter(
      (metric) =>
        metric !== 'selectionRate' && getGapValue(current, metric) > getGapValue(baseline, metric) + 0.01,
    );
    return joinSentences(
      explanation.totals(sumChanges(decisionChanges)),
      explanation.widerGaps({ gapCount: widerGaps.length }),
      explanation[groundTruth],
    );
  },
  explainMaths: renderMaths,
};

export const recalibrationText: ComparisonText = {
  ...story.backfire,
  explainView: ({ state, view }) =>
    story.backfire.explanation[state.isRecalibrated ? 'recalibrated' : 'baseline']({
      gap: formatPrecisePoints(getGap(view.current.recorded, view.gap).value),
    }),
  explainMaths: renderMaths,
};

export const limitsText: ComparisonText = { ...story.limits, explainView: () => story.limits.explanation };

export const leafCorrectionText: ComparisonText = {
  ...corrections.leaf,
  explainView: (context) =>
    context.view.current === context.view.baseline
      ? corrections.leaf.explanation.unchanged
      : joinSentences(
          describeResult(context),
          formatChange(explanation.accuracyChange.truth, getAccuracyChange(context.view, 'truth')),
          corrections.leaf.explanation.changed,
        ),
  explainMaths: renderMaths,
};

export const coefficientCorrectionText: ComparisonText = {
  ...corrections.coefficient,
  explainView(context) {
    const { explanation } = corrections.coefficient;
    const { genderKept, gapKept } = context.state;
    return joinSentences(
      describeResult(context),
      genderKept === 0 && explanation.removed({ penalisesCareerGap: gapKept > 0 }),
      genderKept < 0 && explanation.reversed,
    );
  },
  explainMaths: renderMaths,
};

export const decisionText: StepText<State, DecisionView> = {
  ...corrections.why,
  explainView({ state, view: { wasApproved, isApproved, current } }) {
    const { explanation } = corrections.why;
    return joinSentences(
      explanation.decisions({ wasApproved, isApproved }),
      current.model.groups.some(({ cut }) => cut)
        ? explanation.thresholdChanged
        : explanation.modelChanged[state.remedyLearner],
      explanation.conclusion,
    );
  },
};

export const censusText: ComparisonText = {
  ...census.twoGroups,
  explainView: (context) => joinSentences(describeResult(context), census.twoGroups.explanation),
  explainMaths: renderMaths,
};

export const manyGroupsText: ComparisonText = {
  ...census.manyGroups,
  explainView: (context) =>
    joinSentences(
      describeResult(context),
      census.manyGroups.explanation({
        rowCount: Math.min(...context.view.decisionChanges.map((group) => group.rowCount)),
      }),
    ),
  explainMaths: renderMaths,
};

export const playText: ComparisonText = {
  title: commonMessages.freePlay,
  intro: story.play.intro,
  explainView: describeResult,
  explainMaths: renderMaths,
};
