import { livesAt, type MonsterName } from '../../src/shared/content/monsters';
import { terrainAt } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { directionToward, distance, opposite } from '../../src/shared/grid/hex';
import type { Draft, Room } from './draft';
import { POSTS } from './drawn-rooms';
import { bestCell } from './rooms';
import type { Drawn } from './shapes';
import { furnish } from './stairs';

/** The foes in a shut room, by depth. A vault has one more. */
const FOES_BY_DEPTH: readonly number[] = [3, 3, 4, 3, 4, 4, 4, 4, 4];
/** A guard sees 4 cells, so at this distance it sees neither the way in, the prize nor another guard's post. */
const OUT_OF_SIGHT = 5;

export function placeInhabitants(draft: Draft): void {
  for (const room of draft.rooms) {
    if (room.shape.drawn) fillPosts(draft, room, room.shape.drawn);
    else if (room.purpose === 'hall' || room.purpose === 'lair') postGuards(draft, room);
  }
}

function fillPosts(draft: Draft, room: Room, { drawing, posts, entry }: Drawn): void {
  const { cells, depth, random, units } = draft;
  const count = FOES_BY_DEPTH[depth - 1] + Number(room.purpose === 'vault');
  const threshold = room.doorways.at(-1)?.threshold;
  posts.slice(0, count).forEach((place, post) => {
    const cell = room.cells[place];
    // On a map of one room, the stairs up are in it too.
    if (cell === draft.stairsUp) return;
    const kind = random.pick(drawing.cast[post].filter((name) => livesAt(name, depth)));
    const state = drawing.sleepers?.includes(POSTS[post]) ? 'asleep' : 'hunt';
    const facing = threshold === undefined ? entry : directionToward(cells, cell, threshold);
    units.push({ cell, facing, kind, state });
  });
}

/** Two or three guards, apart from each other and from the way in, and then the prize that they guard. */
function postGuards(draft: Draft, room: Room): void {
  const { cells, random, region, plan, units } = draft;
  const gapTo = (others: readonly number[], cell: number): number =>
    others.reduce((least, other) => Math.min(least, distance(cells, cell, other)), OUT_OF_SIGHT);
  const isFree = (cell: number): boolean => terrainAt(cells, cell).isBareFloor && !posts.includes(cell);
  // Rooms are grown from the lair backward, so the hero comes from one that was grown later.
  const inward = room.doorways.filter(({ beyond }) => beyond.id > room.id && beyond.purpose !== 'vault');
  const waysIn = [draft.stairsUp, ...inward.map(({ threshold }) => threshold)];
  const guardian = room.purpose === 'lair' ? plan.guardian : undefined;
  const kinds: MonsterName[] = guardian
    ? [guardian]
    : random.shuffled(region.guards).slice(0, random.between(2, 3));

  const posts: number[] = [];
  for (const kind of kinds) {
    const cell = bestCell(
      room.cells.filter(isFree),
      (site) => 4 * gapTo(waysIn, site) + 2 * gapTo(posts, site) - distance(cells, site, room.centre),
    );
    if (cell === NO_CELL) break;
    posts.push(cell);
    const facing = opposite(directionToward(cells, cell, waysIn[waysIn.length - 1]));
    units.push({ cell, facing, kind, state: 'patrol' });
  }
  if (room.purpose !== 'hall') return;
  const thresholds = room.doorways.map(({ threshold }) => threshold);
  const prize = bestCell(room.cells.filter(isFree), (site) => gapTo(posts, site) + gapTo(thresholds, site));
  furnish(draft, prize, 'cache');
}
