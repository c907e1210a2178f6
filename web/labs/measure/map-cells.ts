import type { Finding, ThresholdMap } from '../../engine/api.ts';

export const CONFLICTING_CRITERIA = ['separation', 'sufficiency'] as const;

export type ConflictingCriterion = (typeof CONFLICTING_CRITERIA)[number];

/** The gaps and findings at one threshold for the `reference` group and one for the `focus` group. */
export interface MapCell {
  reference: number;
  focus: number;
  separation: number | null;
  sufficiency: number | null;
  findings: Record<ConflictingCriterion, Finding>;
}

export function getMapCells(map: ThresholdMap): MapCell[] {
  return map.thresholds[0].flatMap((reference, rowIndex) =>
    map.thresholds[1].map((focus, columnIndex) => {
      const getGap = (criterion: ConflictingCriterion) =>
        map[criterion].gaps[rowIndex]?.[columnIndex] ?? null;
      const getFinding = (criterion: ConflictingCriterion) =>
        map.findings[criterion][rowIndex]?.[columnIndex] ?? 'undefined';
      return {
        reference,
        focus,
        separation: getGap('separation'),
        sufficiency: getGap('sufficiency'),
        findings: { separation: getFinding('separation'), sufficiency: getFinding('sufficiency') },
      };
    }),
  );
}

export const meetsBothCriteria = ({ findings }: MapCell): boolean =>
  CONFLICTING_CRITERIA.every((criterion) => findings[criterion] === 'met');

/** Whether neither criterion is unmet, though they are not both met. */
export const mayMeetBothCriteria = (cell: MapCell): boolean =>
  !meetsBothCriteria(cell) && CONFLICTING_CRITERIA.every((criterion) => cell.findings[criterion] !== 'unmet');
