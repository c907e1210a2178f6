import type { AnswerSource, Rate, TreeModel } from '../../../engine/api.ts';
import { createGapCell, createRateCell, drawComparison } from '../../../figures/comparison.ts';
import type { Scene } from '../../../framework/lab.ts';
import { auditPair, createYesOutcome, type PairAudit } from '../../../framework/pairs.ts';
import { listUsedFeatures } from '../../../scenes/trees/training.ts';
import screenerMessages from '../messages/screener.gen.ts';
import { generateApplicants } from '../pool.ts';
import type { State } from '../state.ts';
import { formatFeatureList } from '../subject.ts';

const SCREENER_KEYS = ['human', 'rule', 'tree'] as const;

interface ScreenerResult {
  /** The rate at which the same CV gets the same decision on a second occasion. */
  consistency: Rate;
  /** The decisions audited against true suitability. */
  audit: PairAudit;
}

interface ComparisonView extends Record<(typeof SCREENER_KEYS)[number], ScreenerResult> {
  model: TreeModel;
}

const DEGREES = ['none', 'bachelor', 'master'];

const { comparison: messages, source } = screenerMessages;

/** Human screeners, the reader's rule and a trained tree, on the same applicants. */
export const comparisonScene: Scene<State, ComparisonView> = {
  async computeView(engine, state) {
    const pool = await generateApplicants(engine, state, 1000);
    const trainingPool = await generateApplicants(engine, { ...state, seed: state.seed + 100 }, 5000);
    const features = ['age', 'gender', 'degree', 'experience', 'test_score'];
    const model = await engine.trainTree(trainingPool, {
      outcome: 'passed',
      positive: 'yes',
      features,
      maxDepth: 5,
    });
    const rule = {
      all: [
        { column: 'degree', positive: DEGREES.slice(DEGREES.indexOf(state.minDegree)) },
        { column: 'experience', threshold: state.minExperience },
        { column: 'test_score', threshold: state.minScore },
      ],
    };
    const evaluateScreener = async (
      decision: AnswerSource,
      repeatDecision = decision,
    ): Promise<ScreenerResult> => ({
      consistency: (await engine.engine.audit(pool, { groups: [], decision, outcome: repeatDecision }))
        .overall.accuracy,
      audit: await auditPair(engine.engine, pool, { decision, outcome: createYesOutcome('suitable') }),
    });
    return {
      model,
      human: await evaluateScreener(createYesOutcome('passed'), createYesOutcome('passed_again')),
      rule: await evaluateScreener(rule),
      tree: await evaluateScreener(model),
    };
  },

  drawFigure({ state: { minDegree, minExperience, minScore }, view }) {
    const results = SCREENER_KEYS.map((key) => view[key]);
    const criteria = [
      messages.criteria.human,
      messages.criteria.rule[minDegree]({ minExperience, minScore }),
      messages.criteria.tree({
        leafCount: view.model.leaves,
        features: formatFeatureList(listUsedFeatures(view.model)),
      }),
    ];
    const { rows: labels } = messages;
    return {
      title: messages.figureTitle,
      source,
      ...drawComparison({
        columns: SCREENER_KEYS.map((key) => messages.columns[key]),
        rows: [
          { label: labels.criteria, cells: criteria.map((text) => ({ text, isProse: true })) },
          { label: labels.consistency, cells: results.map(({ consistency }) => createRateCell(consistency)) },
          {
            label: labels.gap,
            cells: results.map(({ audit }) => createGapCell(audit.gap, audit.names.inSentence)),
          },
          {
            label: labels.accuracy,
            cells: results.map(({ audit }) => createRateCell(audit.overall.accuracy)),
          },
        ],
      }),
    };
  },
};
