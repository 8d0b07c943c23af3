import { expect, test } from 'vitest';
import { BLOOD_PRICE, PACK_SLOTS, RELIC_PRICE } from '../../src/shared/content/economy';
import { OMENS } from '../../src/shared/content/omens';
import { Run } from '../../workers/run';
import { drawnMap } from '../fixtures/drawn-map';
import { scenario } from '../fixtures/scenario';
import { enterArena, enterRun } from './support/arena';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';

const open = useChromium();
const query = '&view=text';
const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };

const click = async (player, cell) => player.page.mouse.click(...(await player.locate(cell)));
const key = (player, name) => player.command(() => player.page.keyboard.press(name));
const isDialogOpen = ({ page }) => page.evaluate(() => document.querySelector('dialog:modal') !== null);

function withOmens() {
  const { world, run } = scenario('_ < @ . . >');
  world.floor.omens = ['chase', 'throng'];
  return Run.restore(run.snapshot());
}

test('a foe’s shards buy a relic; the shrine’s wares outlast a reload, and it asks before taking health', async () => {
  const { cells, at } = drawnMap('< h _ . x >');
  const foe = {
    cell: at.h[0],
    facing: 1,
    kind: 'hound',
    state: 'asleep',
    health: 1,
    shards: RELIC_PRICE,
  };
  const player = await enterArena(open, { query, level: { cells, units: [foe] } });
  const { page } = player;
  await page.mouse.move(...(await player.locate(foe.cell)));
  await player.read('.purse', new RegExp(`0 shards \\+${RELIC_PRICE}$`));
  await page.waitForSelector(`.text-board [data-signs*="$${RELIC_PRICE}"]`);
  await player.command(() => click(player, foe.cell));
  await player.command(() => click(player, foe.cell + 1));

  const { hero, status } = await player.view();
  const forHealth = status.choices.find(({ maxHealth }) => maxHealth > 0);
  const forShards = status.choices.find(({ name }) => name !== forHealth.name);
  await (await player.button(forShards.title)).click({ count: 2 });
  await player.read('.preview-line', new RegExp(`^${forShards.title}\\. `));
  expect((await player.view()).hero).toEqual(hero);
  await player.command(() => player.press(`Buy for ${RELIC_PRICE} shards: ${forShards.title}`));
  await player.press(forHealth.title);
  await player.read('.preview-line', /You have only 0 shards/);
  expect(await seriousFaults(page)).toEqual([]);
  await page.reload();
  await player.ready();
  await player.press(forHealth.title);

  const payHealth = `Buy for ${BLOOD_PRICE} maximum health: ${forHealth.title}`;
  await (await player.button(payHealth)).focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await player.press('Think again');
  expect((await player.view()).hero).toMatchObject({ relics: [forShards.name], maxHealth: hero.maxHealth });
  await player.press(payHealth);
  await player.command(() => player.press('Do it anyway'));
  expect((await player.view()).hero).toMatchObject({
    relics: [forShards.name, forHealth.name],
    maxHealth: hero.maxHealth - BLOOD_PRICE,
  });

  await page.keyboard.press('b');
  await page.waitForSelector('.ware:focus');
  await key(player, 'a');
  await player.command(() => click(player, at.x[0]));
  expect([(await player.view()).hero.cell, await page.$('.wares')]).toEqual([at.x[0], null]);
});

test('by touch, a full pack swaps at a cache, and a vault opens only when confirmed', async () => {
  const { cells, at } = drawnMap('< ! $ . r >');
  const items = Array.from({ length: PACK_SLOTS }, (_, slot) => (slot % 2 ? 'smoke' : 'blink'));
  const units = [{ cell: at.r[0], facing: 4, kind: 'ram', state: 'ambush' }];
  const player = await enterArena(open, { query, viewport: PHONE, level: { cells, units, hero: { items } } });
  const tapCell = async (cell) => player.tap(...(await player.locate(cell)));
  const tap = async (name) => (await player.button(name)).tap();

  await player.command(() => tapCell(1));
  const [swap] = (await player.view()).status.choices;
  await tap(swap.title);
  await player.command(() => tap(`Swap: ${swap.title}`));
  expect((await player.view()).hero.items).toEqual([
    ...items.toSpliced(items.indexOf(swap.command.item), 1),
    swap.name,
  ]);

  await player.command(() => tapCell(2));
  const [vault] = (await player.view()).status.choices;
  await tap(vault.title);
  await tap(`Open: ${vault.title}`);
  await player.read('dialog', /^Open the vault\?.*ambush: Ram/);
  expect((await player.view()).hero.relics).toEqual([]);
  await player.command(() => tap('Do it anyway'));
  expect(await player.view()).toMatchObject({ hero: { relics: [vault.name] }, monsters: [{ kind: 'ram' }] });
  expect(await isDialogOpen(player)).toBe(false);
});

test('on the stairs, their key and a click on the hero ask for an omen, and an omen’s key descends', async () => {
  const player = await enterRun(open, withOmens(), { query });
  const { page } = player;
  await key(player, 'g');
  await page.keyboard.press('g');
  await player.read('.preview-text', /^Choose an omen/);
  await page.keyboard.press('Escape');
  await page.waitForSelector('.preview-text p', { hidden: true });
  await click(player, (await player.view()).hero.cell);
  await player.read('.preview-text', /^Choose an omen/);

  await key(player, 'Digit9');
  expect((await player.view()).floor).toMatchObject({ depth: 2, omen: 'throng' });
  await player.read('.hero-status', new RegExp(`Omen: ${OMENS.throng.title}`));
  await page.keyboard.press('i');
  expect(await player.read('dialog')).toContain(OMENS.throng.danger);
});

test('on a phone, the omens cover neither the hero nor the actions, and one tap leaves the floor', async () => {
  const player = await enterRun(open, withOmens(), { query, viewport: PHONE });
  await player.read('.omens', /^You have not used this floor’s shrine/);
  const boxOf = async (selector) => (await player.page.$(selector)).boundingBox();
  const [omens, actions] = [await boxOf('.omens'), await boxOf('.action-bar')];
  const [, heroY] = await player.locate((await player.view()).hero.cell);
  expect(omens.y).toBeGreaterThan(heroY + 50);
  expect(omens.y + omens.height).toBeLessThanOrEqual(actions.y);
  expect(await seriousFaults(player.page)).toEqual([]);
  await player.command(() => player.page.tap('.omens button'));
  expect((await player.view()).floor).toMatchObject({ depth: 2, omen: 'chase' });
});

test('a guardian’s trophy shows three relics with their emblems, and gives one', async () => {
  const player = await enterRun(open, Run.restore(scenario('@ ( .').run.snapshot()), { query });
  await key(player, 'KeyD');
  await player.page.waitForSelector('[aria-label="The trophy"] .ware:focus');
  expect(await player.page.$$('.ware > .emblem')).toHaveLength(3);
  const [, taken] = (await player.view()).status.choices;
  await player.press(taken.title);
  await player.command(() => player.press(`Take: ${taken.title}`));
  expect([(await player.view()).hero.relics, await player.page.$('.wares')]).toEqual([[taken.name], null]);
});
