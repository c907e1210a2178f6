import { markAdverseIf, stackDrawings } from '../../../figures/compose.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import { drawRates } from '../../../figures/rates.ts';
import { type Chapter, defineStep, type Scene } from '../../../framework/lab.ts';
import {
  auditPair,
  createYesOutcome,
  GENDER,
  listPairRates,
  type Pair,
  type PairAudit,
} from '../../../framework/pairs.ts';
import { formatCount } from '../../../i18n/formatters.ts';
import { auditAtThreshold, auditPairScores, loadCompas, toPairScores } from '../data.ts';
import { DATASET_LABELS } from '../dataset-labels.ts';
import messages from '../messages/steen.gen.ts';
import type { State } from '../state.ts';
import { calculatorScene } from './calculator.ts';
import { drawImpactChart } from './impact-chart.ts';
import { drawMeasureCharts } from './measure-charts.ts';
import { calculatorText, fourFifthsText, fourMeasuresText, refitText } from './text.ts';
import type { DistributionsView } from './views.ts';

const createBinEdges = (firstEdge: number, binWidth: number) =>
  Array.from({ length: 11 }, (_, index) => firstEdge + index * binWidth);

const compasMeasuresScene: Scene<State, DistributionsView> = {
  async computeView(cachedEngine, { by, threshold }) {
    const dataset = await loadCompas(cachedEngine, by);
    return {
      scores: await auditPairScores(cachedEngine, dataset),
      audit: await auditAtThreshold(cachedEngine, dataset, threshold),
      threshold,
      binEdges: createBinEdges(1, 1),
      formatScore: formatCount,
    };
  },
  drawFigure: ({ state, view, width }) => ({
    title: messages.fourMeasures.figureTitle,
    source: DATASET_LABELS[state.by].source,
    ...drawMeasureCharts(view, state.measure, width),
  }),
};

/** Steen (2019): counts of the model's decisions by sex. */
const STEEN_COUNTS = [
  { gender: 'man', flagged: 'yes', people: 505 },
  { gender: 'man', flagged: 'no', people: 955 },
  { gender: 'woman', flagged: 'yes', people: 46 },
  { gender: 'woman', flagged: 'no', people: 298 },
];

const fourFifthsScene: Scene<State, PairAudit> = {
  async computeView(cachedEngine, { counted, impactThreshold }) {
    const table = await cachedEngine.memoizeResult('steen table', () =>
      cachedEngine.engine.createTable(STEEN_COUNTS),
    );
    return auditPair(cachedEngine.engine, table, {
      decision: createYesOutcome('flagged'),
      count: 'people',
      favourable: counted === 'flagged',
      impactThreshold,
    });
  },
  drawFigure({ state, view, width }) {
    const groups = listPairRates(view).map((group, index) => ({
      ...group,
      rate: (index === 0 ? view.focus : view.reference).impact.rate,
    }));
    const rates = drawRates({
      groups,
      gap: view.gap,
      answers: DATASET_LABELS.sex.decision,
      countsNo: state.counted === 'cleared',
      width,
    });
    return {
      title: messages.fourFifths.figureTitles[state.counted],
      source: messages.source,
      ...stackDrawings(markAdverseIf(true, rates), drawImpactChart(view, state.impactThreshold, width)),
    };
  },
};

const SEX_PAIR: Pair = { ...GENDER, column: 'sex' };

const refitScene: Scene<State, DistributionsView> = {
  async computeView(cachedEngine, { isSexDeleted }) {
    const { engine } = cachedEngine;
    const [trainingTable, testTable] = [
      await cachedEngine.generateDataset({ world: 'defendants', seed: 1 }),
      await cachedEngine.generateDataset({ world: 'defendants', seed: 2 }),
    ];
    const features = ['age', 'priors', 'misdemeanour', 'violence', ...(isSexDeleted ? [] : ['sex'])];
    const model = await cachedEngine.memoizeResult(['refit', features], () =>
      engine.train(trainingTable, { model: 'logistic', outcome: 'rearrested', positive: 'yes', features }),
    );
    const scores = toPairScores(
      await engine.auditScores(testTable, {
        groups: [SEX_PAIR.column],
        reference: [SEX_PAIR.reference],
        score: model,
      }),
    );
    const audit = await auditPair(engine, testTable, { decision: model, favourable: false }, SEX_PAIR);
    return { scores, audit, threshold: 0.5, binEdges: createBinEdges(0, 0.1), formatScore: formatPercent };
  },
  drawFigure: ({ state, view, width }) => ({
    title: messages.deleteSex.figureTitle({ isSexDeleted: state.isSexDeleted }),
    source: messages.deleteSex.source,
    ...drawMeasureCharts(view, state.measure, width),
  }),
};

export const steenChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'calculator',
      scene: calculatorScene,
      text: calculatorText,
      controls: ['age', 'priors', 'facts'],
    }),
    defineStep({
      id: 'four-measures',
      scene: compasMeasuresScene,
      text: fourMeasuresText,
      controls: ['measure'],
      moreControls: ['by', 'threshold'],
    }),
    defineStep({
      id: 'four-fifths',
      scene: fourFifthsScene,
      text: fourFifthsText,
      controls: ['counted', 'impactThreshold'],
    }),
    defineStep({
      id: 'delete-sex',
      scene: refitScene,
      text: refitText,
      controls: ['isSexDeleted', 'measure'],
    }),
  ],
};
