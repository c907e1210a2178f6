import { formatExactNumber } from '../i18n/number-format.ts';
import messages from './messages/labels.gen.ts';

/** Category labels of derived columns. */
export const labels = {
  blank: messages.blank,
  pooled: messages.pooled,
  formatBands: (cuts: readonly number[]): string[] =>
    [undefined, ...cuts].map((from, index) => {
      const to = cuts[index];
      if (from === undefined) return messages.firstBand({ to: formatExactNumber(to ?? 0) });
      return to === undefined
        ? messages.lastBand({ from: formatExactNumber(from) })
        : messages.middleBand({ from: formatExactNumber(from), to: formatExactNumber(to) });
    }),
};
