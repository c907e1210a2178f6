import { html } from 'lit';
import type { Row, ScoreShares } from '../../../engine/api.ts';
import { drawCards } from '../../../figures/cards.ts';
import { stackDrawings } from '../../../figures/compose.ts';
import { drawContributionChart } from '../../../figures/contribution-chart.ts';
import type { Drawing } from '../../../figures/figure.ts';
import { renderInlineMark } from '../../../figures/marks.ts';
import type { Scene } from '../../../framework/lab.ts';
import { renderCitation } from '../../../framework/text.ts';
import { formatCount, formatSigned, roundToPercent } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { caseMessages, formatColumnName } from '../../../scenes/cases/display-names.ts';
import { loadDataset } from '../data.ts';
import controls from '../messages/controls.gen.ts';
import coupleMessages from '../messages/couple.gen.ts';
import type { State } from '../state.ts';

const { applications: messages, investigation } = coupleMessages;

/** The features that both applicants share. With `HUSBAND_CAREER`, they are all of the model's features. */
const HOUSEHOLD = { credit_score: 650, salary: 48_000, debt: 14_000, age: 40, tenure: 6 };
const HUSBAND_CAREER = { job_title: 'technician', career_gap: 0 };

const REPORT_URL = 'https://www.dfs.ny.gov/reports_and_publications/press_releases/pr202103231';

/** Each applicant's row and score, with contributions relative to the husband's row. */
export type CoupleView = Record<'wife' | 'husband', { row: Row } & ScoreShares>;

function formatFeatureValue(column: string, value: Row[string] | undefined): string {
  if (column === 'job_title') return controls.herJob.options[value as State['herJob']];
  const amount = Number(value);
  if (column === 'career_gap') return messages.careerGap({ years: amount });
  return column === 'salary' || column === 'debt' ? messages.dollars({ amount }) : formatCount(amount);
}

const formatDecision = (applicant: ScoreShares | undefined) =>
  applicant
    ? messages.verdict({ isApproved: applicant.decision, score: roundToPercent(applicant.score) })
    : '?';

function drawApplications({ wife, husband }: CoupleView, isRevealed: boolean): Drawing {
  const featureRows = Object.keys(husband.row).map((column) => ({
    name: formatColumnName(column),
    cells: [wife, husband].map(({ row }) => formatFeatureValue(column, row[column])),
    isDifferent: wife.row[column] !== husband.row[column],
  }));
  const visibleApplicants = [isRevealed ? wife : undefined, husband];
  const rows = [
    ...featureRows.map(({ name, cells }) => [name, ...cells]),
    [messages.decision, ...visibleApplicants.map(formatDecision)],
  ];
  return {
    picture: html`<table class="couple">
      <thead><tr><td></td><th scope="col" class="group-1">${messages.wife}</th><th scope="col" class="group-0">${messages.husband}</th></tr></thead>
      <tbody>
        ${featureRows.map(
          ({ name, cells, isDifferent }) =>
            html`<tr class=${isDifferent && isRevealed ? 'differs' : ''}><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
        )}
        <tr class="decision"><th scope="row">${messages.decision}</th>${visibleApplicants.map(
          (applicant) =>
            html`<td>${renderInlineMark({ isYes: applicant?.decision }, 20)} ${formatDecision(applicant)}</td>`,
        )}</tr>
      </tbody>
    </table>`,
    description: joinSentences(
      ...rows.map(([name = '', wifeValue = '', husbandValue = '']) =>
        messages.rowDescription({ name, wifeValue, husbandValue }),
      ),
    ),
    getTables: () => [{ head: [messages.column, messages.wife, messages.husband], rows }],
  };
}

export const coupleScene: Scene<State, CoupleView> = {
  async computeView(engine, state) {
    const { train, label } = await loadDataset(engine, state);
    const husbandRow = { ...HOUSEHOLD, ...HUSBAND_CAREER };
    const wifeRow = { ...HOUSEHOLD, job_title: state.herJob, career_gap: state.herGap };
    const model = await engine.memoizeForTable(train, 'couple', () =>
      engine.engine.train(train, {
        model: 'logistic',
        outcome: label.column,
        positive: label.positive,
        features: Object.keys(husbandRow),
      }),
    );
    const explainScore = async (row: Row) => ({
      row,
      ...(await engine.engine.shareScore(model, row, [husbandRow])),
    });
    return { wife: await explainScore(wifeRow), husband: await explainScore(husbandRow) };
  },
  drawFigure: ({ view, isRevealed }) => ({
    title: messages.title,
    source: messages.source,
    ...stackDrawings(
      drawApplications(view, isRevealed),
      isRevealed &&
        drawContributionChart({
          heading: messages.contributions,
          head: [messages.column, messages.contributionColumn],
          format: (amount) => formatSigned(amount * 100, 0),
          directionLabels: caseMessages.loans,
          bars: view.wife.contributions
            .filter(({ feature }) => feature in HUSBAND_CAREER)
            .map(({ feature, amount }) => ({ label: formatColumnName(feature), amount })),
          minExtent: 0.6,
        }),
    ),
  }),
};

export const investigationScene: Scene<State, undefined> = {
  computeView: async () => undefined,
  drawFigure({ isRevealed }) {
    const { complaints, inquiry, finding, criticism } = investigation.events;
    return {
      title: investigation.title,
      source: investigation.source({ link: (content) => renderCitation(content, REPORT_URL) }),
      ...drawCards(
        [investigation.head.event, investigation.head.summary],
        [complaints, inquiry, ...(isRevealed ? [{ ...finding, isCurrent: true }, criticism] : [])],
      ),
    };
  },
};
