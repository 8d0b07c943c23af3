import { MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import { type Cells, elevationAt } from '../../src/shared/grid/cells';
import { edgeAt, isCrossable } from '../../src/shared/grid/edges';
import { DIRECTIONS, neighbour } from '../../src/shared/grid/hex';
import type { Trial } from '../game/queries/preview';
import type { ViewParts } from '../game/queries/view';

// What things are worth to a careful player. One point is one damage dealt.

const KILL = 1.5;
const STUN = 1;
const SHARD = 1;

/** A point of the hero's health is worth this while there is plenty, twice this with `scarce` left, and more below that. */
const HEALTH = { worth: 3, scarce: 6 };
const DEATH = 300;
/** After this many idle turns the bot starts to pay with health to end a stand-off, and the price halves this soon. */
const PATIENCE = { turns: 6, halving: 3 };
const GROUND = { level: 0.1, exit: 0.02 };
/** A climb or a leap takes a turn, which is worth about this many steps. */
const CLIFF_STEPS = 3;

/** `idleTurns` counts the turns since the bot last got anywhere. */
export function worthOf({ effects, pay }: Trial, view: ViewParts, idleTurns: number): number {
  let worth = SHARD * pay;
  for (const { id, damage, killed, statuses } of effects) {
    if (id === view.hero.id) worth -= pain(killed ? view.hero.health : damage, view, idleTurns);
    const foe = view.monsters.find((monster) => monster.id === id);
    if (!foe) continue;
    worth += Math.max(0, damage);
    if (killed) worth += KILL + MONSTERS[foe.kind as MonsterName].danger;
    else if (statuses.includes('stunned')) worth += STUN;
  }
  return worth;
}

/** Negative for healing. */
export function pain(damage: number, { hero }: ViewParts, idleTurns: number): number {
  const scarcity = 1 + HEALTH.scarce / Math.max(1, hero.health - damage / 2);
  const full = damage >= hero.health ? DEATH : damage * HEALTH.worth * scarcity;
  return full / (1 + Math.max(0, idleTurns - PATIENCE.turns) / PATIENCE.halving);
}

/** Ground is good for being high and open. */
export function meritOfGround(cells: Cells, cell: number): number {
  const exits = DIRECTIONS.filter((direction) => edgeAt(cells, cell, direction) === 'level');
  return GROUND.level * elevationAt(cells, cell) + GROUND.exit * exits.length;
}

/** The steps from each cell to the nearest goal, by walks, climbs and leaps. It covers the cells that are nearer than `from`, and a turn's walk more. */
export function stepsToward(cells: Cells, goals: readonly number[], from: number): Map<number, number> {
  const steps = new Map<number, number>();
  const rings = [[...goals]];
  for (
    let count = 0;
    count < rings.length && count <= (steps.get(from) ?? count) + 2 * CLIFF_STEPS;
    count++
  ) {
    for (const cell of rings[count] ?? []) {
      if (steps.has(cell)) continue;
      steps.set(cell, count);
      for (const direction of DIRECTIONS) {
        const edge = edgeAt(cells, cell, direction);
        if (!isCrossable(edge)) continue;
        const further = count + (edge === 'level' ? 1 : CLIFF_STEPS);
        rings[further] ??= [];
        rings[further].push(neighbour(cells, cell, direction));
      }
    }
  }
  return steps;
}
