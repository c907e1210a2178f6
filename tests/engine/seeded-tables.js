import { readFileSync } from 'node:fs';
import { engine } from './helpers.js';

export const readCase = (name) => engine.readTable(readFileSync(`tests/cases/${name}.csv`));

export function createRandom(seed) {
  let state = seed;
  // A Weyl sequence through the MurmurHash3 finalizer.
  const uniform = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  return {
    uniform,
    integer: (count) => Math.floor(uniform() * count),
    chance: (probability) => uniform() < probability,
  };
}

export const generateRows = (rowCount, makeRow) =>
  Array.from({ length: rowCount }, (_, index) => makeRow(index));
