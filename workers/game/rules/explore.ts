import { DIRECTION_NAMES, directionToward } from '../../../src/shared/grid/hex';
import type { Route } from '../../../src/shared/protocol/trace';
import { canSee } from '../../map/sight';
import type { Unit } from '../state/unit';
import { SIGHT_RADIUS, type World } from '../state/world';
import { known } from './knowledge';
import { sayStop } from './narration';
import { adviceAbout, blockerToward, isWorthExploring, waryRouteToNearest } from './routes';
import { introduce, remember } from './sightings';
import { reminders } from './terrain';
import { travel } from './travel';
import { capitalised, the } from './wording';

const EXPLORED = 'there is nothing more to explore';

/**
 * Where Explore goes next: to something worth seeing, or else to where the keeper was last seen. It keeps to a
 * goal that it was stopped short of, since lost points can make two goals each the nearer in turn.
 */
export function routeToExplore(known: World, trace = false): Route {
  const { hero, ground, floor } = known;
  const isGoal = (cell: number): boolean => cell !== hero.cell && isWorthExploring(known, cell);
  const { intent } = floor;
  if (intent !== undefined && isGoal(intent)) {
    const resumed = waryRouteToNearest(known, (cell) => cell === intent, trace);
    if (resumed.cost !== null) return resumed;
  }
  const route = waryRouteToNearest(known, isGoal, trace);
  const keeper = known.ghosts.find((ghost) => ghost.keeper);
  if (route.cost !== null || !keeper) return route;
  return waryRouteToNearest(known, (cell) => canSee(ground.cells, cell, keeper.cell, SIGHT_RADIUS), trace);
}

/** Heads for the nearest thing worth seeing, again and again, until something needs the player. */
export function explore(world: World, firstPath: readonly number[]): void {
  const { hero, context } = world;
  const start = hero.cell;
  for (let path = firstPath; path.length > 1; ) {
    const goal = path[path.length - 1];
    world.floor.intent = goal;
    const wasWorthIt = isWorthExploring(world, goal);
    const isDone = (): boolean => context.hasNewChoice || (wasWorthIt && !isWorthExploring(world, goal));
    // A known world holds nothing to uncover, so a preview shows the first leg alone.
    if (
      !travel(world, path, { waryAfter: start, isDone }) ||
      context.hasNewChoice ||
      world.context.isSimulated
    )
      return;
    ({ path } = routeToExplore(known(world)));
  }
  if (world.context.isSimulated) return;
  const blocker = blockerIn(known(world));
  if (!blocker) listenForKeeper(world);
  sayStop(world, blocker ? adviceAbout(blocker) : adviceOnceExplored(known(world)));
}

/** Whether Explore would find out where the keeper is, though it has nowhere to go. */
export function isKeeperMissing(known: World): boolean {
  return !known.floor.stairsOpen && !keeperIn(known) && !blockerIn(known);
}

/** Why Explore has nowhere to go, and what to do about it, as a clause. */
export function adviceOnceExplored(known: World): string {
  const { hero, ground } = known;
  const blocker = blockerIn(known);
  if (blocker) return adviceAbout(blocker);
  const keeper = keeperIn(known);
  if (!keeper) return [`${EXPLORED}.`, ...reminders(known), 'Take the stairs down'].join(' ');
  const way = DIRECTION_NAMES[directionToward(ground.cells, hero.cell, keeper.cell)];
  return `${EXPLORED}. ${capitalised(the(keeper))} keeps the stairs: kill it. It is to the ${way}`;
}

function blockerIn(known: World): Unit | undefined {
  return blockerToward(known, (cell) => cell !== known.hero.cell && isWorthExploring(known, cell));
}

function keeperIn(known: World): Unit | undefined {
  return [...known.monsters.holding('solid'), ...known.ghosts].find(({ keeper }) => keeper);
}

/** Once a floor is explored, the hero hears where its keeper is, so that no run ends in a blind search. */
function listenForKeeper(world: World): void {
  const keeper = world.monsters.holding('keeper').find(({ solid, sighted }) => solid && !sighted);
  if (!keeper) return;
  introduce(world, keeper);
  remember(world, keeper);
}
