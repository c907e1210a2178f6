import { defineLab } from '../../framework/lab.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { createExplorationChapter } from '../../scenes/trees/chapter.ts';
import { drawTreeTeaser } from '../../scenes/trees/drawings.ts';
import { trainOnSubject } from '../../scenes/trees/training.ts';
import { casesChapter } from './cases/chapter.ts';
import styles from './hiring.css?inline';
import { humanBaselineChapter } from './human-baseline.ts';
import messages from './messages/story.gen.ts';
import { screenerChapter } from './screener/chapter.ts';
import { type State, schema } from './state.ts';
import { playStep, storySteps } from './story/steps.ts';
import { bachelors, hiring } from './subject.ts';
import { tieChapter } from './tie/chapter.ts';

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    tieChapter,
    screenerChapter,
    humanBaselineChapter,
    casesChapter,
    createExplorationChapter<State>(hiring, ['age', 'gender', 'degree', 'experience', 'field', 'last_job']),
    { title: commonMessages.freePlay, steps: [playStep] },
  ],
  limitations: messages.limitations,
  styles,
  async drawTeaser(engine, width) {
    const tree = await trainOnSubject(engine, bachelors, {
      ...getInitialState(schema),
      features: ['gender'],
    });
    return drawTreeTeaser(hiring, tree, width);
  },
});
