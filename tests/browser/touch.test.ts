import { expect, test } from 'vitest';
import { foesOf } from '../../src/shared/protocol/view';
import { BRINK_AT, enterArena } from './support/arena';
import { useChromium } from './support/page';

const open = useChromium();
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

test('a fight is won by touch on a phone', async () => {
  const player = await enterArena(open, { viewport: PHONE });
  const { page } = player;
  const [guard] = BRINK_AT.g;
  const tapCell = async (cell) => player.tap(...(await player.locate(cell)));
  const tapButton = async (name) => (await player.button(name)).tap();
  const gap = async () => (await player.locate(guard))[0] - (await player.locate(BRINK_AT.a[0]))[0];

  const held = await page.touchscreen.touchStart(...(await player.locate(guard)));
  await player.read('.examination', /Guard/);
  await held.end();

  const wide = await gap();
  const [still, moving] = [
    await page.touchscreen.touchStart(100, 330),
    await page.touchscreen.touchStart(260, 330),
  ];
  await moving.move(230, 330);
  await moving.end();
  await still.end();
  await player.settled();
  expect(await gap()).toBeLessThan(wide);

  const [before] = await player.locate(guard);
  const dragged = await page.touchscreen.touchStart(200, 400);
  await dragged.move(150, 400);
  await dragged.end();
  await player.settled();
  expect((await player.locate(guard))[0]).toBeLessThan(before - 30);
  expect((await player.view()).status.turn).toBe(1);

  await tapButton('Shove');
  await tapCell(guard);
  expect(await player.read('.preview-text', /Press again/)).toContain('dies');
  expect(foesOf(await player.view())).toHaveLength(1);
  await player.command(() => tapCell(guard));
  expect(foesOf(await player.view())).toEqual([]);

  await player.command(() => tapButton('Stairs'));
  await player.command(() => tapButton('Descend'));
  await player.read('dialog h2', /Victory/);
});

test('with an action chosen, a foe’s portrait previews it and then commits it', async () => {
  const player = await enterArena(open, { viewport: PHONE });
  const tapPortrait = () => player.page.tap('.monster-list button');
  await player.choose('Enemies and view');
  await (await player.button('Shove')).tap();
  await tapPortrait();
  expect(await player.read('.preview-text', /Press again/)).toContain('Shove the Guard');
  expect(foesOf(await player.view())).toHaveLength(1);
  await player.command(tapPortrait);
  expect(foesOf(await player.view())).toEqual([]);
});

test('every control is on a phone screen, uncovered and big enough for a finger', async () => {
  const { page } = await enterArena(open, { viewport: PHONE, query: '&view=text' });
  const faults = await page.$$eval('button, .seed, .toggle', (controls) =>
    controls.flatMap((control) => {
      const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
      if (!control.checkVisibility()) return [];
      const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const uncovered = control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      return onScreen && uncovered && Math.min(width, height) >= 44 ? [] : [control.outerHTML];
    }),
  );
  expect(faults).toEqual([]);
});
