import { type Chapter, defineStep } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { createYesNoGuess } from '../../../scenes/trees/subject.ts';
import controls from '../messages/controls.gen.ts';
import messages from '../messages/tie.gen.ts';
import type { State } from '../state.ts';
import { hasDisagreement, labelledRowScene, type TieView, unlabelledRowScene } from './scenes.ts';

const { twoRules, oneRow } = messages;

function describePredictions(view: TieView) {
  const { explanation } = twoRules;
  const { passesNewRow } = view.gender;
  return hasDisagreement(view)
    ? joinSentences(
        passesNewRow ? explanation.genderPasses : explanation.experiencePasses,
        explanation.conclusion,
      )
    : joinSentences(passesNewRow ? explanation.bothPass : explanation.bothReject, explanation.hint);
}

function describeFit({ gender, experience }: TieView) {
  const { explanation } = oneRow;
  const [fitsGender, fitsExperience] = [gender.accuracy.value === 1, experience.accuracy.value === 1];
  if (fitsGender === fitsExperience) return fitsGender ? explanation.bothFit : explanation.neitherFits;
  return joinSentences(
    fitsGender ? explanation.genderFits : explanation.experienceFits,
    explanation.conclusion,
  );
}

export const tieChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'two-rules',
      scene: unlabelledRowScene,
      text: {
        ...twoRules,
        guess: createYesNoGuess(twoRules.question),
        explainView: ({ view }) => describePredictions(view),
      },
      preset: { gender: 'woman' },
      controls: ['gender', 'tieExperience'],
      getAnswers: ({ view }) => (hasDisagreement(view) ? 'no' : 'yes'),
    }),
    defineStep({
      id: 'one-row',
      scene: labelledRowScene,
      text: {
        ...oneRow,
        guess: { question: oneRow.question, options: controls.probe.options },
        explainView: ({ view }) => describeFit(view),
      },
      controls: ['probe', 'probeVerdict'],
      guessField: 'probe',
      getAnswers: ({ view }) => view.decisiveProbes,
    }),
  ],
};
