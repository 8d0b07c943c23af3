import { isWalkable } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import type { Random } from '../random';
import type { Bot, Seat } from './bot';

const WANDER_RADIUS = 10;

const KINDS: readonly ((seat: Seat) => Command[])[] = [
  () => [{ type: 'wait' }, { type: 'undo' }, { type: 'stairs' }, { type: 'explore' }],
  () => [{ type: 'descend' }],
  ({ queries }) => queries.openings(),
  ({ queries }) =>
    queries.view.status.choices.flatMap(({ kind, command }) => (kind === 'omen' ? [] : command)),
  ({ view }) => cellsWithin(view.cells, view.hero.cell, 1).map((to) => ({ type: 'move', to, step: true })),
  ({ view: { cells, hero } }) =>
    cellsWithin(cells, hero.cell, WANDER_RADIUS).flatMap((to) =>
      isWalkable(cells, to) ? { type: 'move', to } : [],
    ),
  ({ queries }) => queries.options().filter(({ type }) => type === 'use'),
];

/** Sends any legal command. It draws the kind first, so that the many moves do not crowd out the rest. */
export class RandomBot implements Bot {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  next(seat: Seat): Command {
    for (;;) {
      const commands = this.#random.pick(KINDS)(seat);
      const command = commands.length > 0 ? this.#random.pick(commands) : undefined;
      if (command && seat.queries.plan(command).ok) return command;
    }
  }
}
