import { expect, inject, test } from 'vitest';
import { dailyOf } from '../../src/shared/daily';
import { GENERATOR_VERSION } from '../../src/shared/seed';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });

async function playing(query) {
  const player = new Player(await open(`${inject('game')}?view=text&${query}`));
  await player.ready();
  return player;
}

async function enterSeed({ page }, text) {
  await page.locator('::-p-aria([name="Seed"][role="textbox"])').fill(text);
  await page.keyboard.press('Enter');
}

const parameter = ({ page }, name) =>
  page.evaluate((wanted) => new URL(location.href).searchParams.get(wanted), name);

test('a seed typed in any spelling gives the dungeon that its link does, and typing never moves the hero', async () => {
  const linked = await (await playing('seed=wade+axe')).view();
  const player = await playing('seed=other');
  expect((await player.view()).cells).not.toEqual(linked.cells);

  await enterSeed(player, '  Wade   AXE ');
  await expect.poll(() => parameter(player, 'seed')).toBe('wade axe');
  expect(await player.ready()).toEqual(linked);
  await enterSeed(player, 'other');
  await expect.poll(() => parameter(player, 'seed')).toBe('other');
  expect((await player.ready()).status).toMatchObject({ turn: 1, canUndo: false });
  expect(await player.page.evaluate(() => performance.getEntriesByName('hexdelve:ready').length)).toBe(1);
});

test('a seed past the limit is refused by name, and the run goes on', async () => {
  const player = await playing('seed=kept');
  await enterSeed(player, 'x'.repeat(201));
  await player.read('.notices', /200 characters/);
  expect(await parameter(player, 'seed')).toBe('kept');
});

test('a bad part of a link is named and left out, until its mode is left', async () => {
  const player = new Player(await open(`${inject('game')}?view=text&seed=a&mode=workshop&depth=4&size=2x2`));
  await player.read('.notices', /In the link, size/);
  await player.page.waitForSelector('.text-board .ground');
  await player.press('Play');
  await player.ready();
  expect(await player.page.$('.notice')).toBeNull();
  await player.choose('Workshop');
  await expect.poll(() => parameter(player, 'depth')).toBe('4');
});

test('New dungeon, the daily dungeon and Copy link', async () => {
  const player = await playing('seed=first');
  await player.press('New dungeon');
  await expect.poll(() => parameter(player, 'seed')).toMatch(/^[a-z]+ [a-z]+ \d+$/);
  await player.ready();

  await player.press('Menu');
  await player.press('Daily dungeon');
  await expect.poll(() => parameter(player, 'seed')).toMatch(/^daily \d{4}-\d\d-\d\d$/);
  await player.ready();

  await player.page
    .browserContext()
    .overridePermissions(inject('game'), ['clipboard-read', 'clipboard-sanitized-write']);
  await player.press('Menu');
  await player.press('Copy link');
  await player.read('.notices', /copied/);
  const { seed, hero } = dailyOf(await parameter(player, 'seed'));
  expect(await player.page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${inject('game')}?${new URLSearchParams({ seed, hero, difficulty: '0', generator: GENERATOR_VERSION })}`,
  );
});

test('Show search at once replays a search over known ground, and goes when unticked', async () => {
  const player = await playing('seed=searching');
  const box = player.page.locator('::-p-aria([name="Show search"][role="checkbox"])');
  await box.click();
  await player.read('.search-legend', /Cost \d+, \d+ cells expanded/);
  await player.page.waitForSelector('.text-board .closed.ink-path');
  expect(await player.page.$$('.text-board :is(.closed, .frontier):not(.ground)')).toEqual([]);
  expect(await parameter(player, 'search')).toBe('1');

  await box.click();
  await player.page.waitForSelector('.text-board .closed', { hidden: true });
  expect(await parameter(player, 'search')).toBeNull();
});
