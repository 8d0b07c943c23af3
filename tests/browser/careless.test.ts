import { expect, inject, test } from 'vitest';
import { LESSON_NAMES, LESSONS } from '../../src/shared/content/lessons';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import { Run } from '../../workers/run';
import { scenario } from '../fixtures/scenario';
import { enterRun } from './support/arena';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });

const modeOf = ({ page }) => page.evaluate(() => hexdelve.router.place.destination.mode);
const focusOf = ({ page }) => page.evaluate(() => document.activeElement.id);

async function atTitle(options) {
  const player = new Player(await open(`${inject('game')}?view=text`, options));
  await player.button('Play');
  return player;
}

async function middleOf(button) {
  await button.scrollIntoView();
  const { x, y, width, height } = await button.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each presses once at a point. `count` is the press's place in a double click, and `timestamp` is in seconds. */
const PRESSES = {
  click: (session, point, count) =>
    ['mousePressed', 'mouseReleased'].map((type) =>
      session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: count }),
    ),
  tap: (session, point, _count, timestamp) => [
    session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp }),
    session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
  ],
};

test.each(Object.keys(PRESSES))('a double %s presses nothing on the screen that it opens', async (name) => {
  const player = await atTitle({ viewport: { width: 360, height: 640, hasTouch: name === 'tap' } });
  const session = await player.page.createCDPSession();
  const point = await middleOf(await player.button('Puzzles'));
  const press = (count, timestamp) => Promise.all(PRESSES[name](session, point, count, timestamp));
  const start = Date.now() / 1000;
  await press(1, start);
  const lesson = await player.button(`1. ${LESSONS[LESSON_NAMES[0]].title}`);
  // Whatever the layout, the second press lands on a button.
  await lesson.evaluate((button) =>
    button.setAttribute('style', 'position:fixed;inset:0;z-index:9;width:100%'),
  );
  await press(2, start + 0.15);
  await player.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
  expect(await modeOf(player)).toBe('puzzles');

  await press(1, Math.max(start + 1, Date.now() / 1000));
  await player.read('.exercise h2', /^Lesson 1/);
});

/** Double-clicks slowly enough for the first click's screen, which `hasOpened` waits for, to take the second. */
async function doubleClick({ page }, point, hasOpened) {
  const session = await page.createCDPSession();
  await Promise.all(PRESSES.click(session, point, 1));
  await hasOpened();
  await Promise.all(PRESSES.click(session, point, 2));
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
}

test('a kit’s run survives a double click on its button and a reload, and Back returns to the title', async () => {
  // A wait bursts the keg, which kills four and so earns a kit.
  const { run } = scenario('. . . m m\ng @ m ] m\n. . . . .', {
    m: { kind: 'guard', state: 'stunned', health: 1 },
  });
  const player = await enterRun(open, run, { query: 'view=text' });
  const { page } = player;
  await player.command(() => page.keyboard.press('Space'));
  await player.choose('Start screen');
  await player.press('Kits');
  let begun;
  await doubleClick(player, await middleOf(await page.waitForSelector('button.feat')), async () => {
    begun = await player.ready();
  });
  expect(begun.floor.kit).toBe('titan');
  expect(await player.view()).toEqual(begun);

  await page.reload();
  expect(await player.ready()).toEqual(begun);
  await page.evaluate(() => history.back());
  await player.button('Continue');
  await page.evaluate(() => history.forward());
  expect(await player.ready()).toEqual(begun);
});

test('a victory survives a double click on the last enemy, a reload and Back', async () => {
  const { run } = scenario('. @ T .', { T: { kind: 'forgeTyrant', health: 1 }, depth: LAST_DEPTH });
  const player = await enterRun(open, run, { query: 'view=text' });
  const { page } = player;
  const [x, y] = await player.locate((await player.view()).hero.cell + 1);
  await doubleClick(player, { x, y }, async () => {
    const harder = await page.waitForSelector('.victory .harder');
    await harder.evaluate((button) => button.setAttribute('style', 'position:fixed;inset:0;z-index:9'));
  });
  const ending = await player.read('.victory .final-score');

  await page.reload();
  expect(await player.read('.victory .final-score')).toBe(ending);
  await page.evaluate(() => history.back());
  await page.waitForSelector('.victory', { hidden: true });
  expect((await player.view()).status.ending.result).toBe('won');

  await page.reload();
  let begun;
  await doubleClick(player, await middleOf(await page.waitForSelector('.victory .harder')), async () => {
    await page.waitForFunction(() => hexdelve.current.value?.mode.view?.floor.difficulty === 1);
    begun = await player.ready();
  });
  expect(await player.view()).toEqual(begun);
  await page.reload();
  expect(await player.ready()).toEqual(begun);
  await page.evaluate(() => history.back());
  await player.button('Play');
});

test('a held Enter presses nothing on the screen that it opens', async () => {
  const player = await atTitle();
  await player.press('Play');
  await player.ready();
  await player.press('Menu');
  await (await player.button('Start screen')).focus();
  await player.page.keyboard.down('Enter');
  await player.page.waitForSelector('.start .primary:focus');
  await player.page.keyboard.down('Enter');
  expect(await modeOf(player)).toBe('start');
});

test.each(['mode=puzzle#fight=cut', 'mode=watch&seed=a&run=gone'])(
  'Back leaves the bad link %s',
  async (link) => {
    const player = new Player(await open(`${inject('game')}?view=text&seed=before`));
    await player.ready();
    await player.page.goto(`${inject('game')}?view=text&${link}`);
    await player.read('.notices', /cannot be/);
    await player.page.evaluate(() => history.back());
    await expect.poll(() => player.page.url(), { timeout: 10_000 }).toContain('seed=before');
  },
);

test('the map gets the focus when a ware is put down with Esc, and when it is bought', async () => {
  const { run } = scenario('< @ _ . >', { shards: 40 });
  const player = await enterRun(open, Run.restore(run.snapshot()), { query: 'view=text' });
  const { page } = player;
  await page.keyboard.press('KeyD');
  await page.waitForSelector('.ware:focus');
  await page.keyboard.press('Escape');
  expect.soft(await focusOf(player)).toBe('stage');

  await page.keyboard.press('b');
  await page.waitForSelector('.ware:focus');
  await page.keyboard.press('Enter');
  await (await page.waitForSelector('.ways .primary')).focus();
  await player.command(() => page.keyboard.press('Enter'));
  await page.waitForSelector('.ways', { hidden: true });
  expect(await focusOf(player)).toBe('stage');
});

test('at a shrine, a press that misses Buy cannot land on an omen', async () => {
  const { world, run } = scenario('< @ _ . >', { shards: 40 });
  world.floor.omens = ['chase', 'throng'];
  const { page } = await enterRun(open, Run.restore(run.snapshot()), { query: 'view=text' });
  await page.keyboard.press('KeyD');
  await page.waitForSelector('.ware:focus');
  await page.keyboard.press('Enter');
  await page.waitForSelector('.ways');
  expect(await page.$('.omens button')).toBeNull();
  await page.keyboard.press('KeyD');
  await page.waitForSelector('.omens button', { visible: true });
});
