import { stackDrawings } from '../../figures/compose.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { Scene, SetState } from '../../framework/lab.ts';
import type { Case } from '../cases/case.ts';
import { drawNotices } from '../trees/drawings.ts';
import { compareStacks, type StackComparison } from './comparison.ts';
import { drawDecisionChanges } from './group-drawings.ts';
import messages from './messages/figure.gen.ts';
import { drawChart, drawScores, formatChartTitle } from './metric-drawings.ts';
import { renderStackPanel } from './stack-panel.ts';
import { MAX_TRIED_STACKS, type RemedyState } from './state.ts';

/** A change of data retrains every tried stack. After this timeout the chart is drawn with those that are ready. */
const PARTIAL_RESULT_TIMEOUT_MS = 2000;

/**
 * Consecutive partial results, keyed by a step's own `remediesTried`, so that steps do not share a count.
 * The count lengthens the timeout, so that a series ends even if nothing is cached.
 */
const partialResultCounts = new WeakMap<RemedyState['remediesTried'], number>();

/** A scene in which the reader combines any remedies on the case that `loadCase` returns. */
export const createRemedyScene = <State extends RemedyState>(
  loadCase: (engine: CachedEngine, state: State) => Promise<Case>,
): Scene<State, StackComparison> => ({
  async computeView(engine, state) {
    const setup = { case: await loadCase(engine, state), learner: state.remedyLearner, gap: state.remedyGap };
    const partialResultCount = partialResultCounts.get(state.remediesTried) ?? 0;
    const comparison = await compareStacks(engine, setup, state.remedyStack, {
      otherStacks: state.remediesTried,
      timeoutMs: PARTIAL_RESULT_TIMEOUT_MS * (1 + partialResultCount / 4),
    });
    partialResultCounts.set(state.remediesTried, comparison.isPartial ? partialResultCount + 1 : 0);
    return comparison;
  },
  hasMore: ({ view }) => view.isPartial,
  renderPanel: ({ state, view, setState }) =>
    renderStackPanel(state.remedyStack, view, setState as unknown as SetState<RemedyState>),
  drawFigure: ({ state, view, width }) => ({
    title: formatChartTitle(view.case),
    source: view.case.messages.source,
    ...stackDrawings(
      drawNotices(view.omissions),
      drawChart(view, state.remedyYardstick, width, 290),
      state.remediesTried.length === MAX_TRIED_STACKS &&
        drawNotices([messages.chart.historyLimit({ stackCount: MAX_TRIED_STACKS })]),
      drawScores(view, state.remedyYardstick),
      drawDecisionChanges(view, width),
      drawNotices(
        view.current.model.notices.filter((notice) => !view.baseline.model.notices.includes(notice)),
      ),
    ),
  }),
});
