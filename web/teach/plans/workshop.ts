import links from '../messages/links.gen.ts';
import messages from '../messages/workshop.gen.ts';
import { MISCONCEPTIONS } from './misconceptions.ts';
import { createLabLink, type Plan } from './plan.ts';

const { session, ...overview } = messages;

export const WORKSHOP_PLAN: Plan = {
  ...overview,
  sessions: [
    {
      title: session.title,
      segments: [
        { ...session.ownDecisions, minutes: 8, format: 'discussion' },
        {
          ...session.learning,
          minutes: 12,
          format: 'presentation',
          links: [
            createLabLink(links.golfDays, 'golf/days'),
            createLabLink(links.hiringLearned, 'hiring/learned'),
          ],
        },
        {
          ...session.deletion,
          minutes: 12,
          format: 'pairs',
          links: [createLabLink(links.loansPast, 'loans/past')],
        },
        {
          ...session.criteria,
          minutes: 15,
          format: 'presentation',
          links: [
            createLabLink(links.measureJournalists, 'measure/journalists'),
            createLabLink(links.measureChoose, 'measure/choose'),
          ],
        },
        { ...session.break, minutes: 5, format: 'discussion' },
        {
          ...session.audit,
          minutes: 23,
          format: 'pairs',
          links: [createLabLink(links.auditStart, 'audit/start')],
        },
        {
          ...session.remedies,
          minutes: 7,
          format: 'presentation',
          links: [createLabLink(links.fixesPeople, 'fixes/people')],
        },
        { ...session.nextStep, minutes: 8, format: 'discussion' },
      ],
    },
  ],
  misconceptions: [
    MISCONCEPTIONS.deletionIsEnough,
    MISCONCEPTIONS.gapIsProof,
    MISCONCEPTIONS.allCriteriaHold,
    MISCONCEPTIONS.peopleAreFairer,
  ],
};
