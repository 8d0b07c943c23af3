import { expect, test } from 'vitest';
import { foesOf } from '../../src/shared/protocol/view';
import { PHONES } from '../fixtures/phones';
import { enterRun } from './support/arena';
import { crowdedRun } from './support/crowd';
import { controlsOnShow, layoutFaults } from './support/layout';
import { useChromium } from './support/page';

const open = useChromium();
/** Each ends with the largest. The 3D view is slow to draw here, and the panels are the same in both. */
const INTERFACE_SIZES = { '3D': [1.5], text: [0.85, 1.15, 1.3, 1.5] };
const SCREENS = [
  { width: 360, height: 640, hasTouch: true, isMobile: true },
  { width: 640, height: 360, hasTouch: true, isMobile: true },
  { width: 390, height: 844, hasTouch: true, isMobile: true },
  { width: 844, height: 390, hasTouch: true, isMobile: true },
  { width: 768, height: 1024, hasTouch: true, isMobile: true },
  { width: 1280, height: 720 },
  { width: 1600, height: 900 },
];
const CASES = ['3D', 'text'].flatMap((view) => SCREENS.map((viewport) => ({ view, ...viewport })));

test.each(CASES)(
  'the most crowded HUD fits $width by $height in the $view view',
  async ({ view, ...viewport }) => {
    const player = await enterRun(open, crowdedRun(), {
      query: view === 'text' ? 'view=text' : '',
      viewport,
      prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
    });
    const { page } = player;
    const before = await player.view();
    expect([foesOf(before), before.hero.actions, before.hero.relics].map(({ length }) => length)).toEqual([
      10, 7, 12,
    ]);
    const touch = (x, y) => (viewport.hasTouch ? player.tap(x, y) : page.mouse.click(x, y));
    const press = async (element) => {
      const { x, y } = await (await element).clickablePoint();
      await touch(x, y);
    };
    async function check(moment) {
      // Two frames, so that the layout has been measured, and the view has been told.
      await page.evaluate(() =>
        new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
      );
      await player.settled();
      expect.soft(await page.evaluate(layoutFaults), moment).toEqual([]);
    }

    const clearArea = async () => (await page.$('.clear-area')).boundingBox();
    await check('the usual size');
    await player.read('.hint');
    const usual = await clearArea();
    for (const { clear } of PHONES.filter(({ width }) => width === viewport.width)) {
      expect.soft(usual.width).toBeGreaterThanOrEqual(clear.width);
      expect.soft(usual.height).toBeGreaterThanOrEqual(clear.height);
    }
    // A step brings Undo, which is the last of the twelve controls.
    await player.command(() => page.keyboard.press('KeyA'));
    expect.soft(await page.evaluate(controlsOnShow)).toEqual(expect.arrayContaining(['Undo', 'Seed']));
    expect.soft(await page.evaluate(controlsOnShow)).toHaveLength(12);
    expect.soft(await clearArea(), 'a step must not move the view').toEqual(usual);
    await player.command(() => press(player.button('Undo')));
    for (const size of INTERFACE_SIZES[view]) {
      await page.evaluate((scale) => hexdelve.current.value.page.changeSettings({ scale }), size);
      await check(`size ${size}`);
      expect.soft((await page.evaluate(controlsOnShow)).length).toBeLessThanOrEqual(12);
    }
    const unmoved = await clearArea();
    await press(player.button('Shove'));
    const foe = await player.locate(before.hero.cell + 1);
    await (viewport.hasTouch ? touch(...foe) : page.mouse.move(...foe));
    await player.read(
      '.preview-text',
      viewport.hasTouch ? /Shove the Guard.*Press again/ : /Shove the Guard/,
    );
    await check('a preview at the largest size');
    expect.soft(await clearArea(), 'a preview must not move the view').toEqual(unmoved);

    await press(player.button('Shove'));
    await page.keyboard.press('j');
    await (await page.waitForSelector('.monster-list button')).scrollIntoView();
    await check('the foes and the view’s buttons');
    // On a small screen they take the place of the hint, the relics and the guardian's bar.
    expect.soft(await clearArea(), 'nor must the foes').toEqual(unmoved);
    await press(page.$('.monster-list button'));
    await page.keyboard.press('j');
    await player.read('.description.asked', /Guard/);
    await page.evaluate(() =>
      hexdelve.notices.show({ level: 'warning', text: 'This run is not being saved.' }),
    );
    await press(page.$('.toggle'));
    await check('a card, a notice and the search’s legend');
    expect.soft(await clearArea(), 'nor must they').toEqual(unmoved);
    await (await player.button('Close the card')).scrollIntoView();
    await press(player.button('Close the card'));
    await page.waitForSelector('.description.asked', { hidden: true });

    expect(await player.view()).toEqual(before);
  },
);
