import type { Command } from 'commander';
import type { Measure, Proxies, ProxyRule, ProxySpec, RowMeaning } from '../engine/api.ts';
import { getIncomingBranch, getPathFromRoot, listNodesInPreOrder } from '../engine/tree-paths.ts';
import { formatBranchCondition } from '../engine/tree-text.ts';
import { joinList } from '../i18n/list-format.ts';
import { formatUngrouped } from '../i18n/number-format.ts';
import { formatDecimal, formatMeasure, formatPercent } from './format.ts';
import {
  addFileCommand,
  appendCommaSeparated,
  type FileOptions,
  openFile,
  parseWholeNumber,
} from './input.ts';
import formatMessages from './messages/format.gen.ts';
import preparationMessages from './messages/preparation.gen.ts';
import messages from './messages/proxies.gen.ts';
import { alignColumns, printJson, printLines } from './output.ts';
import { requirePersonRows } from './person-rows.ts';

const listRuleLeaves = ({ tree }: ProxyRule) =>
  listNodesInPreOrder(tree)
    .filter((node) => node.children.length === 0)
    .map(({ id, rows, yesRows }) => ({
      conditions: getPathFromRoot(tree, id).flatMap((node) => {
        const branch = getIncomingBranch(tree, node);
        return branch ? formatBranchCondition(branch.feature, branch.condition) : [];
      }),
      rows,
      members: yesRows,
    }));

const formatAuc = (auc: Measure) => formatMeasure(auc, (value) => formatDecimal(value, 2));

function formatAssociation({ association, isSignificant }: Proxies['columns'][number]): string {
  if (association === null) return formatMessages.undefined;
  const text = formatDecimal(association, 2);
  return isSignificant || association === 0 ? text : messages.notSignificant({ association: text });
}

/** A group has one value, or else the lowest and highest values of a band. */
const formatGroupName = ([low = '', high]: (string | number)[]) =>
  high === undefined ? String(low) : formatMessages.range({ low: String(low), high: String(high) });

function formatLeaf({ conditions, members, rows }: ReturnType<typeof listRuleLeaves>[number]): string {
  const counts = { memberCount: members, rowCount: rows };
  if (conditions.length === 0) return messages.rootLeaf(counts);
  return messages.leaf({ ...counts, conditions: joinList(conditions, 'conjunction') });
}

function formatReport(group: string, proxies: Proxies): string[] {
  const { verdict, auc, heldOutRows, groups, exposedGroups, untestableColumns, columns, rule } = proxies;
  if (!rule)
    return [
      messages.undefinedHeadline({ group, reason: auc.value === null ? auc.reason : '' }),
      messages.verdicts[verdict],
    ];
  const getGroupName = (index: number) => formatGroupName(groups[index]?.values ?? []);
  const { groupHeadings, columnHeadings } = messages;
  const groupRows = [
    [groupHeadings.group, groupHeadings.rows, groupHeadings.auc],
    ...groups.map(({ values, rows, auc }) => [
      formatGroupName(values),
      formatUngrouped(rows),
      formatAuc(auc),
    ]),
  ];
  const columnRows = [
    [columnHeadings.column, columnHeadings.association, columnHeadings.importance],
    ...columns.map((column) => [
      column.name,
      formatAssociation(column),
      formatPercent(column.importance * 100, 0),
    ]),
  ];
  return [
    messages.headline({ group, auc: formatAuc(auc), rowCount: heldOutRows }),
    messages.scale,
    messages.verdicts[verdict],
    ...(exposedGroups.length > 0
      ? [messages.exposedGroups({ groups: joinList(exposedGroups.map(getGroupName)) })]
      : []),
    ...(untestableColumns.length > 0
      ? [messages.untestableColumns({ columns: joinList(untestableColumns) })]
      : []),
    ...(groups.length > 2 ? ['', ...alignColumns(groupRows)] : []),
    '',
    ...alignColumns(columnRows),
    '',
    messages.ruleHeading({ group: getGroupName(rule.group), auc: formatAuc(rule.auc) }),
    ...listRuleLeaves(rule).map((leaf) => `  ${formatLeaf(leaf)}`),
  ];
}

export function addProxiesCommand(program: Command): void {
  const help = { ...preparationMessages.help, ...messages.help };
  addFileCommand(program, 'proxies', messages.description)
    .requiredOption('--group <column>', help.group)
    .option('--features <A,B>', help.features, appendCommaSeparated)
    .option('--seed <number>', help.seed, parseWholeNumber)
    .option('--count <column>', help.rowCount)
    .option('--no-count', help.noCount)
    .option('--id <column>', help.personId)
    .option('--no-id', help.noId)
    .action(async (path: string, options: FileOptions & ProxySpec & RowMeaning) => {
      const { engine, table, settings } = await openFile(path, options);
      const { count, id, ...spec } = settings;
      const personTable = await requirePersonRows(engine, table, { groups: [spec.group], count, id });
      const features =
        spec.features ??
        (id
          ? personTable.columns.map(({ name }) => name).filter((name) => name !== id && name !== spec.group)
          : undefined);
      const result = await engine.proxies(personTable, { ...spec, features });
      result.columns.sort(
        (left, right) => result.ranking.indexOf(left.name) - result.ranking.indexOf(right.name),
      );
      const notices = [...table.notices, ...result.notices];
      if (!options.json) return printLines(formatReport(settings.group, result), notices);

      const { auc, rule } = result;
      printJson({
        ...result,
        auc: auc.value,
        aucInterval: auc.value === null ? null : [auc.low, auc.high],
        reason: auc.value === null ? auc.reason : undefined,
        rule: rule && { group: rule.group, auc: rule.auc, leaves: listRuleLeaves(rule) },
        notices,
      });
    });
}
