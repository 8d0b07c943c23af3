import type { TerrainName } from '../content/terrain';
import { cellCount, type Grid, NO_CELL } from './grid';
import { type Direction, neighbour, opposite } from './hex';
import { type CellTerrain, TERRAIN_LAYERS, TERRAIN_TABLE } from './terrain-table';

/**
 * A map's cells, one 32-bit word each. The same words are the GPU's cell texture, the values in a patch
 * and the entries of the undo history, so nothing is converted on the way. A zero word is rock.
 */
export interface Cells extends Grid {
  readonly words: Uint32Array<ArrayBuffer>;
}

/** Where one property sits in a cell's word. */
export interface Layer {
  readonly shift: number;
  readonly mask: number;
}

/** All 32 bits are in use. Clutter is highest because it is mostly 0, which keeps words short in files and small integers in V8. */
export const LAYERS = {
  ...TERRAIN_LAYERS,
  /** Ground, feature and surface together. */
  terrain: { shift: 0, mask: 2047 },
  elevation: { shift: 11, mask: 15 },
  fog: { shift: 15, mask: 3 },
  colour: { shift: 17, mask: 15 },
  /** One bit a direction. */
  roads: { shift: 21, mask: 63 },
  walled: { shift: 27, mask: 1 },
  clutter: { shift: 28, mask: 15 },
} as const satisfies Record<string, Layer>;

/** How a cell is shown. A room that the hero has yet to enter is dim. Outside play every cell is clear. */
export const Fog = { clear: 0, dim: 1, unknown: 2 } as const;
export type Fog = (typeof Fog)[keyof typeof Fog];

/** An unknown cell's whole word. Its terrain is rock, which is what it counts as. */
export const UNKNOWN_WORD = Fog.unknown << LAYERS.fog.shift;

/** The greatest elevation, clutter or colour. */
export const MAX_DIGIT = 9;

/** New words for some cells, as parallel lists. */
export interface CellChanges {
  readonly cells: readonly number[];
  readonly words: readonly number[];
}

export const NO_CHANGES: CellChanges = { cells: [], words: [] };

export function createCells(grid: Grid, words = new Uint32Array(cellCount(grid))): Cells {
  return { shape: grid.shape, columns: grid.columns, rows: grid.rows, words };
}

export function copyCells(cells: Cells): Cells {
  return createCells(cells, cells.words.slice());
}

export function unknownCells(grid: Grid): Cells {
  return createCells(grid, new Uint32Array(cellCount(grid)).fill(UNKNOWN_WORD));
}

export function applyChanges(cells: Cells, changes: CellChanges): void {
  changes.cells.forEach((cell, index) => {
    cells.words[cell] = changes.words[index];
  });
}

export function layerOf(word: number, layer: Layer): number {
  return (word >> layer.shift) & layer.mask;
}

export function readLayer(cells: Cells, cell: number, layer: Layer): number {
  return layerOf(cells.words[cell], layer);
}

export function withLayer(word: number, layer: Layer, value: number): number {
  // Unsigned, so that it equals the same word read back from the cells.
  return ((word & ~(layer.mask << layer.shift)) | (value << layer.shift)) >>> 0;
}

/** Whether a word from a file is one that a cell can hold. */
export function isSoundWord(word: number): boolean {
  const { terrain, elevation, clutter, colour, fog } = LAYERS;
  const greatestDigit = Math.max(layerOf(word, elevation), layerOf(word, colour), layerOf(word, clutter));
  return (
    layerOf(word, fog) <= Fog.unknown && layerOf(word, terrain) in TERRAIN_TABLE && greatestDigit <= MAX_DIGIT
  );
}

export function writeLayer(cells: Cells, cell: number, layer: Layer, value: number): void {
  cells.words[cell] = withLayer(cells.words[cell], layer, value);
}

export function terrainOf(word: number): CellTerrain {
  return TERRAIN_TABLE[layerOf(word, LAYERS.terrain)];
}

export function terrainAt(cells: Cells, cell: number): CellTerrain {
  return terrainOf(cells.words[cell]);
}

export function elevationAt(cells: Cells, cell: number): number {
  return readLayer(cells, cell, LAYERS.elevation);
}

export function clutterAt(cells: Cells, cell: number): number {
  return readLayer(cells, cell, LAYERS.clutter);
}

export function fogAt(cells: Cells, cell: number): Fog {
  return readLayer(cells, cell, LAYERS.fog) as Fog;
}

export function isKnown(cells: Cells, cell: number): boolean {
  return fogAt(cells, cell) !== Fog.unknown;
}

export function isShutDoor(cells: Cells, cell: number): boolean {
  return terrainAt(cells, cell).feature === 'shutDoor';
}

export function isStairsDown(cells: Cells, cell: number): boolean {
  return terrainAt(cells, cell).feature === 'stairsDown';
}

/** The first cell that has this feature, or NO_CELL. */
export function findFeature(cells: Cells, feature: TerrainName): number {
  return cells.words.findIndex((word) => terrainOf(word).feature === feature);
}

export function isWalled(cells: Cells, cell: number): boolean {
  return readLayer(cells, cell, LAYERS.walled) === 1;
}

export function isWalkable(cells: Cells, cell: number): boolean {
  return cell !== NO_CELL && terrainAt(cells, cell).walkable;
}

/** Whether a path can start or end on this cell. On squares one can stay in deep water, as on Moving AI maps. */
export function isPassable(cells: Cells, cell: number): boolean {
  return isWalkable(cells, cell) || (cells.shape === 'square' && terrainAt(cells, cell).swimmable);
}

export function hasRoad(cells: Cells, cell: number, direction: Direction): boolean {
  return isRoadOut(cells.words[cell], direction);
}

export function isRoadOut(word: number, direction: number): boolean {
  return ((word >> (LAYERS.roads.shift + direction)) & 1) === 1;
}

/** One side of a road only. */
export function withRoad(word: number, direction: Direction, present: boolean): number {
  return withLayer(word, { shift: LAYERS.roads.shift + direction, mask: 1 }, Number(present));
}

/** Lays or lifts the road through one edge, on both of its sides. The rim takes no road. */
export function setRoad(cells: Cells, cell: number, direction: Direction, present: boolean): void {
  const other = neighbour(cells, cell, direction);
  if (other === NO_CELL) return;
  cells.words[cell] = withRoad(cells.words[cell], direction, present);
  cells.words[other] = withRoad(cells.words[other], opposite(direction), present);
}
