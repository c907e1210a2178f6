import type {
  Audit,
  CriterionCheck,
  DecisionValue,
  FairnessCriterion,
  GroupRates,
  GroupScores,
  Metric,
  ScoreAudit,
  Significance,
} from '../engine/api.ts';
import engineLabels from '../engine/messages/labels.gen.ts';
import { quoteValue } from '../engine/quote.ts';
import { joinList } from '../i18n/list-format.ts';
import { formatExactNumber, formatUngrouped } from '../i18n/number-format.ts';
import { getDistinguishingDigits } from '../i18n/rounding.ts';
import { formatDecimal, formatMeasure, formatPercent, formatWeight } from './format.ts';
import messages from './messages/audit-report.gen.ts';
import formatMessages from './messages/format.gen.ts';
import { alignColumns } from './output.ts';

const METRICS = [
  'selectionRate',
  'baseRate',
  'accuracy',
  'truePositiveRate',
  'falsePositiveRate',
  'precision',
  'negativePredictiveValue',
] as const satisfies Metric[];
const MIN_PRINTED_P = 0.0001;
const MAX_LISTED_VALUES = 40;

/** The formatter adds decimals where rounding would make a value equal to `limit`. */
const createFormatter =
  (minDigits: number, limit: number, scale = 1) =>
  (value: number) =>
    formatDecimal(value * scale, getDistinguishingDigits(value * scale, limit * scale, minDigits));

const formatPoints = createFormatter(1, 0, 100);
const formatRate = (rate: number) =>
  formatPercent(rate * 100, getDistinguishingDigits(rate * 100, Math.round(rate) * 100, 1));
const formatStatistic = (value: number) => formatDecimal(value, 3);

const getPRelation = (p: number) => (p < MIN_PRINTED_P ? 'below' : 'equal');
const formatP = (p: number) => formatUngrouped(Number(Math.max(p, MIN_PRINTED_P).toPrecision(2)));
const formatPValue = ({ p, isExact }: Significance) =>
  messages.pValue[getPRelation(p)]({ isExact, p: formatP(p) });

const getGroupName = (group: Pick<GroupRates, 'values'> | undefined) =>
  group?.values.map((value) => value ?? engineLabels.blank).join(' × ') ?? '';

function formatSection(heading: string, rows: string[][]): string[] {
  const columnCount = Math.max(...rows.map((row) => row.length));
  const paddedRows = rows.map((row) => Array.from({ length: columnCount }, (_, column) => row[column] ?? ''));
  return ['', heading, ...alignColumns(paddedRows).map((line) => `  ${line}`)];
}

function formatGapCells(group: GroupRates, metric: Metric): string[] {
  if (group[metric].tooFew) return [messages.findings.tooFew];
  if (!group.gaps?.[metric]) return [messages.reference];
  const { difference, direction, adjustedP, test } = group.gaps[metric];
  if (difference.value === null) return [];
  const verdict =
    adjustedP === null
      ? messages.findings.tooFew
      : messages.adjustedVerdict[getPRelation(adjustedP)]({
          isClear: direction !== 'unclear',
          p: formatP(adjustedP),
        });
  const gap = formatMeasure(difference, formatPoints);
  return [
    test ? messages.testedGap({ gap, pValue: formatPValue(test), verdict }) : messages.gap({ gap, verdict }),
  ];
}

const formatRateSection = ({ groups }: Audit, metric: (typeof METRICS)[number]) =>
  formatSection(
    messages.metrics[metric],
    groups.map((group) => [
      getGroupName(group),
      formatMessages.outOf({
        part: formatWeight(group[metric].count),
        whole: formatWeight(group[metric].total),
      }),
      formatMeasure(group[metric], formatRate),
      ...formatGapCells(group, metric),
    ]),
  );

function formatImpactRow({ groups, impact: { highest, threshold } }: Audit, group: GroupRates): string[] {
  if (group === groups[highest]) return [getGroupName(group), messages.highest];
  const { ratio, side, finding, unmetAgainst } = group.impact;
  const cells = [getGroupName(group), formatMeasure(ratio, createFormatter(3, threshold))];
  if (side === 'undefined') return cells;
  return [
    ...cells,
    messages.side({ isBelow: side === 'below', threshold: formatUngrouped(threshold) }),
    unmetAgainst === null || unmetAgainst === highest
      ? messages.findings[finding]
      : messages.unmetAgainst({ group: getGroupName(groups[unmetAgainst]) }),
  ];
}

function formatCriterionRows(
  { groups, tolerance }: Audit,
  name: FairnessCriterion,
  check: CriterionCheck,
): string[][] {
  const { finding, evidence, range, rates, tooFewGroups } = check;
  const pValues = rates.flatMap(({ test }) => (test ? formatPValue(test) : []));
  const gapText =
    range.value === null
      ? range.reason
      : messages.largestGap({
          gap: formatMeasure(range, createFormatter(1, tolerance, 100)),
          pValues: joinList(pValues, 'conjunction'),
        });
  const hasEvidence = evidence === 'clear' || evidence === 'unclear';
  const rows = [
    [
      messages.criteria[name],
      messages.findings[finding],
      hasEvidence ? `${messages.evidence[evidence]}; ${gapText}` : gapText,
    ],
  ];
  if (tooFewGroups.length > 0 && finding !== 'undefined' && finding !== 'tooFew') {
    const names = tooFewGroups.map((index) => getGroupName(groups[index]));
    rows.push(['', '', messages.tooFewGroups({ groups: joinList(names) })]);
  }
  return rows;
}

const formatScoreComparison = ({ ks, auc }: NonNullable<GroupScores['versusReference']>) =>
  messages.versusReference({
    distance: formatStatistic(ks.value),
    distancePValue: formatPValue(ks),
    auc: formatStatistic(auc.value),
    aucPValue: formatPValue(auc),
    verdict: auc.direction === 'undefined' ? '' : messages.scoreDirections[auc.direction],
  });

function formatScoreRow(group: GroupScores): string[] {
  const { auc, calibration, versusReference } = group;
  return [
    getGroupName(group),
    messages.auc({ auc: formatMeasure(auc, formatStatistic) }),
    calibration.direction === 'undefined' ? '' : messages.calibration[calibration.direction],
    versusReference ? formatScoreComparison(versusReference) : '',
  ];
}

export function formatAuditLines(
  audit: Audit,
  scores: ScoreAudit | undefined,
  hasOutcomes: boolean,
): string[] {
  const criteria = Object.entries(audit.criteria) as [FairnessCriterion, CriterionCheck][];
  return [
    messages.heading({ personCount: audit.overall.rows, groupCount: audit.groups.length }),
    ...METRICS.slice(0, hasOutcomes ? undefined : 1).flatMap((metric) => formatRateSection(audit, metric)),
    ...formatSection(
      messages.impactHeading({ threshold: formatUngrouped(audit.impact.threshold) }),
      audit.groups.map((group) => formatImpactRow(audit, group)),
    ),
    ...formatSection(
      messages.criteriaHeading({ tolerance: formatPoints(audit.tolerance) }),
      criteria.flatMap(([name, check]) => formatCriterionRows(audit, name, check)),
    ),
    ...(scores ? formatSection(messages.scoresHeading, scores.groups.map(formatScoreRow)) : []),
  ];
}

/** Each value of `column`, with its meaning and its number of people. */
export function formatValueLines(column: string | undefined, values: DecisionValue[]): string[] {
  if (column === undefined) return [];
  const isListed = ({ meaning }: DecisionValue, index: number) =>
    index < MAX_LISTED_VALUES || meaning !== 'negative';
  const rows = values
    .filter(isListed)
    .map(({ label, meaning, people }) => [label, messages.meanings[meaning], formatExactNumber(people)]);
  if (rows.length < values.length) rows.push([messages.otherValues, messages.meanings.negative, '']);
  return formatSection(messages.valuesHeading({ column: quoteValue(column) }), rows);
}
