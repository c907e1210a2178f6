import { type Command, Option } from 'commander';
import type { TrainSpec, TreeModel, TreeNode } from '../engine/api.ts';
import { labels } from '../engine/labels.ts';
import { getIncomingBranch, listNodesInPreOrder } from '../engine/tree-paths.ts';
import { formatBranchCondition, formatThreshold } from '../engine/tree-text.ts';
import { joinList } from '../i18n/list-format.ts';
import { formatPercent, formatWeight } from './format.ts';
import {
  addFileCommand,
  appendCommaSeparated,
  appendValue,
  type FileOptions,
  openFile,
  parseWholeNumber,
} from './input.ts';
import preparationMessages from './messages/preparation.gen.ts';
import messages from './messages/tree.gen.ts';
import { printLines } from './output.ts';
import { requirePersonRows } from './person-rows.ts';

const MAX_INDENT_DEPTH = 32;

export function addTreeCommand(program: Command): void {
  const help = { ...preparationMessages.help, ...messages.help };
  addFileCommand(program, 'tree', messages.description)
    .requiredOption('--outcome <column>', help.outcome)
    .requiredOption('--positive <value>', help.positive, appendValue)
    .addOption(
      new Option('--missing-outcome <meaning>', help.missingOutcome)
        .choices(['negative', 'exclude'])
        .default('exclude'),
    )
    .option('--features <A,B>', help.features, appendCommaSeparated)
    .option('--weight <column>', help.weight)
    .option('--count <column>', help.rowCount)
    .option('--no-count', help.noCount)
    .option('--max-depth <number>', help.maxDepth, parseWholeNumber)
    .option('--min-leaf-rows <number>', help.minLeafRows, parseWholeNumber)
    .addOption(new Option('--criterion <name>', help.criterion).choices(['gini', 'entropy']).default('gini'))
    .addOption(new Option('--splits <style>', help.splits).choices(['binary', 'multiway']).default('binary'))
    .action(
      async (
        path: string,
        options: FileOptions & TrainSpec & { missingOutcome: string; count?: string | false },
      ) => {
        const { engine, table, settings } = await openFile(path, options);
        const { missingOutcome, count, ...spec } = settings;
        const personTable = await requirePersonRows(engine, table, {
          groups: [],
          decision: spec.outcome,
          weight: spec.weight,
          count,
        });
        const blankLabelDerivation = {
          name: spec.outcome,
          column: spec.outcome,
          merge: [],
          blank: labels.blank,
        };
        const model = await engine.train(
          missingOutcome === 'negative'
            ? await engine.derive(personTable, blankLabelDerivation)
            : personTable,
          spec,
        );
        const notices = [...table.notices, ...model.notices];
        if (options.json) printTreeJson(model, notices);
        else printLines(formatTreeLines(model), notices);
      },
    );
}

/** Serializes the nested nodes in one pre-order pass. `JSON.stringify` overflows the stack on a deep tree. */
function serializeNodes(model: TreeModel): string {
  const parts: string[] = [];
  let previousDepth = -1;
  for (const { id, parent, depth, children, ...fields } of listNodesInPreOrder(model)) {
    if (depth <= previousDepth) parts.push(']}'.repeat(previousDepth - depth + 1), ',');
    if ('fallback' in fields) fields.fallback = children.indexOf(fields.fallback);
    parts.push(JSON.stringify(fields).slice(0, -1), ',"children":[');
    previousDepth = depth;
  }
  return parts.join('') + ']}'.repeat(previousDepth + 1);
}

function printTreeJson(model: TreeModel, notices: string[]): void {
  const { accuracy, leaves, outcome } = model;
  const summary = JSON.stringify({ accuracy, leaves, outcome, notices }).slice(0, -1);
  process.stdout.write(`${summary},"root":${serializeNodes(model)}}\n`);
}

/** Beyond `MAX_INDENT_DEPTH` a line states its depth, so that output size is linear in the node count. */
const formatIndent = (depth: number): string =>
  '  '.repeat(Math.min(depth, MAX_INDENT_DEPTH)) +
  (depth > MAX_INDENT_DEPTH ? `${messages.depth({ depth })} ` : '');

function formatTreeLines(model: TreeModel): string[] {
  const accuracy = formatPercent(model.accuracy * 100, 4, 0);
  return [
    ...listNodesInPreOrder(model).map((node) => formatIndent(node.depth) + formatNodeLine(model, node)),
    '',
    messages.summary({ leafCount: model.leaves, accuracy, isWeighted: model.isWeighted }),
  ];
}

function formatNodeLine(model: TreeModel, node: TreeNode): string {
  const branch = getIncomingBranch(model, node);
  const annotations = [messages.counts({ yesCount: node.yesRows, rowCount: node.rows })];
  if (model.isWeighted)
    annotations.push(
      messages.weights({ yesWeight: formatWeight(node.yesWeight), weight: formatWeight(node.weight) }),
    );
  if (node.feature !== undefined && node.ties.length > 0) {
    const questions = node.ties.map((tie) =>
      tie.threshold === undefined ? tie.feature : `${tie.feature} ≤ ${formatThreshold(tie)}`,
    );
    annotations.push(messages.ties({ questions: joinList(questions) }));
  }
  const decisionText = node.feature === undefined ? ` → ${formatDecision(model, node.decision)}` : '';
  return `${branch ? formatBranchCondition(branch.feature, branch.condition) : messages.allRows}${decisionText}  (${annotations.join('; ')})`;
}

function formatDecision({ outcome }: TreeModel, isYes: boolean): string {
  const values = joinList(outcome.yes.map(String));
  if (isYes) return values;
  return outcome.no.length === 1 ? String(outcome.no[0]) : messages.otherOutcomes({ values });
}
