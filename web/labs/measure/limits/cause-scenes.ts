import { html } from 'lit';
import type { AnswerSource } from '../../../engine/api.ts';
import { type ComparisonCell, createRateCell, drawComparison } from '../../../figures/comparison.ts';
import { addHeading, arrangeInColumns, createDecoration, stackDrawings } from '../../../figures/compose.ts';
import { drawGaps } from '../../../figures/gaps.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { auditPair, createGapRow, createYesOutcome, type PairAudit } from '../../../framework/pairs.ts';
import { formatBesideLimit, formatDecimal } from '../../../i18n/formatters.ts';
import { describeImpact, getLowerImpact } from '../impact.ts';
import limitsMessages from '../messages/limits.gen.ts';
import type { State } from '../state.ts';
import {
  COURSES,
  type Course,
  type PolicyAudit,
  type UniversitiesView,
  type UniversityAudits,
} from './views.ts';

type Admissions = Record<'woman' | 'man', Record<Course, [admitted: number, applied: number]>>;

/** Two synthetic universities. Each admits 400 of 1,000 women and 600 of 1,000 men. */
const ADMISSIONS: Record<keyof UniversitiesView, Admissions> = {
  north: { woman: { easy: [300, 500], hard: [100, 500] }, man: { easy: [400, 500], hard: [200, 500] } },
  south: { woman: { easy: [160, 200], hard: [240, 800] }, man: { easy: [480, 600], hard: [120, 400] } },
};

async function auditUniversity({ engine }: CachedEngine, admissions: Admissions): Promise<UniversityAudits> {
  const auditCourses = async (courses: readonly Course[]) => {
    const rows = Object.entries(admissions).flatMap(([gender, countsByCourse]) =>
      courses.flatMap((course) => {
        const [admittedCount, applicantCount] = countsByCourse[course];
        return [
          { gender, admitted: 'yes', people: admittedCount },
          { gender, admitted: 'no', people: applicantCount - admittedCount },
        ];
      }),
    );
    return auditPair(engine, await engine.createTable(rows), {
      decision: createYesOutcome('admitted'),
      count: 'people',
    });
  };
  return {
    all: await auditCourses(COURSES),
    easy: await auditCourses(['easy']),
    hard: await auditCourses(['hard']),
  };
}

export const universitiesScene: Scene<State, UniversitiesView> = {
  computeView: (cachedEngine) =>
    cachedEngine.memoizeResult('universities', async () => {
      const [north, south] = await Promise.all([
        auditUniversity(cachedEngine, ADMISSIONS.north),
        auditUniversity(cachedEngine, ADMISSIONS.south),
      ]);
      return { north, south };
    }),
  drawFigure({ view, width, isRevealed }) {
    const messages = limitsMessages.universities.figure;
    const drawUniversity = (university: keyof UniversitiesView, columnWidth: number) => {
      const audits = view[university];
      const { heading, cause } = messages[university];
      const drawCourse = (course: Course) =>
        addHeading(
          messages.courses[course]({
            womenCount: audits[course].focus.rows,
            menCount: audits[course].reference.rows,
          }),
          drawGaps([createGapRow(messages.admitted, audits[course])], columnWidth),
        );
      return stackDrawings(
        addHeading(heading, drawGaps([createGapRow(messages.admitted, audits.all, true)], columnWidth)),
        ...(isRevealed ? COURSES.map(drawCourse) : []),
        createDecoration(
          html`<p class="prompt">${isRevealed ? cause : messages.unknownCause}</p>`,
          isRevealed ? cause : '',
        ),
      );
    };
    return {
      title: messages.title,
      source: messages.source,
      ...arrangeInColumns(
        width,
        (columnWidth) => drawUniversity('north', columnWidth),
        (columnWidth) => drawUniversity('south', columnWidth),
      ),
    };
  },
};

/** Groups are in order of value, so the men's threshold comes first. */
const POLICIES: AnswerSource[] = [
  { column: 'test_score', threshold: [55, 65] },
  {
    all: [
      { column: 'test_score', threshold: 55 },
      { column: 'career_gap', positive: 'no' },
    ],
  },
];

function createImpactCell(audit: PairAudit, threshold: number): ComparisonCell {
  const impact = getLowerImpact(audit);
  const ratio = impact.ratio.value ?? 0;
  return { text: formatBesideLimit(ratio, threshold), note: describeImpact(impact, threshold), share: ratio };
}

export const policiesScene: Scene<State, PolicyAudit[]> = {
  async computeView(cachedEngine, { impactThreshold }) {
    const { engine } = cachedEngine;
    const applicants = await cachedEngine.generateDataset({ world: 'hiring', rows: 5000, sorting: 0.8 });
    const matchedPair = await cachedEngine.memoizeResult('matched pair', () =>
      engine.createTable(['woman', 'man'].map((gender) => ({ gender, test_score: 60, career_gap: 'no' }))),
    );
    return Promise.all(
      POLICIES.map(async (decision) => ({
        audit: await auditPair(engine, applicants, { decision, impactThreshold }),
        hasDisparateTreatment:
          (await auditPair(engine, matchedPair, { decision })).gap.difference.value !== 0,
      })),
    );
  },
  drawFigure({ state: { impactThreshold }, view, isRevealed }) {
    const messages = limitsMessages.treatment.figure;
    const firms = [messages.firms.first, messages.firms.second];
    const rateRows = [
      {
        label: messages.womenRate,
        cells: view.map(({ audit }) => createRateCell(audit.focus.selectionRate)),
      },
      {
        label: messages.menRate,
        cells: view.map(({ audit }) => createRateCell(audit.reference.selectionRate)),
      },
      {
        label: messages.impact({ threshold: formatDecimal(impactThreshold) }),
        cells: view.map(({ audit }) => createImpactCell(audit, impactThreshold)),
      },
    ];
    const rows = [
      { label: messages.rule, cells: firms.map(({ rule }) => ({ text: rule, isProse: true })) },
      {
        label: messages.matchedPair,
        cells: view.map(({ hasDisparateTreatment }) => ({
          text: hasDisparateTreatment ? messages.treatedDifferently : messages.treatedAlike,
        })),
      },
      ...(isRevealed ? rateRows : []),
    ];
    return {
      title: messages.title,
      source: messages.source,
      ...drawComparison({ columns: firms.map(({ name }) => name), rows }),
    };
  },
};
