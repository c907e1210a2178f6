import { formatDecimal } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import type { Case } from '../cases/case.ts';
import { formatColumnList } from '../cases/display-names.ts';
import messages from './messages/actions.gen.ts';
import type { Trial } from './trial.ts';

const formatWeight = (weight: number | null) =>
  weight === null ? messages.undefinedWeight : formatDecimal(weight);
const formatAuc = (auc: number | null) => formatDecimal((auc ?? 0) * 100, 0);

/** One line for each change that the engine reports the remedies to have made. */
export function describeActions({ model }: Trial, dataset: Case): string[] {
  const describeColumns = (key: 'dropped' | 'coarsened' | 'repaired', columns: readonly string[]) =>
    columns.length > 0 && messages[key]({ columns: formatColumnList(dataset, columns) });
  const { repair } = model;
  return [
    describeColumns('dropped', model.dropped),
    describeColumns('coarsened', model.coarsened),
    repair &&
      joinSentences(
        describeColumns('repaired', repair.changed),
        messages.repairScore({
          before: formatAuc(repair.aucBefore.value),
          after: formatAuc(repair.aucAfter.value),
        }),
      ),
    model.addedRows > 0 &&
      messages.addedRows({ addedCount: model.addedRows, totalCount: model.trainingRows }),
    model.relabelledRows > 0 && messages.relabelled({ rowCount: model.relabelledRows }),
    ...model.groups.map(
      ({ values, weights }) =>
        weights &&
        messages.weights({
          group: dataset.messages.formatGroupName(values),
          yesWeight: formatWeight(weights.yes),
          noWeight: formatWeight(weights.no),
        }),
    ),
  ].filter((line) => typeof line === 'string');
}
