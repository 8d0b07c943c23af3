import { ACTIONS, type ActionName } from '../../../src/shared/content/actions';
import { ITEMS, type ItemName } from '../../../src/shared/content/items';
import { Fog, fogAt, isStairsDown, terrainAt } from '../../../src/shared/grid/cells';
import { cellsWithin, distance } from '../../../src/shared/grid/hex';
import { type Command, readCommand } from '../../../src/shared/protocol/commands';
import type { Aim } from '../../../src/shared/protocol/queries';
import { accepted, type Result, refused } from '../../../src/shared/refusal';
import { ACTION_RULES, objectionTo, unavailability } from '../rules/actions/table';
import { hasMarks } from '../rules/hazards';
import { objectionToItem } from '../rules/items';
import { isOnMap, OFF_THE_MAP, plan } from '../rules/planning';
import { reachOfHero, routeToNearest } from '../rules/routes';
import { actionsOf, isThreatened, monsterAt, SIGHT_RADIUS, type World } from '../state/world';
import { trial } from './preview';
import { choicesOf } from './view';

// From pointing to commands. Give these only a known world.

export type Act = Required<Extract<Command, { type: 'act' }>>;

/** The command that pointing at a cell stands for, which may yet be refused. */
export function commandFor(known: World, { cell, action, item, step, wasStopped }: Aim): Result<Command> {
  const { hero, ground } = known;
  if (!isOnMap(ground.cells, cell)) return refused(OFF_THE_MAP);
  if (item !== undefined) return readCommand({ type: 'use', item, target: cell });
  if (action === undefined && cell === hero.cell)
    return accepted({ type: isStairsDown(ground.cells, cell) ? 'descend' : 'wait' });
  const isLoose = terrainAt(ground.cells, cell).loose;
  if (action === undefined && !isLoose && !monsterAt(known, cell))
    return accepted({ type: 'move', to: cell, ...(step && { step }) });

  const wanted = action ?? (isLoose ? actionsOf(known).find((owned) => ACTIONS[owned].pushes) : 'strike');
  const name = actionsOf(known).find((owned) => owned === wanted);
  if (step || !name) return readCommand({ type: 'act', action: wanted, target: cell });
  const act = actAt(known, name, cell, wasStopped);
  if (act && action === undefined && isThreatened(known) && !plan(known, act).ok) {
    const leap = openings(known, ['leap']).find(({ target }) => target === cell);
    return accepted(leap ?? { type: 'move', to: act.from ?? cell });
  }
  if (act || action !== undefined) return accepted(act ?? { type: 'act', action: name, target: cell });
  const crossings = (['leap', 'climb'] as const).map((crossing) => actAt(known, crossing, cell));
  const crossing = crossings.find((other) => other && plan(known, other).ok);
  return crossing ? accepted(crossing) : refused('You know of no way to get at it.');
}

/** An action on a cell, from the best place that the hero can get to. */
function actAt(
  known: World,
  action: ActionName,
  target: number,
  wasStopped = false,
): Extract<Command, { type: 'act' }> | undefined {
  const { hero, ground } = known;
  const worksFrom = (from: number): boolean =>
    distance(ground.cells, from, target) <= SIGHT_RADIUS && objectionTo(known, action, from, target) === null;
  // Where a push starts decides where it leads, so a player who has lined one up is left standing there.
  const isPush = action !== 'strike' && action !== 'throw';
  const acts = (): Act[] => openings(known, [action]).filter((act) => act.target === target);
  const from =
    isPush && !wasStopped && worksFrom(hero.cell)
      ? hero.cell
      : (bestOf(known, acts(), isPush)?.from ?? routeToNearest(known, worksFrom).path.at(-1));
  return from === undefined
    ? undefined
    : { type: 'act', action, target, ...(from !== hero.cell && { from }) };
}

/** The first of those that cost the hero least and, if `weighsBlow`, of those the one that kills and hurts most. */
function bestOf(known: World, acts: readonly Act[], weighsBlow: boolean): Act | undefined {
  if (!weighsBlow && !hasMarks(known)) return acts[0];
  const trials = acts.flatMap((act) => {
    const route = plan(known, act);
    if (!route.ok) return [];
    const { effects } = trial(known, act, route.value);
    const foes = weighsBlow ? effects.filter(({ id }) => id !== known.hero.id) : [];
    return {
      act,
      harm: effects.find(({ id }) => id === known.hero.id)?.damage ?? 0,
      kills: foes.filter(({ killed }) => killed).length,
      dealt: foes.reduce((sum, { damage }) => sum + damage, 0),
    };
  });
  trials.sort((one, other) => one.harm - other.harm || other.kills - one.kills || other.dealt - one.dealt);
  return trials.at(0)?.act ?? acts[0];
}

/** Every action that can be taken this turn, from every cell within reach, nearest first. */
export function openings(known: World, only?: readonly string[]): Act[] {
  return openingsFrom(known, reachOfHero(known), only);
}

export function openingsFrom(known: World, stands: readonly number[], only?: readonly string[]): Act[] {
  const foes = known.monsters.holding('solid').flatMap(({ cell, sighted }) => (sighted ? cell : []));
  const { cells, restless } = known.ground;
  const targets = [
    ...foes,
    ...restless.filter((cell) => terrainAt(cells, cell).loose && fogAt(cells, cell) === Fog.inSight),
  ];
  const usable = actionsOf(known).filter(
    (name) => (!only || only.includes(name)) && unavailability(known, name) === null,
  );
  const found: Act[] = [];
  for (const from of stands) {
    const neighbours = cellsWithin(cells, from, 1);
    for (const action of usable) {
      for (const target of ACTION_RULES[action].aimsAt === 'foe' ? targets : neighbours) {
        if (objectionTo(known, action, from, target) === null)
          found.push({ type: 'act', action, target, from });
      }
    }
  }
  return found;
}

/** Every command that is legal now, plain moves aside. */
export function options(known: World): Command[] {
  const uses = [...new Set(known.run.items)].flatMap((item) =>
    targetsOf(known, { item }).map((target): Command => ({ type: 'use', item, target })),
  );
  const choices = choicesOf(known).map(({ command }) => command);
  const plain = (['wait', 'descend', 'undo', 'explore', 'stairs'] as const).map((type) => ({ type }));
  return [...openings(known), ...uses, ...choices, ...plain].filter((command) => plan(known, command).ok);
}

export function targetsOf(known: World, { action, item }: Pick<Aim, 'action' | 'item'>): number[] {
  if (known.run.items.includes(item as ItemName)) {
    const inRange = cellsWithin(known.ground.cells, known.hero.cell, ITEMS[item as ItemName].range);
    return inRange.filter((cell) => objectionToItem(known, item as ItemName, cell) === null);
  }
  return [...new Set(openings(known, [action ?? '']).map(({ target }) => target))];
}
