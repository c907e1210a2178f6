// Selects the messages of the own-table step, and computes their arguments.
import type { TreeModel } from '../../../engine/api.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import type { TreeLabels } from '../../../figures/tree/options.ts';
import { formatList } from '../../../i18n/formatters.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import messages from '../messages/ownTable.gen.ts';
import { listUsedFeatures } from '../training.ts';
import { isSampleTable, type OwnTable } from './state.ts';

const MAX_LISTED_COUNT = 3;

const quoteText = (text: string) => messages.quoted({ text });

export function abbreviateList(items: string[], conjunction?: 'or'): string {
  const omittedCount = items.length - MAX_LISTED_COUNT;
  return formatList(
    omittedCount > 1
      ? [...items.slice(0, MAX_LISTED_COUNT), messages.omittedItems({ itemCount: omittedCount })]
      : items,
    conjunction,
  );
}

export function formatTitle({ file }: OwnTable, outcome: string | undefined): string {
  const { title } = messages;
  if (outcome === undefined) return file ? title.file({ fileName: file.name }) : title.text;
  return file ? title.fileWithOutcome({ outcome, fileName: file.name }) : title.textWithOutcome({ outcome });
}

function describeOrigin(ownTable: OwnTable): string {
  if (ownTable.isFromAuthor) return messages.source.author;
  if (ownTable.file) return messages.source.file({ fileName: ownTable.file.name });
  return isSampleTable(ownTable) ? messages.source.sample : messages.source.text;
}

export const describeSource = (ownTable: OwnTable, excludedCount: number): string =>
  joinSentences(
    describeOrigin(ownTable),
    excludedCount > 0 && messages.source.excluded({ rowCount: excludedCount }),
  );

export const describeUnclassifiedValues = (outcome: string, values: string[]): string =>
  messages.errors.unclassifiedValues({
    outcome,
    values: abbreviateList(values.map((value) => (value ? quoteText(value) : messages.blanks))),
    valueCount: values.length,
  });

export function createTreeLabels({ column, yes, no }: TreeModel['outcome']): TreeLabels {
  const yesLabel = formatList(yes.map(String), 'comma');
  const noLabel = no.length === 1 ? String(no[0]) : messages.tree.negation({ values: yesLabel });
  return {
    yes: yesLabel,
    no: noLabel,
    outcomeYes: messages.tree.legend({ column, value: yesLabel }),
    outcomeNo: messages.tree.legend({ column, value: noLabel }),
    formatRowCount: (rowCount) => messages.tree.rows({ rowCount }),
    getFeatureName: (feature) => feature,
  };
}

export function describeTree(model: TreeModel, identifiers: string[] = []): string {
  const { explanation } = messages;
  const formatColumns = (names: string[]) => abbreviateList(names.map(quoteText));
  const usedIdentifiers = listUsedFeatures(model).filter((feature) => identifiers.includes(feature));
  const excludedIdentifiers = identifiers.filter((name) => !model.features.includes(name));
  return joinSentences(
    explanation.accuracy({ accuracy: formatPercent(model.accuracy) }),
    usedIdentifiers.length > 0
      ? explanation.usedIdentifiers({ columns: formatColumns(usedIdentifiers) })
      : excludedIdentifiers.length > 0 &&
          explanation.excludedIdentifiers({
            columns: formatColumns(excludedIdentifiers),
            columnCount: excludedIdentifiers.length,
          }),
  );
}
