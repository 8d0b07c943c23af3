import { type Cells, isWalkable, terrainAt } from '../../../src/shared/grid/cells';
import { edgeBetween } from '../../../src/shared/grid/edges';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { DIRECTIONS, directionToward, distance, neighbour } from '../../../src/shared/grid/hex';
import { DISENGAGE_COST } from '../../../src/shared/grid/steps';
import type { Route } from '../../../src/shared/protocol/trace';
import { stepCost } from '../../map/movement';
import { CLOSED } from '../../search/edge-table';
import type { SearchOptions } from '../../search/options';
import type { Search } from '../../search/search';
import { withSurcharge } from '../../search/step-costs';
import { watchedCells } from '../ai/senses';
import { HERO_SPEED } from '../state/stats';
import { styleOf, type Unit } from '../state/unit';
import { isThreatened, monsterAt, type World } from '../state/world';
import { isKnown } from './ground-memory';
import { SHAPES } from './shapes';
import { isWorthVisiting } from './terrain';
import { the } from './wording';

// The hero's searches. Give them only a known world.

const DISENGAGING = { extra: DISENGAGE_COST, cap: HERO_SPEED };
/** Stands for the points left once a leap or a climb has ended the turn. */
const TURN_ENDED = -1;

export function reachOfHero(world: World): number[] {
  const options = { ...optionsOf(world, false), limit: HERO_SPEED };
  return world.ground.search('walking').flood(world.hero.cell, options);
}

export function routeTo(world: World, goal: number, trace = false): Route {
  return byAnyMeans(world, (search) => search.route(world.hero.cell, goal, optionsOf(world, trace)));
}

export function routeToNearest(world: World, isGoal: (cell: number) => boolean, trace = false): Route {
  return byAnyMeans(world, (search) => search.nearest(world.hero.cell, isGoal, optionsOf(world, trace)));
}

/**
 * For automation: keeps out of sleepers' hearing, if there is any such way on foot. Patrols move, so a search for
 * a way round their zones could go on for ever. Travel stops short of those instead.
 */
export function waryRouteToNearest(world: World, isGoal: (cell: number) => boolean, trace = false): Route {
  const sleepers = isThreatened(world) ? [] : watchersOf(world).filter(({ slumber }) => slumber);
  const avoided = sleepers.flatMap((sleeper) => watchedCells(world, sleeper));
  if (avoided.length === 0) return routeToNearest(world, isGoal, trace);
  const options = { ...optionsOf(world, trace), occupied: [...world.occupants.keys(), ...avoided] };
  const route = world.ground.search('walking').nearest(world.hero.cell, isGoal, options);
  return route.cost === null ? routeToNearest(world, isGoal, trace) : route;
}

/** The first monster on the way to a goal, for when there is no way round. */
export function blockerToward(known: World, isGoal: (cell: number) => boolean): Unit | undefined {
  const { path } = known.ground.search('scaling').nearest(known.hero.cell, isGoal, { speed: Infinity });
  return path.flatMap((cell) => monsterAt(known, cell) ?? []).at(0);
}

export function adviceAbout(blocker: Unit): string {
  return `${the(blocker)} blocks the way on. Kill it, or move it`;
}

/** The monsters that have not noticed the hero, in sight or remembered. */
export function watchersOf(known: World): Unit[] {
  return [...known.monsters.holding('sighted'), ...known.ghosts].filter(({ unaware }) => unaware);
}

/** The points that one step costs the hero, or CLOSED. */
export function priceOfStep(world: World, to: number): number {
  const { hero, ground } = world;
  const cost = stepCost(ground.cells, hero.cell, directionToward(ground.cells, hero.cell, to));
  const isEngaged = cost !== CLOSED && engagedCells(world).includes(hero.cell);
  return isEngaged ? withSurcharge(cost, DISENGAGING) : cost;
}

/** Whether there is anything to find out or pick up by going there. */
export function isWorthExploring(world: World, cell: number): boolean {
  if (terrainAt(world.memory.ground.cells, cell).offLimits) return false;
  return isWorthVisiting(world, cell) || isEdgeOfKnown(world.memory.ground.cells, cell);
}

export function isEdgeOfKnown(cells: Cells, cell: number): boolean {
  const isUnknown = (other: number): boolean => other !== NO_CELL && !isKnown(cells, other);
  return (
    isWalkable(cells, cell) && DIRECTIONS.some((direction) => isUnknown(neighbour(cells, cell, direction)))
  );
}

/** On foot if there is any such way, and otherwise by climbs and leaps, so that no hollow is a trap. */
function byAnyMeans(world: World, find: (search: Search) => Route): Route {
  const onFoot = find(world.ground.search('walking'));
  return onFoot.cost === null ? withCliffsTimed(world, find(world.ground.search('scaling'))) : onFoot;
}

/** The search prices a cliff as a slope, but a leap ends the turn and a climb may take the next as well. */
function withCliffsTimed(world: World, route: Route): Route {
  const { cells } = world.ground;
  const { path } = route;
  const turns = [...route.turns];
  const firstCliff = path.findIndex(
    (cell, index) => index > 0 && edgeBetween(cells, path[index - 1], cell) !== 'level',
  );
  let points = 0;
  for (let index = firstCliff; index > 0 && index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const cost = stepCost(cells, from, directionToward(cells, from, to));
    const startsTurn = cost > points;
    const isSlowClimb = edgeBetween(cells, from, to) === 'rise' && !world.hero.behaviour.stats.climbsAtOnce;
    turns[index] = Math.max(1, turns[index - 1]) + Number(startsTurn) + Number(isSlowClimb);
    points = cost === CLOSED ? TURN_ENDED : (startsTurn ? HERO_SPEED : points) - cost;
  }
  return { ...route, turns };
}

function optionsOf(world: World, trace: boolean): SearchOptions {
  const engaged = engagedCells(world);
  return {
    speed: HERO_SPEED,
    spent: HERO_SPEED - world.floor.points,
    occupied: [...world.occupants.keys()],
    surcharge: engaged.length > 0 ? { cells: engaged, ...DISENGAGING } : undefined,
    trace,
  };
}

/** The cells that a melee attacker beside them has marked. */
function engagedCells(world: World): number[] {
  const engaged: number[] = [];
  for (const maker of world.monsters.holding('mark')) {
    if (SHAPES[styleOf(maker).attack.shape].delivery !== 'melee') continue;
    engaged.push(...maker.mark.cells.filter((cell) => distance(world.ground.cells, maker.cell, cell) === 1));
  }
  return engaged;
}
