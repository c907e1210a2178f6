import messages from '../messages/course.gen.ts';
import links from '../messages/links.gen.ts';
import { MISCONCEPTIONS } from './misconceptions.ts';
import { createLabLink, createWorksheetLink, type Plan } from './plan.ts';

const { learning, measuring, acting, ...overview } = messages;

export const COURSE_PLAN: Plan = {
  ...overview,
  sessions: [
    {
      title: learning.title,
      segments: [
        { ...learning.firstVote, minutes: 5, format: 'discussion' },
        {
          ...learning.golf,
          minutes: 12,
          format: 'pairs',
          links: [createLabLink(links.golfStory, 'golf/days')],
        },
        {
          ...learning.hiring,
          minutes: 8,
          format: 'presentation',
          links: [createLabLink(links.hiringPeople, 'hiring/people')],
        },
        {
          ...learning.twoTrees,
          minutes: 18,
          format: 'pairs',
          links: [
            createLabLink(links.hiringFeatures, 'hiring/features'),
            createWorksheetLink(links.hiringWorksheet, 'hiring'),
          ],
        },
        {
          ...learning.realCase,
          minutes: 7,
          format: 'presentation',
          links: [createLabLink(links.hiringStGeorges, 'hiring/st-georges')],
        },
      ],
      homework: { instructions: learning.homework, links: [createLabLink(links.loansStory, 'loans/past')] },
    },
    {
      title: measuring.title,
      segments: [
        { ...measuring.review, minutes: 5, format: 'discussion' },
        {
          ...measuring.rates,
          minutes: 10,
          format: 'pairs',
          links: [createLabLink(links.measureLine, 'measure/line')],
        },
        {
          ...measuring.twoReadings,
          minutes: 12,
          format: 'pairs',
          links: [
            createLabLink(links.measureJournalists, 'measure/journalists'),
            createLabLink(links.measureVendor, 'measure/vendor'),
          ],
        },
        {
          ...measuring.tradeOff,
          minutes: 8,
          format: 'presentation',
          links: [createLabLink(links.measureChallenge, 'measure/challenge')],
        },
        {
          ...measuring.sources,
          minutes: 15,
          format: 'pairs',
          links: [
            createLabLink(links.sourcesStory, 'sources/meanings'),
            createLabLink(links.sourcesMystery, 'sources/mystery'),
          ],
        },
      ],
      homework: {
        instructions: measuring.homework,
        links: [createWorksheetLink(links.measureWorksheet, 'measure')],
      },
    },
    {
      title: acting.title,
      segments: [
        {
          ...acting.chief,
          minutes: 7,
          format: 'presentation',
          links: [createLabLink(links.policingChief, 'policing/chief')],
        },
        {
          ...acting.loop,
          minutes: 18,
          format: 'pairs',
          links: [createWorksheetLink(links.policingWorksheet, 'policing')],
        },
        {
          ...acting.remedies,
          minutes: 15,
          format: 'pairs',
          links: [createLabLink(links.fixesStory, 'fixes/columns')],
        },
        { ...acting.secondVote, minutes: 10, format: 'discussion' },
      ],
      homework: { instructions: acting.homework, links: [createLabLink(links.auditStart, 'audit/start')] },
    },
  ],
  misconceptions: Object.values(MISCONCEPTIONS),
};
