import { expect, test } from 'vitest';
import { CommandQueue } from '../../src/ui/play/command-queue';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

/** The types of the commands that one dodge sends, with the real rules behind the queue. */
async function dodge(game, letter, { preview = (command) => game.run.preview(command) } = {}) {
  const sent = [];
  const queue = new CommandQueue({
    view: () => game.view,
    preview: async (command) => preview(command),
    send: async (command) => ({ ok: true, value: sent.push(command.type) && game.send(command) }),
    onRefused: (reason) => sent.push(reason),
    onDone() {},
  });
  queue.add(async () => game.run.aim({ cell: game.at[letter] }), { dodges: true });
  await new Promise((resolve) => setImmediate(resolve));
  return sent;
}

test('a dodge to a safe cell moves and then waits', async () => {
  const game = scenario('g @ x . .', { g: windingUp() });
  expect(await dodge(game, 'x')).toEqual(['move', 'wait']);
  expect(game.view).toMatchObject({ hero: { cell: game.at.x, health: 10 }, status: { turn: 2 } });
});

test.each([
  ['the cell is marked', 'a . @ x .', { a: windingUp('archer') }],
  ['the cell is beyond this turn’s reach', 'g @ . . . . . x', { g: windingUp() }],
  ['nothing threatens', '@ x . .', {}],
  ['the move shows another monster', 'g @ + . s', { g: windingUp(), s: asleep() }],
])('it is only a move if %s', async (_, picture, cast) => {
  const game = scenario(picture, cast);
  game.at.x ??= game.hero.cell + 1;
  expect(await dodge(game, 'x')).toEqual(['move']);
  expect(game.view.status.turn).toBe(1);
});

test('the wait is not sent if, after the move, it is no longer certain', async () => {
  const game = scenario('g @ x . .', { g: windingUp() });
  const preview = (command) => ({ ok: true, value: { ...game.run.preview(command).value, certain: false } });
  expect(await dodge(game, 'x', { preview })).toEqual(['move', expect.stringContaining('still yours')]);
});
