import type { City } from '../../engine/api.ts';
import messages from './messages/neighbourhoods.gen.ts';

/** In row-major order. The catalogue's keys are the indices. */
export const NEIGHBOURHOOD_NAMES = Object.values(messages);

export const getNeighbourhoodName = (index: number): string => NEIGHBOURHOOD_NAMES[index] ?? '';

export function getNeighbourhoodIndex({ side, neighbourhoodSide }: City, blockIndex: number): number {
  const row = Math.floor(blockIndex / side / neighbourhoodSide);
  const column = Math.floor((blockIndex % side) / neighbourhoodSide);
  return row * (side / neighbourhoodSide) + column;
}
