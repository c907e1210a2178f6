import { createTextBlob, downloadFile } from '../../figures/download.ts';
import { formatPrecisePercent, formatRate } from '../../figures/rate-format.ts';
import { formatDecimal, formatList } from '../../i18n/formatters.ts';
import { toPlainText } from '../../i18n/rich-text.ts';
import type { Case } from '../cases/case.ts';
import { describeActions } from './actions.ts';
import type { StackComparison } from './comparison.ts';
import metrics from './messages/metrics.gen.ts';
import messages from './messages/record.gen.ts';
import remedies from './messages/remedies.gen.ts';
import {
  formatAccuracyInterval,
  formatAccuracyLabel,
  formatDecisionChanges,
  formatGapInterval,
  formatGapWithDirection,
  GAP_METRICS,
} from './metric-text.ts';
import { listRemedies } from './stack.ts';
import { formatStackName } from './stack-text.ts';
import { getGap, type Trial } from './trial.ts';

const FILE_NAME = 'bias-lab-record.txt';

const indentLines = (lines: string[]) => lines.map((line) => `  ${line}`);
const formatEntry = (name: string, value: string) => messages.entry({ name, value });
const createSection = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? [heading, ...lines] : [];

const formatDataset = ({
  messages: datasetMessages,
  origin,
  train,
  tuning,
  test,
  label,
  groups,
  features,
}: Case): string[] => [
  datasetMessages.source,
  ...(origin ? [messages.origin({ settings: JSON.stringify(origin) })] : []),
  messages.splits({ trainCount: train.rows, tuningCount: tuning.rows, testCount: test.rows }),
  messages.task({
    column: label.column,
    values: [label.positive]
      .flat()
      .map(String)
      .reduce((first, second) => messages.alternatives({ first, second })),
    groups: formatList(groups),
  }),
  messages.features({ columns: formatList(features, 'comma') }),
];

/** Accuracy and every gap of `trial`, against each ground truth that `dataset` has. */
const formatScores = (dataset: Case, trial: Trial): string[] =>
  (['recorded', 'truth'] as const).flatMap((groundTruth) => {
    const audit = trial[groundTruth];
    if (!audit) return [];
    const gapLines = GAP_METRICS.map((metric) =>
      formatEntry(
        metrics.gaps[metric],
        formatGapWithDirection(dataset, audit, metric, formatGapInterval(getGap(audit, metric))),
      ),
    );
    return [
      formatEntry(formatAccuracyLabel(dataset, groundTruth), formatAccuracyInterval(audit.overall.accuracy)),
      ...indentLines(gapLines),
    ];
  });

/** For each group, its selection rate under `trial` and the decisions that differ from the baseline's. */
async function formatGroupRates(comparison: StackComparison, trial: Trial): Promise<string[]> {
  const isBaseline = trial === comparison.baseline;
  const lines = (await comparison.computeChangesTo(trial)).map((changes, index) => {
    const selectionRate = trial.recorded.groups[index]?.selectionRate;
    const rate = selectionRate ? formatRate(selectionRate, formatPrecisePercent) : '';
    const group = comparison.case.messages.formatGroupName(changes.values);
    return isBaseline
      ? formatEntry(group, rate)
      : messages.rateAndChanges({ group, rate, changes: formatDecisionChanges(changes) });
  });
  return [
    isBaseline
      ? messages.rates
      : messages.ratesAndChanges({ baseline: formatStackName(comparison.baseline.stack) }),
    ...indentLines(lines),
  ];
}

async function formatTrials(comparison: StackComparison, trials: Trial[]): Promise<string[]> {
  const lines: string[] = [];
  for (const trial of trials)
    lines.push(
      messages.stack({ name: formatStackName(trial.stack) }),
      ...indentLines([
        ...formatScores(comparison.case, trial),
        ...(await formatGroupRates(comparison, trial)),
      ]),
    );
  return lines;
}

/** The data source, settings, remedies and aggregate results, for an external reviewer. It contains no rows. */
async function formatRecord(comparison: StackComparison): Promise<string> {
  const { case: dataset, baseline, current, omissions, otherTrials, earlierTrials } = comparison;
  const { headings } = messages;
  const remedyLines = listRemedies(current.stack).map((name) =>
    formatEntry(remedies[name].name, toPlainText(remedies[name].description)),
  );
  const settings = JSON.stringify(
    current.spec,
    (key, value) =>
      key === 'collect' && value ? messages.collectedRows({ rowCount: formatDecimal(value.rows, 0) }) : value,
    2,
  );
  const sections = [
    [messages.title],
    createSection(headings.data, formatDataset(dataset)),
    createSection(headings.remedies, [
      ...(remedyLines.length > 0 ? remedyLines : [formatStackName({})]),
      ...describeActions(current, dataset),
      ...omissions,
    ]),
    createSection(
      headings.results,
      await formatTrials(comparison, current === baseline ? [current] : [current, baseline]),
    ),
    createSection(headings.tried, await formatTrials(comparison, [...otherTrials, ...earlierTrials])),
    createSection(headings.notices, current.model.notices),
    [headings.settings, settings],
    [messages.disclaimer],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

export const saveRecord = async (comparison: StackComparison): Promise<void> =>
  downloadFile(FILE_NAME, createTextBlob(await formatRecord(comparison)));
