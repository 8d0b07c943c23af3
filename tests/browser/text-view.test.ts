import { expect, inject, test } from 'vitest';
import { HEROES } from '../../src/shared/content/heroes';
import { foesOf } from '../../src/shared/protocol/view';
import { BRINK_AT, enterArena } from './support/arena';
import { useChromium } from './support/page';
import { Player } from './support/player';

// With no adapter, the page must choose the text view by itself.
const open = useChromium({ webgpu: false });

const rowsOf = (page) => page.$$eval('.text-board > div', (rows) => rows.map((row) => row.textContent));

/** Walks up behind the guard and strikes him once, which makes him mark the hero. */
async function provoke(player) {
  await player.command(async () => player.page.mouse.click(...(await player.locate(BRINK_AT.g[0]))));
  expect((await player.view()).marks).toHaveLength(1);
}

async function middleOf(player, name) {
  const { x, y } = await (await player.button(name)).clickablePoint();
  return [x, y];
}

/** The second click alone, as it arrives when the first has changed what is under the pointer. */
async function finishDoubleClick({ page }, point) {
  await page.mouse.move(...point);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('with no adapter the text view says why, and a fight is played in it', async () => {
  const player = await enterArena(open);
  const { page } = player;
  expect(await player.read('.notices', /text view/)).toMatch(/WebGPU/);
  expect((await rowsOf(page))[2]).toBe('#@000g:#');

  await page.mouse.move(...(await player.locate(BRINK_AT.b[0])));
  await page.waitForSelector('.text-board .ink-cursor');
  expect(await page.$$('.text-board .ink-path')).toHaveLength(2);

  await provoke(player);
  expect(await page.$eval('.text-board .hero', (hero) => hero.className)).toContain('ink-mark');
  await page.keyboard.down('Shift');
  await player.read('.preview-text', /Shove the Guard.*dies/);
  await player.command(async () => page.mouse.click(...(await player.locate(BRINK_AT.g[0]))));
  expect((await rowsOf(page))[2]).toBe('#<00@0:#');
  await player.read('[role=log]', /chasm/);
});

test('the keyboard alone starts a run, and wins a fight', async () => {
  const start = new Player(await open(inject('game')));
  await start.button('Play');
  while ((await start.page.evaluate(() => document.activeElement.textContent)) !== 'Play')
    await start.page.keyboard.press('Tab');
  await start.page.keyboard.press('Enter');
  expect((await start.ready()).floor.depth).toBe(1);

  const player = await enterArena(open);
  const type = (key) => player.command(() => player.page.keyboard.press(key));
  await type('KeyD');
  await type('u');
  expect((await rowsOf(player.page))[2]).toBe('#@000g:#');
  for (let presses = 0; presses < 3; presses++) await player.page.keyboard.press('ArrowRight');
  await player.read('.examination', /The height here is 0/);
  await type('Enter');
  await type('Numpad6');
  expect(foesOf(await player.view())[0].health).toBe(2);

  await (await player.button('Shove')).press('Enter');
  await player.read('.preview-text', /Shove the Guard/);
  await type('Enter');
  await type('g');
  await type('g');
  await player.read('dialog h2', /Victory/);
});

test('a command that would kill asks first, and the ending tells how it came', async () => {
  const player = await enterArena(open);
  await provoke(player);
  while ((await player.view()).hero.health > 2) await player.command(() => player.press('Wait'));
  const { status } = await player.view();

  await player.press('Wait');
  await finishDoubleClick(player, await middleOf(player, 'Do it anyway'));
  await player.press('Think again');
  expect((await player.view()).status).toEqual(status);
  await player.press('Wait');
  await player.press('Do it anyway');
  const ending = await player.read('dialog', /You died/);
  for (const told of [/by a Guard/, /Seedarena/, /The last turns.*Turn \d/]) expect(ending).toMatch(told);

  await player.press('Same map');
  await expect.poll(async () => (await player.ready()).hero.health).toBe(HEROES.delver.health);
});

test('a double click walks once, and does not end the turn', async () => {
  const player = await enterArena(open);
  await provoke(player);
  const { status } = await player.view();
  await player.command(async () =>
    player.page.mouse.click(...(await player.locate(BRINK_AT.a[0])), { count: 2 }),
  );
  await player.read('.preview-text', /Press again|You are already there/);
  expect(await player.view()).toMatchObject({ hero: { cell: BRINK_AT.a[0] }, status: { turn: status.turn } });
});

test('a dialog leaves neither a stray click nor the focus behind it', async () => {
  const player = await enterArena(open);
  const { page } = player;
  const { hero } = await player.view();
  await player.choose('Pack');
  await player.button('Close');
  await page.keyboard.press('Escape');
  await page.waitForSelector('dialog', { hidden: true });
  expect(await page.evaluate(() => document.activeElement.id)).toBe('stage');

  await finishDoubleClick(player, await player.locate(BRINK_AT.a[0]));
  await player.command(() => page.keyboard.press('Space'));
  expect((await player.view()).hero.cell).toBe(hero.cell);
});

test('a hint comes once, and counts as given only when there has been time to read it', async () => {
  const player = await enterArena(open);
  const seen = () => player.page.evaluate(() => hexdelve.settings.value.hintsSeen);
  const seenAsItAppears = await player.page.evaluateHandle(() => ({
    names: new Promise((resolve) => {
      const hint = document.querySelector('.hint');
      const look = () => /off a ledge/.test(hint.textContent) && resolve(hexdelve.settings.value.hintsSeen);
      new MutationObserver(() => setTimeout(look, 200)).observe(hint, {
        subtree: true,
        characterData: true,
        childList: true,
      });
    }),
  }));
  await provoke(player);
  expect(await seenAsItAppears.evaluate(({ names }) => names)).not.toContain('ledge');
  await player.read('.hint', /off a ledge/);
  await expect.poll(seen).toContain('ledge');
  await player.command(() => player.press('Wait'));
  expect(await player.read('.hint')).not.toContain('off a ledge');
});

test('Play returns from the workshop to the very run that was left', async () => {
  const player = await enterArena(open);
  await provoke(player);
  const left = await player.view();
  await player.choose('Workshop');
  await finishDoubleClick(player, await middleOf(player, 'Play'));
  await player.press('Play');
  expect(await player.ready()).toEqual(left);
});

test('a key can be rebound, and its button shows the new one', async () => {
  const player = await enterArena(open);
  await player.page.keyboard.press('?');
  await player.press('Wait: Space or Num 5');
  await player.page.keyboard.press('p');
  await player.press('Close');
  expect(await (await player.button('Wait')).$eval('kbd', (key) => key.dataset.key)).toBe('P');
  await player.command(() => player.page.keyboard.press('p'));
  expect((await player.view()).status.turn).toBe(2);
});
