import type { Standings } from '../../engine/api.ts';
import { stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { isExact } from '../findings/groups.ts';
import { quoteValue } from '../format/values.ts';
import messages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';
import {
  createShareRows,
  drawMarkLegend,
  drawRangeLegend,
  drawShareRanges,
  MAX_PICTOGRAM_GROUP_COUNT,
  NEGATIVE_MARK,
  POSITIVE_MARK,
  sortGroups,
} from './group-rows.ts';
import { drawPictogram } from './pictogram.ts';

export const formatSelectionHeading = ({ decision }: Study) =>
  messages.selection.heading({ decision: quoteValue(decision.positiveLabel) });

export function drawSelection(study: Study, { selectionRate }: Standings, width: number): Drawing {
  const rows = createShareRows(sortGroups(study, selectionRate), selectionRate);
  const heading = formatSelectionHeading(study);
  if (rows.length > MAX_PICTOGRAM_GROUP_COUNT)
    return stackDrawings(drawShareRanges(heading, rows, width), drawRangeLegend(messages.legend.benchmark));
  const hasSuppressedCount = rows.some(({ share }) => share && !isExact(share));
  return stackDrawings(
    drawMarkLegend(
      study,
      rows,
      hasSuppressedCount ? [[{ isYes: undefined }, messages.legend.suppressed]] : [],
    ),
    drawPictogram({ heading, rows, marks: [POSITIVE_MARK, NEGATIVE_MARK], width }),
  );
}
