import type { GroupRates } from '../../engine/api.ts';
import { defineTask, formatPairGap, formatRateCounts, type Worksheet } from '../../framework/worksheet.ts';
import messages from './messages/worksheet.gen.ts';
import { blindDecisionsScene, proxyScene, recordsScene } from './scenes.ts';

const formatSelectedCount = (group: GroupRates | undefined) =>
  group ? formatRateCounts(group.selectionRate) : '';

export default ((seed) => [
  defineTask({
    step: 'past',
    scene: recordsScene,
    start: { seed },
    readings: [
      {
        question: messages.past.approved,
        formatAnswer: ({ view }) => formatSelectedCount(view.approved.focus),
      },
      {
        settings: { record: 'would_repay' },
        question: messages.past.repaid,
        formatAnswer: ({ view }) => formatSelectedCount(view.would_repay.focus),
      },
    ],
    ...messages.past.discussion,
  }),
  defineTask({
    step: 'delete',
    scene: blindDecisionsScene,
    start: { seed },
    readings: [
      { question: messages.delete.awareGap, formatAnswer: ({ view }) => formatPairGap(view.awareTree.audit) },
      { question: messages.delete.blindGap, formatAnswer: ({ view }) => formatPairGap(view.blindTree.audit) },
    ],
    ...messages.delete.discussion,
  }),
  defineTask({
    step: 'proxies',
    scene: proxyScene,
    start: { seed },
    readings: [
      {
        question: messages.proxies.women,
        formatAnswer: ({ view }) => formatSelectedCount(view.womenShares[0]),
      },
      {
        question: messages.proxies.approved,
        formatAnswer: ({ view }) => formatSelectedCount(view.approvalRates[0]),
      },
    ],
    ...messages.proxies.discussion,
  }),
  defineTask({
    step: 'cause',
    scene: blindDecisionsScene,
    start: { seed },
    readings: [
      {
        settings: { officers: 'gender' },
        question: messages.cause.biasedGap,
        formatAnswer: ({ view }) => formatPairGap(view.blindTree.audit),
      },
      {
        settings: { officers: 'fair' },
        question: messages.cause.fairGap,
        formatAnswer: ({ view }) => formatPairGap(view.blindTree.audit),
      },
    ],
    ...messages.cause.discussion,
  }),
]) satisfies Worksheet;
