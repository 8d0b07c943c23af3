import { isGuardian } from '../../../src/shared/content/monsters';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { cellsWithin, directionToward, distance } from '../../../src/shared/grid/hex';
import { DEAREST_STEP } from '../../../src/shared/grid/steps';
import { groundMarks } from '../rules/ground/hazards';
import { showMove } from '../rules/narration/cues';
import { hear, makeNoise, Noise } from '../rules/perception/noise';
import { speedOf, styleOf, type Unit } from '../state/unit';
import { place, seesHero, unitsOn, type World } from '../state/world';
import { canMark } from './marking';
import { become, footingOf } from './mind';
import { bestStand, isWellPlaced } from './tactics';

/** Patrols further than this from the hero stand still, so that a turn costs only what is near. */
const PATROL_HORIZON = 16;
const CROWD = 64;

/** The cells that the ground has marked. */
type Marked = ReadonlySet<number>;

export function moveAware(world: World): void {
  const marked = groundMarks(world);
  pursue(world, marked);
  for (const monster of world.monsters.holding('vigilance'))
    walkToward(world, monster, marked, monster.quarry);
  flee(world, marked);
}

function pursue(world: World, marked: Marked): void {
  // Shortest range first, so that those who shoot can find a line past those who close in.
  const rangeOf = (monster: Unit): number => styleOf(monster).attack.range;
  const hunters = world.monsters.all.filter(({ pursuit }) => pursuit);
  for (const monster of hunters.sort((first, second) => rangeOf(first) - rangeOf(second))) {
    const knowsWhere = seesHero(world, monster);
    if (knowsWhere) monster.quarry = world.hero.cell;
    if (knowsWhere && !marked.has(monster.cell) && isWellPlaced(world, monster)) {
      monster.stranded = false;
      continue;
    }
    const reach = reachOf(world, monster);
    const stand = knowsWhere ? standFor(world, monster, reach, marked) : undefined;
    const cell = stand ?? nearestTo(world, monster, unmarked(reach, marked), monster.quarry);
    const isGettingNearer = (): boolean =>
      cell !== monster.cell && world.ground.field(footingOf(monster)).spread(world.hero.cell, monster.cell);
    monster.stranded = knowsWhere && stand === undefined && !isGettingNearer();
    if (cell === monster.cell && stand === undefined && !canMark(world, monster)) jostle(world, monster);
    else walk(world, monster, cell);
  }
}

/** A hunter stands on marked ground if it cannot attack from anywhere else. A guardian never does. */
export function standFor(
  world: World,
  monster: Unit,
  reach: readonly number[],
  marked: Marked,
): number | undefined {
  const stand = bestStand(world, monster, unmarked(reach, marked));
  const isRash = marked.size > 0 && !isGuardian(monster);
  return stand ?? (isRash ? bestStand(world, monster, reach) : undefined);
}

/** The cells that are not marked, or all the cells if every one is marked. */
function unmarked(reach: readonly number[], marked: Marked): readonly number[] {
  const safe = marked.size > 0 ? reach.filter((cell) => !marked.has(cell)) : reach;
  return safe.length > 0 ? safe : reach;
}

/** A hunter that is stuck wakes its neighbours, so that a sleeping monster cannot block it for ever. */
function jostle(world: World, { cell, quarry = cell }: Unit): void {
  for (const other of unitsOn(world, cellsWithin(world.ground.cells, cell, 1)))
    if (other.hearing) hear(world, other, quarry);
}

function walkToward(
  world: World,
  monster: Unit,
  marked: Marked,
  goal: number | undefined,
  most?: number,
): void {
  walk(world, monster, nearestTo(world, monster, unmarked(reachOf(world, monster, most), marked), goal));
}

function flee(world: World, marked: Marked): void {
  for (const monster of world.monsters.holding('flight')) {
    const to = monster.flight;
    walkToward(world, monster, marked, to);
    if (distance(world.ground.cells, monster.cell, to) > 1) continue;
    makeNoise(world, monster.cell, Noise.loud, monster.quarry);
    become(world, monster, 'search');
  }
}

export function movePatrols(world: World): void {
  let marked: Marked | undefined;
  for (const monster of world.monsters.holding('patrol')) {
    const { goal, home } = monster.patrol;
    const isAtRest = monster.cell === goal && goal === home;
    if (isAtRest || distance(world.ground.cells, monster.cell, world.hero.cell) > PATROL_HORIZON) continue;
    marked ??= groundMarks(world);
    const from = monster.cell;
    walkToward(world, monster, marked, goal, DEAREST_STEP);
    if (monster.cell === goal || monster.cell === from) monster.patrol = { goal: home, home: goal };
  }
}

/** Where a monster can walk this turn, nearest first. The routes stay in its search until the next query. */
export function reachOf(world: World, monster: Unit, most = Infinity): number[] {
  const search = world.ground.search(footingOf(monster));
  const limit = Math.min(speedOf(monster), most);
  const flood = (occupied: number[]): number[] =>
    search.flood(monster.cell, { speed: Infinity, limit, occupied });
  const { occupants } = world;
  if (occupants.size <= CROWD) return flood([...occupants.keys()]);
  // In a crowd, a first flood finds the few units that are in the way more quickly than listing them all.
  const unhindered = flood([]);
  const inTheWay = unhindered.filter((cell) => cell !== monster.cell && occupants.has(cell));
  return inTheWay.length > 0 ? flood(inTheWay) : unhindered;
}

/** The cell within reach that is nearest to a goal: by walking cost, or by plain distance if there is no route. */
function nearestTo(world: World, monster: Unit, reach: readonly number[], goal = NO_CELL): number {
  if (reach.length === 1 || goal === NO_CELL) return reach[0];
  const field = world.ground.field(footingOf(monster));
  const isJoined = field.spread(goal, monster.cell);
  // Whether cells further than the monster have costs depends on earlier searches, so they all get its own cost.
  const own = field.costFrom(monster.cell);
  let best = reach[0];
  let least = Infinity;
  for (const cell of reach) {
    const remaining = isJoined
      ? Math.min(own, field.costFrom(cell))
      : distance(world.ground.cells, cell, goal);
    if (remaining < least) [best, least] = [cell, remaining];
  }
  return best;
}

function walk(world: World, monster: Unit, to: number): void {
  if (to === monster.cell) return;
  const { path } = world.ground.search(footingOf(monster)).routeTo(to);
  monster.facing = directionToward(world.ground.cells, path[path.length - 2], to);
  place(world, monster, to);
  showMove(world, monster, path, 'walk');
}
