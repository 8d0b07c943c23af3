import { expect, inject, test } from 'vitest';
import { BRINK_AT, enterArena } from './support/arena';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });

test('the title and the dialogs have no serious fault', async () => {
  const player = new Player(await open(inject('game')));
  await player.button('Play');
  expect(await seriousFaults(player.page)).toEqual([]);
  await player.press('Menu');
  await player.button('Codex');
  expect(await seriousFaults(player.page)).toEqual([]);
  for (const [name, title] of [
    ['Codex', /Codex/],
    ['Settings', /Settings/],
    ['Help', /How to play/],
  ]) {
    await player.read('dialog h2', /Menu/);
    await player.press(name);
    await player.read('dialog h2', title);
    expect(await seriousFaults(player.page), name).toEqual([]);
    await player.press('Close');
    await player.press('Menu');
  }
});

test.each([
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
])('a fight, its dialogs and its ending have no serious fault at $width by $height', async (viewport) => {
  const player = await enterArena(open, { viewport, query: '&view=text&search=1' });
  const { page } = player;
  await page.keyboard.press('n');
  await player.command(() => page.keyboard.press('Enter'));
  await player.read('.examination', /Guard/);
  expect(await seriousFaults(page)).toEqual([]);
  for (const name of ['Pack', 'Log']) {
    await player.choose(name);
    await player.read('dialog h2', new RegExp(name));
    expect(await seriousFaults(page), name).toEqual([]);
    await player.press('Close');
  }
  await page.keyboard.press('j');
  await page.keyboard.press('m');
  await player.press('Menu');
  await player.button('Forecast');
  expect(await seriousFaults(page), 'the menu').toEqual([]);
  await player.press('Close');
  expect(await seriousFaults(page), 'the foes and the map').toEqual([]);
  for (const key of ['KeyD', 'KeyD', 'g', 'g']) await player.command(() => page.keyboard.press(key));
  await player.read('dialog h2', /Victory/);
  expect(await seriousFaults(page)).toEqual([]);
});

test('a screen reader is given the log, the monsters in view and the cell under the cursor', async () => {
  const player = await enterArena(open);
  await player.command(async () => player.page.mouse.click(...(await player.locate(BRINK_AT.g[0]))));
  await player.page.mouse.move(...(await player.locate(BRINK_AT.g[0])));
  await player.read('.examination[aria-live]', /Guard/);
  const spoken = JSON.stringify(await player.page.accessibility.snapshot());
  for (const heard of [
    'The Guard is struck',
    'Health 2 of 3',
    '1 cell east, level with you',
    'The height here is 0',
  ])
    expect(spoken).toContain(heard);
});

test('reduced motion follows the system, and the interface can be scaled', async () => {
  const player = await enterArena(open);
  const { page } = player;
  await page.evaluate(() => {
    hexdelve.current.value.page.board.setPreferences = (preferences) =>
      Object.assign(window, { preferences });
  });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.waitForFunction(() => window.preferences?.reducedMotion === true);

  const height = async () => (await (await page.$('.seed-controls .icon')).boundingBox()).height;
  const usual = await height();
  await player.press('Menu');
  await player.press('Settings');
  await page.locator('::-p-aria([name="Interface size"][role="combobox"])').fill('150%');
  await player.press('Close');
  expect(await height()).toBeCloseTo(1.5 * usual, 0);
});
