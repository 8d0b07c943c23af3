import { expect, test } from 'vitest';
import { DIFFICULTY_STEPS, MODIFIERS } from '../../src/shared/content/modifiers';
import { MONSTERS } from '../../src/shared/content/monsters';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import { Run } from '../../workers/run';
import { asleep, scenario, windingUp } from '../fixtures/scenario';
import { enterRun } from './support/arena';
import { seriousFaults } from './support/axe';
import { crowdedRun } from './support/crowd';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const query = 'view=text';
const viewport = { width: 1280, height: 720 };

const enter = ({ run }, options) =>
  enterRun(open, Run.restore(run.snapshot()), { query, viewport, ...options });
const textsOf = ({ page }, selector) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
const isInClearArea = async (player, cell) => {
  const [[x, y], area] = [
    await player.locate(cell),
    await (await player.page.$('.clear-area')).boundingBox(),
  ];
  return x > area.x && x < area.x + area.width && y > area.y && y < area.y + area.height;
};

test('of two Guards, pointing at one on the board, in the list or in the log lights it in all three', async () => {
  const game = scenario('. a @ b .', { a: windingUp(), b: 'guard' });
  const player = await enter(game);
  const { page } = player;
  await player.choose('Enemies and view');
  await player.command(async () => page.mouse.click(...(await player.locate(game.at.b))));
  const litNow = async () => {
    await player.settled();
    const ring = await (await page.$('.text-board .ink-cursor'))?.boundingBox();
    return {
      isWest: ring && ring.x < (await player.locate(game.at['@']))[0],
      row: (await textsOf(player, '.monster-list .lit')).join(),
      line: (await textsOf(player, '.recent-log .lit'))[0],
    };
  };
  const west = {
    isWest: true,
    row: expect.stringContaining('1 cell west'),
    line: expect.stringMatching(/^You are/),
  };
  const east = {
    isWest: false,
    row: expect.stringContaining('1 cell east'),
    line: expect.stringMatching(/^The Guard/),
  };

  await page.mouse.move(...(await player.locate(game.at.a)));
  await expect.poll(litNow).toEqual(west);
  await page.hover('.monster-list li:last-child');
  await expect.poll(litNow).toEqual(east);

  for (let pans = 0; pans < 5; pans++)
    await page.evaluate(() => hexdelve.current.value.page.perform('panRight'));
  expect(await isInClearArea(player, game.at.a)).toBe(false);
  await page.hover('.recent-log .bad');
  await expect.poll(litNow).toEqual(west);
  expect(await isInClearArea(player, game.at.a)).toBe(true);
});

test('a foe that is pointed at on the board is scrolled into view in the list', async () => {
  const player = await enterRun(open, crowdedRun(), { query, viewport: { width: 360, height: 640 } });
  await player.choose('Enemies and view');
  const last = await player.page.waitForSelector('.drawer .monster-list li:last-child');
  expect(await last.isIntersectingViewport()).toBe(false);
  for (let foes = 0; foes < 10; foes++) await player.page.keyboard.press('n');
  await expect.poll(() => last.isIntersectingViewport({ threshold: 0.9 })).toBe(true);
});

test('a monster that comes near is listed and brought into view, however the player had zoomed', async () => {
  const game = scenario('@ . . . . . . g', { g: asleep() });
  const player = await enter(game, { viewport: { width: 360, height: 640 } });
  expect(await textsOf(player, '.monster-list li')).toEqual([]);
  for (let presses = 0; presses < 4; presses++) await player.page.keyboard.press('+');
  await player.command(() => player.page.keyboard.press('KeyD'));
  expect(await textsOf(player, '.monster-list li')).toHaveLength(1);
  expect([await isInClearArea(player, game.at.g), await isInClearArea(player, 1)]).toEqual([true, true]);
});

test('the preview is one line, with its whole text spoken and on request, and a refusal replaces a tip', async () => {
  const game = scenario('. @ g :', { g: windingUp() });
  const player = await enter(game);
  const { page } = player;
  const { brief, summary } = game.run.aim({ cell: game.at.g, action: 'shove' }).value;
  expect(brief).not.toBe(summary);
  await page.keyboard.press('Digit2');
  expect(await player.read('.preview-text [aria-hidden]')).toBe(brief);
  expect(await player.read('.preview-text .spoken')).toBe(summary);
  await page.keyboard.press('h');
  expect(await player.read('.description .summary')).toBe(summary);
  await player.press('Close the card');

  await (await player.button('Leap')).hover();
  await player.read('.preview-line', /^Leap \(4\): /);
  await page.keyboard.press('u');
  await player.read('.preview-line', /^There is nothing to undo/);
});

test('an item is previewed before it is used, and by keys is aimed at a foe in two presses', async () => {
  const game = scenario('. . . @ . . . g .', { items: ['firepot', 'smoke'] });
  const player = await enter(game);
  const { page } = player;
  await page.keyboard.press('p');
  await player.read('.preview-text', /Use the Firepot\. The Guard takes 2 damage/);
  await player.command(() => page.keyboard.press('Enter'));
  expect((await player.view()).hero.items).toEqual(['smoke']);

  await player.press('Smoke Pot');
  await player.read('.preview-text', /Use the Smoke Pot.*Press again/);
  expect((await player.view()).hero.items).toEqual(['smoke']);
  await player.command(() => player.press('Smoke Pot'));
  expect((await player.view()).hero.items).toEqual([]);
});

test('with seven actions Strike is in the menu, and Undo comes with a step without moving the others', async () => {
  const player = await enterRun(open, crowdedRun(), { query, viewport });
  const placeOfWait = async () => (await player.button('Wait')).boundingBox();
  const before = await placeOfWait();
  expect(await textsOf(player, '.travel button')).toEqual([]);
  await player.command(() => player.page.keyboard.press('KeyA'));
  expect([await textsOf(player, '.travel button'), await placeOfWait()]).toEqual([['Undo'], before]);
  await player.command(() => player.press('Undo'));
  await player.choose('Strike');
  await player.read('.preview-text', /^Strike/);
});

test('a hint names keys once a key has been used', async () => {
  const player = await enter(scenario('@ . . .'));
  expect(await player.read('.hint')).toContain('let Explore do');
  await player.page.keyboard.press('ArrowRight');
  await player.read('.hint', /let Explore \(O\) do/);
});

test('a guardian enters by name and keeps a bar, and its death is a victory that offers the next difficulty', async () => {
  const { title, health } = MONSTERS.forgeTyrant;
  const tyrant = { kind: 'forgeTyrant' };
  const fresh = await enter(scenario('. @ T .', { T: tyrant }));
  await fresh.read('.guardian.entrance h2', new RegExp(title));
  await fresh.command(() => fresh.page.keyboard.press('KeyD'));
  expect(await textsOf(fresh, '.guardian:not(.entrance) > b')).toEqual([`${health - 1}`]);

  const player = await enter(scenario('. @ T .', { T: { ...tyrant, health: 1 }, depth: LAST_DEPTH }), {
    prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
  });
  await player.command(() => player.page.keyboard.press('KeyD'));
  const ending = await player.read('dialog.victory', new RegExp(`^VictoryThe Delver defeated the ${title}`));
  expect(ending).toContain(MODIFIERS[DIFFICULTY_STEPS[0]].title);
  expect(await seriousFaults(player.page)).toEqual([]);
  await player.page.click('.harder');
  await expect.poll(async () => (await player.ready()).floor).toMatchObject({ depth: 1, difficulty: 1 });
});
