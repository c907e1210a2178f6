import type { Gap } from '../../engine/api.ts';
import { addHeading, stackDrawings } from '../../figures/compose.ts';
import { drawGaps } from '../../figures/gaps.ts';
import { type Chapter, defineStep, type Scene } from '../../framework/lab.ts';
import {
  auditPair,
  createGapRow,
  createYesOutcome,
  GENDER,
  type Pair,
  type PairAudit,
} from '../../framework/pairs.ts';
import { commonMessages } from '../../framework/text.ts';
import { formatMessage } from '../../i18n/message.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import messages from './messages/humanBaseline.gen.ts';
import subjectMessages from './messages/subject.gen.ts';
import { generateApplicants, trainBothTrees } from './pool.ts';
import type { State } from './state.ts';
import { AGE_PAIR } from './subject.ts';

type DecisionAudits = Record<'groundTruth' | 'humans' | 'tree', PairAudit>;

interface HumanBaselineView {
  gender: DecisionAudits;
  age: DecisionAudits;
  /** The magnitude of the tree's gender gap against that of the human screeners. */
  verdict: 'smaller' | 'similar' | 'larger';
}

/** The confidence interval of the gap's absolute value. */
function getMagnitudeInterval({ difference }: Gap) {
  const [low, high] = [difference.low ?? 0, difference.high ?? 0];
  return { min: Math.max(0, low, -high), max: Math.max(-low, high) };
}

function compareGapMagnitudes(audits: DecisionAudits): HumanBaselineView['verdict'] {
  const [treeInterval, humanInterval] = [
    getMagnitudeInterval(audits.tree.gap),
    getMagnitudeInterval(audits.humans.gap),
  ];
  // A gap whose interval excludes 0 counts as larger than one whose interval includes 0.
  if (treeInterval.min > 0 !== humanInterval.min > 0) return treeInterval.min > 0 ? 'larger' : 'smaller';
  if (treeInterval.max < humanInterval.min) return 'smaller';
  return treeInterval.min > humanInterval.max ? 'larger' : 'similar';
}

/** The gaps of the second tree, and of the human screeners that it would replace. */
const scene: Scene<State, HumanBaselineView> = {
  async computeView(engine, state) {
    const { second: model } = await trainBothTrees(engine, state);
    const pool = await generateApplicants(engine, state, 5000);
    const auditDecisions = async (pair: Pair): Promise<DecisionAudits> => ({
      groundTruth: await auditPair(engine.engine, pool, { decision: createYesOutcome('suitable') }, pair),
      humans: await auditPair(engine.engine, pool, { decision: createYesOutcome('passed') }, pair),
      tree: await auditPair(engine.engine, pool, { decision: model }, pair),
    });
    const gender = await auditDecisions(GENDER);
    return { gender, age: await auditDecisions(AGE_PAIR), verdict: compareGapMagnitudes(gender) };
  },
  drawFigure({ view, width, isRevealed }) {
    const { figure } = messages;
    const drawAttributeGaps = (attribute: 'gender' | 'age') => {
      const { groundTruth, humans, tree } = view[attribute];
      const rows = [
        createGapRow(subjectMessages.groundTruth, groundTruth),
        createGapRow(figure.humans, humans),
        ...(isRevealed ? [createGapRow(figure.tree, tree, true)] : []),
      ];
      return addHeading(figure.headings[attribute], drawGaps(rows, width));
    };
    return {
      title: figure.title({ applicantCount: view.age.groundTruth.overall.rows }),
      source: figure.source,
      ...stackDrawings(drawAttributeGaps('gender'), drawAttributeGaps('age')),
    };
  },
};

const createComparisonStep = (id: string, messageKey: 'lessBiased' | 'moreBiased', sorting: number) =>
  defineStep({
    id,
    scene,
    text: {
      ...messages[messageKey],
      guess: messages.guess,
      explainView: ({ view: { gender, age, verdict } }) =>
        joinSentences(
          messages.verdicts[verdict],
          messages.genderGaps({
            humanGap: commonMessages.gap(gender.humans),
            treeGap: commonMessages.gap(gender.tree),
          }),
          formatMessage(messages[messageKey].conclusion, { ageGap: commonMessages.gap(age.tree) }),
        ),
    },
    preset: { sorting },
    controls: ['sorting', 'prejudice'],
    getAnswers: ({ view }) => view.verdict,
  });

export const humanBaselineChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    createComparisonStep('less-biased', 'lessBiased', 0.1),
    createComparisonStep('more-biased', 'moreBiased', 0.8),
  ],
};
