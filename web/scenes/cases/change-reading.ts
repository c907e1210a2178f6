import type { ReadoutItem } from '../../figures/readout.ts';
import { commonMessages } from '../../framework/text.ts';

/** A readout item for `currentResult`, with `baselineResult` as its note if their formatted values differ. */
export function createChangeItem<Result>(
  label: string,
  baselineResult: Result,
  currentResult: Result,
  formatValue: (result: Result) => string,
): ReadoutItem {
  const [previousValue, value] = [formatValue(baselineResult), formatValue(currentResult)];
  return { label, value, note: value === previousValue ? '' : commonMessages.was(previousValue) };
}
