import type { Setup } from '../../../report/study/types.ts';
import { createNameOptions } from '../../../scenes/reading/inputs.ts';
import type { Option } from '../../../scenes/reading/option.ts';
import type { AuditSession, UpdateAnswers } from '../session.ts';
import type { AuditInput } from '../state.ts';

/** The input of every question's renderer. */
export interface QuestionContext extends Setup {
  session: AuditSession;
  updateAnswers: UpdateAnswers;
  /** Reads the requested table again, with the options of `input`. */
  rereadTable: (input: AuditInput) => void;
}

export const parseNumber = (text: string) => (/^[-+]?\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN);

/** `selectedColumn`, and the columns that no answer names. */
export function listAvailableColumns(
  { session: { table, input } }: QuestionContext,
  selectedColumn: string | undefined,
): Option<string>[] {
  const { decision, yardstick: groundTruth, groups, counts, id } = input.answers;
  const assignedColumns = [
    id,
    ...[decision, groundTruth, counts || null, ...groups].map((answer) => answer?.column),
  ];
  return createNameOptions(
    table.columns
      .map(({ name }) => name)
      .filter((name) => name === selectedColumn || !assignedColumns.includes(name)),
  );
}
