import { type Chapter, defineStep, type Step } from '../../framework/lab.ts';
import { createBuildScene } from './build.ts';
import { createCounterfactualScene } from './counterfactual.ts';
import { createEditScene } from './edit.ts';
import messages from './messages/exploration.gen.ts';
import { ownTableScene } from './own-table/lazy-scene.ts';
import { createReplayScene } from './replay.ts';
import type { TreeState } from './state.ts';
import type { Subject } from './subject.ts';
import {
  describeBuild,
  describeCounterfactual,
  describeEdits,
  describeReplay,
  renderReplayMaths,
} from './text.ts';

/** The steps in which the reader replays, builds and edits a tree. `rowFields` describe the row to predict. */
export function createExplorationChapter<State extends TreeState>(
  subject: Subject,
  rowFields: readonly (keyof State & string)[],
  ...extraSteps: Step<State>[]
): Chapter<State> {
  return {
    title: messages.title,
    steps: [
      defineStep({
        id: 'replay',
        scene: createReplayScene<State>(subject),
        text: {
          ...messages.replay,
          explainView: (context) => describeReplay(subject, context),
          explainMaths: (context) => renderReplayMaths(subject, context),
        },
        moreControls: ['criterion', 'splits', 'features'],
      }),
      defineStep({
        id: 'build',
        scene: createBuildScene<State>(subject),
        text: { ...messages.build, explainView: ({ view }) => describeBuild(view) },
      }),
      defineStep({
        id: 'edit',
        scene: createEditScene<State>(subject),
        text: { ...messages.edit, explainView: (context) => describeEdits(subject, context) },
      }),
      defineStep({
        id: 'flip',
        scene: createCounterfactualScene<State>(subject),
        text: {
          ...messages.counterfactual,
          explainView: ({ view }) => describeCounterfactual(subject, view),
        },
        controls: rowFields.slice(0, 4),
        moreControls: [...rowFields.slice(4), 'features'],
      }),
      ...extraSteps,
    ],
  };
}

export const ownTableStep = defineStep({
  id: 'own-table',
  scene: ownTableScene,
  text: {
    title: messages.ownTable.title,
    intro: ({ state }) => messages.ownTable.intro[state.ownTable.isFromAuthor ? 'author' : 'reader'],
    explainView: ({ view: { module, model, identifiers } }) =>
      model ? module.describeTree(model, identifiers) : '',
  },
  moreControls: ['ownDepth', 'criterion', 'splits'],
});
