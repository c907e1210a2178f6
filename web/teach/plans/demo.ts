import messages from '../messages/demo.gen.ts';
import links from '../messages/links.gen.ts';
import { MISCONCEPTIONS } from './misconceptions.ts';
import { createLabLink, type Plan } from './plan.ts';

const { session, ...overview } = messages;

export const DEMO_PLAN: Plan = {
  ...overview,
  sessions: [
    {
      title: session.title,
      segments: [
        { ...session.firstVote, minutes: 2, format: 'discussion' },
        {
          ...session.golf,
          minutes: 4,
          format: 'presentation',
          links: [createLabLink(links.golfDays, 'golf/days')],
        },
        {
          ...session.hiring,
          minutes: 5,
          format: 'presentation',
          links: [createLabLink(links.hiringLearned, 'hiring/learned')],
        },
        {
          ...session.deletion,
          minutes: 4,
          format: 'presentation',
          links: [createLabLink(links.loansDelete, 'loans/delete')],
        },
        {
          ...session.policing,
          minutes: 3,
          format: 'presentation',
          links: [createLabLink(links.policingForecast, 'policing/forecast')],
        },
        { ...session.secondVote, minutes: 2, format: 'discussion' },
      ],
    },
  ],
  misconceptions: [
    MISCONCEPTIONS.computerIsNeutral,
    MISCONCEPTIONS.biasIsProgrammed,
    MISCONCEPTIONS.deletionIsEnough,
    MISCONCEPTIONS.peopleAreFairer,
  ],
};
