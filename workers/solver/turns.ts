import { cellsWithin } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import { openingsFrom, targetsOf } from '../game/queries/aim';
import { objectionToStairs } from '../game/rules/planning';
import { reachOfHero } from '../game/rules/routes';
import type { World } from '../game/state/world';
import { after, type Position, within } from './position';

/** All that the hero does in one turn, and where that leads. */
export interface Turn {
  readonly commands: readonly Command[];
  readonly position: Position;
}

const WAIT: Command = { type: 'wait' };
const DESCEND: Command = { type: 'descend' };

/**
 * Tries every walk, followed by every action, item and wait. It stops as soon as `visit` returns true.
 * Walks that are tried step by step can be very many, so it asks `mayKeep` for each, with the number kept so far.
 */
export function someTurn(
  position: Position,
  mayKeep: (kept: number) => boolean,
  visit: (turn: Turn) => boolean,
): boolean {
  for (const walk of walksFrom(position, mayKeep)) {
    const isDone = within(walk.position, (world) =>
      endingsFor(world).some((command) => {
        const next = after(walk.position, command);
        return next !== null && visit({ commands: [...walk.commands, command], position: next });
      }),
    );
    if (isDone) return true;
  }
  return false;
}

/** The commands that could end the turn where the hero stands. */
function endingsFor(world: World): Command[] {
  const commands: Command[] = openingsFrom(world, [world.hero.cell]);
  for (const item of new Set(world.run.items)) {
    for (const target of targetsOf(world, { item })) commands.push({ type: 'use', item, target });
  }
  return objectionToStairs(world) === null ? [DESCEND, WAIT, ...commands] : [WAIT, ...commands];
}

/** Standing still comes first. The way to a cell matters only if it can decide who notices the hero. */
function* walksFrom(position: Position, mayKeep: (kept: number) => boolean): Generator<Turn> {
  const still = { commands: [], position };
  if (position.world.monsters.all.some(({ cone, vigilance }) => cone ?? vigilance))
    return yield* walksStepByStep(still, mayKeep);
  yield still;
  for (const to of within(position, reachOfHero)) {
    const move = { type: 'move', to } as const;
    const next = within(position, () => after(position, move));
    if (next) yield { commands: [move], position: next };
  }
}

/** For each cell and each set of monsters that could have noticed the hero on the way there, the cheapest walk. */
function walksStepByStep(still: Turn, mayKeep: (kept: number) => boolean): Turn[] {
  const outcomeOf = ({ world: { hero, monsters } }: Position): string =>
    `${hero.cell};${monsters.all.map(({ mind }) => mind?.state)}`;
  const cheapest = new Map([[outcomeOf(still.position), still]]);
  const waiting = [still];
  for (const { commands, position } of waiting) {
    if (commands.length > 0 && !mayKeep(waiting.length)) break;
    within(position, ({ ground, hero }) => {
      for (const to of cellsWithin(ground.cells, hero.cell, 1)) {
        const step = { type: 'move', to, step: true } as const;
        const next = after(position, step);
        // With no threat, a step that does not fit would roll the turn over.
        if (!next || next.world.run.turn > position.world.run.turn) continue;
        const rival = cheapest.get(outcomeOf(next));
        if (rival && rival.position.world.floor.points >= next.world.floor.points) continue;
        const walk = { commands: [...commands, step], position: next };
        cheapest.set(outcomeOf(next), walk);
        waiting.push(walk);
      }
    });
  }
  return [...cheapest.values()];
}
