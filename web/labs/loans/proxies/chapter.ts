import type { CachedEngine } from '../../../framework/cached-engine.ts';
import { type Chapter, defineStep, type StepContext, type StepText } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import type { Case } from '../../../scenes/cases/case.ts';
import { loadCensusCase } from '../../../scenes/cases/census.ts';
import { loadHiringCase, loadLoanCase } from '../../../scenes/cases/synthetic.ts';
import { describePenTest, renderPenTestMaths } from '../../../scenes/pentest/explanation.ts';
import { createPenTestScene, TARGET_AUC } from '../../../scenes/pentest/scene.ts';
import type { PenTestView } from '../../../scenes/pentest/view.ts';
import messages from '../messages/proxies.gen.ts';
import type { State } from '../state.ts';
import { matrixScene, matrixText } from './matrix.ts';

/** A pen-test of the case that `loadCase` returns, restricted to `features` if they are given. */
const createLevelScene = (
  loadCase: (engine: CachedEngine, seed: number) => Promise<Case>,
  features?: string[],
) =>
  createPenTestScene<State>(async (engine, { seed }) => {
    const dataset = await loadCase(engine, seed);
    return { ...dataset, features: features ?? dataset.features };
  });

function createLevelText(level: keyof typeof messages.levels): StepText<State, PenTestView> {
  const { title, intro, explanation } = messages.levels[level];
  return {
    title,
    intro,
    explainView: ({ view }) =>
      joinSentences(describePenTest(view), view.isWon ? explanation.lesson : explanation.hint),
    explainMaths: ({ view }) => renderPenTestMaths(view),
  };
}

const loadBiasedLoans = (engine: CachedEngine, seed: number) =>
  loadLoanCase(engine, { seed, officers: 'genderAndProxies' });

function classifyBaselineAuc({ view }: StepContext<State, PenTestView>): string {
  const auc = view.baseline.attack.auc.value ?? 0;
  return auc <= TARGET_AUC ? 'coin' : auc < 0.95 ? 'mostly' : 'always';
}

export const proxyChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'matrix',
      scene: matrixScene,
      text: matrixText,
      controls: ['dataset'],
      getAnswers: ({ view }) => view[1]?.strongest.name ?? '',
    }),
    defineStep({
      id: 'attack',
      scene: createLevelScene(loadBiasedLoans, [
        'credit_score',
        'debt',
        'salary',
        'job_title',
        'tenure',
        'career_gap',
      ]),
      text: { ...createLevelText('loans'), guess: messages.attackGuess },
      getAnswers: classifyBaselineAuc,
    }),
    defineStep({
      id: 'attack-pair',
      scene: createLevelScene(loadBiasedLoans, [
        'age',
        'credit_score',
        'debt',
        'postcode',
        'region',
        'phone_brand',
      ]),
      text: { ...createLevelText('jointProxy'), guess: messages.attackGuess },
      getAnswers: classifyBaselineAuc,
    }),
    defineStep({
      id: 'attack-hiring',
      scene: createLevelScene(loadHiringCase),
      text: createLevelText('hiring'),
    }),
    defineStep({
      id: 'attack-census',
      scene: createLevelScene(loadCensusCase, [
        'age',
        'education-num',
        'marital-status',
        'occupation',
        'relationship',
        'capital-gain',
        'hours-per-week',
      ]),
      text: createLevelText('census'),
    }),
  ],
};
