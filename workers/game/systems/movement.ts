import { elevationAt } from '../../../src/shared/cells';
import type { Tactic } from '../../../src/shared/content/monsters/kind';
import { cellsWithin, directionToward, distance } from '../../../src/shared/hex';
import { DEAREST_STEP } from '../../../src/shared/steps';
import { showMove } from '../cues';
import { edgeBetween } from '../edges';
import { alliesUnder, bestMark } from '../marking';
import { become, footingOf } from '../mind';
import { hear, makeNoise, Noise } from '../noise';
import { noteDeparture, observe } from '../sightings';
import { isHero, rowOfMonster, styleOf, type Unit } from '../unit';
import { place, seesHero, unitsOn, type World } from '../world';

/** Patrols further than this from the hero stand still, so that a turn costs only what is near. */
const PATROL_HORIZON = 16;
const STAND_OFF_CELLS = 3;
/** What a stand loses for each other monster that its mark would cover. */
const CARE = 4;

/** A cell from which the hero could be marked. */
interface Stand {
  /** Cells from the hero. */
  readonly gap: number;
  readonly elevation: number;
  /** Cells from the nearest other monster that is beside the hero; 0 if there is none. */
  readonly spread: number;
}

/** How well a stand suits each tactic. Ties go to the nearest. */
const TACTICS: Readonly<Record<Tactic, (stand: Stand) => number>> = {
  close: () => 0,
  surround: ({ spread }) => spread,
  lineUp: ({ gap }) => Math.min(gap, 2),
  perch: ({ gap, elevation }) => Math.min(gap, 2) + elevation,
  standOff: ({ gap }) => Math.min(gap, STAND_OFF_CELLS),
};

type Walks = Map<Unit, readonly number[]>;

export function moveAware(world: World): void {
  move(world, [pursue, search, flee]);
}

export function movePatrols(world: World): void {
  move(world, [patrol]);
}

/** Newcomers get their ids before any move is shown, so that the order of the cues tells nothing. */
function move(world: World, systems: readonly ((world: World, walks: Walks) => void)[]): void {
  const walks: Walks = new Map();
  for (const system of systems) system(world, walks);
  if (walks.size === 0) return;
  for (const [monster, path] of walks) noteDeparture(world, monster, path);
  observe(world);
  const met = [...walks].filter(([monster]) => monster.id > 0);
  for (const [monster, path] of met.sort(([first], [second]) => first.id - second.id))
    showMove(world, monster, path, 'walk');
}

function pursue(world: World, walks: Walks): void {
  // Shortest range first, so that those who shoot can find a line past those who close in.
  const rangeOf = (monster: Unit): number => styleOf(monster).attack.range;
  const hunters = world.monsters.holding('pursuit').sort((first, second) => rangeOf(first) - rangeOf(second));
  for (const monster of hunters) {
    const knowsWhere = seesHero(world, monster) || (monster.latecomer && world.visit.hiddenFor === 0);
    if (knowsWhere) monster.quarry = world.hero.cell;
    const reach = reachOf(world, monster);
    const stand = knowsWhere ? bestStand(world, monster, reach) : undefined;
    const cell = stand ?? nearestTo(world, monster, reach, monster.quarry);
    const isGettingNearer = (): boolean =>
      cell !== monster.cell && world.ground.field(footingOf(monster)).spread(world.hero.cell, monster.cell);
    monster.stranded = (knowsWhere && stand === undefined && !isGettingNearer()) || undefined;
    if (cell === monster.cell && !bestMark(world, monster, cell)) jostle(world, monster, walks);
    else walk(world, monster, cell, walks);
  }
}

/** Nobody holds up a hunt for long: a sleeper in the way is woken, and a latecomer pushes to the front. */
function jostle(world: World, monster: Unit, walks: Walks): void {
  const { cells } = world.ground;
  const { cell, quarry = cell } = monster;
  const neighbours = unitsOn(world, cellsWithin(cells, cell, 1));
  for (const other of neighbours) if (other.hearing) hear(world, other, quarry);

  const field = world.ground.field('scaling');
  const isAhead = (other: Unit): boolean =>
    edgeBetween(cells, cell, other.cell) !== 'barrier' &&
    field.spread(quarry, cell) &&
    field.costFrom(other.cell) < field.costFrom(cell);
  const blocker =
    monster.latecomer && neighbours.find((other) => !other.latecomer && !isHero(other) && isAhead(other));
  if (!blocker) return;
  walks.set(monster, [cell, blocker.cell]).set(blocker, [...(walks.get(blocker) ?? [blocker.cell]), cell]);
  place(world, monster, blocker.cell);
  place(world, blocker, cell);
}

function search(world: World, walks: Walks): void {
  for (const monster of world.monsters.holding('vigilance')) {
    walk(world, monster, nearestTo(world, monster, reachOf(world, monster), monster.quarry), walks);
  }
}

function flee(world: World, walks: Walks): void {
  for (const monster of world.monsters.holding('flight')) {
    const { to, rings, lingers } = monster.flight;
    walk(world, monster, nearestTo(world, monster, reachOf(world, monster), to), walks);
    if (lingers || distance(world.ground.cells, monster.cell, to) > 1) continue;
    if (rings) makeNoise(world, monster.cell, Noise.loud, monster.quarry);
    become(world, monster, 'search');
  }
}

function patrol(world: World, walks: Walks): void {
  for (const monster of world.monsters.holding('beat')) {
    const goal = goalOfPatrol(monster);
    const isAtRest = monster.cell === monster.post && goal === monster.post && monster.beat.far === goal;
    if (isAtRest || distance(world.ground.cells, monster.cell, world.hero.cell) > PATROL_HORIZON) continue;
    const cell = nearestTo(world, monster, reachOf(world, monster, DEAREST_STEP), goal);
    if (cell === goal || cell === monster.cell)
      monster.beat = { ...monster.beat, outward: !monster.beat.outward };
    walk(world, monster, cell, walks);
  }
}

export function goalOfPatrol({ beat, post }: Unit): number {
  return beat?.outward ? beat.far : post;
}

/** Where a monster can walk this turn, nearest first. The routes stay in its search until the next query. */
export function reachOf(world: World, monster: Unit, most = Infinity): number[] {
  const search = world.ground.search(footingOf(monster));
  const limit = Math.min(rowOfMonster(monster).speed, most);
  // Finding out who is near this way costs the same however many monsters there are.
  const unhindered = search.flood(monster.cell, { speed: Infinity, limit });
  const occupied = unhindered.filter((cell) => world.occupants.has(cell));
  return occupied.length > 1 ? search.flood(monster.cell, { speed: Infinity, limit, occupied }) : unhindered;
}

/** The cell within reach from which the monster would most like to mark the hero, if there is any. */
export function bestStand(world: World, monster: Unit, reach: readonly number[]): number | undefined {
  const { cells } = world.ground;
  const { attack, tactic } = styleOf(monster);
  const target = world.hero.cell;
  const inRange = reach.filter((cell) => distance(cells, cell, target) <= attack.range);
  if (inRange.length === 0) return undefined;
  const allies = unitsOn(world, cellsWithin(cells, target, 1)).filter(
    (unit) => !isHero(unit) && unit !== monster,
  );
  let best: number | undefined;
  let bestMerit = -Infinity;
  for (const cell of inRange) {
    const gap = distance(cells, cell, target);
    const spread =
      allies.length > 0 ? Math.min(...allies.map((ally) => distance(cells, cell, ally.cell))) : 0;
    const merit = TACTICS[tactic]({ gap, elevation: elevationAt(cells, cell), spread });
    const mark = merit > bestMerit ? bestMark(world, monster, cell) : null;
    if (!mark) continue;
    const harmed = alliesUnder(world, monster, mark);
    if (merit - harmed * CARE > bestMerit) [best, bestMerit] = [cell, merit - harmed * CARE];
  }
  return best;
}

/** The cell within reach that is nearest to a goal: on foot, or where no way leads there, as the crow flies. */
function nearestTo(world: World, monster: Unit, reach: readonly number[], goal = monster.cell): number {
  if (reach.length === 1) return monster.cell;
  const field = world.ground.field(footingOf(monster));
  const isJoined = field.spread(goal, monster.cell);
  let best = monster.cell;
  let least = Infinity;
  for (const cell of reach) {
    const remaining = isJoined ? field.costFrom(cell) : distance(world.ground.cells, cell, goal);
    if (remaining < least) [best, least] = [cell, remaining];
  }
  return best;
}

function walk(world: World, monster: Unit, to: number, walks: Walks): void {
  if (to === monster.cell) return;
  const { path } = world.ground.search(footingOf(monster)).routeTo(to);
  monster.facing = directionToward(world.ground.cells, path[path.length - 2], to);
  place(world, monster, to);
  walks.set(monster, [...(walks.get(monster)?.slice(0, -1) ?? []), ...path]);
}
