import * as v from 'valibot';
import { isWalkable, terrainAt } from '../../src/shared/cells';
import type { Command } from '../../src/shared/commands';
import { ACTIONS, type ActionName } from '../../src/shared/content/actions';
import { ITEM_NAMES, type ItemName } from '../../src/shared/content/items';
import { RELIC_NAMES, type RelicName } from '../../src/shared/content/relics';
import { cellCount, type Grid } from '../../src/shared/grid';
import { distance } from '../../src/shared/hex';
import { attempt, type Result } from '../../src/shared/refusal';
import { TERRAIN_KINDS, Terrain } from '../../src/shared/terrain';
import type { Route } from '../../src/shared/trace';
import { validated } from '../formats/file';
import { CLOSED } from '../map/movement';
import { ACTION_RULES, objectionTo, unavailability } from './actions/rules';
import { sayStop } from './cues';
import { edgeBetween } from './edges';
import { adviceOnceExplored, explore, isKeeperMissing, routeToExplore } from './explore';
import { objectionToItem, useItem } from './items';
import { known as knownOf } from './knowledge';
import { isKnown, look } from './memory';
import { priceOfStep, routeTo, waryRouteToNearest } from './routes';
import { act, settle, travel, undo } from './travel';
import { takeRelic } from './treasure';
import { endTurn } from './turn';
import { asClause, capitalised } from './wording';
import { actionsOf, areAllAsleep, HERO_SPEED, isThreatened, monsterAt, perk, type World } from './world';

const CELL = v.pipe(
  v.number('must be a cell number'),
  v.integer('must be a cell number'),
  v.minValue(0, 'is off the map'),
);
export const OFF_THE_MAP = 'That cell is off the map.';
const UNEXPECTED = 'is not part of that command';

export const COMMAND = v.variant(
  'type',
  [
    v.strictObject(
      { type: v.literal('move'), to: CELL, step: v.optional(v.boolean('must be true or false')) },
      UNEXPECTED,
    ),
    v.strictObject(
      {
        type: v.literal('act'),
        action: v.picklist(Object.keys(ACTION_RULES), 'is not an action'),
        target: CELL,
        from: v.optional(CELL),
      },
      UNEXPECTED,
    ),
    v.strictObject(
      { type: v.literal('use'), item: v.picklist(ITEM_NAMES, 'is not an item'), target: CELL },
      UNEXPECTED,
    ),
    v.strictObject(
      { type: v.literal('choose'), relic: v.picklist(RELIC_NAMES, 'is not a relic') },
      UNEXPECTED,
    ),
    v.strictObject({ type: v.picklist(['wait', 'descend', 'undo', 'explore', 'stairs']) }, UNEXPECTED),
  ],
  'is not a kind of command',
);
const ENVELOPE = v.object({ command: COMMAND });

export function readCommand(input: unknown): Result<Command> {
  return attempt(() => validated(ENVELOPE, { command: input }).command);
}

/** The route that a command starts with, null if it needs none, or the reason why it is refused. */
export type Plan = Route | null | string;

/** Judges a command on a known world, so that not even a refusal tells of the unseen. */
export function plan(known: World, command: Command, offer: readonly string[], trace = false): Plan {
  const { career, visit, hero, ground } = known;
  if (career.ending) return 'The run is over.';
  if (cellsOf(command).some((cell) => !isOnMap(ground.cells, cell))) return OFF_THE_MAP;
  switch (command.type) {
    case 'move':
      return command.step ? planStep(known, command.to) : planMove(known, command.to, trace);
    case 'act':
      return planAct(known, command.action as ActionName, command.from ?? hero.cell, command.target, trace);
    case 'use':
      return objectionToItem(known, command.item as ItemName, command.target);
    case 'choose':
      return offer.includes(command.relic) ? null : 'No shrine under you offers that.';
    case 'descend':
      if (terrainAt(ground.cells, hero.cell) !== Terrain.stairsDown) return 'You are not on the stairs down.';
      return visit.stairsOpen ? null : 'The stairs are sealed until their keeper dies.';
    case 'undo':
      return visit.footprints.length > 0
        ? null
        : 'There is no step to undo: one that reveals something, or is noticed, stands.';
    case 'explore':
      return planExplore(known, trace);
    case 'stairs':
      return planStairs(known, trace);
    case 'wait':
      return null;
  }
}

/** Carries out a planned command and all that follows from it, in the real world or an imagined one. */
export function execute(world: World, command: Command, route: Route | null): void {
  if (!approach(world, command, route)) return;
  conclude(world, command);
  endTurn(world);
}

/** All of a command that comes before its action. Says whether an action follows, and so ends the turn. */
export function approach(world: World, command: Command, route: Route | null): boolean {
  const path = route?.path ?? [];
  switch (command.type) {
    case 'move':
      travel(world, path);
      return false;
    case 'stairs':
      travel(world, path, { waryAfter: world.hero.cell });
      return false;
    case 'explore':
      explore(world, path);
      return false;
    case 'choose':
      takeRelic(world, command.relic as RelicName);
      look(world);
      return false;
    case 'undo':
      undo(world);
      return false;
    case 'descend':
      world.visit.descended = true;
      return false;
    case 'act':
      return prepareAction(world, command.action as ActionName, command.target, path);
    case 'use':
    case 'wait':
      return true;
  }
}

/** The action of a command, once `approach` has said that there is one. */
export function conclude(world: World, command: Command): void {
  if (command.type === 'act') act(world, ACTION_RULES[command.action as ActionName].perform, command.target);
  if (command.type !== 'use') return;
  world.visit.climbing = null;
  useItem(world, command.item as ItemName, command.target);
  settle(world);
}

export function isOnMap(grid: Grid, cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < cellCount(grid);
}

function cellsOf(command: Command): number[] {
  if (command.type === 'move') return [command.to];
  if (command.type === 'act') return [command.target, command.from ?? command.target];
  return command.type === 'use' ? [command.target] : [];
}

/** Walks to where an action starts. If things there are not as they were previewed, it stops, and the turn is not lost. */
function prepareAction(world: World, name: ActionName, target: number, path: readonly number[]): boolean {
  const isSlowClimb = name === 'climb' && !perk(world, 'quickClimb');
  if (path.length === 0 && !isSlowClimb) return true;
  const expected = whereaboutsIn(world);
  // Monsters that are awake move between turns, so no action is planned across one.
  const staysInTurn = !areAllAsleep(knownOf(world));
  const isAsExpected = (): boolean => {
    const objection = objectionTo(world, name, world.hero.cell, target);
    const reason = objection
      ? asClause(objection)
      : whereaboutsIn(world) !== expected && 'the monsters are not as you last saw them';
    if (reason) sayStop(world, reason);
    return !reason;
  };
  if (!travel(world, path, { endsInAction: true, staysInTurn }) || !isAsExpected()) return false;
  if (!isSlowClimb || world.visit.climbing === target || staysInTurn || isThreatened(world)) return true;

  // With no threat, the first half of a climb rolls over like any other turn.
  act(world, ACTION_RULES[name].perform, target);
  endTurn(world);
  if (isThreatened(world)) sayStop(world, 'a monster is after you');
  return !isThreatened(world) && (!monsterAt(world, target) || isAsExpected());
}

/** Where the hero takes each monster to be. */
function whereaboutsIn(world: World): string {
  return knownOf(world)
    .monsters.holding('solid')
    .map(({ id, cell }) => `${id}:${cell}`)
    .join();
}

function objectionToGoal(known: World, cell: number): string | null {
  const { cells } = known.ground;
  if (cell === known.hero.cell) return 'You are there already.';
  if (!isKnown(cells, cell)) return 'You have not seen that cell.';
  if (!isWalkable(cells, cell))
    return `You cannot stand there: ${TERRAIN_KINDS[terrainAt(cells, cell)].name}.`;
  return monsterAt(known, cell) ? 'Someone stands there.' : null;
}

function planMove(known: World, to: number, trace: boolean): Plan {
  return (
    objectionToGoal(known, to) ?? ifItStarts(known, routeTo(known, to, trace), 'You know of no way there.')
  );
}

function planStep(known: World, to: number): Plan {
  const { hero, visit, ground } = known;
  if (distance(ground.cells, hero.cell, to) > 1) return 'A step goes to a neighbouring cell.';
  const objection = objectionToGoal(known, to) ?? objectionToEdge(known, to);
  if (objection) return objection;
  const price = priceOfStep(known, to);
  const fits = price <= visit.points;
  const cost = HERO_SPEED + price - (fits ? visit.points : 0);
  return ifItStarts(known, { path: [hero.cell, to], turns: [0, fits ? 1 : 2], cost, expanded: 0 }, '');
}

function objectionToEdge(known: World, to: number): string | null {
  if (priceOfStep(known, to) !== CLOSED) return null;
  const edge = edgeBetween(known.ground.cells, known.hero.cell, to);
  if (edge === 'barrier') return 'A parapet is in the way.';
  return edge === 'rise' ? 'That is up a cliff: it takes a climb.' : 'That is down a cliff: it takes a leap.';
}

function planAct(known: World, name: ActionName, from: number, target: number, trace: boolean): Plan {
  if (!actionsOf(known).includes(name)) return `You cannot ${ACTIONS[name].title.toLowerCase()}.`;
  const objection = unavailability(known, name) ?? objectionTo(known, name, from, target);
  if (objection || from === known.hero.cell) return objection;
  const route = planMove(known, from, trace);
  if (typeof route === 'string' || !isThreatened(known)) return route;
  return route?.turns.at(-1) === 1 && isOnFoot(known, route) ? route : 'That is too far for this turn.';
}

function planExplore(known: World, trace: boolean): Plan {
  if (isThreatened(known)) return 'You cannot explore while under threat. Fight, or get out of sight.';
  const route = routeToExplore(known, trace);
  if (route.path.length > 1) return route;
  return isKeeperMissing(known) ? null : `${capitalised(adviceOnceExplored(known))}.`;
}

function planStairs(known: World, trace: boolean): Plan {
  const isStairs = (cell: number): boolean => terrainAt(known.ground.cells, cell) === Terrain.stairsDown;
  if (isStairs(known.hero.cell)) return 'You are on the stairs down.';
  return ifItStarts(
    known,
    waryRouteToNearest(known, isStairs, trace),
    'You know of no way to the stairs down.',
  );
}

/** Under threat nothing rolls over, so a route whose first step must wait would do nothing. */
function ifItStarts(known: World, route: Route, noRoute: string): Plan {
  if (route.path.length < 2) return noRoute;
  if (!isThreatened(known)) return route;
  const [, first] = route.path;
  const isAffordable = priceOfStep(known, first) <= known.visit.points;
  return (
    objectionToEdge(known, first) ?? (isAffordable ? route : 'You have too few points left. Act, or wait.')
  );
}

function isOnFoot({ ground }: World, { path }: Route): boolean {
  return path.every(
    (cell, index) => index === 0 || edgeBetween(ground.cells, path[index - 1], cell) === 'level',
  );
}
