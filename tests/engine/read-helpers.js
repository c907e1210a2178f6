import { expect } from 'vitest';
import { engine } from './helpers.js';

const toBytes = (file) => (typeof file === 'string' ? Buffer.from(file) : file);

export const previewFile = (file, options) => engine.previewTable(toBytes(file), options);

export const readNotices = async (file, options) => (await engine.readTable(toBytes(file), options)).notices;

/** Each column's values, by name. */
export async function readCells(file, options) {
  const table = await engine.readTable(toBytes(file), options);
  const rows = await engine.rows(table);
  return Object.fromEntries(table.columns.map(({ name }) => [name, rows.map((row) => row[name])]));
}

export const matchError = (kind, expectedText) =>
  expect.objectContaining({ kind, message: expect.stringContaining(expectedText) });
