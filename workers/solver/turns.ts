import { isStairsDown } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import { openingsFrom, targetsOf } from '../game/queries/aim';
import { doorsBeside } from '../game/rules/dungeon/room-shape';
import { reachOfHero } from '../game/rules/movement/routes';
import type { World } from '../game/state/world';
import { canSee } from '../map/sight';
import { after, type Position, within } from './position';

/** All that the hero does in one turn, and where that leads. */
export interface Turn {
  readonly commands: readonly Command[];
  readonly position: Position;
}

const WAIT: Command = { type: 'wait' };

/**
 * Tries every walk, followed by every action, item, wait, door and stair. It stops as soon as `visit` returns true.
 * Walks that are tried step by step can be very many, so it asks `mayKeep` for each, with the number kept so far.
 * A plain turn takes the cheapest way to its cell, and uses no consumable.
 */
export function someTurn(
  position: Position,
  mayKeep: (kept: number) => boolean,
  visit: (turn: Turn) => boolean,
  isPlain = false,
): boolean {
  for (const walk of walksFrom(position, mayKeep, isPlain)) {
    const isDone = within(walk.position, (world) =>
      endingsFor(world, isPlain).some((command) => {
        const next = after(walk.position, command);
        return next !== null && visit({ commands: [...walk.commands, command], position: next });
      }),
    );
    if (isDone) return true;
  }
  return false;
}

/** The commands that could end the turn where the hero stands. The rules may yet refuse some. */
function endingsFor(world: World, isPlain: boolean): Command[] {
  const { hero, ground, floor, run } = world;
  const commands: Command[] = isStairsDown(ground.cells, hero.cell) ? [{ type: 'descend' }, WAIT] : [WAIT];
  commands.push(...openingsFrom(world, [hero.cell]));
  for (const item of new Set(isPlain ? [] : run.items)) {
    for (const target of targetsOf(world, { item })) commands.push({ type: 'use', item, target });
  }
  for (const door of floor.fight ? [] : doorsBeside(ground.cells, hero.cell))
    commands.push({ type: 'enter', door });
  return commands;
}

/** Standing still, then the cheapest walk to each cell, and then any other way that leaves the monsters knowing something else. */
function* walksFrom(
  position: Position,
  mayKeep: (kept: number) => boolean,
  isPlain: boolean,
): Generator<Turn> {
  const still = { commands: [], position };
  yield still;
  const reach = within(position, reachOfHero);
  const hasDetours = !isPlain && within(position, (world) => canWayMatter(world, reach));
  const covered = new Set([awarenessOf(position)]);
  for (const to of reach) {
    const move = { type: 'move', to } as const;
    const next = within(position, () => after(position, move));
    if (!next) continue;
    if (hasDetours) covered.add(awarenessOf(next));
    yield { commands: [move], position: next };
  }
  if (hasDetours)
    yield* walksStepByStep(still, mayKeep).filter((walk) => !covered.has(awarenessOf(walk.position)));
}

/** The way to a cell can decide who notices the hero, and where a monster that loses sight of the hero goes to look. */
function canWayMatter({ monsters, ground }: World, reach: readonly number[]): boolean {
  return monsters.all.some(
    ({ cone, vigilance, quarry, cell }) =>
      cone ?? vigilance ?? (quarry !== undefined && reach.some((to) => !canSee(ground.cells, to, cell))),
  );
}

/** Where the hero is, and what each monster knows of that. */
function awarenessOf({ world: { hero, monsters } }: Position): string {
  return monsters.all.reduce((key, { mind, quarry }) => `${key};${mind?.state},${quarry}`, `${hero.cell}`);
}

/** The cheapest walk to each cell and state of awareness, as single steps. */
function walksStepByStep(still: Turn, mayKeep: (kept: number) => boolean): Turn[] {
  const cheapest = new Map([[awarenessOf(still.position), still]]);
  const waiting = [still];
  for (const { commands, position } of waiting) {
    if (commands.length > 0 && !mayKeep(waiting.length)) break;
    within(position, ({ ground, hero }) => {
      for (const to of cellsWithin(ground.cells, hero.cell, 1)) {
        const step = { type: 'move', to, step: true } as const;
        const next = after(position, step);
        // With no threat, a step that does not fit would roll the turn over.
        if (!next || next.world.run.turn > position.world.run.turn) continue;
        const rival = cheapest.get(awarenessOf(next));
        if (rival && rival.position.world.floor.points >= next.world.floor.points) continue;
        const walk = { commands: [...commands, step], position: next };
        cheapest.set(awarenessOf(next), walk);
        waiting.push(walk);
      }
    });
  }
  return [...cheapest.values()];
}
