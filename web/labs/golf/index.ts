import { defineLab } from '../../framework/lab.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { createExplorationChapter, ownTableStep } from '../../scenes/trees/chapter.ts';
import { drawTreeTeaser } from '../../scenes/trees/drawings.ts';
import { isSampleTable } from '../../scenes/trees/own-table/state.ts';
import messages from './messages/story.gen.ts';
import { driftChapter } from './pitfalls/drift.ts';
import { omittedFeatureChapter } from './pitfalls/omitted-feature.ts';
import { overfittingChapter } from './pitfalls/overfitting.ts';
import { type State, schema } from './state.ts';
import { datasetScene } from './story/scenes.ts';
import { playStep, storySteps } from './story/steps.ts';
import { golf, WEATHER_FEATURES } from './subject.ts';

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    createExplorationChapter<State>(golf, WEATHER_FEATURES, ownTableStep),
    driftChapter,
    omittedFeatureChapter,
    overfittingChapter,
    { title: commonMessages.freePlay, steps: [playStep] },
  ],
  limitations: messages.limitations,
  getOwnWork({ ownTable, inactiveOwnTable }) {
    if (isSampleTable(ownTable)) return undefined;
    const { file, text } = ownTable;
    return {
      isSaved: !!file && (!inactiveOwnTable || isSampleTable(inactiveOwnTable)),
      toFile: async () => file ?? new File([text], 'table.csv', { type: 'text/csv' }),
    };
  },
  loadAuthorTable: (file, getAttribute) => ({
    step: 'own-table',
    change: {
      ownTable: {
        text: '',
        file,
        isFromAuthor: true,
        outcome: getAttribute('outcome') ?? '',
        positive: getAttribute('positive') ?? '',
        features: getAttribute('features')?.split(',') ?? null,
      },
    },
  }),
  async drawTeaser(engine, width) {
    return drawTreeTeaser(golf, await datasetScene.computeView(engine, getInitialState(schema)), width);
  },
});
