import { isMonsterName, MONSTER_NAMES, MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import { regionAt } from '../../src/shared/content/regions';
import { terrainAt } from '../../src/shared/grid/cells';
import { DIRECTIONS, distance, rotate } from '../../src/shared/grid/hex';
import { CLOSED, groundCost } from '../map/movement';
import type { Draft, Room } from './draft';
import { floodRoom } from './rooms';

/** By depth, the danger that one group may add up to. */
const ALLOWANCE = [4, 7, 10, 11, 13, 14, 18, 20, 20];
/** The first group of a run is a lone monster, to learn on. */
const FIRST_ALLOWANCE = 2;
const ROOMS_PER_GROUP = 7;
/** Nobody but a keeper starts this near the stairs up. */
const SAFE_DISTANCE = 8;
const KEEPER_HEALTH = 3;
/** A group starts within this many cells of its leader, so that it fights as one. */
const GROUP_RADIUS = 5;

/** Puts a keeper, who is always the first unit, beside the stairs down, and groups in rooms with two exits. */
export function placeInhabitants(draft: Draft): void {
  const { owners, depth, stairsDown } = draft;
  const taken = new Set<number>();
  const natives = MONSTER_NAMES.filter((name) => livesAt(name, depth));
  const guardian = natives.find((name) => MONSTERS[name].traits?.includes('guardian'));
  const commoners = natives.filter((name) => name !== guardian);
  const allowance = ALLOWANCE[depth - 1];

  const lair = draft.rooms.find(({ id }) => id === owners[stairsDown]) as Room;
  const nearStairs = floodRoom(draft, lair, stairsDown).filter(
    (cell) => cell !== stairsDown && cell !== draft.stairsUp,
  );
  const post = nearStairs.find((cell) => isOutOfTheWay(draft, cell, taken)) ?? nearStairs[0];
  // In play, the keeper is whoever is nearest to the stairs.
  const isBehindKeeper = (cell: number): boolean =>
    distance(draft.cells, cell, stairsDown) >= distance(draft.cells, post, stairsDown);
  const keepers = guardian
    ? groupLedBy(guardian, depth, allowance + MONSTERS[guardian].danger)
    : groupLedBy(draft.random.pick(commoners.filter(canKeep)), depth, allowance);
  placeGroup(draft, taken, keepers, post, nearStairs.filter(isBehindKeeper));

  const leaders = dealLeaders(draft, commoners);
  for (const [index, room] of roomsToFill(draft, lair).entries()) {
    const cells = room.cells.filter(isBehindKeeper);
    const centre = findSpot(draft, taken, cells);
    const danger = depth === 1 && index === 0 ? FIRST_ALLOWANCE : allowance;
    const group = groupLedBy(leaders[index % leaders.length], depth, danger);
    if (centre !== undefined) placeGroup(draft, taken, group, centre, cells);
  }
}

function livesAt(name: MonsterName, depth: number): boolean {
  const [first, last] = MONSTERS[name].depths;
  return first <= depth && depth <= last;
}

function canKeep(name: MonsterName): boolean {
  return MONSTERS[name].health >= KEEPER_HEALTH && MONSTERS[name].speed > 0;
}

/** Each kind leads once before any leads twice, and the region's own kinds go first. */
function dealLeaders({ random, depth }: Draft, kinds: readonly MonsterName[]): MonsterName[] {
  const isLocal = (name: MonsterName): boolean => regionAt(MONSTERS[name].depths[0]) === regionAt(depth);
  const deck = random.shuffled(kinds);
  return [...deck.filter(isLocal), ...deck.filter((name) => !isLocal(name))];
}

/** The leader and its company, going round that list for as long as the allowance lasts. */
function groupLedBy(leader: MonsterName, depth: number, allowance: number): MonsterName[] {
  const company = MONSTERS[leader].company.filter(isMonsterName).filter((name) => livesAt(name, depth));
  const group = [leader];
  let left = allowance - MONSTERS[leader].danger;
  for (const name of [...company, ...company, ...company]) {
    if (MONSTERS[name].danger > left) continue;
    group.push(name);
    left -= MONSTERS[name].danger;
  }
  return group;
}

/** Nearest to the stairs up first. */
function roomsToFill(draft: Draft, lair: Room): Room[] {
  const gap = (room: Room): number =>
    distance(draft.cells, room.cells[room.cells.length >> 1], draft.stairsUp);
  const suitable = draft.rooms.filter(
    (room) => room !== lair && room.doorways.length >= 2 && gap(room) > SAFE_DISTANCE,
  );
  const chosen = draft.random.shuffled(suitable).slice(0, Math.ceil(draft.rooms.length / ROOMS_PER_GROUP));
  return chosen.sort((first, second) => gap(first) - gap(second));
}

function placeGroup(
  draft: Draft,
  taken: Set<number>,
  group: readonly MonsterName[],
  centre: number,
  cells: readonly number[],
): void {
  const near = cells.filter((cell) => distance(draft.cells, cell, centre) <= GROUP_RADIUS);
  for (const [index, kind] of group.entries()) {
    const cell = index === 0 ? centre : findSpot(draft, taken, near);
    if (cell === undefined) return;
    taken.add(cell);
    draft.units.push({ cell, kind, facing: draft.random.pick(DIRECTIONS) });
  }
}

function findSpot(draft: Draft, taken: ReadonlySet<number>, cells: readonly number[]): number | undefined {
  const start = draft.random.between(0, cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[(start + index) % cells.length];
    const isFree =
      terrainAt(draft.cells, cell).isBareFloor && distance(draft.cells, cell, draft.stairsUp) > SAFE_DISTANCE;
    if (isFree && isOutOfTheWay(draft, cell, taken)) return cell;
  }
  return undefined;
}

/** A unit cuts no way if its neighbours are free, and all that it joins are also joined round it. */
function isOutOfTheWay(draft: Draft, cell: number, taken: ReadonlySet<number>): boolean {
  const { words } = draft.cells;
  const isOpen = (from: number, direction: number): boolean =>
    groundCost(words[from], words[draft.beside(from, direction)], direction) !== CLOSED;
  let separateSides = 0;
  for (const direction of DIRECTIONS) {
    const side = draft.beside(cell, direction);
    if (taken.has(side)) return false;
    const joinsNext =
      isOpen(cell, rotate(direction, 1)) && isOpen(cell, direction) && isOpen(side, rotate(direction, 2));
    if (isOpen(cell, direction) && !joinsNext) separateSides++;
  }
  return !taken.has(cell) && separateSides <= 1;
}
