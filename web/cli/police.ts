import { type Command, Option } from 'commander';
import type { CitySpec, CitySpread, Engine, PolicingReport, Policy } from '../engine/node.ts';
import { formatDaysCsv } from '../engine/policing-csv.ts';
import { formatUngrouped } from '../i18n/number-format.ts';
import { BiasLabError } from '../import/error.ts';
import { formatDecimal, formatPercent, toFlag } from './format.ts';
import { parseFiniteNumber, parseWholeNumber } from './input.ts';
import formatMessages from './messages/format.gen.ts';
import messages from './messages/police.gen.ts';
import { alignColumns, printJson, printLines } from './output.ts';
import { createEngineWithProgress, drawProgress } from './progress.ts';

interface PoliceOptions extends CitySpec {
  days: number;
  changeDay?: number;
  changePolicy?: Policy;
  cities?: number;
  json?: boolean;
  csv?: boolean;
}

const WINDOW_DAYS = 180;
const POLICIES: Policy[] = ['records', 'explore', 'survey', 'reports', 'weighted', 'random', 'truth'];
/** Each has a flag of the same name. */
const NUMBER_SETTINGS = [
  'historyBias',
  'crimeLevel',
  'crimeRatio',
  'contagion',
  'bShareInside',
  'bShareOutside',
  'reportChance',
  'reportChanceB',
  'discoveryChance',
  'discoveryChanceB',
  'extraRecords',
  'patrols',
  'memory',
  'randomShare',
  'surveyShare',
  'surveyBias',
] as const satisfies (keyof CitySpec)[];

const formatRate = (rate: number | null) =>
  rate === null ? formatMessages.undefined : formatPercent(rate * 100, 1);
const formatRatio = (ratio: number | null) =>
  ratio === null ? formatMessages.undefined : formatDecimal(ratio, 2);

const formatReportRows = (report: PolicingReport) => [
  [messages.report.exposureRatio, formatRatio(report.exposureRatio)],
  [messages.report.cellsPatrolled, formatUngrouped(report.cellsPatrolled)],
  [messages.report.foundShare, formatRate(report.foundShare)],
  [messages.report.errorOnRecords, formatRate(report.errorOnRecords)],
  [messages.report.errorOnCrimes, formatRate(report.errorOnCrimes)],
];

const formatReplicateRows = ({ ratios, low, median, high, aboveOne }: Omit<CitySpread, 'isDone'>) => [
  [messages.replicates.median, formatRatio(median)],
  [messages.replicates.percentiles, formatMessages.range({ low: formatRatio(low), high: formatRatio(high) })],
  [
    messages.replicates.aboveOne,
    formatMessages.outOf({ part: formatUngrouped(aboveOne), whole: formatUngrouped(ratios.length) }),
  ],
];

export function addPoliceCommand(program: Command): void {
  const { help } = messages;
  const command = program
    .command('police')
    .description(messages.description)
    .addOption(new Option('--policy <name>', help.policy).choices(POLICIES).default('records'))
    .option('--change-day <number>', help.changeDay, parseWholeNumber)
    .addOption(new Option('--change-policy <name>', help.changePolicy).choices(POLICIES))
    .option('--days <number>', help.days, parseWholeNumber, 730)
    .option('--seed <number>', help.seed, parseWholeNumber);
  for (const setting of NUMBER_SETTINGS)
    command.option(`${toFlag(setting)} <number>`, messages.settings[setting], parseFiniteNumber);
  command
    .option('--cities <number>', help.cities, parseWholeNumber)
    .option('--json', help.json)
    .addOption(new Option('--csv', help.csv).conflicts(['json', 'cities']))
    .action(async ({ days: day, cities, json, csv, changeDay, changePolicy, ...settings }: PoliceOptions) => {
      const hasChange = changeDay !== undefined && changePolicy !== undefined;
      if (!hasChange && (changeDay !== undefined || changePolicy !== undefined))
        throw new BiasLabError('setting', messages.incompleteChange);
      const spec = { ...settings, ...(hasChange && { change: { day: changeDay, policy: changePolicy } }) };
      const engine = await createEngineWithProgress();
      if (cities !== undefined) return printReplicates(engine, spec, { day, cities }, json);
      const city = await engine.createCity(spec);
      if (csv) process.stdout.write(formatDaysCsv(await engine.policeDays(city, day)));
      else printReport(await engine.police(city, { day, window: WINDOW_DAYS }), json);
    });
}

function printReport(report: PolicingReport, json = false): void {
  const { day, days, exposureRatio, cellsPatrolled, foundShare, errorOnRecords, errorOnCrimes } = report;
  const notices = [
    day < WINDOW_DAYS && messages.includesHistory({ dayCount: WINDOW_DAYS - day }),
    report.crimes.total === 0 && messages.noCrime,
    exposureRatio === null && messages.onlyB,
  ].filter((notice) => notice !== false);
  if (!json) {
    printLines(
      [messages.heading({ dayCount: days, day }), ...alignColumns(formatReportRows(report))],
      notices,
    );
    return;
  }
  const exposure = { a: report.exposure.a.at(-1), b: report.exposure.b.at(-1) };
  printJson({ exposureRatio, cellsPatrolled, exposure, foundShare, errorOnRecords, errorOnCrimes, notices });
}

async function printReplicates(
  engine: Engine,
  city: CitySpec,
  spec: { day: number; cities: number },
  json = false,
) {
  for await (const { isDone, ...summary } of engine.policeMany(city, { ...spec, window: WINDOW_DAYS })) {
    drawProgress(summary.ratios.length / spec.cities);
    if (!isDone) continue;
    if (json) printJson(summary);
    else
      printLines(
        [
          messages.heading({ dayCount: WINDOW_DAYS, day: spec.day }),
          ...alignColumns(formatReplicateRows(summary)),
        ],
        [],
      );
  }
}
