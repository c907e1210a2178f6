// The step that lists published findings about systems other than classifiers.
import { drawCards } from '../../../figures/cards.ts';
import { defineStep, type Scene } from '../../../framework/lab.ts';
import { renderCitation } from '../../../framework/text.ts';
import detectiveMessages from '../messages/detective.gen.ts';
import type { State } from '../state.ts';

const messages = detectiveMessages.caseStudies;
const { studies } = messages;

const STUDIES = [
  { ...studies.faceAnalysis, url: 'https://proceedings.mlr.press/v81/buolamwini18a.html' },
  { ...studies.imageCropping, url: 'https://arxiv.org/abs/2105.08667' },
  {
    ...studies.imageSearch,
    url: 'https://www.geekwire.com/2015/study-puts-google-image-search-results-to-the-gender-bias-test/',
  },
  { ...studies.imageGeneration, url: 'https://arxiv.org/abs/2211.03759' },
];

const scene: Scene<State, undefined> = {
  computeView: async () => undefined,
  drawFigure: () => ({
    title: messages.figureTitle,
    source: messages.source,
    ...drawCards(
      [messages.head.study, messages.head.finding],
      STUDIES.map(({ cause, title, body, citation, url }) => ({
        kicker: cause,
        title,
        body,
        source: renderCitation(citation, url),
      })),
    ),
  }),
};

export const caseStudiesStep = defineStep({
  id: 'beyond',
  scene,
  text: { title: messages.title, intro: messages.intro, explainView: () => messages.prompt },
});
