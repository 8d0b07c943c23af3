import { DIRECTIONS, type Direction, neighbour } from '../../src/shared/grid/hex';
import { type Draft, LARGE_ROOM } from './draft';
import { isSpare, roughRooms, tryChange } from './rooms';

const MIN_CELLS = 30;
const PATTERNS: readonly (readonly Direction[])[] = [[0, 2, 3, 5], [0, 2, 4], [1, 3, 5], DIRECTIONS];

/** Pillars give cover, and something to shove foes against. They stand at the corners of a hexagon round a room's middle. */
export function addPillars(draft: Draft): void {
  const { cells, random, region } = draft;
  for (const room of roughRooms(draft)) {
    const isHall = room.purpose === 'hall';
    if (room.cells.length < MIN_CELLS || !(isHall || random.chance(region.chances.pillars))) continue;
    const radius = room.cells.length >= LARGE_ROOM ? 3 : 2;
    const sites = (isHall ? DIRECTIONS : random.pick(PATTERNS))
      .map((direction) => neighbour(cells, room.centre, direction, radius))
      .filter((cell) => isSpare(draft, room, cell));
    tryChange(draft, room, () => {
      for (const cell of sites) draft.setTerrain(cell, 'pillar');
    });
  }
}
