import { elevationAt } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { SPARE_TURNS } from '../../src/shared/par';
import { setPar } from '../game/rules/dungeon/rooms';
import type { World } from '../game/state/world';
import { SIGHT_RADIUS } from '../map/sight';
import { positionOf } from './position';
import { Budget, type Line, type Objective, TurnSearch, type Watcher } from './search';

// Par must be the same on every machine, so the search is bounded by counts and never by time.

/** The positions that are followed from each turn to the next. A wider search would only make par harder. */
const WIDTH = 12;
const MOST_TURNS = 10;
/** Several times what a generated room needs, and few enough that a slow phone's worker is not taken for hung. */
export const PAR_BUDGET = 6000;
/** What a position loses for each foe and each point of their health, and for each cell to the nearest; and gains by height. */
const WORTH = { foe: 100, health: 100, gap: 2, level: 1 };

const CLEAR_UNHURT: Objective = {
  verdict({ run, floor }): 'won' | 'lost' | null {
    const isClear = !floor.fight || run.ending?.result === 'won';
    const { hurt } = (isClear ? run.merits.rooms.at(-1) : floor.fight) ?? {};
    if (hurt) return 'lost';
    return isClear ? 'won' : null;
  },
  promise({ ground: { cells }, hero, monsters }): number {
    let worth = WORTH.level * elevationAt(cells, hero.cell);
    let nearest = SIGHT_RADIUS;
    for (const { health, cell } of monsters.holding('solid')) {
      worth -= WORTH.foe + WORTH.health * health;
      nearest = Math.min(nearest, distance(cells, hero.cell, cell));
    }
    return worth - WORTH.gap * nearest;
  },
  isPlain: true,
};

/** A short way to clear the room that the hero is shut in, from here, with no further hurt and no consumables. */
export function lineThroughRoom(
  world: World,
  budget = new Budget(PAR_BUDGET),
  watcher?: Watcher,
): Line | null {
  if (!world.floor.fight || world.run.ending) return null;
  const root = positionOf(world);
  root.world.floor.fight = { ...world.floor.fight, hurt: false };
  // A turn that hurts the hero is no use, so it can stop there, before the monsters move.
  root.world.run.ruleset = { ...world.run.ruleset, losesOnHurt: true };
  return new TurnSearch(CLEAR_UNHURT, budget, watcher).shortest(root, WIDTH, MOST_TURNS);
}

/** Gives the room that the hero has just entered its par, if it is to have one. */
export function findPar(world: World): void {
  const line = world.floor.fight?.guardian ? null : lineThroughRoom(world);
  if (line) setPar(world, line.length + SPARE_TURNS);
}
