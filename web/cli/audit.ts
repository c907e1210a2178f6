import { type Command, Option } from 'commander';
import { type Audit, BiasLabError, type Measure, type ScoreAudit } from '../engine/api.ts';
import { convertPercentToFraction } from '../i18n/number-format.ts';
import { formatAuditLines, formatValueLines } from './audit-report.ts';
import { type AuditOptions, bandGroups, toPreparationSpec } from './audit-settings.ts';
import {
  addFileCommand,
  appendCommaSeparated,
  appendValue,
  type FileOptions,
  openFile,
  parseFiniteNumber,
} from './input.ts';
import messages from './messages/audit.gen.ts';
import inputMessages from './messages/input.gen.ts';
import preparationMessages from './messages/preparation.gen.ts';
import { printJson, printLines } from './output.ts';
import { describeFlags } from './question-flags.ts';

function toAuditJson(audit: Audit, scores: ScoreAudit | undefined, notices: string[]) {
  const noScore: Measure = { value: null, low: null, high: null, reason: messages.noScore };
  const groups = audit.groups.map((group, index) => {
    const { auc = noScore, calibration, versusReference } = scores?.groups[index] ?? {};
    return {
      ...group,
      values: group.values.map((value) => String(value ?? '')),
      auc,
      calibration,
      versusReference,
    };
  });
  return { ...audit, groups, notices };
}

async function runAudit(path: string, options: AuditOptions & FileOptions): Promise<void> {
  const file = await openFile(path, options);
  try {
    await printAudit(file, options);
  } catch (error) {
    if (!(error instanceof BiasLabError) || error.kind !== 'column') throw error;
    // The assumed decimal mark can make a count such as 1.200 invalid, so the error repeats that notice.
    const { name } = file.table.columns.find((column) => error.message.includes(`"${column.name}"`)) ?? {};
    const notice = file.table.notices.find(
      (text) => text.includes(`"${name}"`) && text.includes('--decimal'),
    );
    throw notice ? new BiasLabError(error.kind, `${error.message} ${notice}`) : error;
  }
}

async function printAudit(
  { engine, table: source, settings }: Awaited<ReturnType<typeof openFile<AuditOptions & FileOptions>>>,
  options: AuditOptions & FileOptions,
): Promise<void> {
  const spec = toPreparationSpec(settings);
  const banding = await bandGroups(engine, source, settings);
  const { decisionValues, outcomeValues, questions, prepared } = await engine.prepareDecisions(
    banding.table,
    spec,
  );
  if (!prepared) {
    const [question] = questions;
    throw new BiasLabError('column', question ? `${question.message} ${describeFlags(question)}` : '');
  }

  const { table, decision, outcome, count } = prepared;
  if (decision.positive.length === 0)
    throw new BiasLabError('setting', messages.needsPositive({ column: JSON.stringify(decision.column) }));
  const { weight, reference, score, lowerIsPositive, impactThreshold, tolerance } = settings;
  const scope = { groups: spec.groups, outcome, weight, count, reference };
  const audit = await engine.audit(table, {
    ...scope,
    decision,
    favourable: !options.unfavourable,
    impactThreshold,
    tolerance,
  });
  const scores =
    score === undefined ? undefined : await engine.auditScores(table, { ...scope, score, lowerIsPositive });

  const notices = [...source.notices, ...banding.notices, ...prepared.notices, ...audit.notices];
  if (options.json)
    return printJson({ ...toAuditJson(audit, scores, notices), decisionValues, outcomeValues });
  const valueLines = [
    ...formatValueLines(settings.decision ?? score, decisionValues),
    ...formatValueLines(settings.outcome, outcomeValues),
  ];
  printLines([...formatAuditLines(audit, scores, outcome !== undefined), ...valueLines], notices);
}

const parseThreshold = (text: string) =>
  text.trim().endsWith('%')
    ? convertPercentToFraction(parseFiniteNumber(text.trim().slice(0, -1)))
    : parseFiniteNumber(text);

const appendNumbers = (text: string, previous: number[] = []) => [
  ...previous,
  ...appendCommaSeparated(text).map(parseFiniteNumber),
];

export function addAuditCommand(program: Command): void {
  const help = { ...messages.help, ...preparationMessages.help };
  addFileCommand(program, 'audit', messages.description)
    .requiredOption('--group <column>', help.group, appendValue)
    .option('--positive <value>', help.positive, appendValue)
    .addOption(new Option('--decision <column>', help.decision).conflicts(['score', 'threshold']))
    .option('--score <column>', help.score)
    .option('--threshold <number>', help.threshold, parseThreshold)
    .addOption(new Option('--lower-is-positive', help.lowerIsPositive).conflicts('decision'))
    .option('--outcome <column>', help.outcome)
    .option('--outcome-positive <value>', help.outcomePositive, appendValue)
    .option('--unfavourable', help.unfavourable)
    .option('--reference <value>', help.reference, appendValue)
    .option('--weight <column>', help.weight)
    .option('--impact-threshold <ratio>', help.impactThreshold, parseFiniteNumber)
    .option('--tolerance <difference>', help.tolerance, parseFiniteNumber)
    .optionsGroup(help.heading)
    .addOption(
      new Option('--missing-decision <meaning>', help.missingDecision).choices(['negative', 'exclude']),
    )
    .addOption(
      new Option('--missing-outcome <meaning>', help.missingOutcome).choices(['negative', 'exclude']),
    )
    .option('--exclude <value>', help.exclude, appendValue)
    .option('--negative <value>', help.negative, appendValue)
    .option('--exclude-outcome <value>', help.excludeOutcome, appendValue)
    .option('--outcome-negative <value>', help.outcomeNegative, appendValue)
    .option('--keep <number>', help.keep, appendNumbers)
    .option('--bands <A,B>', help.bands, appendNumbers)
    .option('--count <column>', help.count)
    .option('--negative-count <column>', help.negativeCount)
    .option('--no-count', help.noCount)
    .option('--id <column>', help.id)
    .option('--no-id', help.noId)
    .optionsGroup(inputMessages.optionsHeading)
    .action(runAudit);
}
