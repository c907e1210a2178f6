import { type Chapter, defineStep } from '../../../framework/lab.ts';
import { roundToPercent } from '../../../i18n/formatters.ts';
import { joinSentences, type Text } from '../../../i18n/rich-text.ts';
import messages from '../messages/couple.gen.ts';
import type { State } from '../state.ts';
import { type CoupleView, coupleScene, investigationScene } from './scenes.ts';

function describeScores({ wife, husband }: CoupleView): Text {
  const { explanation } = messages.couple;
  if (wife.row.job_title === husband.row.job_title && wife.row.career_gap === husband.row.career_gap)
    return explanation.identical;
  const [wifeScore, husbandScore] = [roundToPercent(wife.score), roundToPercent(husband.score)];
  return joinSentences(
    explanation.scores({ wifeScore, husbandScore }),
    wifeScore < husbandScore ? explanation.lower : explanation.notLower,
  );
}

export const coupleChapter: Chapter<State> = {
  title: messages.title,
  steps: [
    defineStep({
      id: 'couple',
      scene: coupleScene,
      text: { ...messages.couple, explainView: ({ view }) => describeScores(view) },
      controls: ['herJob', 'herGap'],
      getAnswers: ({ view }) => (view.wife.decision === view.husband.decision ? 'same' : 'different'),
    }),
    defineStep({
      id: 'apple-card',
      scene: investigationScene,
      text: { ...messages.appleCard, explainView: () => messages.appleCard.explanation },
      getAnswers: () => 'no',
    }),
  ],
};
