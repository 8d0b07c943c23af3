import type { TerrainName } from '../../src/shared/content/terrain';
import { elevationAt, isWalkable, LAYERS, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { distance } from '../../src/shared/grid/hex';
import { type Draft, type Room, Tone } from './draft';
import { bestCell, isThreshold } from './rooms';

/** In cells from a room's middle. Only the smallest rooms have nothing better than a threshold. */
const THRESHOLD_COST = 10;

export function placeStairs(draft: Draft): void {
  const [entrance = draft.lair] = draft.roomsFor('entrance');
  draft.stairsDown = showpiece(draft, draft.lair);
  furnish(draft, draft.stairsDown, 'stairsDown');
  draft.stairsUp = showpiece(draft, entrance);
  furnish(draft, draft.stairsUp, 'stairsUp');
}

/** Puts stairs or a treasure on a cell, unless that is NO_CELL. */
export function furnish(draft: Draft, cell: number, terrain: TerrainName): void {
  if (cell === NO_CELL) return;
  draft.setTerrain(cell, terrain);
  draft.setColour(cell, Tone.accents[2]);
  writeLayer(draft.cells, cell, LAYERS.clutter, 0);
}

/** The cell that a drawing keeps for stairs or a treasure, or else a high one near the middle, which is little out of the way. */
export function showpiece({ cells }: Draft, room: Room): number {
  const isSpare = (cell: number): boolean => isWalkable(cells, cell) && !terrainAt(cells, cell).feature;
  const { drawn } = room.shape;
  if (drawn && isSpare(room.cells[drawn.focus])) return room.cells[drawn.focus];
  return bestCell(
    room.cells.filter(isSpare),
    (cell) =>
      elevationAt(cells, cell) -
      distance(cells, cell, room.centre) -
      (isThreshold(room, cell) ? THRESHOLD_COST : 0),
  );
}
