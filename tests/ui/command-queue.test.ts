import { expect, test, vi } from 'vitest';
import { CommandQueue } from '../../src/ui/play-screen/command-queue';

const CALM = {
  floor: {},
  hero: { health: 10 },
  monsters: [],
  marks: [],
  status: { turn: 1, choices: [], ending: null },
};

/** A queue over a pretend game, in which the first command changes the view as given. */
function playing(change = {}) {
  const game = { sent: [], refusals: [], confirmations: [] };
  const screen = {
    view: CALM,
    send: async (command) => ({ ok: true, value: game.sent.push(command) }),
    confirmDeath: (_summary, proceed) => game.confirmations.push(proceed),
    controls: { showChoices: () => game.refusals.push('Which omen?') },
    state: { refuse: (reason) => game.refusals.push(reason) },
    commandDone: () => {
      screen.view = { ...screen.view, ...change };
    },
  };
  const queue = new CommandQueue(screen);
  game.give = (command, { fatal = false, repeat = false } = {}) =>
    queue.add(async () => ({ ok: true, value: { command, fatal } }), repeat);
  game.hold = () => queue.holdUntil(new Promise(() => {}));
  game.giveIllegal = (reason) => queue.add(async () => ({ ok: false, reason }));
  return game;
}

const idle = () => new Promise((resolve) => setImmediate(resolve));

test('quick inputs are carried out in order', async () => {
  const game = playing();
  for (const command of 'abc') game.give(command);
  await idle();
  expect(game.sent).toEqual(['a', 'b', 'c']);
});

test.each([
  ['damage', { hero: { health: 9 } }],
  ['a new mark', { marks: [{}], status: { ...CALM.status, turn: 2 } }],
  ['a newly seen monster', { monsters: [{ id: 4 }] }],
  ['another floor', { floor: {} }],
  ['a door to enter', { status: { ...CALM.status, choices: [{ kind: 'room' }] } }],
  ['entering a room', { status: { ...CALM.status, fight: { turn: 1 } } }],
  ['a choice underfoot', { status: { ...CALM.status, choices: [{ kind: 'vault' }] } }],
])('%s drops queued input, and a held key, until a fresh press', async (_name, change) => {
  const game = playing(change);
  for (const command of 'abc') game.give(command);
  await idle();
  game.give('held', { repeat: true });
  await idle();
  game.give('fresh');
  await idle();
  expect(game.sent).toEqual(['a', 'fresh']);
});

test('a refusal gives its reason and drops what was queued behind it', async () => {
  const game = playing();
  game.giveIllegal('A wall is in the way.');
  game.give('a');
  await idle();
  expect(game).toMatchObject({ sent: [], refusals: ['A wall is in the way.'] });
});

test('a fatal command is sent only once it is confirmed', async () => {
  const game = playing();
  game.give('doom', { fatal: true });
  await idle();
  expect(game.sent).toEqual([]);
  game.confirmations[0]();
  await vi.waitFor(() => expect(game.sent).toEqual(['doom']));
});

test('input during the walk to a shrine hurries its offer, and does not walk on', async () => {
  const game = playing();
  const offer = game.hold();
  game.give('explore');
  await offer;
  game.give('choose');
  await idle();
  expect(game.sent).toEqual(['choose']);
});

test('a descent that names no omen is sent only where none is on offer', async () => {
  const game = playing({ status: { ...CALM.status, choices: [{ kind: 'omen' }] } });
  const [bare, named] = [{ type: 'descend' }, { type: 'descend', omen: 'chase' }];
  for (const command of [bare, bare, named]) {
    game.give(command);
    await idle();
  }
  expect(game).toMatchObject({ sent: [bare, named], refusals: ['Which omen?'] });
});
