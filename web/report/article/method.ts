import type { DecisionValue } from '../../engine/api.ts';
import { labels } from '../../engine/labels.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import { formatMissingCodes, quoteList, quoteValue, removeAbsent } from '../format/values.ts';
import messages from '../messages/method.gen.ts';
import type { BinaryColumn } from '../study/types.ts';
import type { Report } from '../types.ts';

function describeSource({ provenance: { sheet, readOptions }, study }: Report) {
  const { counts, id } = study.preparation;
  return joinSentences(
    sheet !== undefined && messages.sheet({ sheet: quoteValue(sheet) }),
    readOptions.hiddenRows === 'include' && messages.hiddenRows,
    readOptions.ambiguousRows === 'include' && messages.ambiguousRows,
    counts &&
      messages.counts[counts.kind]({
        column: quoteValue(counts.column),
        decision: quoteValue(study.decision.column),
      }),
    id && messages.repeatedPeople({ column: quoteValue(id.column) }),
  );
}

/** False unless there are blanks that count as negative. */
const describeBlanks = (values: DecisionValue[]) =>
  values.find(({ kind, people }) => kind === 'blank' && people > 0)?.meaning === 'negative' &&
  messages.blankIsNegative;

function describeGroups({ study, comparisons, provenance: { hasBlankGroup, merges } }: Report) {
  const isBlankShown = comparisons?.selectionRate.groups.some(({ value }) =>
    String(value).includes(labels.blank),
  );
  const mergeSentences = merges.map(({ column, names }) =>
    names
      ? messages.namedMerge({
          column: quoteValue(column),
          value: quoteValue(names[0]),
          label: quoteValue(names[1]),
        })
      : messages.unnamedMerge({ column: quoteValue(column) }),
  );
  return joinSentences(
    messages.groups({ columns: quoteList(study.groupColumns) }),
    ...study.preparation.missingCodes.map(({ column, values }) =>
      messages.missingCodes({ column: quoteValue(column), codes: formatMissingCodes(values) }),
    ),
    ...new Set(mergeSentences),
    hasBlankGroup &&
      (isBlankShown
        ? messages.blankGroup({ label: quoteValue(labels.blank) })
        : messages.suppressedBlankGroup),
  );
}

const quoteColumnRule = ({ column, positive }: BinaryColumn) => ({
  column: quoteValue(column),
  values: quoteList(positive, 'or'),
});

/** One paragraph for each step of the analysis. */
export function describeMethod(report: Report): string[] {
  const { study, isProtected, provenance, tree, proxies, subgroups } = report;
  const { decision, groundTruth, isScore, features, preparation } = study;
  return removeAbsent([
    describeSource(report),
    joinSentences(messages.decision(quoteColumnRule(decision)), describeBlanks(preparation.decisionValues)),
    describeGroups(report),
    groundTruth &&
      joinSentences(
        messages.groundTruth({ ...quoteColumnRule(groundTruth), isScore }),
        describeBlanks(preparation.outcomeValues),
      ),
    messages.statistics,
    !!subgroups?.tried &&
      messages.subgroups({ columns: quoteList(subgroups.searchedColumns), subgroupCount: subgroups.tried }),
    typeof proxies?.auc.value === 'number' && messages.proxies,
    tree?.decisionTree && messages.tree({ hasFeatures: features.length > 0, columns: quoteList(features) }),
    messages.pooling,
    isProtected && messages.suppression,
    isProtected && provenance.hasCuts && messages.cutSuppression,
  ]);
}
