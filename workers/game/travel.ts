import { terrainAt } from '../../src/shared/cells';
import type { ActionName } from '../../src/shared/content/actions';
import { directionToward } from '../../src/shared/hex';
import { Terrain } from '../../src/shared/terrain';
import { CLOSED } from '../map/movement';
import { ACTION_RULES, objectionTo } from './actions';
import { nextBeat, say, showStep } from './cues';
import { heightAbove } from './edges';
import { known, look, observe } from './knowledge';
import { isWorthExploring, priceOfStep, routeToNearest } from './routes';
import { notice } from './systems/senses';
import { settleWounds } from './systems/wounds';
import { lookUnderfoot } from './treasure';
import { endTurn } from './turn';
import { a } from './wording';
import { HERO_SPEED, isThreatened, monsterAt, place, type World } from './world';

/** What a walk is for. On the way to an action, being noticed is expected, and stops nothing. */
interface Errand {
  readonly endsInAction?: boolean;
  /** Ends the walk early, and quietly. */
  isDone?(): boolean;
}

/** Walks a path that starts at the hero. Returns false, having said why, if something cut the walk short. */
export function travel(world: World, path: readonly number[], errand: Errand = {}): boolean {
  const { hero, visit } = world;
  const before = { lastId: visit.lastId, health: hero.health, threatened: isThreatened(world) };

  for (let index = 1; index < path.length && !errand.isDone?.(); ) {
    const wasThreatened = isThreatened(world);
    const hindrance = advance(world, path[index], index === 1);
    if (hero.cell === path[index]) index++;

    const newcomer = visit.lastId > before.lastId ? world.monsters.all.at(-1) : undefined;
    // Nobody should meet a monster with the last of a turn's points, spent when it did not matter.
    if (newcomer && !wasThreatened) refill(world);
    const isAlarmed = !before.threatened && !errand.endsInAction && isThreatened(world);
    const reason =
      hindrance ??
      (newcomer && `${a(newcomer)} is in view`) ??
      (hero.health < before.health ? 'you are hurt' : isAlarmed ? 'you are under threat' : null);
    if (!reason) continue;
    if (index < path.length || errand.endsInAction || errand.isDone)
      say(world, `You stop: ${reason}.`, 'warning');
    return false;
  }
  return true;
}

/** Heads for the nearest thing worth seeing, again and again, until something needs the player. */
export function explore(world: World, firstPath: readonly number[]): void {
  for (let path = firstPath; path.length > 1; ) {
    const goal = path[path.length - 1];
    if (!travel(world, path, { isDone: () => !isWorthExploring(world, goal) })) return;
    const isAtShrine = world.hero.cell === goal && terrainAt(world.ground.cells, goal) === Terrain.shrine;
    // What is known holds nothing to uncover, so a preview shows the first leg alone.
    if (isAtShrine || !world.memory) return;
    const seen = known(world);
    ({ path } = routeToNearest(seen, (cell) => isWorthExploring(seen, cell)));
  }
  say(world, 'You stop: there is nothing more to explore.');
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
  if (visit.hiddenFor === 0)
    for (const watcher of world.monsters.holding('sighted'))
      if (watcher.quarry !== undefined) watcher.quarry = to;
  const changes = [wasClimbing, lookUnderfoot(world), look(world), observe(world), notice(world)];
  if (changes.includes(true)) visit.footprints = [];
  // Again, because one that has just noticed the hero is a threat from now on.
  observe(world);
}

function refill(world: World): void {
  world.visit.points = HERO_SPEED;
  world.visit.footprints = [];
}
