import { html } from 'lit';
import { defineLab } from '../../framework/lab.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { GROUP_KEYS } from './groups.ts';
import styles from './loops.css?inline';
import messages from './messages/lab.gen.ts';
import { computeLendingView, renderBorrowerPlot } from './scenes/lending.ts';
import { type State, schema } from './state.ts';
import { driftStep, playSteps, storySteps } from './steps.ts';
import { getEntry } from './views.ts';

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    { title: messages.driftChapter, steps: [driftStep] },
    { title: commonMessages.freePlay, steps: playSteps },
  ],
  limitations: messages.limitations,
  styles,
  async drawTeaser(engine, width) {
    const { profit } = await computeLendingView(engine, getInitialState(schema));
    return html`${GROUP_KEYS.map((group) => renderBorrowerPlot(getEntry(profit, 0), group, width, 66, 0))}`;
  },
});
