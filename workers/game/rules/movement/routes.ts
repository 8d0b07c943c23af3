import { type Cells, isKnown, isWalkable } from '../../../../src/shared/grid/cells';
import { edgeBetween } from '../../../../src/shared/grid/edges';
import { NO_CELL } from '../../../../src/shared/grid/grid';
import { DIRECTIONS, directionToward, distance, neighbour } from '../../../../src/shared/grid/hex';
import { DISENGAGE_COST } from '../../../../src/shared/grid/steps';
import type { Route } from '../../../../src/shared/protocol/trace';
import { stepCost } from '../../../map/movement';
import { CLOSED } from '../../../search/edge-table';
import type { SearchOptions } from '../../../search/options';
import type { Search } from '../../../search/search';
import { withSurcharge } from '../../../search/step-costs';
import { HERO_SPEED } from '../../state/stats';
import { styleOf, type Unit } from '../../state/unit';
import { monsterAt, type World } from '../../state/world';
import { SHAPES } from '../combat/shapes';
import { capitalised, the } from '../narration/wording';

// The hero's searches.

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

/** The first monster on the way to a goal, for when there is no way round. */
export function blockerToward(world: World, isGoal: (cell: number) => boolean): Unit | undefined {
  const { path } = world.ground.search('scaling').nearest(world.hero.cell, isGoal, { speed: Infinity });
  return path.flatMap((cell) => monsterAt(world, cell) ?? []).at(0);
}

export function adviceAbout(blocker: Unit): string {
  return `${capitalised(the(blocker))} is in the way. Kill it or move it.`;
}

/** The points that one step costs the hero, or CLOSED. */
export function priceOfStep(world: World, to: number): number {
  const { hero, ground } = world;
  const cost = stepCost(ground.cells, hero.cell, directionToward(ground.cells, hero.cell, to));
  const isEngaged = cost !== CLOSED && engagedCells(world).includes(hero.cell);
  return isEngaged ? withSurcharge(cost, DISENGAGING) : cost;
}

export function isEdgeOfKnown(cells: Cells, cell: number): boolean {
  const isUnknown = (other: number): boolean => other !== NO_CELL && !isKnown(cells, other);
  return (
    isWalkable(cells, cell) && DIRECTIONS.some((direction) => isUnknown(neighbour(cells, cell, direction)))
  );
}

/** Finds a walking route if there is one, and otherwise allows climbs and leaps, so that the hero can always leave a hollow. */
function byAnyMeans(world: World, find: (search: Search) => Route): Route {
  const onFoot = find(world.ground.search('walking'));
  return onFoot.cost === null ? withCliffsTimed(world, find(world.ground.search('scaling'))) : onFoot;
}

/** The search prices a cliff as a slope, but a leap or a climb ends the turn. */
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
    turns[index] = Math.max(1, turns[index - 1]) + Number(startsTurn);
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
  if (world.hero.behaviour.stats.slipsAway) return engaged;
  for (const maker of world.monsters.all) {
    if (!maker.mark || SHAPES[styleOf(maker).attack.shape].delivery !== 'melee') continue;
    for (const cell of maker.mark.cells)
      if (distance(world.ground.cells, maker.cell, cell) === 1) engaged.push(cell);
  }
  return engaged;
}
