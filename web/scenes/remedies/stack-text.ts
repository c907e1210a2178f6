import { formatList } from '../../i18n/formatters.ts';
import { getNumberFormat } from '../../i18n/intl.ts';
import { toPlainText } from '../../i18n/rich-text.ts';
import remedies from './messages/remedies.gen.ts';
import messages from './messages/stack.gen.ts';
import { DEFAULT_RATIO, listRemedies, type RemedyName, type Stack } from './stack.ts';

// A link may give a parameter more digits than its slider does.
const strengthFormat = getNumberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 6 });
const ratioFormat = getNumberFormat({ style: 'percent', maximumFractionDigits: 4 });

export const getRemedyLabel = (name: RemedyName): string => remedies[name].name;

export const joinRemedyLabels = (labels: string[]): string => labels.join(' + ');

/** Names every remedy in `stack` with its parameter, so that different stacks have different names. */
export function formatStackName(stack: Stack): string {
  const { strength = 0, ratio = DEFAULT_RATIO } = stack;
  const formatRemedy = (name: RemedyName) => {
    if (name === 'penalise') return messages.penalty({ strength: strengthFormat.format(strength) });
    return name === 'nudge' ? messages.nudge({ ratio: ratioFormat.format(ratio) }) : getRemedyLabel(name);
  };
  return joinRemedyLabels(listRemedies(stack).map(formatRemedy)) || messages.empty;
}

export const renderRemedySummary = (name: RemedyName) =>
  messages.summary({ name: getRemedyLabel(name), description: toPlainText(remedies[name].description) });

/** `conflicts` are the applied remedies, where `name` is refused only in combination with them. */
export function formatOmission(
  name: RemedyName,
  reason: string,
  conflicts: readonly RemedyName[] = [],
): string {
  const values = { name: getRemedyLabel(name), reason };
  if (conflicts.length === 0) return messages.omitted(values);
  const quotedNames = conflicts.map((conflict) => messages.quotedName({ name: getRemedyLabel(conflict) }));
  return messages.omittedInCombination({ ...values, conflicts: formatList(quotedNames) });
}
