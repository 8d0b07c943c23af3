import { ACTIONS, type ActionName } from '../../../src/shared/content/actions';
import type { OmenName } from '../../../src/shared/content/omens';
import { isStairsDown, isWalkable, terrainAt } from '../../../src/shared/grid/cells';
import { edgeBetween } from '../../../src/shared/grid/edges';
import { cellCount, type Grid } from '../../../src/shared/grid/grid';
import { distance } from '../../../src/shared/grid/hex';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Route } from '../../../src/shared/protocol/trace';
import { accepted, type Result, refused } from '../../../src/shared/refusal';
import { CLOSED } from '../../search/edge-table';
import { turnOf, withLostPoints } from '../../search/turns';
import { HERO_SPEED } from '../state/stats';
import { actionsOf, isPuzzle, isThreatened, monsterAt, type World } from '../state/world';
import { objectionTo, unavailability } from './actions/table';
import { offerFor } from './choices';
import { adviceOnceExplored, isKeeperMissing, routeToExplore } from './explore';
import { isKnown } from './ground-memory';
import { objectionToItem } from './items';
import { adviceAbout, blockerToward, priceOfStep, routeTo, waryRouteToNearest } from './routes';
import { capitalised } from './wording';

export const OFF_THE_MAP = 'That cell is off the map.';

const NOT_ON_OFFER = {
  choose: 'No shrine or trophy under you offers that.',
  cure: 'No shrine under you offers a cure.',
  swap: 'No cache under you can be swapped for that.',
  open: 'You are not at a vault.',
};

/** The route that a command starts with, or null if it needs none. */
export type Plan = Result<Route | null>;

interface PlanOptions {
  readonly trace?: boolean;
  /** By goal, the walks planned so far in this very world. Many actions start from one cell. */
  readonly walks?: Map<number, Result<Route>>;
}

/** Judges a command on a known world, so that not even a refusal tells of the unseen. */
export function plan(known: World, command: Command, { trace = false, walks }: PlanOptions = {}): Plan {
  const { run, floor, hero, ground } = known;
  if (run.ending) return refused('The run is over.');
  if (cellsOf(command).some((cell) => !isOnMap(ground.cells, cell))) return refused(OFF_THE_MAP);
  const walkTo = (goal: number): Result<Route> => {
    const walk = walks?.get(goal) ?? planMove(known, goal, trace);
    walks?.set(goal, walk);
    return walk;
  };
  switch (command.type) {
    case 'move':
      return command.step ? planStep(known, command.to) : walkTo(command.to);
    case 'act':
      return planAct(known, command.action, command.from ?? hero.cell, command.target, walkTo);
    case 'use':
      return unless(objectionToItem(known, command.item, command.target));
    case 'choose':
    case 'cure':
    case 'swap':
    case 'open': {
      const offer = offerFor(known, command);
      return offer ? unless(offer.unavailable) : refused(NOT_ON_OFFER[command.type]);
    }
    case 'descend':
      return isPuzzle(known)
        ? refused('No stairs lead out of a puzzle.')
        : planDescent(known, command.omen, trace);
    case 'undo':
      return unless(
        floor.undoSteps.length > 0
          ? null
          : 'There is no step to undo: one that reveals something, or is noticed, stands.',
      );
    case 'explore':
      return planExplore(known, trace);
    case 'stairs':
      return planStairs(known, trace);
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
  return command.type === 'use' ? [command.target] : [];
}

/** The plan of a command that needs no route. */
function unless(objection: string | null): Plan {
  return objection === null ? accepted(null) : refused(objection);
}

function objectionToGoal(known: World, cell: number): string | null {
  const { cells } = known.ground;
  if (cell === known.hero.cell) return 'You are there already.';
  if (!isKnown(cells, cell)) return 'You have not seen that cell.';
  if (!isWalkable(cells, cell)) return `You cannot stand there: ${terrainAt(cells, cell).name}.`;
  return monsterAt(known, cell) ? 'Someone stands there.' : null;
}

function planMove(known: World, to: number, trace: boolean): Result<Route> {
  const objection = objectionToGoal(known, to);
  return objection
    ? refused(objection)
    : ifItStarts(known, routeTo(known, to, trace), 'You know of no way there.');
}

function planStep(known: World, to: number): Plan {
  const { hero, floor, ground } = known;
  if (distance(ground.cells, hero.cell, to) > 1) return refused('A step goes to a neighbouring cell.');
  const objection = objectionToGoal(known, to) ?? objectionToEdge(known, to);
  if (objection) return refused(objection);
  const cost = HERO_SPEED - floor.points + withLostPoints(priceOfStep(known, to), floor.points);
  return ifItStarts(
    known,
    { path: [hero.cell, to], turns: [0, turnOf(cost, HERO_SPEED)], cost, expanded: 0 },
    '',
  );
}

function objectionToEdge(known: World, to: number): string | null {
  if (priceOfStep(known, to) !== CLOSED) return null;
  const edge = edgeBetween(known.ground.cells, known.hero.cell, to);
  if (edge === 'barrier') return 'A parapet is in the way.';
  return edge === 'rise' ? 'That is up a cliff: it takes a climb.' : 'That is down a cliff: it takes a leap.';
}

function planAct(
  known: World,
  name: ActionName,
  from: number,
  target: number,
  walkTo: (goal: number) => Result<Route>,
): Plan {
  if (!actionsOf(known).includes(name)) return refused(`You cannot ${ACTIONS[name].title.toLowerCase()}.`);
  const objection = unavailability(known, name) ?? objectionTo(known, name, from, target);
  if (objection || from === known.hero.cell) return unless(objection);
  const route = walkTo(from);
  if (!route.ok || !isThreatened(known)) return route;
  return route.value.turns.at(-1) === 1 && isOnFoot(known, route.value)
    ? route
    : refused('That is too far for this turn.');
}

function planExplore(known: World, trace: boolean): Plan {
  if (isThreatened(known))
    return refused('You cannot explore while under threat. Fight, or get out of sight.');
  const route = routeToExplore(known, trace);
  if (route.path.length > 1) return accepted(route);
  return unless(isKeeperMissing(known) ? null : `${capitalised(adviceOnceExplored(known))}.`);
}

function planDescent(known: World, omen: OmenName | undefined, trace: boolean): Plan {
  const { floor, hero, ground } = known;
  const isOnStairs = isStairsDown(ground.cells, hero.cell);
  if (!isOnStairs && (!floor.stairsOpen || isThreatened(known)))
    return refused('You are not on the stairs down.');
  if (!floor.stairsOpen) return refused('The stairs are sealed until their keeper dies.');
  if (omen && !floor.omens.includes(omen)) return refused('These stairs do not offer that omen.');
  return isOnStairs ? accepted(null) : planStairs(known, trace);
}

function planStairs(known: World, trace: boolean): Plan {
  const isStairs = (cell: number): boolean => isStairsDown(known.ground.cells, cell);
  if (isStairs(known.hero.cell)) return refused('You are on the stairs down.');
  const route = waryRouteToNearest(known, isStairs, trace);
  const blocker = route.cost === null ? blockerToward(known, isStairs) : undefined;
  return ifItStarts(
    known,
    route,
    blocker ? `${capitalised(adviceAbout(blocker))}.` : 'You know of no way to the stairs down.',
  );
}

/** Under threat no turn rolls over, so a route whose first step must wait for the next would do nothing. */
function ifItStarts(known: World, route: Route, noRoute: string): Result<Route> {
  if (route.path.length < 2) return refused(noRoute);
  if (!isThreatened(known)) return accepted(route);
  const [, first] = route.path;
  const objection = objectionToEdge(known, first);
  if (objection) return refused(objection);
  return priceOfStep(known, first) <= known.floor.points
    ? accepted(route)
    : refused('You have too few points left. Act, or wait.');
}

function isOnFoot({ ground }: World, { path }: Route): boolean {
  return path.every(
    (cell, index) => index === 0 || edgeBetween(ground.cells, path[index - 1], cell) === 'level',
  );
}
