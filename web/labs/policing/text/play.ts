import type { StepText } from '../../../framework/lab.ts';
import { commonMessages } from '../../../framework/text.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { formatPreciseShare, formatShare } from '../format.ts';
import messages from '../messages/play.gen.ts';
import type { PlayView } from '../scenes/play.ts';
import { LONG_WINDOW_DAYS, type State, WINDOW_DAYS } from '../state.ts';
import { describeExposure, renderExposureMaths } from './exposure.ts';

export const playText: StepText<State, PlayView> = {
  title: commonMessages.freePlay,
  intro: messages.intro,
  explainView({ view: { report, longWindowReport } }) {
    const { day, errorOnRecords, errorOnCrimes } = longWindowReport;
    return joinSentences(
      messages.explanation.exposure({
        dayCount: WINDOW_DAYS,
        exposure: describeExposure(report),
        foundShare: formatPreciseShare(report.foundShare),
      }),
      errorOnRecords !== null &&
        day >= WINDOW_DAYS &&
        messages.explanation.errors({
          dayCount: Math.min(day, LONG_WINDOW_DAYS),
          errorOnRecords: formatShare(errorOnRecords),
          errorOnCrimes: formatShare(errorOnCrimes),
        }),
    );
  },
  explainMaths: renderExposureMaths,
};
