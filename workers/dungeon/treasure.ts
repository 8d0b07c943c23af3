import { terrainAt } from '../../src/shared/grid/cells';
import type { Draft } from './draft';
import { furnish, showpiece } from './stairs';

const PASSAGES_PER_TREASURE = 4;
/** Of every three treasures in passages, the last is a shrine and the rest are caches. */
const TREASURES_PER_SHRINE = 3;

/** How many treasures lie in passages. */
export function treasureCount(draft: Draft): number {
  return Math.ceil(draft.roomsFor('passage').length / PASSAGES_PER_TREASURE);
}

/** A hall's prize is placed later, with its guards. */
export function placeTreasure(draft: Draft): void {
  const { cells, random } = draft;
  for (const room of draft.roomsFor('shrine')) furnish(draft, showpiece(draft, room), 'shrine');
  for (const room of draft.roomsFor('fight')) {
    if (room.doorways.length === 1) furnish(draft, showpiece(draft, room), 'cache');
  }
  for (const room of draft.roomsFor('vault')) {
    furnish(draft, showpiece(draft, room), 'vault');
    for (const cell of room.cells)
      if (terrainAt(cells, cell).isBareFloor) draft.setTerrain(cell, 'vaultFloor');
  }

  const passages = random.shuffled(draft.roomsFor('passage'));
  const deadEnds = passages.filter((room) => room.doorways.length === 1);
  const deadEndsFirst = [...new Set([...deadEnds, ...passages])];
  deadEndsFirst.slice(0, Math.max(deadEnds.length, treasureCount(draft))).forEach((room, place) => {
    furnish(draft, showpiece(draft, room), (place + 1) % TREASURES_PER_SHRINE === 0 ? 'shrine' : 'cache');
  });
}
