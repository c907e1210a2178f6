import links from '../messages/links.gen.ts';
import messages from '../messages/misconceptions.gen.ts';
import { createLabLink, type Misconception } from './plan.ts';

export const MISCONCEPTIONS = {
  computerIsNeutral: {
    ...messages.computerIsNeutral,
    example: createLabLink(links.loansCopied, 'loans/copied'),
  },
  biasIsProgrammed: {
    ...messages.biasIsProgrammed,
    example: createLabLink(links.hiringLearned, 'hiring/learned'),
  },
  deletionIsEnough: {
    ...messages.deletionIsEnough,
    example: createLabLink(links.loansDelete, 'loans/delete'),
  },
  moreDataIsEnough: {
    ...messages.moreDataIsEnough,
    example: createLabLink(links.policingQuiet, 'policing/quiet'),
  },
  accurateIsFair: {
    ...messages.accurateIsFair,
    example: createLabLink(links.policingAccurate, 'policing/accurate'),
  },
  allCriteriaHold: {
    ...messages.allCriteriaHold,
    example: createLabLink(links.measureChallengeMap, 'measure/challenge', { showsMap: true }),
  },
  gapIsProof: { ...messages.gapIsProof, example: createLabLink(links.measureStory, 'measure/two-worlds') },
  peopleAreFairer: {
    ...messages.peopleAreFairer,
    example: createLabLink(links.hiringLessBiased, 'hiring/less-biased'),
  },
} satisfies Record<string, Misconception>;
