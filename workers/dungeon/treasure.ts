import type { Draft } from './draft';
import { furnish } from './stairs';

const ROOMS_PER_TREASURE = 5;
/** Of every three treasures off the route, the last is a shrine and the rest are caches. */
const TREASURES_PER_SHRINE = 3;

/** How many treasures lie off the route. A floor of play has none there. */
export function treasureCount({ rooms, route }: Draft): number {
  return Math.ceil((rooms.length - route.length) / ROOMS_PER_TREASURE);
}

export function placeTreasure(draft: Draft): void {
  const { random, route } = draft;
  for (const room of draft.roomsFor('shrine')) furnish(draft, room, 'shrine');
  const fights = random.shuffled(route.filter(({ purpose }) => purpose === 'fight'));
  for (const room of fights.slice(0, random.between(1, 2))) furnish(draft, room, 'cache');
  rewardDetours(draft);
}

/** Off the route, rewards the walk into each dead end, and then the climb through set pieces. */
function rewardDetours(draft: Draft): void {
  const free = draft.random.shuffled([...draft.roomsFor('passage'), ...draft.roomsFor('fight')]);
  const deadEnds = free.filter((room) => room.doorways.length === 1);
  const passages = free.filter(({ purpose }) => purpose === 'passage');
  const bestFirst = new Set([...deadEnds, ...passages.filter((room) => room.shape.words), ...passages]);
  [...bestFirst].slice(0, Math.max(deadEnds.length, treasureCount(draft))).forEach((room, place) => {
    furnish(draft, room, (place + 1) % TREASURES_PER_SHRINE === 0 ? 'shrine' : 'cache');
  });
}
