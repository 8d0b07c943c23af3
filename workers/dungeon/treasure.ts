import type { Draft, Room } from './draft';
import { furnish } from './stairs';

const ROOMS_PER_TREASURE = 5;
/** Of every three treasures, the first is a shrine and the rest are caches. */
const TREASURES_PER_SHRINE = 3;

export function treasureCount(draft: Draft): number {
  return Math.max(TREASURES_PER_SHRINE, Math.floor(draft.rooms.length / ROOMS_PER_TREASURE));
}

/** Rewards the walk into each dead end, then the climb through set pieces, with shrines and caches. */
export function placeTreasure(draft: Draft): void {
  const { owners, stairsUp, stairsDown } = draft;
  const free = draft.random
    .shuffled(draft.rooms)
    .filter(({ id }) => id !== owners[stairsUp] && id !== owners[stairsDown]);
  const deadEnds = free.filter((room) => room.doorways.length === 1);
  const setPieces = free.filter((room) => room.shape.words);
  const bestFirst: Room[] = [...new Set([...deadEnds, ...setPieces, ...free])];
  bestFirst.slice(0, Math.max(deadEnds.length, treasureCount(draft))).forEach((room, place) => {
    furnish(draft, room, place % TREASURES_PER_SHRINE === 0 ? 'shrine' : 'cache');
  });
}
