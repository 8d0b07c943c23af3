import { edgeBetween, isCrossable } from '../../../../src/shared/grid/edges';
import { directionToward } from '../../../../src/shared/grid/hex';
import { stepCost } from '../../../map/movement';
import { CLOSED } from '../../../search/edge-table';
import { notice, trackers } from '../../ai/senses';
import { isThreatened, monsterAt, place, type World } from '../../state/world';
import { act } from '../actions/act';
import { climb, jumpDown } from '../actions/cliffs';
import { cellsThatHurt } from '../ground/hazards';
import { enterTerrain } from '../ground/terrain';
import { sayStop, showStep } from '../narration/cues';
import { a } from '../narration/wording';
import { endTurn } from '../turn/end-turn';
import { priceOfStep } from './routes';

/** Far more than any floor of a run needs. It keeps one command quick on the largest maps. */
const MOST_STEPS = 300;

interface WalkOptions {
  /** The walk leads to an action, so it goes on even if an enemy notices the hero. */
  readonly endsInAction?: boolean;
  /** It is asked before each step, and ends the walk quietly. */
  isDone?(): boolean;
}

/** Walks a path that starts at the hero. Returns false, having said why, if something cut the walk short. */
export function travel(
  world: World,
  path: readonly number[],
  { endsInAction, isDone }: WalkOptions = {},
): boolean {
  const { hero, run, floor, context } = world;
  const isLong = isDone !== undefined || pointsFor(world, path) > floor.points;
  for (let index = 1; index < path.length && !isDone?.(); ) {
    const [{ health }, { turn }, cues, wasThreatened] = [hero, run, context.cues.length, isThreatened(world)];
    const hindrance =
      context.steps >= MOST_STEPS
        ? `one walk can be at most ${MOST_STEPS} steps`
        : advance(world, path[index], isLong);
    if (hero.cell === path[index]) {
      index++;
      context.steps++;
    }
    // A threat that comes with a new turn may have marked already, so it stops even a walk to an action.
    const isNoticed = !wasThreatened && isThreatened(world) && (!endsInAction || run.turn > turn);
    const danger = hero.health < health ? 'you are hurt' : isNoticed && 'an enemy is chasing you';
    const reason = hindrance ?? danger;
    if (run.ending) return false;
    if (!reason) continue;
    if (index < path.length || endsInAction || isDone)
      sayStop(world, reason, hindrance ? 0 : context.cues.length - cues);
    return false;
  }
  return true;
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
function advance(world: World, to: number, isLong: boolean): string | null {
  const blocker = monsterAt(world, to);
  if (blocker) return `${a(blocker)} is in the way. Kill it or move it`;
  const isCalm = !isThreatened(world);
  const marked = isCalm ? cellsThatHurt(world, world.hero) : null;
  const isSafeHere = !marked?.has(world.hero.cell);
  const waits = isLong && isSafeHere && marked?.has(to) === true;
  const price = priceOfStep(world, to);
  if (!waits && price !== CLOSED && price <= world.floor.points) {
    step(world, to, price);
    return null;
  }
  const edge = edgeBetween(world.ground.cells, world.hero.cell, to);
  if (!isCrossable(edge)) return 'the ground has changed';
  if (!isCalm)
    return edge === 'level'
      ? 'you have too few movement points left'
      : `you must ${edge === 'rise' ? 'climb' : 'leap'} to go further`;
  const leapsClear = edge === 'drop' && !marked?.has(to);
  if (!isSafeHere && !leapsClear) return 'the ground under you is marked. Move off it or wait';
  if (!waits && edge !== 'level') act(world, edge === 'rise' ? climb.perform : jumpDown, to);
  endTurn(world);
  return null;
}

function step(world: World, to: number, price: number): void {
  const { hero, floor } = world;
  const from = hero.cell;
  // A monster that sees the hero leave knows where to, even if that cell is out of its sight.
  for (const tracker of trackers(world)) tracker.quarry = to;
  floor.points -= price;
  hero.facing = directionToward(world.ground.cells, from, to);
  place(world, hero, to);
  showStep(world, from);
  enterTerrain(world);
  notice(world);
}
