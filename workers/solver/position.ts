import { type CellChanges, NO_CHANGES } from '../../src/shared/grid/cells';
import type { Command } from '../../src/shared/protocol/commands';
import { execute } from '../game/rules/turn/execute';
import { plan } from '../game/rules/turn/planning';
import type { Unit } from '../game/state/unit';
import { createWorld, momentOf, simulate, type World } from '../game/state/world';

/** All the positions of a search share one ground, so each holds how its own differs. */
export interface Position {
  readonly world: World;
  readonly changes: CellChanges;
}

/** The root of a search. It borrows the world's ground, which the search leaves as it was. */
export function positionOf(world: World): Position {
  return { world: createWorld(world, momentOf(world)), changes: NO_CHANGES };
}

/** Runs `work` with the ground as a position has it. */
export function within<Outcome>({ world, changes }: Position, work: (world: World) => Outcome): Outcome {
  const { ground } = world;
  return ground.tentatively(() => {
    for (const [index, cell] of changes.cells.entries()) ground.set(cell, changes.words[index]);
    return work(world);
  });
}

/** The position that the real rules make of a command, or null if they refuse it. Call it `within` the position. */
export function after(position: Position, command: Command): Position | null {
  const route = plan(position.world, command);
  if (!route.ok) return null;
  return simulate(position.world, (world) => {
    const { cells, words } = world.ground.changesBy(() => execute(world, command, route.value));
    const { changes } = position;
    if (cells.length === 0) return { world, changes };
    return { world, changes: { cells: [...changes.cells, ...cells], words: [...changes.words, ...words] } };
  });
}

/** Equal for two positions between turns from which the same can happen. The hero's facing is left out, because every action sets it. */
export function keyOf({ world: { run, floor, hero, monsters, frozen }, changes }: Position): string {
  const withoutHooks = (unit: Unit): object => ({ ...unit, behaviour: undefined });
  return JSON.stringify([
    { ...run, ruleset: undefined, kills: undefined, shards: undefined, merits: undefined },
    floor,
    { ...withoutHooks(hero), facing: undefined },
    monsters.holding('solid').map(withoutHooks),
    frozen.map(withoutHooks),
    changes,
  ]);
}
