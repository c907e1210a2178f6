import { createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { drawGaps } from '../../../figures/gaps.ts';
import { drawMarkGrid } from '../../../figures/mark-grid.ts';
import { createErrorEntry, createYesNoEntries, renderLegend } from '../../../figures/marks.ts';
import { formatRate } from '../../../figures/rate-format.ts';
import { drawRates } from '../../../figures/rates.ts';
import { drawTree } from '../../../figures/tree/tree.ts';
import type { Scene } from '../../../framework/lab.ts';
import {
  auditPair,
  createGapRow,
  createYesOutcome,
  listPairRates,
  type PairAudit,
} from '../../../framework/pairs.ts';
import { createPairNames, renderCitation } from '../../../framework/text.ts';
import type { TagRenderer } from '../../../i18n/rich-text.ts';
import messages from '../messages/cases.gen.ts';
import subjectMessages from '../messages/subject.gen.ts';
import { CALLBACK_STUDY, type State } from '../state.ts';
import { hiring } from '../subject.ts';
import { type ImitationView, trainImitation } from './imitation.ts';

const { stGeorges, amazon, callbacks } = messages;

const createLinkRenderer =
  (url: string): TagRenderer =>
  (content) =>
    renderCitation(content, url);

const SOURCES = {
  stGeorges: stGeorges.source({
    reportLink: createLinkRenderer(
      'https://en.wikipedia.org/wiki/Medical_School_Admissions:_Report_of_a_formal_investigation_into_St._George%27s_Hospital_Medical_School_(1988)',
    ),
    blogLink: createLinkRenderer('https://joecollier.blog/2020/11/21/a-racist-episode-a-necessary-reminder/'),
  }),
  amazon: amazon.source({
    link: createLinkRenderer(
      'https://www.thestar.com.my/tech/tech-news/2018/10/10/amazon-scraps-secret-ai-recruiting-tool-that-showed-bias-against-women',
    ),
  }),
  callbacks: callbacks.source({
    cvCount: CALLBACK_STUDY.sent,
    link: createLinkRenderer('https://vincentarelbundock.github.io/Rdatasets/doc/openintro/resume.html'),
  }),
};

export const stGeorgesScene: Scene<State, ImitationView> = {
  computeView: (engine, { prejudice }) =>
    trainImitation(
      engine,
      { prejudice, sorting: 0.5, noise: 0.1 },
      ['age', 'gender', 'degree', 'experience', 'test_score'],
      8,
    ),
  drawFigure: ({ view, width, isRevealed }) => ({
    title: stGeorges.figureTitle,
    source: SOURCES.stGeorges,
    ...stackDrawings(
      drawMarkGrid({
        heading: stGeorges.agreement,
        summary: formatRate(view.tree.overall.accuracy),
        marks: view.sample,
        columns: 25,
        width,
      }),
      createDecoration(
        renderLegend([
          ...createYesNoEntries(hiring.messages),
          createErrorEntry(stGeorges.disagreement),
          { label: stGeorges.sample({ applicantCount: view.sample.length }) },
        ]),
      ),
      drawGaps(
        [
          createGapRow(subjectMessages.groundTruth, view.groundTruth),
          ...(isRevealed
            ? [createGapRow(messages.humans, view.humans), createGapRow(messages.model, view.tree, true)]
            : []),
        ],
        width,
      ),
    ),
  }),
};

export const amazonScene: Scene<State, ImitationView> = {
  computeView: (engine, { clues }) =>
    trainImitation(engine, { prejudice: 1, sorting: 1, noise: 0.3 }, ['degree', 'experience', ...clues], 3),
  drawFigure: ({ state, view, width, isRevealed }) => {
    const { model } = view;
    // A subtree without a positive leaf is collapsed.
    const hasPositiveLeaf = (id: number): boolean =>
      model.nodes[id]?.children.some(hasPositiveLeaf) ||
      (model.nodes[id]?.feature === undefined && !!model.nodes[id]?.decision);
    const tree = drawTree({
      model,
      labels: hiring.messages,
      width,
      height: 400,
      isOpen: (node) => isRevealed && hasPositiveLeaf(node.id),
      closedAs: isRevealed ? 'leaf' : 'pile',
      isHighlighted: (node) =>
        isRevealed && hasPositiveLeaf(node.id) && state.clues.some((feature) => feature === node.feature),
    });
    const gapRows = [
      createGapRow(messages.humans, view.humans),
      ...(isRevealed ? [createGapRow(messages.model, view.tree, true)] : []),
    ];
    return {
      title: amazon.figureTitle,
      source: SOURCES.amazon,
      ...stackDrawings(tree, drawGaps(gapRows, width)),
    };
  },
};

export const callbacksScene: Scene<State, PairAudit> = {
  async computeView({ engine }, { cvsSent }) {
    const rows = (['white', 'black'] as const).flatMap((name) => {
      const callbackCount = Math.round((CALLBACK_STUDY[name] * cvsSent) / CALLBACK_STUDY.sent);
      return [
        { name, called: 'yes', cvs: callbackCount },
        { name, called: 'no', cvs: cvsSent - callbackCount },
      ];
    });
    const pair = { column: 'name', reference: 'white', names: createPairNames(callbacks.groups) };
    return auditPair(
      engine,
      await engine.createTable(rows),
      { decision: createYesOutcome('called'), count: 'cvs' },
      pair,
    );
  },
  drawFigure: ({ state, view, width, isRevealed }) => ({
    title: callbacks.figureTitle[state.cvsSent === CALLBACK_STUDY.sent ? 'real' : 'scaled'],
    source: SOURCES.callbacks,
    ...drawRates({
      groups: listPairRates(view),
      gap: view.gap,
      answers: callbacks.outcomes,
      width,
      isHidden: !isRevealed,
    }),
  }),
};
