import { expect, test } from 'vitest';
import { logOf } from '../../src/shared/protocol/log';
import { scenario, windingUp } from '../fixtures/scenario';

const subjects = ({ cues }) =>
  cues.filter(({ type }) => type === 'say').map(({ text, about }) => [text, about]);

test('of two monsters of one kind, each line says which it tells of', () => {
  const game = scenario('a @ b .', { a: windingUp(), b: 'guard' }).act('strike', 'b');
  expect(subjects(game)).toEqual([
    [expect.stringMatching(/^The Guard is struck/), game.b.id],
    [expect.stringMatching(/^You are .* by a Guard/), game.a.id],
  ]);
});

test('the line that stops a walk is about the monster that stopped it', () => {
  const game = scenario('@ . . x . . g', { g: { state: 'patrol' } }).move('x');
  expect(subjects(game)).toEqual([
    [expect.stringMatching(/^You stop, because the Guard notices you/), game.g.id],
  ]);
});

test('a line of an earlier floor is about no monster of this one', () => {
  const said = (patch) => ({ patch, cues: [{ type: 'say', text: 'It wakes.', about: 1 }] });
  const arrival = { floor: {}, status: { turn: 1 } };
  const log = logOf([said(arrival), said({}), said(arrival), said({})]);
  expect(log.map(({ about }) => about)).toEqual([undefined, undefined, 1, 1]);
});
