import type { Rate } from '../../../engine/api.ts';
import { drawBars } from '../../../figures/bars.ts';
import { formatOutOf, formatPercent } from '../../../figures/rate-format.ts';
import messages from '../messages/accuracy.gen.ts';

export const formatScore = ({ count, total }: Rate): string => formatOutOf(count, total);

export const drawAccuracyBars = (bars: { label: string; rate: Rate; isCurrent?: boolean }[]) =>
  drawBars({
    heading: messages.heading,
    head: [messages.testColumn, messages.accuracyColumn],
    bars: bars.map(({ rate, ...bar }) => ({
      ...bar,
      length: rate.value ?? 0,
      value: formatPercent(rate.value),
      note: formatScore(rate),
    })),
  });
