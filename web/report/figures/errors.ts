import { html } from 'lit';
import type { Standing, Standings } from '../../engine/api.ts';
import { stackDrawings } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import type { Mark } from '../../figures/marks.ts';
import { quoteGroundTruth, quoteValue } from '../format/values.ts';
import figureMessages from '../messages/figures.gen.ts';
import type { Study } from '../study/types.ts';
import {
  clearFlag,
  createShareRows,
  drawMarkLegend,
  drawRangeLegend,
  drawShareRanges,
  MAX_DETAILED_GROUP_COUNT,
  NEGATIVE_MARK,
  POSITIVE_MARK,
  sortGroups,
} from './group-rows.ts';
import { drawPictogram } from './pictogram.ts';
import type { ShareRow } from './row-summary.ts';

const messages = figureMessages.errors;

function formatHeadings({ groundTruth, decision }: Study) {
  const values = {
    groundTruth: groundTruth ? quoteGroundTruth(groundTruth) : '',
    positive: quoteValue(decision.positiveLabel),
    negative: quoteValue(decision.negativeLabel),
  };
  return {
    falseNegatives: (decision.hasNamedNegative ? messages.falseNegatives : messages.unnamedFalseNegatives)(
      values,
    ),
    falsePositives: messages.falsePositives(values),
    baseRate: messages.baseRate(values),
  };
}

const markAsError = (style: Mark): Mark => ({ ...style, isWrong: true });

export function drawErrors(study: Study, comparisons: Standings, width: number): Drawing {
  const { selectionRate, baseRate, falseNegativeRate, falsePositiveRate } = comparisons;
  const headings = formatHeadings(study);
  const createRows = (comparison: Standing | undefined, isErrorRate: boolean) =>
    comparison ? createShareRows(sortGroups(study, comparison, selectionRate), comparison, isErrorRate) : [];
  const falseNegativeRows = createRows(falseNegativeRate, true);
  // A gap in false positives or in base rates is no harm done to the group, so it is not flagged.
  const falsePositiveRows = createRows(falsePositiveRate, true).map(clearFlag);
  const baseRates = drawShareRanges(headings.baseRate, createRows(baseRate, false).map(clearFlag), width);
  if (falseNegativeRows.length > MAX_DETAILED_GROUP_COUNT)
    return stackDrawings(
      drawShareRanges(headings.falseNegatives, falseNegativeRows, width),
      drawShareRanges(headings.falsePositives, falsePositiveRows, width),
      baseRates,
      drawRangeLegend(),
    );

  const drawPanel = (heading: string, rows: ShareRow[], marks: [Mark, Mark]): Drawing => {
    const drawing = drawPictogram({ heading, rows, marks, width, isCompact: true });
    return { ...drawing, picture: html`<p class="heading">${heading}</p>${drawing.picture}` };
  };
  const errorLabel = study.isScore ? messages.againstScore : messages.againstOutcome;
  return stackDrawings(
    drawMarkLegend(study, falseNegativeRows, [[markAsError({ isYes: undefined }), errorLabel]]),
    drawPanel(headings.falseNegatives, falseNegativeRows, [markAsError(NEGATIVE_MARK), POSITIVE_MARK]),
    drawPanel(headings.falsePositives, falsePositiveRows, [markAsError(POSITIVE_MARK), NEGATIVE_MARK]),
    baseRates,
  );
}
