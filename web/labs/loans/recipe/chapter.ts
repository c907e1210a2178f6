import { type Chapter, defineStep } from '../../../framework/lab.ts';
import messages from '../messages/recipe.gen.ts';
import type { State } from '../state.ts';
import * as scenes from './scenes.ts';
import * as text from './text.ts';

export const recipeChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'split',
      scene: scenes.overfittingScene,
      text: text.splitText,
      controls: ['raceDataset'],
      getAnswers: ({ view }) => ((view.validationRates.accuracy.value ?? 0) < 0.65 ? 'coin' : 'worse'),
    }),
    defineStep({
      id: 'race',
      scene: scenes.accuracyScene,
      text: text.accuracyText,
      controls: ['raceDataset'],
    }),
    defineStep({
      id: 'race-gaps',
      scene: scenes.gapsScene,
      text: text.gapsText,
      controls: ['raceDataset'],
      getAnswers: ({ view }) => {
        const gapCount = view.results.filter(({ audit }) => audit.gap.direction === 'lower').length;
        return gapCount === view.results.length ? 'all' : gapCount > 1 ? 'some' : 'none';
      },
    }),
    defineStep({
      id: 'race-risk',
      scene: scenes.calibrationScene,
      text: text.calibrationText,
      controls: ['raceDataset'],
    }),
    defineStep({
      id: 'test',
      scene: scenes.testSetScene,
      text: text.testSetText,
      controls: ['raceDataset'],
    }),
  ],
};
