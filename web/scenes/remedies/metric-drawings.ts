// Drawings of the accuracy and the gaps of whole models.
import type { Audit, Measure } from '../../engine/api.ts';
import { drawComparison } from '../../figures/comparison.ts';
import { addHeading, stackDrawings } from '../../figures/compose.ts';
import { type Drawing, NARROW_WIDTH } from '../../figures/figure.ts';
import { drawIntervalTable } from '../../figures/interval-table.ts';
import { formatPointValue, formatPrecisePercent, formatPrecisePoints } from '../../figures/rate-format.ts';
import { drawReadout, type ReadoutItem } from '../../figures/readout.ts';
import { drawTradeOff, type Option } from '../../figures/trade-off.ts';
import { getNumberFormat } from '../../i18n/intl.ts';
import { roundToDigits } from '../../i18n/rounding.ts';
import type { Case } from '../cases/case.ts';
import { createChangeItem } from '../cases/change-reading.ts';
import { formatColumnList } from '../cases/display-names.ts';
import { drawNotices } from '../trees/drawings.ts';
import type { StackComparison } from './comparison.ts';
import messages from './messages/figure.gen.ts';
import metrics from './messages/metrics.gen.ts';
import {
  formatAccuracyInterval,
  formatAccuracyLabel,
  formatGapInterval,
  formatGapNote,
  formatGapNumber,
  GAP_METRICS,
  getReferenceKey,
} from './metric-text.ts';
import { listRemedies, type RemedyName } from './stack.ts';
import { formatStackName, getRemedyLabel, joinRemedyLabels } from './stack-text.ts';
import {
  type GapMetric,
  type GroundTruth,
  getAudit,
  getExtremeGroupName,
  getGap,
  type Trial,
} from './trial.ts';

const MIN_SCATTER_WIDTH = 340;
const MAX_LABEL_COUNT = 8;

export const formatChartTitle = ({ test }: Case): string => messages.title({ rowCount: test.rows });

const createTickFormatter = (options?: Intl.NumberFormatOptions) => (share: number) =>
  getNumberFormat(options).format(roundToDigits(share * 100, 1));

/** A narrow chart has no space for the unit in its title, so each value has it. */
const createGapAxis = (metric: GapMetric, isNarrow: boolean) => ({
  title: (isNarrow ? metrics.gaps : metrics.gapsInPoints)[metric],
  formatTick: createTickFormatter(),
  formatValue: formatPointValue,
  describeEstimate: (gap: Measure) =>
    formatGapInterval(gap, isNarrow ? formatPrecisePoints : formatPointValue),
});

const createAccuracyAxis = (dataset: Case, groundTruth: GroundTruth) => ({
  title: formatAccuracyLabel(dataset, groundTruth),
  formatTick: createTickFormatter({ style: 'unit', unit: 'percent' }),
  formatValue: formatPrecisePercent,
  describeEstimate: formatAccuracyInterval,
});

/** Every stack in `comparison`, as accuracy against the gap: a scatter plot if its labels fit, or else one row each. */
export function drawChart(
  comparison: StackComparison,
  groundTruth: GroundTruth,
  width: number,
  height: number,
): Drawing {
  const { case: dataset, baseline, current, gap } = comparison;
  const options: Option[] = [];
  const undefinedGapNotes: string[] = [];
  const addTrials = (role: Option['role'], trials: Trial[]) => {
    for (const trial of trials) {
      const audit = getAudit(trial, groundTruth);
      const [x, y] = [getGap(audit, gap), audit.overall.accuracy];
      const label = formatStackName(trial.stack);
      // The current point's key omits slider values, so that it is animated during a drag.
      const key = `remedy ${role === 'current' ? joinRemedyLabels(listRemedies(trial.stack).map(getRemedyLabel)) : label}`;
      if (x.value === null)
        undefinedGapNotes.push(messages.chart.undefinedGap({ stack: label, reason: x.reason }));
      else if (y.value !== null) options.push({ key, label, x, y, role });
    }
  };
  addTrials('start', [baseline]);
  addTrials('current', current === baseline ? [] : [current]);
  addTrials('other', comparison.otherTrials);
  addTrials('earlier', comparison.earlierTrials);
  if (options.length === 0) return stackDrawings(drawNotices(undefinedGapNotes));

  const figure = {
    heading: messages.chart.heading,
    key: messages.chart.legend,
    optimumLabel:
      getReferenceKey(dataset, groundTruth) === 'truth' ? messages.chart.best : messages.chart.apparentBest,
    options,
    x: createGapAxis(gap, width < NARROW_WIDTH),
    y: createAccuracyAxis(dataset, groundTruth),
    width,
    height,
  };
  const needsIntervalTable =
    width < MIN_SCATTER_WIDTH || options.filter(({ role }) => role !== 'earlier').length > MAX_LABEL_COUNT;
  const chart = (needsIntervalTable ? undefined : drawTradeOff(figure)) ?? drawIntervalTable(figure);
  return undefinedGapNotes.length > 0 ? stackDrawings(chart, drawNotices(undefinedGapNotes)) : chart;
}

type GroupRequirement = keyof typeof messages.scores.groupRequirements;

/** The latest stage at which each remedy needs a row's group. */
const GROUP_REQUIREMENTS: Record<RemedyName, GroupRequirement> = {
  drop: 'never',
  coarsenProxies: 'training',
  dropProxies: 'training',
  repair: 'deciding',
  reweigh: 'training',
  duplicate: 'training',
  collect: 'training',
  relabel: 'never',
  penalise: 'training',
  byHand: 'never',
  recalibrate: 'deciding',
  parity: 'deciding',
  opportunity: 'deciding',
  odds: 'deciding',
  nudge: 'deciding',
};

const getGroupRequirement = (names: RemedyName[]): GroupRequirement =>
  (['deciding', 'training'] as const).find((stage) =>
    names.some((name) => GROUP_REQUIREMENTS[name] === stage),
  ) ?? 'never';

export function drawScores(
  { case: dataset, baseline, current, gap }: StackComparison,
  groundTruth: GroundTruth,
): Drawing {
  const { head, groupRequirement, groupRequirements } = messages.scores;
  const createAccuracyItem = (reference: GroundTruth) =>
    createChangeItem(formatAccuracyLabel(dataset, reference), baseline, current, (trial) =>
      formatPrecisePercent(getAudit(trial, reference).overall.accuracy.value),
    );
  const getGapValue = (trial: Trial) => getGap(getAudit(trial, groundTruth), gap).value;
  const previousGap = formatGapNumber(getGapValue(baseline));
  const hasGapChanged = previousGap !== formatGapNumber(getGapValue(current));
  const readoutItems: ReadoutItem[] = [
    {
      label: metrics.gaps[gap],
      value: formatPrecisePoints(getGapValue(current)),
      note: formatGapNote(
        dataset,
        getAudit(current, groundTruth),
        gap,
        hasGapChanged ? previousGap : undefined,
      ),
    },
    createAccuracyItem('recorded'),
  ];
  if (dataset.truth) readoutItems.push(createAccuracyItem('truth'));
  const remedyNames = listRemedies(current.stack);
  // Whether a manual correction needs the group depends on the correction.
  if (remedyNames.some((name) => name !== 'byHand'))
    readoutItems.push({
      label: groupRequirement({ columns: formatColumnList(dataset, dataset.groups) }),
      value: groupRequirements[getGroupRequirement(remedyNames)],
    });
  return drawReadout([head.measure, head.value], readoutItems);
}

/** The gap whose bar fills its cell. */
const FULL_SCALE_GAP = 0.4;

/** The gap on every metric, for the baseline and the current stack. */
export function drawCriteria(
  { case: dataset, baseline, current }: StackComparison,
  groundTruth: GroundTruth,
): Drawing {
  const createCell = (audit: Audit, metric: GapMetric) => {
    const { value } = getGap(audit, metric);
    const group = getExtremeGroupName(dataset, audit, metric, 'highest');
    const note = group === undefined ? '' : messages.criteria.higher({ group });
    return { text: formatPrecisePoints(value), note, share: Math.min(1, (value ?? 0) / FULL_SCALE_GAP) };
  };
  const trials = [baseline, current];
  return addHeading(
    messages.criteria.title[getReferenceKey(dataset, groundTruth)],
    drawComparison({
      columns: trials.map((trial) => formatStackName(trial.stack)),
      rows: GAP_METRICS.map((metric) => ({
        label: metrics.gaps[metric],
        cells: trials.map((trial) => createCell(getAudit(trial, groundTruth), metric)),
      })),
    }),
  );
}
