import { formatPercent } from '../../../figures/rate-format.ts';
import { type Chapter, defineStep } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { formatMessage } from '../../../i18n/message.ts';
import { createYesNoGuess, formatDecision } from '../../../scenes/trees/subject.ts';
import messages from '../messages/screener.gen.ts';
import type { State } from '../state.ts';
import { hiring } from '../subject.ts';
import { atScaleScene } from './at-scale.ts';
import { describeAtScale } from './at-scale-text.ts';
import { comparisonScene } from './comparison.ts';
import { cvToRowScene, STAGES } from './cv-to-row.ts';
import { judgeScene } from './judge.ts';
import { describeReaderTree, readerTreeScene } from './reader-tree.ts';

const { cvToRow, judge, readerTree, atScale, comparison, exampleIntro } = messages;

export const screenerChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'cv',
      scene: cvToRowScene,
      text: {
        ...cvToRow,
        guess: createYesNoGuess(cvToRow.question),
        explainView({ state, view: [explanation] }) {
          const stage = STAGES[state.cvStage];
          const decision = formatDecision(hiring, explanation?.decision);
          return stage ? formatMessage(cvToRow.explanation[stage], { decision }) : '';
        },
      },
      controls: ['cvStage'],
      getLimit: () => STAGES.length - 1,
      getAnswers: ({ view: [first, second] }) => (first?.decision === second?.decision ? 'no' : 'yes'),
    }),
    defineStep({
      id: 'judge',
      scene: judgeScene,
      text: { ...judge, explainView: ({ state }) => (state.hasTimer ? judge.timerNote : '') },
      controls: ['hasTimer'],
    }),
    defineStep({
      id: 'your-tree',
      scene: readerTreeScene,
      text: {
        ...readerTree,
        intro: ({ view }) =>
          view.labelSource === 'example'
            ? exampleIntro
            : readerTree.intro({ verdictCount: view.rows.length }),
        explainView: ({ view }) => describeReaderTree(view),
      },
    }),
    defineStep({
      id: 'at-scale',
      scene: atScaleScene,
      text: {
        ...atScale,
        intro: ({ view: { tree } }) =>
          tree.labelSource === 'example' ? exampleIntro : atScale.intro({ cvCount: tree.rows.length }),
        explainView: ({ view }) => describeAtScale(view),
      },
    }),
    defineStep({
      id: 'three-screeners',
      scene: comparisonScene,
      text: {
        ...comparison,
        explainView: ({ view: { human, rule, tree } }) =>
          comparison.explanation({
            consistency: formatPercent(human.consistency.value),
            gap: commonMessages.gap(tree.audit),
            ruleAccuracy: formatPercent(rule.audit.overall.accuracy.value),
          }),
      },
      controls: ['minDegree', 'minExperience', 'minScore'],
    }),
  ],
};
