import { html } from 'lit';
import type { Gap } from '../engine/api.ts';
import { formatNonzeroPoints } from '../figures/rate-format.ts';
import { formatMessage } from '../i18n/message.ts';
import type { Text } from '../i18n/rich-text.ts';
import messages from './messages/common.gen.ts';

/** A link to a source. It opens in a new tab, so that the lab keeps its state. */
export const renderCitation = (label: Text | Text[], url: string) =>
  html`<a href=${url} target="_blank" rel="noreferrer">${label}</a>`;

export interface PairNames {
  focus: string;
  reference: string;
  /** `focus` and `reference` as plural nouns. */
  inSentence: [string, string];
}

export const createPairNames = ({
  focusInSentence,
  referenceInSentence,
  ...labels
}: typeof messages.pairs.gender): PairNames => ({
  ...labels,
  inSentence: [focusInSentence, referenceInSentence],
});

/** Messages that several labs use. */
export const commonMessages = {
  ...messages,
  was: (before: string) => messages.was({ before }),
  pairs: { gender: createPairNames(messages.pairs.gender), age: createPairNames(messages.pairs.age) },

  /** An independent clause that describes `gap`, in any direction. */
  gap({ gap, names }: { gap: Gap; names: PairNames }): string {
    const [focus, reference] = names.inSentence;
    const { value } = gap.difference;
    const key = gap.direction === 'unclear' && value === 0 ? 'none' : gap.direction;
    return formatMessage<{ focus: string; reference: string; points: string }, string>(messages.gap[key], {
      focus,
      reference,
      points: formatNonzeroPoints(value),
    });
  },
};
