import type { CriterionMap, ScoreAudit, Sweep, ThresholdMap } from './types/scores.ts';

// Long series cross from the core as typed arrays, where undefined can only be NaN. The API says null.

function replaceNaNWithNull(values: ArrayLike<number | null>): (number | null)[] {
  const numbers = new Array<number>(values.length);
  const nanIndices: number[] = [];
  for (let index = 0; index < values.length; index++) {
    numbers[index] = values[index] as number;
    if (Number.isNaN(values[index])) nanIndices.push(index);
  }
  // A list that may hold null boxes each of its numbers, so only a list that needs to becomes one.
  if (nanIndices.length === 0) return numbers;
  const nullableNumbers: (number | null)[] = numbers.slice();
  for (const index of nanIndices) nullableNumbers[index] = null;
  return nullableNumbers;
}

export function readScoreAudit(audit: ScoreAudit): ScoreAudit {
  for (const group of audit.groups) {
    group.sweep = Object.fromEntries(
      Object.entries(group.sweep).map(([name, values]) => [name, replaceNaNWithNull(values)]),
    ) as Sweep;
  }
  return audit;
}

export function readThresholdMap(map: ThresholdMap): ThresholdMap {
  const [rows, columns] = map.thresholds;
  const splitRows = <T>(cells: T[]) =>
    rows.map((_, row) => cells.slice(row * columns.length, (row + 1) * columns.length));
  const readCriterion = (criterion: CriterionMap): CriterionMap => ({
    ...criterion,
    gaps: splitRows(replaceNaNWithNull(criterion.gaps as unknown as Float64Array)),
  });
  return {
    ...map,
    findings: Object.fromEntries(
      Object.entries(map.findings).map(([name, cells]) => [name, splitRows(cells.flat())]),
    ) as ThresholdMap['findings'],
    independence: readCriterion(map.independence),
    separation: readCriterion(map.separation),
    sufficiency: readCriterion(map.sufficiency),
  };
}
