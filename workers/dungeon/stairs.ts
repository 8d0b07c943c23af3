import type { TerrainName } from '../../src/shared/content/terrain';
import { elevationAt, isWalkable, LAYERS, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { distance } from '../../src/shared/grid/hex';
import { type Draft, type Room, Tone } from './draft';
import { isThreshold } from './rooms';

/** In cells from a room's middle. Only the smallest rooms have nothing better than a threshold. */
const THRESHOLD_COST = 10;

export function placeStairs(draft: Draft): void {
  const [entrance = draft.lair] = draft.roomsFor('entrance');
  draft.stairsDown = furnish(draft, draft.lair, 'stairsDown');
  draft.stairsUp = furnish(draft, entrance, 'stairsUp');
}

/** Puts stairs or a treasure on the room's best spare cell, and returns that cell, or NO_CELL if it has none. */
export function furnish(draft: Draft, room: Room, terrain: TerrainName): number {
  const cell = showpiece(draft, room);
  if (cell === NO_CELL) return cell;
  draft.setTerrain(cell, terrain);
  draft.setColour(cell, Tone.accents[2]);
  writeLayer(draft.cells, cell, LAYERS.clutter, 0);
  return cell;
}

/** The cell that a set piece keeps for the purpose, or else a high one near the middle, which is little out of the way. */
function showpiece(draft: Draft, room: Room): number {
  const { cells } = draft;
  const isSpare = (cell: number): boolean => isWalkable(cells, cell) && !terrainAt(cells, cell).feature;
  const { focus } = room.shape;
  if (focus !== undefined && isSpare(room.cells[focus])) return room.cells[focus];

  const { centre } = room;
  let best = NO_CELL;
  let bestWorth = -Infinity;
  for (const cell of room.cells) {
    if (!isSpare(cell)) continue;
    const worth =
      elevationAt(cells, cell) -
      distance(cells, cell, centre) -
      (isThreshold(room, cell) ? THRESHOLD_COST : 0);
    if (worth <= bestWorth) continue;
    best = cell;
    bestWorth = worth;
  }
  return best;
}
