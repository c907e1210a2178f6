import type { Interval, Proxies } from '../../engine/api.ts';
import { drawBars } from '../../figures/bars.ts';
import { stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import { formatDecimal } from '../../i18n/formatters.ts';
import { formatShareRange } from '../format/shares.ts';
import { formatGroupValues, quoteValue } from '../format/values.ts';
import figureMessages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';
import { drawFlags } from './flags.ts';
import { drawRanges, type RangeRow } from './ranges.ts';

const messages = figureMessages.proxies;

const MAX_BAR_COUNT = 8;
const MAX_EXPOSED_GROUP_COUNT = 3;

const createAucRow = (label: string, auc: Interval, isFlagged: boolean): RangeRow => ({
  label,
  range: auc,
  value: formatPercent(auc.value),
  note: formatShareRange(auc),
  isFlagged,
});

/** Undefined if the proxy model could not be scored. */
function drawAssociations(study: Study, proxies: Proxies, width: number): Drawing | undefined {
  if (proxies.auc.value === null || proxies.verdict === 'tooFew') return undefined;
  const group = quoteValue(study.group);
  const columns = proxies.ranking.flatMap((name) => {
    const column = proxies.columns.find((candidate) => candidate.name === name);
    return column && column.association !== null ? { ...column, association: column.association } : [];
  });
  const exposedRows = proxies.exposedGroups.flatMap((index) => {
    const { values = [], auc } = proxies.groups[index] ?? {};
    return auc && auc.value !== null && formatPercent(auc.value) !== formatPercent(proxies.auc.value)
      ? createAucRow(messages.exposedGroup({ value: quoteValue(formatGroupValues(values)) }), auc, true)
      : [];
  });
  return stackDrawings(
    drawRanges({
      heading: messages.aucHeading({ group }),
      rows: [
        createAucRow(messages.allColumns, proxies.auc, proxies.verdict === 'strong'),
        ...exposedRows.slice(0, MAX_EXPOSED_GROUP_COUNT),
      ],
      minDomain: [0.4, 1],
      formatTick: formatPercent,
      referenceLine: { value: 0.5, label: messages.chanceLine },
      width,
    }),
    drawBars({
      heading: messages.associationHeading({ group, isTruncated: columns.length > MAX_BAR_COUNT }),
      head: [messages.columnHeading, messages.valueHeading],
      bars: columns.slice(0, MAX_BAR_COUNT).map(({ name, association, isSignificant }) => ({
        label: name,
        length: association,
        value: formatDecimal(association),
        note: isSignificant || association === 0 ? undefined : messages.notSignificant,
      })),
      tone: 'group',
    }),
  );
}

export const drawProxies = (study: Study, proxies: Proxies, width: number): Drawing =>
  stackDrawings(drawAssociations(study, proxies, width), drawFlags(study));
