import { ACTIONS, type ActionName } from '../../../../src/shared/content/actions';
import type { OmenName } from '../../../../src/shared/content/omens';
import { isKnown, isShutDoor, isStairsDown, isWalkable, terrainAt } from '../../../../src/shared/grid/cells';
import { edgeBetween } from '../../../../src/shared/grid/edges';
import { cellCount, type Grid } from '../../../../src/shared/grid/grid';
import { distance } from '../../../../src/shared/grid/hex';
import type { Command } from '../../../../src/shared/protocol/commands';
import type { Route } from '../../../../src/shared/protocol/trace';
import { accepted, type Result, refused } from '../../../../src/shared/refusal';
import { CLOSED } from '../../../search/edge-table';
import { turnOf, withLostPoints } from '../../../search/turns';
import { HERO_SPEED } from '../../state/stats';
import { actionsOf, isInPlay, isThreatened, monsterAt, type World } from '../../state/world';
import { BARRED } from '../actions/action';
import { offerFor } from '../actions/choices';
import { objectionToItem } from '../actions/items';
import { objectionTo, unavailability } from '../actions/table';
import { doorsBeside, roomBehind } from '../dungeon/room-shape';
import { adviceOnceExplored, routeToExplore } from '../movement/explore';
import { adviceAbout, blockerToward, priceOfStep, routeTo, routeToNearest } from '../movement/routes';

export const OFF_THE_MAP = 'That cell is off the map.';

const DOORS_SHUT = 'The doors are shut until the room is clear.';
const NOT_ON_OFFER = {
  choose: 'You are not at a shrine or a trophy that offers that.',
  cure: 'You are not at a shrine that offers a cure.',
  swap: 'You are not at a cache where you can swap that item.',
  open: 'You are not at a vault.',
};

/** The route that a command starts with, or null if it needs none. */
export type Plan = Result<Route | null>;

interface PlanOptions {
  readonly trace?: boolean;
  /** A cache of the walks planned in this world, by goal, since many actions start from the same cell. */
  readonly walks?: Map<number, Result<Route>>;
}

/** Says whether a command is allowed, and if so finds its route. */
export function plan(world: World, command: Command, { trace = false, walks }: PlanOptions = {}): Plan {
  const { run, hero, ground } = world;
  if (run.ending) return refused('The run is over.');
  if (cellsOf(command).some((cell) => !isOnMap(ground.cells, cell))) return refused(OFF_THE_MAP);
  const walkTo = (goal: number): Result<Route> => {
    const walk = walks?.get(goal) ?? planMove(world, goal, trace);
    walks?.set(goal, walk);
    return walk;
  };
  switch (command.type) {
    case 'move':
      return command.step ? planStep(world, command.to) : walkTo(command.to);
    case 'act':
      return planAct(world, command.action, command.from ?? hero.cell, command.target, walkTo);
    case 'use':
      return unless(objectionToItem(world, command.item, command.target));
    case 'choose':
    case 'cure':
    case 'swap':
    case 'open': {
      const offer = offerFor(world, command);
      return offer ? unless(offer.unavailable) : refused(NOT_ON_OFFER[command.type]);
    }
    case 'descend':
      return planDescent(world, command.omen, trace);
    case 'enter':
      return planEntry(world, command.door, trace);
    case 'undo':
      return unless(
        world.undo.length > 0
          ? null
          : 'There is nothing to undo. You can take back this turn’s steps, unless they revealed new ground or picked something up.',
      );
    case 'explore':
      return planExplore(world, trace);
    case 'stairs':
      return planStairs(world, trace);
    case 'wait':
      return accepted(null);
  }
}

export function isOnMap(grid: Grid, cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < cellCount(grid);
}

function cellsOf(command: Command): number[] {
  if (command.type === 'move') return [command.to];
  if (command.type === 'act') return [command.target, command.from ?? command.target];
  if (command.type === 'enter') return [command.door];
  return command.type === 'use' ? [command.target] : [];
}

/** The plan of a command that needs no route. */
function unless(objection: string | null): Plan {
  return objection === null ? accepted(null) : refused(objection);
}

function objectionToGoal(world: World, cell: number): string | null {
  const { cells } = world.ground;
  if (cell === world.hero.cell) return 'You are already there.';
  if (!isKnown(cells, cell)) return 'You have not seen that cell.';
  if (!isInPlay(world, cell) && isWalkable(cells, cell)) return 'A shut door is in the way.';
  if (!isWalkable(cells, cell))
    return `You cannot stand there, because of the ${terrainAt(cells, cell).name}.`;
  return monsterAt(world, cell) ? 'An enemy is standing there.' : null;
}

function planMove(world: World, to: number, trace: boolean): Result<Route> {
  const objection = objectionToGoal(world, to);
  return objection
    ? refused(objection)
    : ifItStarts(world, routeTo(world, to, trace), 'You have not found a way there.');
}

function planStep(world: World, to: number): Plan {
  const { hero, floor, ground } = world;
  if (distance(ground.cells, hero.cell, to) > 1) return refused('You can only step to a cell beside you.');
  const objection = objectionToGoal(world, to) ?? objectionToEdge(world, to);
  if (objection) return refused(objection);
  const cost = HERO_SPEED - floor.points + withLostPoints(priceOfStep(world, to), floor.points);
  return ifItStarts(
    world,
    { path: [hero.cell, to], turns: [0, turnOf(cost, HERO_SPEED)], cost, expanded: 0 },
    '',
  );
}

function objectionToEdge(world: World, to: number): string | null {
  if (priceOfStep(world, to) !== CLOSED) return null;
  const edge = edgeBetween(world.ground.cells, world.hero.cell, to);
  if (edge === 'barrier') return BARRED;
  return edge === 'rise'
    ? 'That cell is up a cliff. Use Climb to get there.'
    : 'That cell is down a cliff. Use Leap to get there.';
}

function planAct(
  world: World,
  name: ActionName,
  from: number,
  target: number,
  walkTo: (goal: number) => Result<Route>,
): Plan {
  if (!actionsOf(world).includes(name)) return refused(`You cannot ${ACTIONS[name].title.toLowerCase()}.`);
  const objection = unavailability(world, name) ?? objectionTo(world, name, from, target);
  if (objection || from === world.hero.cell) return unless(objection);
  const route = walkTo(from);
  return route.ok ? ifInTime(world, route.value) : route;
}

function planEntry(world: World, door: number, trace: boolean): Plan {
  const { cells } = world.ground;
  if (world.floor.fight) return refused(DOORS_SHUT);
  if (!isShutDoor(cells, door) || roomBehind(cells, door).length === 0)
    return refused('There is no room to enter there.');
  const route = routeToNearest(world, (cell) => doorsBeside(cells, cell).includes(door), trace);
  if (route.cost === null) return refused('You have not found a way to that door.');
  return route.path.length > 1 ? ifInTime(world, route) : accepted(null);
}

/** Under threat, a walk that leads up to something must fit in this turn. */
function ifInTime(world: World, route: Route): Plan {
  const fits = !isThreatened(world) || (route.turns.at(-1) === 1 && isOnFoot(world, route));
  return fits ? accepted(route) : refused('That is too far for this turn.');
}

function planExplore(world: World, trace: boolean): Plan {
  if (world.floor.fight) return refused(DOORS_SHUT);
  if (isThreatened(world))
    return refused('You cannot explore while enemies threaten you. Fight them, or get out of their sight.');
  const route = routeToExplore(world, trace);
  return route.path.length > 1 ? accepted(route) : refused(adviceOnceExplored(world));
}

/** Why the stairs down cannot be taken now, wherever the hero stands; or null. */
export function objectionToStairs(world: World): string | null {
  const { run, floor } = world;
  if (!run.ruleset.hasExit) return 'You cannot leave a puzzle by the stairs.';
  if (floor.fight) return DOORS_SHUT;
  return run.depth === run.ruleset.floors ? 'This is the last floor. Kill its guardian to win.' : null;
}

function planDescent(world: World, omen: OmenName | undefined, trace: boolean): Plan {
  const { floor, hero, ground } = world;
  const objection = objectionToStairs(world);
  if (objection) return refused(objection);
  const isOnStairs = isStairsDown(ground.cells, hero.cell);
  if (!isOnStairs && isThreatened(world)) return refused('You are not on the stairs down.');
  if (omen && !floor.omens.includes(omen)) return refused('These stairs do not offer that omen.');
  return isOnStairs ? accepted(null) : planStairs(world, trace);
}

function planStairs(world: World, trace: boolean): Plan {
  const isStairs = (cell: number): boolean => isStairsDown(world.ground.cells, cell);
  if (isStairs(world.hero.cell)) return refused('You are on the stairs down.');
  const route = routeToNearest(world, isStairs, trace);
  const blocker = route.cost === null ? blockerToward(world, isStairs) : undefined;
  return ifItStarts(
    world,
    route,
    blocker ? adviceAbout(blocker) : 'You have not found a way to the stairs down.',
  );
}

/** Under threat a walk never ends the turn, so a route is refused if its first step does not fit in this one. */
function ifItStarts(world: World, route: Route, noRoute: string): Result<Route> {
  if (route.path.length < 2) return refused(noRoute);
  if (!isThreatened(world)) return accepted(route);
  const [, first] = route.path;
  const edge = edgeBetween(world.ground.cells, world.hero.cell, first);
  if (edge !== 'level') return refused(`You must ${edge === 'rise' ? 'climb' : 'leap'} first to get there.`);
  return priceOfStep(world, first) <= world.floor.points
    ? accepted(route)
    : refused('You have too few movement points left. Take an action or wait.');
}

function isOnFoot({ ground }: World, { path }: Route): boolean {
  return path.every(
    (cell, index) => index === 0 || edgeBetween(ground.cells, path[index - 1], cell) === 'level',
  );
}
