import { ACTIONS, type ActionName } from '../../../src/shared/content/actions';
import { ITEMS, type ItemName } from '../../../src/shared/content/items';
import { Fog, fogAt, isShutDoor, isStairsDown, terrainAt } from '../../../src/shared/grid/cells';
import { isBarred } from '../../../src/shared/grid/edges';
import { cellsWithin, distance } from '../../../src/shared/grid/hex';
import { type Command, readCommand } from '../../../src/shared/protocol/commands';
import type { Aim } from '../../../src/shared/protocol/queries';
import { accepted, type Result, refused } from '../../../src/shared/refusal';
import { SIGHT_RADIUS } from '../../map/sight';
import { BARRED } from '../rules/actions/action';
import { objectionToItem } from '../rules/actions/items';
import { ACTION_RULES, objectionTo, unavailability } from '../rules/actions/table';
import { boundsOf, doorsBeside, roomBehind } from '../rules/dungeon/room-shape';
import { hasMarks } from '../rules/ground/hazards';
import { reachOfHero, routeToNearest } from '../rules/movement/routes';
import { isOnMap, OFF_THE_MAP, objectionToStairs, plan } from '../rules/turn/planning';
import { actionsOf, isInPlay, isThreatened, monsterAt, type World } from '../state/world';
import { trial } from './preview';
import { choicesOf } from './view';

// Turns what the player points at into commands.

export type Act = Required<Extract<Command, { type: 'act' }>>;

/** The command that the player means by pointing at a cell. The rules may still refuse it. */
export function commandFor(world: World, { cell, action, item, step }: Aim): Result<Command> {
  const { hero, ground } = world;
  if (!isOnMap(ground.cells, cell)) return refused(OFF_THE_MAP);
  if (item !== undefined) return readCommand({ type: 'use', item, target: cell });
  if (action === undefined && cell === hero.cell)
    return accepted({
      type: isStairsDown(ground.cells, cell) && !objectionToStairs(world) ? 'descend' : 'wait',
    });
  const door = action === undefined ? doorAt(world, cell) : undefined;
  if (door !== undefined) return accepted({ type: 'enter', door });
  const isLoose = terrainAt(ground.cells, cell).loose;
  if (action === undefined && !isLoose && !monsterAt(world, cell))
    return accepted({ type: 'move', to: cell, ...(step && { step }) });

  const wanted = action ?? (isLoose ? actionsOf(world).find((owned) => ACTIONS[owned].pushes) : 'strike');
  const name = actionsOf(world).find((owned) => owned === wanted);
  if (step || !name) return readCommand({ type: 'act', action: wanted, target: cell });
  const act = actAt(world, name, cell);
  if (act && action === undefined && isThreatened(world) && !plan(world, act).ok) {
    const leap = openings(world, ['leap']).find(({ target }) => target === cell);
    return accepted(leap ?? { type: 'move', to: act.from ?? cell });
  }
  // The rules would refuse the way round a parapet as too far, which hides the cause.
  if (action && isBarred(ground.cells, hero.cell, cell) && !(act && plan(world, act).ok))
    return refused(BARRED);
  if (act || action !== undefined) return accepted(act ?? { type: 'act', action: name, target: cell });
  const crossings = (['leap', 'climb'] as const).map((crossing) => actAt(world, crossing, cell));
  const crossing = crossings.find((other) => other && plan(world, other).ok);
  return crossing ? accepted(crossing) : refused('You have not found a way to reach it.');
}

/** The door that pointing at a cell stands for: the cell itself, or the nearest door of the waiting room that it is in. */
function doorAt(world: World, cell: number): number | undefined {
  const { cells } = world.ground;
  if (isShutDoor(cells, cell)) return cell;
  if (fogAt(cells, cell) !== Fog.dim) return undefined;
  const bounds = boundsOf(cells, roomBehind(cells, cell));
  const doorBeside = (from: number): number | undefined =>
    doorsBeside(cells, from).find((door) => bounds.includes(door));
  const from = routeToNearest(world, (near) => doorBeside(near) !== undefined).path.at(-1);
  return from === undefined ? bounds.find((bound) => isShutDoor(cells, bound)) : doorBeside(from);
}

/** An action on a cell, from the best place that the hero can get to. */
function actAt(
  world: World,
  action: ActionName,
  target: number,
): Extract<Command, { type: 'act' }> | undefined {
  const { hero, ground } = world;
  const worksFrom = (from: number): boolean =>
    distance(ground.cells, from, target) <= SIGHT_RADIUS && objectionTo(world, action, from, target) === null;
  // A push's direction depends on where the hero stands, so the hero is not moved if it works from here.
  const isPush = action !== 'strike' && action !== 'throw';
  const acts = (): Act[] => openings(world, [action]).filter((act) => act.target === target);
  const from =
    isPush && worksFrom(hero.cell)
      ? hero.cell
      : (bestOf(world, acts(), isPush)?.from ?? routeToNearest(world, worksFrom).path.at(-1));
  return from === undefined
    ? undefined
    : { type: 'act', action, target, ...(from !== hero.cell && { from }) };
}

/** The first of those that cost the hero least and, if `weighsBlow`, of those the one that kills and hurts most. */
function bestOf(world: World, acts: readonly Act[], weighsBlow: boolean): Act | undefined {
  if (!weighsBlow && !hasMarks(world)) return acts[0];
  const trials = acts.flatMap((act) => {
    const route = plan(world, act);
    if (!route.ok) return [];
    const { effects } = trial(world, act, route.value);
    const foes = weighsBlow ? effects.filter(({ id }) => id !== world.hero.id) : [];
    return {
      act,
      harm: effects.find(({ id }) => id === world.hero.id)?.damage ?? 0,
      kills: foes.filter(({ killed }) => killed).length,
      dealt: foes.reduce((sum, { damage }) => sum + damage, 0),
    };
  });
  trials.sort((one, other) => one.harm - other.harm || other.kills - one.kills || other.dealt - one.dealt);
  return trials.at(0)?.act ?? acts[0];
}

/** Every action that can be taken this turn, from every cell within reach, nearest first. */
export function openings(world: World, only?: readonly string[]): Act[] {
  return openingsFrom(world, reachOfHero(world), only);
}

export function openingsFrom(world: World, stands: readonly number[], only?: readonly string[]): Act[] {
  const foes = world.monsters.holding('solid').map(({ cell }) => cell);
  const { cells, restless } = world.ground;
  const isNear = (cell: number): boolean =>
    stands.some((from) => distance(cells, from, cell) <= SIGHT_RADIUS);
  const targets = [
    ...foes,
    ...restless.filter((cell) => terrainAt(cells, cell).loose && isInPlay(world, cell)),
  ].filter(isNear);
  const usable = actionsOf(world).filter(
    (name) => (!only || only.includes(name)) && unavailability(world, name) === null,
  );
  const found: Act[] = [];
  for (const from of stands) {
    const neighbours = cellsWithin(cells, from, 1);
    for (const action of usable) {
      for (const target of ACTION_RULES[action].aimsAt === 'foe' ? targets : neighbours) {
        if (objectionTo(world, action, from, target) === null)
          found.push({ type: 'act', action, target, from });
      }
    }
  }
  return found;
}

/** Every command that is legal now, plain moves aside. */
export function options(world: World): Command[] {
  const uses = [...new Set(world.run.items)].flatMap((item) =>
    targetsOf(world, { item }).map((target): Command => ({ type: 'use', item, target })),
  );
  const choices = choicesOf(world).map(({ command }) => command);
  const plain = (['wait', 'descend', 'undo', 'explore', 'stairs'] as const).map((type) => ({ type }));
  return [...openings(world), ...uses, ...choices, ...plain].filter((command) => plan(world, command).ok);
}

export function targetsOf(world: World, { action, item }: Pick<Aim, 'action' | 'item'>): number[] {
  if (world.run.items.includes(item as ItemName)) {
    const inRange = cellsWithin(world.ground.cells, world.hero.cell, ITEMS[item as ItemName].range);
    return inRange.filter((cell) => objectionToItem(world, item as ItemName, cell) === null);
  }
  return [...new Set(openings(world, [action ?? '']).map(({ target }) => target))];
}
