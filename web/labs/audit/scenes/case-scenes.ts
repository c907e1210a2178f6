import { html } from 'lit';
import { BiasLabError, type Engine } from '../../../engine/api.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene, StepContext } from '../../../framework/lab.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import { MIN_GROUP_SIZE, MIN_MODEL_ROW_COUNT } from '../../../report/findings/common.ts';
import { compareGroups, getWorstGroup } from '../../../report/findings/groups.ts';
import { findProxies, listNonGroupFeatures } from '../../../report/findings/proxies.ts';
import { memoizeByOwner } from '../../../report/memoize.ts';
import { getColumnRule } from '../../../report/study/binary-column.ts';
import type { Study } from '../../../report/study/types.ts';
import { type Case, splitDataset } from '../../../scenes/cases/case.ts';
import { describePenTest } from '../../../scenes/pentest/explanation.ts';
import { createPenTestScene } from '../../../scenes/pentest/scene.ts';
import { describeComparison } from '../../../scenes/remedies/explanation.ts';
import { createRemedyScene } from '../../../scenes/remedies/scene.ts';
import messages from '../messages/further.gen.ts';
import { renderMainQuestions } from '../questions/columns.ts';
import type { State } from '../state.ts';
import {
  computeStudyView,
  createQuestionContext,
  describeTableSource,
  drawPendingFigure,
  type ExplainedScene,
  type StudyView,
} from './study-scene.ts';

// Adapts the shared pen-test and remedies scenes to the open table.

const MAX_PEN_TEST_FEATURE_COUNT = 12;
/** A fifth of each group is held out, so a smaller group would have under `MIN_GROUP_SIZE` test rows. */
const MIN_SCORED_GROUP_SIZE = 5 * MIN_GROUP_SIZE;
/** With fewer test rows, the 95% interval of one group's rate is wider than about ±10 points. */
const MIN_STABLE_TEST_GROUP_SIZE = 100;

/** The rows of the groups of at least `minGroupSize`. Undefined if they are too few to train and compare on. */
const selectLargeGroups = (engine: Engine, { table, group }: Study, minGroupSize: number) =>
  memoizeByOwner(table, ['large groups', group, minGroupSize], async () => {
    const largeGroups = (await engine.countValues(table, [group])).filter(
      ({ values: [value], rows }) => value !== null && rows >= minGroupSize,
    );
    const rowCount = largeGroups.reduce((sum, { rows }) => sum + rows, 0);
    if (largeGroups.length < 2 || rowCount < MIN_MODEL_ROW_COUNT) return undefined;
    const groupValues = largeGroups.map(({ values }) => String(values[0]));
    return rowCount === table.rows ? table : engine.where(table, { column: group, positive: groupValues });
  });

async function createCase(
  cachedEngine: CachedEngine,
  study: Study,
  source: string,
  maxFeatureCount: number,
): Promise<Case> {
  const { engine } = cachedEngine;
  const { decision, groundTruth, group } = study;
  const table =
    (await selectLargeGroups(engine, study, MIN_SCORED_GROUP_SIZE)) ??
    (await selectLargeGroups(engine, study, MIN_GROUP_SIZE));
  const { selectionRate, isOneSided } = await compareGroups(engine, study);
  const worstGroup = getWorstGroup(selectionRate);
  let features = listNonGroupFeatures(study);
  if (!table || !worstGroup || features.length === 0)
    throw new BiasLabError('limit', messages.case.tooSmall({ minRowCount: MIN_MODEL_ROW_COUNT }));
  if (features.length > maxFeatureCount)
    features = (await findProxies(engine, study)).ranking.slice(0, maxFeatureCount);
  const excludedCount = study.table.rows - table.rows;
  return {
    ...(await splitDataset(cachedEngine, table, 1)),
    label: getColumnRule(decision),
    labelSource: 'decisions',
    truth: groundTruth && !study.isScore && !isOneSided ? getColumnRule(groundTruth) : undefined,
    groups: [group],
    focus: String(worstGroup.value),
    features,
    messages: {
      formatColumnName: (column) => column,
      formatGroupName: (values) => values.join(),
      yes: decision.positiveLabel,
      no: decision.negativeLabel,
      source: joinSentences(
        source,
        excludedCount > 0 && messages.case.excluded({ personCount: excludedCount }),
      ),
    },
  };
}

const adaptCaseScene = <View>(
  createScene: (getCase: () => Promise<Case>) => Scene<State, View>,
  explainView: (context: StepContext<State, View>) => Text,
  maxFeatureCount = Number.POSITIVE_INFINITY,
): ExplainedScene<StudyView<{ scene: Scene<State, View>; view: View }>> => ({
  computeView: (cachedEngine, state) =>
    computeStudyView(cachedEngine, state, async (_, { study, session }) => {
      const scene = createScene(() =>
        createCase(cachedEngine, study, describeTableSource(session), maxFeatureCount),
      );
      return { scene, view: await scene.computeView(cachedEngine, state) };
    }),
  hasMore({ state, view }) {
    const result = view.analysis?.result;
    return !!result?.scene.hasMore?.({ state, view: result.view });
  },
  renderPanel(context) {
    const result = context.view.analysis?.result;
    if (!result) return renderMainQuestions(createQuestionContext(context, context.setState));
    return result.scene.renderPanel?.({ ...context, view: result.view }) ?? html``;
  },
  drawFigure(context) {
    const result = context.view.analysis?.result;
    return result
      ? result.scene.drawFigure({ ...context, view: result.view })
      : drawPendingFigure(context.view);
  },
  explainView: ({ state, view }) =>
    view.analysis ? explainView({ state, view: view.analysis.result.view }) : '',
});

export const auditPenTestScene = adaptCaseScene(
  createPenTestScene<State>,
  ({ view }) => describePenTest(view),
  MAX_PEN_TEST_FEATURE_COUNT,
);

export const auditRemedyScene = adaptCaseScene(createRemedyScene<State>, ({ state, view }) => {
  const personCount = Math.min(...view.decisionChanges.map(({ rowCount }) => rowCount));
  return joinSentences(
    describeComparison(view, state.remedyYardstick),
    personCount < MIN_STABLE_TEST_GROUP_SIZE &&
      !view.refusal &&
      messages.remedies.smallTestGroup({ personCount }),
  );
});
