import { terrainAt } from '../../src/shared/cells';
import type { Aim, Command } from '../../src/shared/commands';
import type { ActionName } from '../../src/shared/content/actions';
import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { NO_CELL } from '../../src/shared/grid';
import { cellsWithin, distance } from '../../src/shared/hex';
import { Terrain } from '../../src/shared/terrain';
import { ACTION_RULES, objectionTo, unavailability } from './actions';
import { objectionToItem } from './items';
import { reachOfHero, routeToNearest } from './routes';
import { actionsOf, isThreatened, monsterAt, SIGHT_RADIUS, type World } from './world';

// From pointing to commands. Give these only a known world.

export type Act = Required<Extract<Command, { type: 'act' }>>;

/** The command that pointing at a cell stands for. It may yet be refused, with the best reason there is. */
export function commandFor(known: World, { cell, action, item, step }: Aim): Command {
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
  const isStand = (from: number): boolean =>
    distance(ground.cells, from, cell) <= SIGHT_RADIUS && objectionTo(known, name, from, cell) === null;
  const from = routeToNearest(known, isStand).path.at(-1) ?? NO_CELL;
  if (from === NO_CELL || from === hero.cell) return fromHere;
  const isTooFar = isThreatened(known) && !reachOfHero(known).includes(from);
  return isTooFar && action === undefined ? { type: 'move', to: from } : { ...fromHere, from };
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

export function targetsOf(known: World, { action, item }: Pick<Aim, 'action' | 'item'>): number[] {
  if (known.career.items.includes(item as ItemName)) {
    const inRange = cellsWithin(known.ground.cells, known.hero.cell, ITEMS[item as ItemName].range);
    return inRange.filter((cell) => objectionToItem(known, item as ItemName, cell) === null);
  }
  return [...new Set(openings(known, [action ?? '']).map(({ target }) => target))];
}
