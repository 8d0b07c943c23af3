import { terrainAt } from '../../src/shared/cells';
import type { Aim, Command } from '../../src/shared/commands';
import type { ActionName } from '../../src/shared/content/actions';
import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { cellsWithin, distance } from '../../src/shared/hex';
import { Terrain } from '../../src/shared/terrain';
import { ACTION_RULES, objectionTo, unavailability } from './actions/rules';
import { plan } from './commands';
import { objectionToItem } from './items';
import { trial } from './preview';
import { reachOfHero, routeToNearest } from './routes';
import { actionsOf, isThreatened, monsterAt, SIGHT_RADIUS, type World } from './world';

// From pointing to commands. Give these only a known world.

export type Act = Required<Extract<Command, { type: 'act' }>>;

/** The command that pointing at a cell stands for, which may yet be refused; or why there is none. */
export function commandFor(known: World, { cell, action, item, step }: Aim): Command | string {
  const { hero, ground } = known;
  if (item !== undefined) return { type: 'use', item, target: cell };
  if (action === undefined && cell === hero.cell) {
    return { type: terrainAt(ground.cells, cell) === Terrain.stairsDown ? 'descend' : 'wait' };
  }
  if (action === undefined && !monsterAt(known, cell))
    return step ? { type: 'move', to: cell, step } : { type: 'move', to: cell };

  const name = (action ?? 'strike') as ActionName;
  const fromHere = { type: 'act', action: name, target: cell } as const;
  if (step || !actionsOf(known).includes(name)) return fromHere;
  const worksFrom = (from: number): boolean =>
    distance(ground.cells, from, cell) <= SIGHT_RADIUS && objectionTo(known, name, from, cell) === null;
  // Where a push starts decides where it leads, so a player who has lined one up is left standing there.
  if (worksFrom(hero.cell) && name !== 'strike' && name !== 'throw') return fromHere;
  const safest = safestOf(
    known,
    openings(known, [name]).filter(({ target }) => target === cell),
  );
  if (safest) return safest.from === hero.cell ? fromHere : safest;

  const from = routeToNearest(known, worksFrom).path.at(-1);
  if (from === undefined && action === undefined) {
    const crossings = (['leap', 'climb'] as const).map((crossing) =>
      commandFor(known, { cell, action: crossing }),
    );
    const isPossible = (command: Command | string): boolean =>
      typeof command !== 'string' && typeof plan(known, command, []) !== 'string';
    return crossings.find(isPossible) ?? 'You know of no way to get at it.';
  }
  if (from === undefined || from === hero.cell) return fromHere;
  return isThreatened(known) && action === undefined ? { type: 'move', to: from } : { ...fromHere, from };
}

/** The first of those that cost the hero least. */
function safestOf(known: World, acts: readonly Act[]): Act | undefined {
  if (known.monsters.holding('mark').length === 0) return acts[0];
  const harms = acts.map((act) => {
    const route = plan(known, act, []);
    if (typeof route === 'string') return Infinity;
    return trial(known, act, route).effects.find(({ id }) => id === known.hero.id)?.damage ?? 0;
  });
  return acts[harms.indexOf(Math.min(...harms))];
}

/** Every action that can be taken this turn, from every cell within reach, nearest first. */
export function openings(known: World, only?: readonly string[]): Act[] {
  const foes = known.monsters.holding('solid').flatMap(({ cell, sighted }) => (sighted ? cell : []));
  const usable = actionsOf(known).filter(
    (name) => (!only || only.includes(name)) && unavailability(known, name) === null,
  );
  const found: Act[] = [];
  for (const from of reachOfHero(known)) {
    const neighbours = cellsWithin(known.ground.cells, from, 1);
    for (const action of usable) {
      for (const target of ACTION_RULES[action].aimsAt === 'foe' ? foes : neighbours) {
        if (objectionTo(known, action, from, target) === null)
          found.push({ type: 'act', action, target, from });
      }
    }
  }
  return found;
}

/** Every command that is legal now, plain moves aside. */
export function options(known: World, offer: readonly string[]): Command[] {
  const uses = [...new Set(known.career.items)].flatMap((item) =>
    targetsOf(known, { item }).map((target): Command => ({ type: 'use', item, target })),
  );
  const choices = offer.map((relic): Command => ({ type: 'choose', relic }));
  const plain = (['wait', 'descend', 'undo', 'explore', 'stairs'] as const).map((type) => ({ type }));
  return [...openings(known), ...uses, ...choices, ...plain].filter(
    (command) => typeof plan(known, command, offer) !== 'string',
  );
}

export function targetsOf(known: World, { action, item }: Pick<Aim, 'action' | 'item'>): number[] {
  if (known.career.items.includes(item as ItemName)) {
    const inRange = cellsWithin(known.ground.cells, known.hero.cell, ITEMS[item as ItemName].range);
    return inRange.filter((cell) => objectionToItem(known, item as ItemName, cell) === null);
  }
  return [...new Set(openings(known, [action ?? '']).map(({ target }) => target))];
}
