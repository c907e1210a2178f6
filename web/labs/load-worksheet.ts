import type { Worksheet } from '../framework/worksheet.ts';

export const loadWorksheet = async (lab: string): Promise<Worksheet> =>
  (await import(`./${lab}/worksheet.ts`)).default;
