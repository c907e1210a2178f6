import { html } from 'lit';
import type { Subgroups } from '../../engine/api.ts';
import { createDecoration, stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { formatPercent } from '../../figures/rate-format.ts';
import { getShareInterval } from '../findings/groups.ts';
import { formatCountBounds, formatSharePercent } from '../format/shares.ts';
import { formatSubgroup } from '../format/subgroups.ts';
import { quoteValue } from '../format/values.ts';
import figureMessages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';
import { drawRangeLegend } from './group-rows.ts';
import { drawRanges } from './ranges.ts';

const messages = figureMessages.subgroups;

export function drawSubgroups(
  { decision }: Study,
  { subgroups }: Subgroups,
  width: number,
): Drawing | undefined {
  if (subgroups.length === 0) return undefined;
  const rows = subgroups
    .toSorted((first, second) => +second.isConfirmed - +first.isConfirmed)
    .map(({ traits: predicates, heldOut, searched, isConfirmed }) => ({
      label: formatSubgroup(predicates),
      range: getShareInterval(heldOut),
      secondaryValue: searched?.value,
      value: heldOut.total > 0 ? formatSharePercent(heldOut) : '',
      note: messages.note({ count: formatCountBounds(heldOut), isConfirmed }),
      isFlagged: isConfirmed,
      isFaint: !isConfirmed,
    }));
  const heading = messages.heading({ decision: quoteValue(decision.positiveLabel) });
  const isPublished = subgroups.every(({ searched }) => !searched);
  return stackDrawings(
    drawRanges({ heading, rows, minDomain: [0, 1], formatTick: formatPercent, width, isLarge: true }),
    isPublished
      ? createDecoration(html`<p class="aside">${messages.publishedLegend}</p>`)
      : drawRangeLegend(messages.searchedLegend),
  );
}
