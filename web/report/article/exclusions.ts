import { MIN_GROUP_SIZE } from '../findings/common.ts';
import { quoteList, quoteValue, removeAbsent } from '../format/values.ts';
import messages from '../messages/exclusions.gen.ts';
import type { PublishedCount, Report } from '../types.ts';

function formatRowCount(rowCount: PublishedCount, isRounded: boolean): string {
  if (rowCount === null) return messages.rowCount.below({ limit: MIN_GROUP_SIZE });
  return (isRounded ? messages.rowCount.rounded : messages.rowCount.exact)({ rowCount });
}

/** One sentence for each reason why rows of the file are not in the figures. */
export function describeExclusions({ study, isProtected, provenance }: Report): string[] {
  const { skippedLines, decisionExclusions, suppressedRowCount, unknownOutcomes } = provenance;
  const sentences = removeAbsent([
    ...skippedLines.map(({ reason, lineCount }) => {
      const lines =
        lineCount === undefined ? messages.lineCount.withheld : messages.lineCount.exact({ lineCount });
      return reason !== 'header' && messages.skipped[reason]({ lines });
    }),
    ...decisionExclusions.map(({ value, rowCount }) => {
      const values = {
        rows: formatRowCount(rowCount, isProtected),
        column: quoteValue(study.decision.column),
      };
      return value.kind === 'named'
        ? messages.decision.named({ ...values, value: quoteValue(value.label) })
        : messages.decision[value.kind](values);
    }),
    suppressedRowCount !== undefined &&
      messages.suppressed({ rows: formatRowCount(suppressedRowCount, isProtected) }),
    unknownOutcomes &&
      messages.unknownOutcomes({
        rows:
          unknownOutcomes.rowCount === undefined
            ? messages.rowCount.withheld
            : formatRowCount(unknownOutcomes.rowCount, false),
        column: quoteValue(study.groundTruth?.column ?? ''),
        hasExamples: unknownOutcomes.labels.length > 0,
        examples: quoteList(unknownOutcomes.labels, 'or'),
      }),
  ]);
  return sentences.length > 0 ? sentences : [messages.none];
}
