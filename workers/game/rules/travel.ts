import { edgeBetween, isCrossable } from '../../../src/shared/grid/edges';
import { directionToward, distance } from '../../../src/shared/grid/hex';
import { stepCost } from '../../map/movement';
import { CLOSED } from '../../search/edge-table';
import { notice, watchedCells } from '../ai/senses';
import { HERO_SPEED } from '../state/stats';
import { statusOf, type Unit } from '../state/unit';
import { isThreatened, monsterAt, place, type World } from '../state/world';
import { act } from './act';
import { climb, jumpDown } from './actions/cliffs';
import { look } from './ground-memory';
import { cellsThatHurt } from './hazards';
import { known } from './knowledge';
import { sayStop, showStep } from './narration';
import { hearsHero, Noise } from './noise';
import { priceOfStep, watchersOf } from './routes';
import { observe } from './sightings';
import { removeStatus } from './statuses';
import { enterTerrain } from './terrain';
import { endTurn } from './turn';
import { a, the } from './wording';

/** Far more than any floor of a run needs. It keeps one command quick on the largest maps. */
const MOST_STEPS = 300;

interface WalkOptions {
  /** On the way to an action, being noticed at a step is expected, and stops nothing. */
  readonly endsInAction?: boolean;
  /** Nor do monsters that come into view, if the walk ends in this turn. */
  readonly insists?: boolean;
  /** The walk stops once a turn has rolled over. */
  readonly staysInTurn?: boolean;
  /** Automation stops short of where it would be noticed, except at this cell: the player has asked again there. */
  readonly waryAfter?: number;
  /** Ends the walk early, and quietly. */
  isDone?(): boolean;
}

/** Walks a path that starts at the hero. Returns false, having said why, if something cut the walk short. */
export function travel(world: World, path: readonly number[], options: WalkOptions = {}): boolean {
  const { hero, floor } = world;
  const { endsInAction, staysInTurn, waryAfter, isDone } = options;
  const isLong = waryAfter !== undefined || pointsFor(world, path) > floor.points;
  for (let index = 1; index < path.length && !isDone?.(); ) {
    const before = momentOf(world);
    const isWary = waryAfter !== undefined && waryAfter !== hero.cell && !before.threatened;
    const hindrance =
      (world.context.steps >= MOST_STEPS ? 'that is far enough for one command' : null) ??
      (isWary ? watcherAhead(world, path[index]) : null) ??
      advance(world, path[index], index === 1, isLong);
    if (hero.cell === path[index]) {
      index++;
      world.context.steps++;
    }

    const alarm = options.insists && !isLong ? null : alarmSince(world, before, endsInAction);
    // Points spent while there was no threat must not count against the hero once a monster appears.
    if (floor.lastId > before.lastId && !before.threatened) refill(world);
    const isLate = staysInTurn && world.run.turn > before.turn;
    const reason = hindrance ?? alarm ?? (isLate ? 'the monsters have had a turn' : null);
    if (!reason) continue;
    if (index < path.length || endsInAction || isDone)
      sayStop(world, reason, hindrance ? 0 : world.context.cues.length - before.cues);
    return false;
  }
  return true;
}

interface Moment {
  readonly cues: number;
  readonly turn: number;
  readonly lastId: number;
  readonly missingSleepers: number;
  readonly health: number;
  readonly threatened: boolean;
}

function momentOf(world: World): Moment {
  const { run, floor, hero } = world;
  return {
    cues: world.context.cues.length,
    turn: run.turn,
    lastId: floor.lastId,
    missingSleepers: world.context.missingSleepers,
    health: hero.health,
    threatened: isThreatened(world),
  };
}

function alarmSince(world: World, before: Moment, expectsNotice = false): string | null {
  const now = momentOf(world);
  if (now.health < before.health) return 'you are hurt';
  if (now.lastId > before.lastId) return 'a monster has come into view';
  if (now.missingSleepers > before.missingSleepers) return 'a sleeper has woken';
  // A threat that comes with a new turn may have marked already.
  const isExpected = expectsNotice && now.turn === before.turn;
  return now.threatened && !before.threatened && !isExpected ? 'a monster is after you' : null;
}

function watcherAhead(world: World, next: number): string | null {
  const { cells } = world.ground;
  const mayBeNear = ({ lastSeen, cell }: Unit): boolean =>
    distance(cells, lastSeen?.cell ?? cell, next) <= Noise.loud;
  if (![...world.monsters.all, ...world.ghosts].some(mayBeNear)) return null;
  const seen = known(world);
  const isLeap = edgeBetween(cells, world.hero.cell, next) === 'drop';
  const watcher = watchersOf(seen).find((monster) => {
    if (isLeap && hearsHero(seen, monster, next, Noise.loud)) return true;
    const watched = watchedCells(seen, monster);
    return watched.includes(next) && !watched.includes(world.hero.cell);
  });
  return watcher ? `any further, and ${the(watcher)} may notice you` : null;
}

function pointsFor({ ground: { cells } }: World, path: readonly number[]): number {
  const costs = path
    .slice(1)
    .map((to, index) => stepCost(cells, path[index], directionToward(cells, path[index], to)));
  return costs.includes(CLOSED) ? Infinity : costs.reduce((sum, cost) => sum + cost, 0);
}

/**
 * Takes a step, or spends a turn toward it. Returns what prevents both, or null. No turn rolls over on marked
 * ground, so a long walk waits for such ground to settle.
 */
function advance(world: World, to: number, isFirst: boolean, isLong: boolean): string | null {
  const blocker = monsterAt(world, to);
  if (blocker) return `${a(blocker)} is in the way. Kill it, or move it`;
  const isCalm = !isThreatened(world);
  const marked = isCalm ? cellsThatHurt(world, world.hero) : null;
  const isSafeHere = !marked?.has(world.hero.cell);
  const waits = isLong && isSafeHere && marked?.has(to) === true;
  const price = priceOfStep(world, to);
  if (!waits && price !== CLOSED && price <= world.floor.points) {
    step(world, to, price, isFirst);
    return null;
  }
  const edge = edgeBetween(world.ground.cells, world.hero.cell, to);
  if (!isCrossable(edge)) return 'the ground has changed';
  if (!isCalm)
    return edge === 'level'
      ? 'this turn’s points are spent'
      : `the way on takes a ${edge === 'rise' ? 'climb' : 'leap'}`;
  const leapsClear = edge === 'drop' && !marked?.has(to);
  if (!isSafeHere && !leapsClear) return 'the ground under you is marked. Move off it, or wait';
  if (!waits && edge !== 'level') act(world, edge === 'rise' ? climb.perform : jumpDown, to);
  endTurn(world);
  return null;
}

function step(world: World, to: number, price: number, isFirst: boolean): void {
  const { hero, floor } = world;
  const { cell: from, facing } = hero;
  if (isFirst || floor.undoSteps.length === 0)
    floor.undoSteps = [...floor.undoSteps, { cell: from, facing, points: floor.points }];
  const wasClimbing = statusOf(hero, 'climbing') !== undefined;
  floor.points -= price;
  removeStatus(world, hero, 'climbing');
  hero.facing = directionToward(world.ground.cells, from, to);
  place(world, hero, to);
  showStep(world, from);

  // A monster that saw the hero leave knows where to, even if that cell is out of its sight.
  for (const watcher of world.monsters.holding('quarry')) {
    if (watcher.sighted && !hero.behaviour.stats.isHidden) watcher.quarry = to;
  }
  let isFinal = wasClimbing;
  for (const follow of [enterTerrain, look, observe, notice]) if (follow(world)) isFinal = true;
  if (isFinal) floor.undoSteps = [];
  // Again, because one that has just noticed the hero is a threat from now on.
  observe(world);
}

function refill(world: World): void {
  world.floor.points = HERO_SPEED;
  world.floor.undoSteps = [];
}
