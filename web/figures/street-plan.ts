import type { City } from '../engine/api.ts';

// The map geometry of a city. The model is a regular grid: the curvature, avenues, river and parks are
// decoration that makes locations recognisable.

export type Point = readonly [x: number, y: number];

export interface StreetPlan {
  width: number;
  height: number;
  centres: Point[];
  neighbourhoodCentres: Point[];
  /** The outline of a block, inset by the fraction `inset` of its side. */
  getOutlinePath: (block: number, inset: number) => string;
  /** The path of a block's buildings. */
  getBuildingsPath: (block: number) => string;
  /** The boundary path of group B's area. */
  border: string;
  parks: string;
  river: string;
  bridges: string;
}

/** Map units. */
const BLOCK_SIZE = 10;
const AVENUE_WIDTH = 2.6;
const RIVER_WIDTH = 9;
const MARGIN = 6;

const createPolyline = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

/** Lots within a block, as [left, top, right, bottom] from 0 to 1. */
const LOT_LAYOUTS = [
  [
    [0.1, 0.1, 0.9, 0.45],
    [0.1, 0.55, 0.45, 0.9],
    [0.55, 0.55, 0.9, 0.9],
  ],
  [
    [0.1, 0.1, 0.5, 0.9],
    [0.6, 0.1, 0.9, 0.9],
  ],
  [[0.1, 0.1, 0.9, 0.9]],
  [
    [0.1, 0.1, 0.4, 0.5],
    [0.5, 0.1, 0.9, 0.5],
    [0.1, 0.6, 0.9, 0.9],
  ],
  [
    [0.1, 0.1, 0.9, 0.55],
    [0.1, 0.65, 0.9, 0.9],
  ],
] as const;

function computeStreetPlan({ side, neighbourhoodSide, isInBArea }: City): StreetPlan {
  const riverRow = side / 2;
  const getCoordinate = (index: number, fraction: number) =>
    (index + fraction) * BLOCK_SIZE + Math.floor(index / neighbourhoodSide) * AVENUE_WIDTH;
  const extent = getCoordinate(side - 1, 1);

  /** A point of a block. Curvature is greatest at the river, and the south bank is offset for the parks. */
  function projectPoint(column: number, row: number, xFraction: number, yFraction: number): Point {
    const [x, y] = [getCoordinate(column, xFraction), getCoordinate(row, yFraction)];
    const riverProximity = 1 - Math.abs(y / extent - 0.5) * 1.3;
    const parkOffset = row < riverRow ? 0 : RIVER_WIDTH + 6 * riverProximity * (1 + Math.sin(x / 21 + 2.4));
    return [
      MARGIN + x + 4.5 * Math.sin(y / 37 + x / 160),
      MARGIN + y + parkOffset + 11 * riverProximity * Math.sin(x / 43 + 0.6),
    ];
  }
  const getBlockPoint = (block: number, xFraction: number, yFraction: number) =>
    projectPoint(block % side, Math.floor(block / side), xFraction, yFraction);
  const getRectanglePath = (
    block: number,
    [left, top, right, bottom]: readonly [number, number, number, number],
  ) =>
    `${createPolyline([getBlockPoint(block, left, top), getBlockPoint(block, right, top), getBlockPoint(block, right, bottom), getBlockPoint(block, left, bottom)])}z`;

  const blocks = Array.from(isInBArea, (_, block) => block);
  const isInArea = (column: number, row: number) =>
    column >= 0 && column < side && isInBArea[row * side + column] === 1;
  const getBorderPaths = (block: number) => {
    const [column, row] = [block % side, Math.floor(block / side)];
    const getEdgePath = (x1: number, y1: number, x2: number, y2: number) =>
      createPolyline([getBlockPoint(block, x1, y1), getBlockPoint(block, x2, y2)]);
    return [
      (!isInArea(column, row - 1) || row === riverRow) && getEdgePath(0, 0, 1, 0),
      (!isInArea(column, row + 1) || row === riverRow - 1) && getEdgePath(0, 1, 1, 1),
      !isInArea(column - 1, row) && getEdgePath(0, 0, 0, 1),
      !isInArea(column + 1, row) && getEdgePath(1, 0, 1, 1),
    ].filter(Boolean);
  };

  const getBankPoints = (row: number, yFraction: number) => [
    ...Array.from({ length: side }, (_, column) => projectPoint(column, row, 0, yFraction)),
    projectPoint(side - 1, row, 1, yFraction),
  ];
  const neighbourhoodsPerSide = side / neighbourhoodSide;
  const getCentreIndex = (neighbourhood: number) => (neighbourhood + 0.5) * neighbourhoodSide;
  return {
    width: extent + 2 * MARGIN,
    height: extent + RIVER_WIDTH + 2 * MARGIN + 3,
    centres: blocks.map((block) => getBlockPoint(block, 0.5, 0.5)),
    neighbourhoodCentres: Array.from({ length: neighbourhoodsPerSide ** 2 }, (_, neighbourhood) =>
      projectPoint(
        getCentreIndex(neighbourhood % neighbourhoodsPerSide),
        getCentreIndex(Math.floor(neighbourhood / neighbourhoodsPerSide)),
        0,
        0,
      ),
    ),
    getOutlinePath: (block, inset) => getRectanglePath(block, [inset, inset, 1 - inset, 1 - inset]),
    getBuildingsPath: (block) =>
      (LOT_LAYOUTS[((block * block) % 97) % LOT_LAYOUTS.length] ?? [])
        .map((lot) => getRectanglePath(block, lot))
        .join(''),
    border: blocks.flatMap((block) => (isInBArea[block] ? getBorderPaths(block) : [])).join(''),
    parks: `${createPolyline([...getBankPoints(riverRow - 1, 1.6), ...getBankPoints(riverRow, -0.1).reverse()])}z`,
    river: createPolyline(getBankPoints(riverRow - 1, 1.58)),
    bridges: Array.from({ length: neighbourhoodsPerSide - 1 }, (_, avenue) => {
      const column = (avenue + 1) * neighbourhoodSide;
      return createPolyline([
        projectPoint(column, riverRow - 1, -0.13, 1),
        projectPoint(column, riverRow, -0.13, 0),
      ]);
    }).join(''),
  };
}

const plansByCity = new WeakMap<City, StreetPlan>();

export function getStreetPlan(city: City): StreetPlan {
  const plan = plansByCity.get(city) ?? computeStreetPlan(city);
  plansByCity.set(city, plan);
  return plan;
}
