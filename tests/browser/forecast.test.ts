import { expect, test } from 'vitest';
import { scenario, windingUp } from '../fixtures/scenario';
import { enterRun } from './support/arena';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const TEXT = { query: 'view=text', viewport: { width: 1280, height: 720 } };
const signsOf = ({ page }) => page.$$eval('[data-signs]', (all) => all.map(({ dataset }) => dataset.signs));

test('a dead end is always warned of, and the key and the button show the forecast', async () => {
  const player = await enterRun(open, scenario('# @ . . . . g #', { g: 'warden' }).run, TEXT);
  await player.read('.preview-text', /If you wait, you will be cornered/);
  await expect.poll(() => signsOf(player)).toEqual(['×']);

  await player.page.keyboard.press('f');
  expect(await player.read('.ghost-next')).toBe('W');
  expect(await player.page.$$('.hero.ink-next')).toHaveLength(1);
  expect(await signsOf(player)).toEqual(['×']);
  await player.choose('Forecast');
  await player.page.waitForSelector('.ghost-next', { hidden: true });
});

test('examining a monster that has no search takes the hero’s off show', async () => {
  const game = scenario('. . . . @ g', { g: windingUp() });
  const player = await enterRun(open, game.run, { ...TEXT, query: 'view=text&search=1' });
  await player.page.waitForSelector('.text-board .closed');
  await player.page.mouse.click(...(await player.locate(game.at.g)), { button: 'right' });
  await player.page.waitForSelector('.text-board .closed', { hidden: true });
  expect(await player.read('.search-legend')).not.toMatch(/expanded/);
});

test('a kill that pays sends shards to the purse, and they are then gone', async () => {
  const player = await enterRun(open, scenario('. @ g :').run, TEXT);
  const flying = player.page.waitForSelector('.flying-shard');
  await player.page.keyboard.down('Shift');
  await player.page.keyboard.press('KeyD');
  await flying;
  await player.page.waitForFunction(() => !document.querySelector('.flying-shard'));
});

test('Wait shows what it would cost', async () => {
  const marked = await enterRun(open, scenario('. @ g', { g: windingUp() }).run, TEXT);
  await (await marked.button('Wait')).hover();
  await marked.read('.preview-text', /Wait\. You take 2/);
});

test('the mouse, N, Examine and a tap all show a foe’s order and height, which are not there at rest', async () => {
  const game = scenario('. @ . a2', { a: windingUp('archer') });
  const player = await enterRun(open, game.run, { ...TEXT, viewport: { ...TEXT.viewport, hasTouch: true } });
  const { mouse, keyboard } = player.page;
  const told = async () => (await signsOf(player)).filter((signs) => signs.includes('○1 ▲2')).length;
  const ways = [
    async () => mouse.move(...(await player.locate(game.at.a))),
    () => keyboard.press('n'),
    () => keyboard.press('v').then(() => keyboard.press('n')),
    async () => player.tap(...(await player.locate(game.at.a))),
  ];
  for (const point of ways) {
    await keyboard.press('Escape');
    await mouse.move(...(await player.locate(0)));
    await mouse.move(...(await player.locate(2)));
    await expect.poll(told).toBe(0);
    await point();
    await expect.poll(told).toBe(1);
  }
});
