import type { TerrainName } from '../../src/shared/content/terrain';
import { elevationAt, isWalkable, LAYERS, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { distance } from '../../src/shared/grid/hex';
import { type Draft, type Room, Tone } from './draft';

/** A cell this far from every doorway is out of the way, and further is no better. */
const FULL_SECLUSION = 3;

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

/** The cell that a set piece keeps for the purpose, or else a high one, away from the doorways. */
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
    let seclusion = FULL_SECLUSION;
    for (const { threshold } of room.doorways)
      seclusion = Math.min(seclusion, distance(cells, cell, threshold));
    const worth = 2 * (elevationAt(cells, cell) + seclusion) - distance(cells, cell, centre);
    if (worth <= bestWorth) continue;
    best = cell;
    bestWorth = worth;
  }
  return best;
}
