import type { ActionName } from '../../src/shared/content/actions';
import { directionToward } from '../../src/shared/hex';
import { CLOSED } from '../map/movement';
import { ACTION_RULES, objectionTo } from './actions/rules';
import { nextBeat, sayStop, showStep } from './cues';
import { heightAbove } from './edges';
import { known, look, observe } from './knowledge';
import { isWorthExploring, priceOfStep, waryRouteToNearest } from './routes';
import { notice, watchedCells } from './systems/senses';
import { settleWounds } from './systems/wounds';
import { lookUnderfoot } from './treasure';
import { endTurn } from './turn';
import { a, the } from './wording';
import { HERO_SPEED, isThreatened, monsterAt, place, type World } from './world';

/** What a walk is for. */
interface Errand {
  /** On the way to an action, being noticed at a step is expected, and stops nothing. */
  readonly endsInAction?: boolean;
  /** Automation stops short of where it would be noticed, except at this cell: the player has asked again there. */
  readonly waryAfter?: number;
  /** Ends the walk early, and quietly. */
  isDone?(): boolean;
}

/** Walks a path that starts at the hero. Returns false, having said why, if something cut the walk short. */
export function travel(world: World, path: readonly number[], errand: Errand = {}): boolean {
  const { hero, visit } = world;
  const { endsInAction, waryAfter, isDone } = errand;
  for (let index = 1; index < path.length && !isDone?.(); ) {
    const before = momentOf(world);
    const isWary = waryAfter !== undefined && waryAfter !== hero.cell && !before.threatened;
    const hindrance =
      (isWary ? watcherAhead(world, path[index]) : null) ?? advance(world, path[index], index === 1);
    if (hero.cell === path[index]) index++;

    const alarm = alarmSince(world, before, endsInAction);
    // Nobody should meet a monster with the last of a turn's points, spent when it did not matter.
    if (visit.lastId > before.lastId && !before.threatened) refill(world);
    const reason = hindrance ?? alarm;
    if (!reason) continue;
    if (index < path.length || endsInAction || isDone)
      sayStop(world, reason, hindrance ? 0 : world.cues.length - before.cues);
    return false;
  }
  return true;
}

/** Heads for the nearest thing worth seeing, again and again, until something needs the player. */
export function explore(world: World, firstPath: readonly number[]): void {
  const { hero, visit } = world;
  const [start, shrines] = [hero.cell, visit.visitedShrines.length];
  const isAtShrine = (): boolean => visit.visitedShrines.length > shrines;
  for (let path = firstPath; path.length > 1; ) {
    const goal = path[path.length - 1];
    const isDone = (): boolean => isAtShrine() || !isWorthExploring(world, goal);
    // What is known holds nothing to uncover, so a preview shows the first leg alone.
    if (!travel(world, path, { waryAfter: start, isDone }) || isAtShrine() || !world.memory) return;
    const seen = known(world);
    ({ path } = waryRouteToNearest(seen, (cell) => isWorthExploring(seen, cell)));
  }
  sayStop(world, 'there is nothing more to explore');
}

interface Moment {
  readonly cues: number;
  readonly turn: number;
  readonly lastId: number;
  readonly health: number;
  readonly threatened: boolean;
}

function momentOf(world: World): Moment {
  const { career, visit, hero } = world;
  return {
    cues: world.cues.length,
    turn: career.turn,
    lastId: visit.lastId,
    health: hero.health,
    threatened: isThreatened(world),
  };
}

function alarmSince(world: World, before: Moment, expectsNotice = false): string | null {
  const now = momentOf(world);
  if (now.lastId > before.lastId) return 'a monster has come into view';
  if (now.health < before.health) return 'you are hurt';
  // A threat that comes with a new turn may have marked already.
  const isExpected = expectsNotice && now.turn === before.turn;
  return now.threatened && !before.threatened && !isExpected ? 'a monster is after you' : null;
}

function watcherAhead(world: World, next: number): string | null {
  if (!world.monsters.all.some(({ sighted, unaware }) => sighted && unaware)) return null;
  const seen = known(world);
  const watcher = seen.monsters.holding('unaware').find((monster) => {
    const watched = watchedCells(seen, monster);
    return watched.includes(next) && !watched.includes(world.hero.cell);
  });
  return watcher ? `any further, and ${the(watcher)} may notice you` : null;
}

/** Does an action from where the hero stands, and leaves the turn for the caller to end. */
export function act(world: World, name: ActionName, target: number): void {
  const { hero, visit } = world;
  hero.facing = directionToward(world.ground.cells, hero.cell, target);
  if (name !== 'climb') visit.climbing = null;
  nextBeat(world);
  ACTION_RULES[name].perform(world, target);
  settle(world);
}

/** Follows up whatever the hero has just done. */
export function settle(world: World): void {
  settleWounds(world);
  lookUnderfoot(world);
  look(world);
  observe(world);
}

export function undo(world: World): void {
  const { hero, visit } = world;
  const { cell, facing, points } = visit.footprints[visit.footprints.length - 1];
  visit.footprints = visit.footprints.slice(0, -1);
  place(world, hero, cell);
  hero.facing = facing;
  visit.points = points;
  look(world);
  observe(world);
  notice(world);
}

/** Takes a step, or spends a turn toward it. Returns what prevents both, or null. */
function advance(world: World, to: number, isFirst: boolean): string | null {
  const blocker = monsterAt(world, to);
  if (blocker) return `${a(blocker)} is in the way`;
  const price = priceOfStep(world, to);
  if (price !== CLOSED && price <= world.visit.points) {
    step(world, to, price, isFirst);
    return null;
  }
  if (price === CLOSED) {
    const crossing = heightAbove(world.ground.cells, to, world.hero.cell) > 0 ? 'climb' : 'leap';
    if (objectionTo(world, crossing, world.hero.cell, to)) return 'the ground has changed';
    if (isThreatened(world)) return `the way on takes a ${crossing}`;
    act(world, crossing, to);
  } else if (isThreatened(world)) {
    return 'this turn’s points are spent';
  }
  endTurn(world);
  return null;
}

function step(world: World, to: number, price: number, isFirst: boolean): void {
  const { hero, visit } = world;
  const { cell: from, facing } = hero;
  if (isFirst || visit.footprints.length === 0)
    visit.footprints = [...visit.footprints, { cell: from, facing, points: visit.points }];
  const wasClimbing = visit.climbing !== null;
  visit.points -= price;
  visit.climbing = null;
  hero.facing = directionToward(world.ground.cells, from, to);
  place(world, hero, to);
  showStep(world, from);

  // Those who watched the hero go see which way, even if it is out of their sight.
  for (const watcher of world.monsters.holding('quarry')) {
    if (watcher.sighted && visit.hiddenFor === 0) watcher.quarry = to;
  }
  const changes = [wasClimbing, lookUnderfoot(world), look(world), observe(world), notice(world)];
  if (changes.includes(true)) visit.footprints = [];
  // Again, because one that has just noticed the hero is a threat from now on.
  observe(world);
}

function refill(world: World): void {
  world.visit.points = HERO_SPEED;
  world.visit.footprints = [];
}
