import { expect, test } from 'vitest';
import { painted } from '../fixtures/painted';
import { enterRun } from './support/arena';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const PHONE = { width: 390, height: 844 };
/** One shove sends the foe into the chasm, so par is 2. It sleeps out of earshot, so waiting costs only time. */
const BRINK = '< + . . . m : #\n# # . . . . . + >';

async function inRoom(kind = 'guard') {
  const game = painted(BRINK, { m: { kind, state: 'asleep' } });
  const player = await enterRun(open, game.click(game.at.m).run, { query: 'view=text', viewport: PHONE });
  const { keyboard, mouse } = player.page;
  const wait = () => player.command(() => keyboard.press('Space'));
  async function shove() {
    await keyboard.down('Shift');
    await player.command(async () => mouse.click(...(await player.locate(game.at.m))));
    await keyboard.up('Shift');
  }
  return { player, wait, shove, bar: () => player.read('.par-bar[aria-live]') };
}

test('the bar tells the last turn for par, then that it is past, and a miss is told quietly', async () => {
  const { player, wait, shove, bar } = await inRoom();
  expect(await bar()).toBe('Turn 1 Par 2');
  await wait();
  expect(await bar()).toBe('Turn 2 Last turn for par');
  expect(await seriousFaults(player.page)).toEqual([]);
  await wait();
  expect(await bar()).toBe('Turn 3, over par 2. Kills earn no shards.');
  await shove();
  await player.read('.par-bar .muted', /Cleared in 3 turns, 1 over par/);
});

test('a medal is shown until the next turn, and its mark stays on the card', async () => {
  const { player, wait, shove } = await inRoom();
  await shove();
  await player.read('.par-bar .made', /Under par! You matched the solver/);
  expect(await seriousFaults(player.page)).toEqual([]);
  await wait();
  expect(await player.page.$('.par-bar *')).toBeNull();
  await player.choose('Pack');
  expect(await player.read('dialog .room-mark')).toBe('Floor 1: 1 turn, under par (2), unhurt');
});

test('a guardian’s room says that it has no par', async () => {
  const { bar } = await inRoom('barrowKing');
  expect(await bar()).toBe('Turn 1. A guardian has no par.');
});
