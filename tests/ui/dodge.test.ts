import { expect, test } from 'vitest';
import { CommandQueue } from '../../src/ui/play/command-queue';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

const changed = ({ value }, changes) => ({ ok: true, value: { ...value, ...changes } });

/** The types of the commands that one dodge sends, with the real rules behind the queue. */
async function dodge(game, letter, changes = {}) {
  const sent = [];
  const queue = new CommandQueue({
    view: () => game.view,
    preview: async (command) => changed(game.run.preview(command), changes.preview),
    forecast: async (command) => changed(game.run.forecast(command), changes.forecast),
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
])('it is only a move if %s', async (_, picture, cast) => {
  const game = scenario(picture, cast);
  expect(await dodge(game, 'x')).toEqual(['move']);
  expect(game.view.status.turn).toBe(1);
});

test.each([
  ['is no longer certain', { preview: { certain: false } }],
  ['would leave the hero cornered', { forecast: { cornered: true } }],
])('the wait is not sent if, after the move, it %s', async (_, changes) => {
  const game = scenario('g @ x . .', { g: windingUp() });
  expect(await dodge(game, 'x', changes)).toEqual(['move', expect.stringContaining('still yours')]);
});

test('a move that shows another monster leaves the turn open, and says so', async () => {
  const game = scenario('g @ + . s', { g: windingUp(), s: asleep() });
  game.at.x = game.hero.cell + 1;
  expect(await dodge(game, 'x')).toEqual(['move', expect.stringContaining('still yours')]);
  expect(game.view.status.turn).toBe(1);
});
