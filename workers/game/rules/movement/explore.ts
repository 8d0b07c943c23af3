import { terrainAt } from '../../../../src/shared/grid/cells';
import type { Route } from '../../../../src/shared/protocol/trace';
import type { World } from '../../state/world';
import { doorsBeside, roomBehind } from '../dungeon/room-shape';
import { isWorthVisiting } from '../ground/terrain';
import { say } from '../narration/cues';
import { look } from '../perception/look';
import { adviceAbout, blockerToward, isEdgeOfKnown, routeToNearest } from './routes';
import { travel } from './travel';

const AT_THE_DOOR = 'A room lies behind this door. Enter it when you are ready.';

/** Where Explore goes next: to something worth seeing, or else to the door of a room. */
export function routeToExplore(world: World, trace = false): Route {
  const route = routeToNearest(world, (cell) => isWorthExploring(world, cell), trace);
  return route.cost === null ? routeToNearest(world, (cell) => isBeforeRoom(world, cell), trace) : route;
}

/** Heads for the nearest thing worth seeing, again and again, until something needs the player. */
export function explore(world: World, firstPath: readonly number[]): void {
  const { context } = world;
  for (let path = firstPath; path.length > 1; { path } = routeToExplore(world)) {
    const goal = path[path.length - 1];
    const wasWorthIt = isWorthExploring(world, goal);
    const isDone = (): boolean => {
      look(world);
      return context.hasNewChoice || (wasWorthIt && !isWorthExploring(world, goal));
    };
    if (!travel(world, path, { isDone }) || context.hasNewChoice) return;
    look(world);
  }
  say(world, adviceOnceExplored(world));
}

/** Why Explore has nowhere to go, and what to do about it. */
export function adviceOnceExplored(world: World): string {
  if (isBeforeRoom(world, world.hero.cell)) return AT_THE_DOOR;
  const blocker = blockerToward(world, (cell) => isWorthExploring(world, cell) || isBeforeRoom(world, cell));
  if (blocker) return adviceAbout(blocker);
  return [
    'There is nothing more to explore.',
    ...world.content.reminders(world),
    'Take the stairs down.',
  ].join(' ');
}

/** Whether there is anything to find out or pick up by going there. */
function isWorthExploring(world: World, cell: number): boolean {
  const { cells } = world.ground;
  if (cell === world.hero.cell) return false;
  return isEdgeOfKnown(cells, cell) || (!terrainAt(cells, cell).offLimits && isWorthVisiting(world, cell));
}

/** A vault is optional, so Explore does not lead to its door. */
function isBeforeRoom({ ground: { cells } }: World, cell: number): boolean {
  return doorsBeside(cells, cell).some((door) =>
    roomBehind(cells, door).every((inside) => !terrainAt(cells, inside).offLimits),
  );
}
