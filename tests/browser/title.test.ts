import { setTimeout as sleep } from 'node:timers/promises';
import { expect, inject, test } from 'vitest';
import { LESSON_NAMES, LESSONS } from '../../src/shared/content/lessons';
import { PREMISE } from '../../src/shared/content/premise';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });
/** Longer than the title waits before its first fight. */
const LEFT_ALONE_MS = 5000;

async function atTitle({ motion = 'no-preference', viewport } = {}) {
  const prepare = (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: motion }]);
  const player = new Player(await open(`${inject('game')}?view=text`, { prepare, viewport }));
  await player.page.waitForFunction(() => performance.getEntriesByName('hexdelve:ready').length > 0);
  return player;
}

const boardText = ({ page }) => page.$eval('#stage', ({ textContent }) => textContent);
const hasFetchedFights = ({ page }) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('staged-fights')),
  );

test('left alone it plays a fight, which saves nothing and gives way to a new seed', async () => {
  const player = await atTitle();
  const { page } = player;
  await player.read('#stage', /@/);
  expect(await hasFetchedFights(player)).toBe(true);
  // Enemies mark only after the hero's first action.
  await page.waitForSelector('#stage .ink-mark');
  expect(await seriousFaults(page)).toEqual([]);
  const { runs } = await page.evaluate(() => hexdelve.connection.call(({ library }) => library.list()));
  expect([runs, await page.evaluate(() => hexdelve.settings.value.hintsSeen)]).toEqual([[], []]);

  await player.press('New dungeon');
  await expect.poll(() => boardText(player)).not.toContain('@');
});

test('Play in the middle of a fight starts the seed’s run, and the fight stops', async () => {
  const player = await atTitle();
  await player.read('#stage', /@/);
  await player.press('Play');
  expect(await player.ready()).toMatchObject({ floor: { depth: 1 }, status: { turn: 1, fight: null } });
  expect(await player.read('.hint')).toContain(PREMISE.regions.crypt);
  const board = await boardText(player);
  await sleep(LEFT_ALONE_MS);
  expect(await boardText(player)).toBe(board);
});

test('under reduced motion the floor stays, and Show search searches it', async () => {
  const player = await atTitle({ motion: 'reduce' });
  await sleep(LEFT_ALONE_MS);
  expect(await hasFetchedFights(player)).toBe(false);
  await player.page.click('.toggle input');
  await player.page.waitForSelector('#stage .closed');
  await player.page.click('.toggle input');
  await player.page.waitForSelector('#stage .closed', { hidden: true });
});

test('the next lesson is on offer until all are done', async () => {
  const player = await atTitle({ motion: 'reduce' });
  const solve = (names) =>
    player.page.evaluate(
      (solved) => hexdelve.current.value.page.changeSettings({ solved }),
      names.map((name) => `lesson:${name}`),
    );
  await solve([LESSON_NAMES[0], LESSON_NAMES[2]]);
  await player.button(`Lesson 2: ${LESSONS[LESSON_NAMES[1]].title}`);
  await solve(LESSON_NAMES);
  await player.page.waitForSelector('.lesson', { hidden: true });
});

test.each([
  { width: 844, height: 390, hasTouch: true, isMobile: true },
  { width: 390, height: 844, hasTouch: true, isMobile: true },
])(
  'with a run to continue it fits $width by $height, and no button is over the picture',
  async (viewport) => {
    const player = await atTitle({ motion: 'reduce', viewport });
    for (const button of ['Play', 'Wait', 'Menu', 'Start screen']) await player.press(button);
    await player.button('Continue');
    const faults = await player.page.evaluate(() => {
      const picture = document.querySelector('.clear-area').getBoundingClientRect();
      return [...document.querySelectorAll('.start :is(h1, p, button)')].flatMap((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const isOver =
          left < picture.right && right > picture.left && top < picture.bottom && bottom > picture.top;
        return isOver || top < 0 || bottom > innerHeight || right > innerWidth ? element.textContent : [];
      });
    });
    expect(faults).toEqual([]);
    await player.press('Kits');
    await player.read('dialog h2', /Feats and kits/);
    await player.press('Close');
    await player.press('New run');
    expect((await player.ready()).status.turn).toBe(1);
  },
);

/** Runs in the page, and presses the large button as soon as it appears. */
function pressAtOnce() {
  new MutationObserver(() => {
    const button = document.querySelector('.start .primary');
    if (!button || window.hasPressed) return;
    window.hasPressed = true;
    button.click();
  }).observe(document, { childList: true, subtree: true });
}

test.each(['a reload', 'Back'])(
  'after %s, the earliest press of the large button continues the run',
  async (way) => {
    const player = await atTitle({ motion: 'reduce' });
    const { page } = player;
    await player.press('Play');
    await player.ready();
    await player.command(() => player.press('Wait'));
    if (way === 'Back') {
      await page.evaluate(pressAtOnce);
      await page.evaluate(() => history.back());
    } else {
      await page.evaluateOnNewDocument(pressAtOnce);
      await page.goto(`${inject('game')}?view=text`);
    }
    await page.waitForFunction(() => window.hasPressed && !document.querySelector('.start'));
    expect((await player.ready()).status.turn).toBe(2);
  },
);

test('the workshop’s styles, once loaded, leave the title as it was', async () => {
  const player = await atTitle({ motion: 'reduce' });
  const widthOfChoice = () => player.page.$eval('.start .choice', ({ offsetWidth }) => offsetWidth);
  await player.page.evaluate(() => document.fonts.ready);
  const before = await widthOfChoice();
  await player.press('Workshop');
  await player.page.waitForSelector('.workshop');
  await player.choose('Start screen');
  await player.page.waitForSelector('.start');
  expect(await widthOfChoice()).toBe(before);
});
