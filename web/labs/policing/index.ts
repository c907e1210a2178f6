import { renderCityMap } from '../../figures/city-map.ts';
import { defineLab } from '../../framework/lab.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import { computeCityDay } from './city-run.ts';
import { createLayerMap } from './maps.ts';
import messages from './messages/lab.gen.ts';
import styles from './policing.css?inline';
import { LAST_DAY, type State, schema } from './state.ts';
import { fixSteps, forecastModelSteps, playStep, storySteps, urnSteps } from './steps.ts';

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    { title: messages.chapters.inside, steps: forecastModelSteps },
    { title: messages.chapters.urn, steps: urnSteps },
    { title: messages.chapters.fixes, steps: fixSteps },
    { title: commonMessages.freePlay, steps: [playStep] },
  ],
  limitations: messages.limitations,
  styles,
  async drawTeaser(engine) {
    const { city, report } = await computeCityDay(engine, getInitialState(schema), LAST_DAY);
    return renderCityMap(createLayerMap(city, report, 'patrolDays', 176));
  },
});
