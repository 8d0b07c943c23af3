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

/** Tries every walk, followed by every action, item and wait. It stops as soon as `visit` returns true. */
export function someTurn(position: Position, visit: (turn: Turn) => boolean): boolean {
  return within(position, () => walksFrom(position)).some((walk) =>
    within(walk.position, (world) =>
      endingsFor(world).some((command) => {
        const next = after(walk.position, command);
        return next !== null && visit({ commands: [...walk.commands, command], position: next });
      }),
    ),
  );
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
function walksFrom(position: Position): Turn[] {
  const { world } = position;
  const still = { commands: [], position };
  if (world.monsters.all.some(({ cone, vigilance }) => cone ?? vigilance)) return walksStepByStep(still);
  const walks: Turn[] = [still];
  for (const to of reachOfHero(world)) {
    const move = { type: 'move', to } as const;
    const next = after(position, move);
    if (next) walks.push({ commands: [move], position: next });
  }
  return walks;
}

/** For each cell and each set of monsters that could have noticed the hero on the way there, the cheapest walk. */
function walksStepByStep(still: Turn): Turn[] {
  const outcomeOf = ({ world: { hero, monsters } }: Position): string =>
    `${hero.cell};${monsters.all.map(({ mind }) => mind?.state)}`;
  const cheapest = new Map([[outcomeOf(still.position), still]]);
  const waiting = [still];
  for (const { commands, position } of waiting) {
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
