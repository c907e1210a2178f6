import { formatPercent } from '../../figures/rate-format.ts';
import { renderRatesPreview } from '../../figures/rates.ts';
import { defineLab, defineStep } from '../../framework/lab.ts';
import { listPairRates, type PairAudit } from '../../framework/pairs.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { coupleChapter } from './couple/chapter.ts';
import styles from './loans.css?inline';
import controls from './messages/controls.gen.ts';
import messages from './messages/story.gen.ts';
import { proxyChapter } from './proxies/chapter.ts';
import { recipeChapter } from './recipe/chapter.ts';
import * as scenes from './scenes.ts';
import { type State, schema } from './state.ts';
import * as text from './text.ts';

/** The option of a guess that is nearest to the change in the gap. */
function classifyGapChange(baselineAudit: PairAudit, currentAudit: PairAudit): string {
  if (currentAudit.gap.direction !== baselineAudit.gap.direction) return 'gone';
  return (currentAudit.gap.difference.value ?? 0) / (baselineAudit.gap.difference.value ?? 1) > 0.6
    ? 'stays'
    : 'halved';
}

const getControlLabels = ({ dataset }: State) =>
  dataset === 'adult' ? { isGenderDeleted: controls.isSexDeleted } : {};

const storySteps = [
  defineStep({
    id: 'past',
    scene: scenes.recordsScene,
    text: text.recordsText,
    controls: ['record'],
    getAnswers: ({ view }) => view.would_repay.gap.direction,
  }),
  defineStep({ id: 'train', scene: scenes.treeScene, text: text.trainingText }),
  defineStep({
    id: 'copied',
    scene: scenes.awareDecisionsScene,
    text: text.awareDecisionsText,
    getAnswers: ({ view }) => classifyGapChange(view.labelAudit, view.awareTree.audit),
  }),
  defineStep({
    id: 'delete',
    scene: scenes.blindDecisionsScene,
    text: text.blindDecisionsText,
    preset: { isGenderDeleted: true },
    controls: ['isGenderDeleted'],
    getAnswers: ({ view }) => classifyGapChange(view.awareTree.audit, view.blindTree.audit),
  }),
  defineStep({ id: 'proxies', scene: scenes.proxyScene, text: text.proxiesText, controls: ['clue'] }),
  defineStep({
    id: 'cause',
    scene: scenes.blindDecisionsScene,
    text: text.causeText,
    preset: { isGenderDeleted: true },
    controls: ['officers'],
  }),
  defineStep({
    id: 'census',
    scene: scenes.blindDecisionsScene,
    text: text.censusText,
    getControlLabels,
    preset: { dataset: 'adult', isGenderDeleted: true },
    controls: ['isGenderDeleted'],
    getAnswers: ({ view }) => classifyGapChange(view.awareTree.audit, view.blindTree.audit),
  }),
  defineStep({
    id: 'big-tree',
    scene: scenes.treeScene,
    text: text.deepTreeText,
    preset: { dataset: 'adult', isGenderDeleted: true, depth: 8 },
    controls: ['depth'],
  }),
];

const playStep = defineStep({
  id: 'play',
  scene: scenes.freePlayScene,
  text: text.playText,
  getControlLabels,
  controls: ['dataset', 'picture', 'isGenderDeleted', 'loanFeatures', 'adultFeatures'],
  moreControls: ['depth', 'officers', 'seed'],
  listHiddenControls: ({ dataset }) =>
    dataset === 'adult' ? ['loanFeatures', 'officers'] : ['adultFeatures'],
});

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    recipeChapter,
    coupleChapter,
    proxyChapter,
    { title: commonMessages.freePlay, steps: [playStep] },
  ],
  styles,
  limitations: messages.limitations,
  async drawTeaser(engine, width) {
    const { approved } = await scenes.recordsScene.computeView(engine, getInitialState(schema));
    return renderRatesPreview(
      listPairRates(approved),
      (group, rate) => messages.teaser({ group, rate: formatPercent(rate) }),
      width,
    );
  },
});
