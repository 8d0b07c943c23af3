import { livesAt, MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import { terrainAt } from '../../src/shared/grid/cells';
import { directionToward, distance, neighbour, opposite } from '../../src/shared/grid/hex';
import { furnish } from './centrepieces';
import type { Draft, Drawn, Room } from './draft';
import { POSTS } from './drawn-rooms';
import { isThreshold, worthiest } from './rooms';

/** The foes in a shut room, by depth. */
const FOES_BY_DEPTH: readonly number[] = [3, 4, 5, 5, 5, 5, 5, 5, 5];
/** What a vault's foes have on top of their kind's health. */
const VAULT_HEALTH = 1;
/** In cells, how far a hall's guards and its prize are kept from other things, where there is space. */
const GAPS = {
  /** Guards start out of sight of the way in. */
  guardFromWayIn: 6,
  /** This is near enough for one guard to hear another shout, and go to look. */
  betweenGuards: 3,
  prizeFromDoorway: 3,
  prizeFromGuards: 6,
} as const;

export function placeInhabitants(draft: Draft): void {
  for (const room of draft.rooms) {
    if (room.drawn) fillPosts(draft, room, room.drawn);
    else if (room.purpose === 'hall' || room.purpose === 'lair') postGuards(draft, room);
  }
}

function fillPosts(draft: Draft, room: Room, { drawing, entry }: Drawn): void {
  const { cells, depth, random, units } = draft;
  const threshold = neighbour(cells, room.centre, entry, room.shape.length >> 1);
  drawing.cast.slice(0, FOES_BY_DEPTH[depth - 1]).forEach((kinds, post) => {
    const cell = room.marks?.get(POSTS[post]);
    // On a map of one room, the stairs up are in it too.
    if (cell === undefined || cell === draft.stairsUp) return;
    const kind = random.pick(kinds.filter((name) => livesAt(name, depth)));
    const state = drawing.sleepers?.includes(POSTS[post]) ? 'asleep' : 'hunt';
    const toughened = room.purpose === 'vault' && { health: MONSTERS[kind].health + VAULT_HEALTH };
    units.push({ cell, facing: directionToward(cells, cell, threshold), kind, state, ...toughened });
  });
}

/** Guards on the far part of the way across, and then a prize that is away from them. */
function postGuards(draft: Draft, room: Room): void {
  const { cells, random, region, plan, units } = draft;
  const gapTo = (others: readonly number[], cell: number, enough: number): number =>
    others.reduce((least, other) => Math.min(least, distance(cells, cell, other)), enough);
  const posts: number[] = [];
  let sites = room.cells.filter((cell) => terrainAt(cells, cell).isBareFloor && !isThreshold(room, cell));
  // Rooms are grown from the lair backward, so the hero comes from one that was grown later.
  const inward = room.doorways.filter(({ beyond }) => beyond.id > room.id && beyond.purpose !== 'vault');
  const thresholds = room.doorways.map(({ threshold }) => threshold);
  const waysIn = [draft.stairsUp, ...inward.map(({ threshold }) => threshold)];
  const [from, to] = [inward[0], room.doorways[0]].map((doorway) => doorway?.threshold ?? room.centre);
  const detourBy = (cell: number): number => distance(cells, from, cell) + distance(cells, cell, to);
  const guardian = room.purpose === 'lair' ? plan.guardian : undefined;
  const kinds: MonsterName[] = guardian ? [guardian] : random.shuffled(region.guards);

  for (const kind of kinds) {
    const cell = worthiest(
      sites,
      (site) =>
        3 * gapTo(waysIn, site, GAPS.guardFromWayIn) +
        4 * gapTo(posts, site, GAPS.betweenGuards) -
        2 * detourBy(site),
    );
    if (cell === undefined) break;
    posts.push(cell);
    sites = sites.filter((site) => site !== cell);
    const facing = opposite(directionToward(cells, cell, from));
    units.push({ cell, facing, kind, state: 'patrol' });
  }
  if (room.purpose !== 'hall') return;
  const prize = worthiest(
    sites,
    (site) =>
      4 * gapTo(posts, site, GAPS.prizeFromGuards) +
      4 * gapTo(thresholds, site, GAPS.prizeFromDoorway) -
      detourBy(site),
  );
  if (prize !== undefined) furnish(draft, prize, 'cache');
}
