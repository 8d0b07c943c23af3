import { hasRoad, LAYERS, layerOf, MAX_DIGIT, withLayer, withRoad } from '../../src/shared/grid/cells';
import { columnOf, type Grid, NO_CELL, rowOf } from '../../src/shared/grid/grid';
import {
  DIRECTIONS,
  type Direction,
  directionToward,
  distance,
  neighbour,
  opposite,
} from '../../src/shared/grid/hex';
import { MAX_ROADS } from '../../src/shared/grid/level';
import { centreX, centreZ } from '../../src/shared/grid/position';
import { type Brush, cellsUnderBrush } from '../../src/shared/protocol/workshop-brush';
import { Refusal } from '../../src/shared/refusal';
import { isWalkableWord } from '../map/movement';
import type { EditedMap } from './edited-map';

/** Drags a brush from one cell to another. A fast pointer skips cells, so those between are filled in. */
export function paint(map: EditedMap, brush: Brush, from: number, to: number): void {
  const { cells } = map;
  if (cells.shape === 'square' && brush.layer !== 'terrain' && brush.layer !== 'colour') {
    throw new Refusal('Square cells are only open or blocked. Use the terrain brush.');
  }
  if (![from, to].every((cell) => cell in cells.words)) throw new Refusal('That stroke is off the map.');
  const line = lineBetween(cells, from, to);
  const occupied = new Set(map.occupied);
  for (const [index, centre] of line.entries()) {
    const isLast = index === line.length - 1;
    for (const cell of cellsUnderBrush(cells, centre, brush.size)) {
      if (brush.layer !== 'roads') paintCell(map, brush, cell, occupied.has(cell));
      else if (brush.value === 0) for (const direction of DIRECTIONS) paintRoad(map, cell, direction, false);
      else if (!isLast) paintRoad(map, cell, directionToward(cells, centre, line[index + 1]), true);
    }
  }
}

function paintCell(map: EditedMap, { layer: name, value }: Brush, cell: number, isOccupied: boolean): void {
  const layer = LAYERS[name];
  const found = layerOf(map.wordBeforeStroke(cell), layer);
  const wanted = { raise: Math.min(found + 1, MAX_DIGIT), lower: Math.max(found - 1, 0) };
  const word = withLayer(map.cells.words[cell], layer, typeof value === 'number' ? value : wanted[value]);
  // Blocking terrain is not painted under a unit.
  if (isWalkableWord(word) || !isOccupied) map.setWord(cell, word);
}

function paintRoad(map: EditedMap, cell: number, direction: Direction, present: boolean): void {
  const other = neighbour(map.cells, cell, direction);
  if (other === NO_CELL || hasRoad(map.cells, cell, direction) === present) return;
  if (present && map.roadCount >= MAX_ROADS)
    throw new Refusal(`The map has reached the limit of ${MAX_ROADS} roads.`);
  const { words } = map.cells;
  map.setWord(cell, withRoad(words[cell], direction, present));
  map.setWord(other, withRoad(words[other], opposite(direction), present));
}

/** A shortest chain of neighbours, as near the straight line as the map's rim allows. */
function lineBetween(grid: Grid, from: number, to: number): number[] {
  const offset = (cell: number): number[] => [
    centreX(grid, cell) - centreX(grid, from),
    centreZ(grid, cell) - centreZ(grid, from),
  ];
  const [alongX, alongZ] = offset(to);
  const drift = (cell: number): number => {
    const [x, z] = offset(cell);
    return Math.abs(x * alongZ - z * alongX);
  };
  const line = [from];
  for (let left = stepsBetween(grid, from, to); left > 0; left--) {
    const nearer = cellsUnderBrush(grid, line[line.length - 1], 2).filter(
      (cell) => stepsBetween(grid, cell, to) < left,
    );
    line.push(nearer.reduce((best, cell) => (drift(cell) < drift(best) ? cell : best)));
  }
  return line;
}

function stepsBetween(grid: Grid, from: number, to: number): number {
  if (grid.shape === 'hex') return distance(grid, from, to);
  return Math.max(
    Math.abs(columnOf(grid, to) - columnOf(grid, from)),
    Math.abs(rowOf(grid, to) - rowOf(grid, from)),
  );
}
