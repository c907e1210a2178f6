import type { DecisionValue, Meaning } from '../../engine/api.ts';
import { labels as preparationLabels } from '../../engine/prepare/labels.ts';
import { formatList } from '../../i18n/formatters.ts';
import { formatValuesWithColumn } from '../format/values.ts';
import messages from '../messages/values.gen.ts';
import type { BinaryColumn } from './types.ts';

const GENERIC_VALUE_PATTERN = /\d|^(.|yes|no|true|false)$/i;

/** The labels without a digit that the engine generates. */
const GENERIC_LABELS = [
  preparationLabels.blank,
  ...preparationLabels.countLabels,
  ...preparationLabels.formatSides('above', '0'),
].map((label) => label.toLowerCase());

const isGenericValue = (value: string) =>
  GENERIC_VALUE_PATTERN.test(value) || GENERIC_LABELS.includes(value.toLowerCase());

/** Includes `column` if a value such as "1" or "yes" would be ambiguous without it. */
const formatValueLabel = (column: string, values: string[]) =>
  values.some(isGenericValue) ? formatValuesWithColumn(column, values) : formatList(values, 'or');

export function createBinaryColumn(
  column: string,
  values: Pick<DecisionValue, 'label' | 'meaning'>[],
): BinaryColumn {
  const listLabels = (meaning: Meaning) =>
    values.flatMap((value) => (value.meaning === meaning ? value.label : []));
  const [positive, negative] = [listLabels('positive'), listLabels('negative')];
  const hasNamedNegative = negative.length === 1 && negative[0] !== preparationLabels.blank;
  return {
    column,
    positive,
    positiveLabel: formatValueLabel(column, positive),
    negativeLabel: hasNamedNegative ? formatValueLabel(column, negative) : messages.anythingElse,
    hasNamedNegative,
  };
}

/** The part of a `BinaryColumn` that the engine accepts. */
export const getColumnRule = ({ column, positive }: BinaryColumn) => ({ column, positive });
