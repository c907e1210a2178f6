import { html, type TemplateResult } from 'lit';
import { createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { toCsv } from '../../../figures/csv-button.ts';
import type { Drawing } from '../../../figures/figure.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { DrawContext, Figure, Scene, SetState, StepContext } from '../../../framework/lab.ts';
import { formatMessage } from '../../../i18n/message.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import { isRequestError } from '../../../import/error.ts';
import { quoteValue } from '../../../report/format/values.ts';
import { memoizeByOwner } from '../../../report/memoize.ts';
import { createEmptySetup, getSetup } from '../../../report/study/setup.ts';
import type { Setup, Study } from '../../../report/study/types.ts';
import type { Verdict } from '../../../report/verdicts/verdict.ts';
import { drawPreview } from '../../../scenes/reading/preview.ts';
import messages from '../messages/figure.gen.ts';
import { correctAudit } from '../open-audits.ts';
import { renderMainQuestions } from '../questions/columns.ts';
import type { QuestionContext } from '../questions/context.ts';
import {
  type AuditSession,
  createAnswerUpdater,
  fetchSampleFile,
  getPendingRead,
  openSession,
} from '../session.ts';
import type { State } from '../state.ts';

/** A scene, with the explanation of its view. */
export interface ExplainedScene<View> extends Scene<State, View> {
  explainView: (context: StepContext<State, View>) => Text;
}

export interface StudyView<Result> extends Setup {
  session: AuditSession;
  /** Set once the answers are complete, unless the engine refuses the analysis. */
  analysis?: { study: Study; result: Result };
}

interface StudyContext {
  study: Study;
  session: AuditSession;
  state: State;
}

interface AnalysisContext<Result> extends StudyContext {
  result: Result;
}

interface StudySceneSpec<Result> {
  analyzeStudy: (cachedEngine: CachedEngine, context: StudyContext) => Promise<Result>;
  /** A function receives the quoted name of the group column. */
  title: string | ((values: { group: string }) => string);
  getVerdict?: (context: AnalysisContext<Result>) => Verdict;
  drawResult: (context: AnalysisContext<Result> & DrawContext<State>) => Drawing | undefined;
  /** The step's own controls. The main questions replace them until the answers are complete. */
  renderControls: (
    context: AnalysisContext<Result> & { questionContext: QuestionContext; setState: SetState<State> },
  ) => TemplateResult;
}

/** Fetches every lazy resource before the first figure, so that no request follows the drop of a file. */
const preloadResources = (cachedEngine: CachedEngine) =>
  memoizeByOwner(cachedEngine, 'preloaded', () =>
    Promise.all([cachedEngine.engine.preload(), fetchSampleFile(cachedEngine), toCsv([])]),
  );

export async function computeStudyView<Result>(
  cachedEngine: CachedEngine,
  state: State,
  analyzeStudy: StudySceneSpec<Result>['analyzeStudy'],
): Promise<StudyView<Result>> {
  await preloadResources(cachedEngine);
  const session = await openSession(cachedEngine, state);
  const pendingRead = getPendingRead(session);
  if (pendingRead) return { ...createEmptySetup(), session, prompt: pendingRead.question.prompt };
  const setup = await getSetup(cachedEngine.engine, session.table, session.input.answers);
  const { study } = setup;
  try {
    const analysis = study && { study, result: await analyzeStudy(cachedEngine, { study, state, session }) };
    return { ...setup, session, analysis };
  } catch (error) {
    if (isRequestError(error)) return { ...setup, session, prompt: error.message };
    throw error;
  }
}

export function describeTableSource({ input: { file, isAuthorProvided } }: AuditSession): string {
  if (!file) return messages.source.sample;
  return (isAuthorProvided ? messages.source.author : messages.source.own)({ fileName: file.name });
}

const drawHeadline = ({ headline }: Verdict) =>
  createDecoration(html`<p class="headline">${headline}</p>`, headline);

/** If `drawing` has no data table, adds one that holds its description. */
export const addFallbackTable = (drawing: Drawing): Drawing => ({
  ...drawing,
  getTables() {
    const tables = drawing.getTables();
    const { topic, result, currentStep } = messages.verdictTable;
    return tables.length > 0
      ? tables
      : [{ head: [topic, result], rows: [[currentStep, drawing.description]] }];
  },
});

/** The open question, above a preview of the table. */
export function drawPendingFigure({ session, prompt }: StudyView<unknown>): Figure {
  const title = messages.pendingTitle;
  const pendingRead = getPendingRead(session);
  if (pendingRead)
    return { title, source: messages.source.unread, ...addFallbackTable(drawPreview(pendingRead.preview)) };
  return {
    title,
    source: describeTableSource(session),
    ...stackDrawings(
      createDecoration(html`<p class="unanswered" role="status">${prompt}</p>`, prompt),
      drawPreview({ ...session.preview, remarks: [] }),
    ),
  };
}

export const createQuestionContext = (
  { state, view }: StepContext<State, StudyView<unknown>>,
  setState: SetState<State>,
): QuestionContext => ({
  ...view,
  updateAnswers: createAnswerUpdater(view.session, state, setState),
  rereadTable: (input) => setState((latestState) => correctAudit(latestState, view.session.input, input)),
});

/** A scene that analyses the open table. Its explanation is the detail of its verdict. */
export const createStudyScene = <Result>({
  analyzeStudy,
  title,
  getVerdict,
  drawResult,
  renderControls,
}: StudySceneSpec<Result>): ExplainedScene<StudyView<Result>> => ({
  computeView: (cachedEngine, state) => computeStudyView(cachedEngine, state, analyzeStudy),
  renderPanel({ state, view, setState }) {
    const questionContext = createQuestionContext({ state, view }, setState);
    if (!view.analysis) return renderMainQuestions(questionContext);
    return renderControls({ ...view.analysis, session: view.session, state, questionContext, setState });
  },
  drawFigure({ state, view, ...drawContext }) {
    const { analysis, session } = view;
    if (!analysis) return drawPendingFigure(view);
    const context = { ...analysis, session, state };
    const { group, decision } = analysis.study;
    return {
      title: formatMessage(title, { group: quoteValue(group) }),
      source: joinSentences(
        messages.source.positiveValue({ decision: quoteValue(decision.positiveLabel) }),
        describeTableSource(session),
      ),
      ...addFallbackTable(
        stackDrawings(
          getVerdict && drawHeadline(getVerdict(context)),
          drawResult({ ...context, ...drawContext }),
        ),
      ),
    };
  },
  explainView: ({ state, view: { analysis, session } }) =>
    (analysis && getVerdict?.({ ...analysis, session, state }).detail) ?? '',
});
