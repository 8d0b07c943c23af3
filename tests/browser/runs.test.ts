import { expect, inject, test } from 'vitest';
import { pack } from '../../workers/formats/packed';
import { recordedRun, runFileOf } from '../fixtures/recorded-run';
import { enterArena } from './support/arena';
import { Keeper, SEED } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });

test('a tab comes back to its own run after an import, a restart and the choice of another hero', async () => {
  const keeper = await Keeper.enter(open);
  const start = await keeper.view();
  await keeper.wait();
  const mine = await keeper.view();
  await keeper.openRuns();
  await keeper.upload('theirs', await pack(runFileOf(recordedRun(SEED))));
  await keeper.read('.run-reports', /has been added/);
  expect(await keeper.reload()).toEqual(mine);

  await keeper.openRuns();
  await keeper.press('Restart');
  await expect.poll(() => keeper.ready()).toEqual(start);
  expect(await keeper.reload()).toEqual(start);

  await keeper.press('Menu');
  await keeper.press('Start screen');
  await keeper.press('Delver, difficulty 0');
  await keeper.press('Wrestler');
  await keeper.press('Play');
  expect((await keeper.ready()).hero.kind).toBe('wrestler');
  expect((await keeper.reload()).hero.kind).toBe('wrestler');
});

test('a reload shows a finished run’s ending, and once that is left its seed starts afresh', async () => {
  const whole = recordedRun(SEED, { policy: 'random', commands: Infinity });
  const keeper = await Keeper.enter(open, { seed: 'elsewhere' });
  await keeper.openRuns();
  await keeper.upload('last', await pack(runFileOf(whole, whole.steps.length - 2)));
  await keeper.read('.run-reports', /has been added/);
  await keeper.page.goto(`${inject('game')}?view=text&seed=${SEED}`);
  await keeper.notice(/back in your unfinished run/);
  await keeper.page.evaluate(
    (command) => hexdelve.connection.call(({ play }) => play.send(command)),
    whole.steps.at(-1).command,
  );
  await keeper.page.reload();
  await keeper.read('dialog', /You died.*The last turns/);
  await keeper.page.evaluate((seed) => hexdelve.changeSeed(seed), SEED);
  expect((await keeper.ready()).status).toMatchObject({ turn: 1, ending: null });
});

test('a link to a run that this browser lacks opens its seed, and says so', async () => {
  const keeper = new Keeper(await open(`${inject('game')}?view=text&seed=${SEED}&run=theirs`));
  await keeper.notice(/linked run is not saved in this browser/);
  expect(keeper.page.url()).not.toContain('theirs');
  expect(await keeper.wait()).toBe(2);
});

test('the first save asks the browser to keep it, and suspended sound is resumed', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked;
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
  const player = await enterArena(open, { query: '&view=text', prepare });
  const { page } = player;
  const start = (await player.view()).hero.cell;
  const walkTo = (cell) => player.command(async () => page.mouse.click(...(await player.locate(cell))));
  expect(await page.evaluate('asked')).toBe(0);
  await walkTo(start + 1);
  await page.waitForFunction(() => window.audio?.state === 'running');
  await page.evaluate(() => audio.suspend());
  await walkTo(start);
  await expect.poll(() => page.evaluate('audio.state')).toBe('running');
  expect(await page.evaluate('asked')).toBe(1);
});
