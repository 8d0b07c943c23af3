import { expect, inject, test } from 'vitest';
import { GENERATOR_VERSION } from '../../src/shared/seed';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';
import { Workshopper } from './support/workshopper';

const open = useChromium({ webgpu: false });
const viewport = { width: 1100, height: 760 };
const enter = (query, options) => Workshopper.enter(open, `view=text&${query}`, { viewport, ...options });
const mapFile = (fields) => JSON.stringify({ format: 'hexdelve-map', version: 1, ...fields });

const shown = (user) =>
  user.get(
    '({ words: [...bench.map.view.value.cells.words], units: bench.map.units.value.map(({ cell }) => cell).sort() })',
  );
const addressOf = (user) => user.page.evaluate(() => location.href);
const addressHas = (user, text) => expect.poll(() => addressOf(user), { timeout: 10_000 }).toContain(text);

async function removeUnit(user) {
  await user.get("bench.map.edit({ type: 'remove', id: 0 })");
  await user.read('.map-title', /edited/);
}

async function follow(user, link) {
  await user.page.goto(link);
  await user.until('bench.map.view.value');
}

test('a link shows the sender’s map, whatever its recipient keeps, and each tab reloads its own', async () => {
  const sender = await enter('seed=sent&size=16x16');
  const [floor, floorLink] = [await shown(sender), await addressOf(sender)];
  await removeUnit(sender);
  const edited = await shown(sender);
  await addressHas(sender, '#map=');
  const editedLink = await addressOf(sender);

  const other = new Workshopper(await open(floorLink, { viewport, context: sender.page.browserContext() }));
  await other.until('bench.map.view.value');
  expect(await shown(other)).toEqual(floor);
  await addressHas(other, `generator=${GENERATOR_VERSION}`);
  // This link differs from the page's address only in its fragment.
  await follow(other, editedLink);
  await other.read('.map-title', /edited/);
  expect(await shown(other)).toEqual(edited);

  await sender.page.bringToFront();
  await sender.page.reload();
  await sender.read('.map-title', /edited/);
  expect(await shown(sender)).toEqual(edited);
});

test('a link from another generator, or without its map, says so; and Copy link says to send the file', async () => {
  const user = await enter(`seed=a&size=16x16&generator=${GENERATOR_VERSION + 1}`);
  await user.read('.notices', /version \d+ of the generator.*another floor/);
  await user.get(
    "bench.map.load((workshop) => workshop.create({ shape: 'square', columns: 520, rows: 520 }))",
  );
  await addressHas(user, '#map=too-large');
  await user.press('Menu');
  await user.press('Copy link');
  await user.read('.notices', /too large for a link. Save it, and send the file/);

  await follow(user, `${inject('game')}?mode=workshop&view=text&seed=b&size=16x16#map=too-large`);
  await user.read('.notices', /Ask the sender for the file/);
});

test('Bring back and My maps set Seed, Depth, the sliders and the address; and a map is renamed', async () => {
  const user = await enter('seed=first&depth=4&size=20x16&tab=generate');
  await removeUnit(user);
  const bringBack = () => user.page.click('.bring-back');
  const openKept = () => user.press('My maps').then(() => user.press('Open'));
  for (const reopen of [bringBack, openKept]) {
    await user.load(() => user.press('New dungeon'));
    await user.load(() =>
      user.get('generatorLab.generate({ depth: 2, parameters: { columns: 14, rows: 14 } })'),
    );
    await user.load(reopen);
    await addressHas(user, 'seed=first');
    await addressHas(user, 'size=20x16');
    await addressHas(user, 'depth=4');
    const controls = '.seed input, .map-controls select, input[type=number][aria-label^=Columns]';
    const values = await user.page.$$eval(controls, (inputs) => inputs.map(({ value }) => value));
    expect(values).toEqual(['first', '20', '4']);
  }

  await user.press('My maps');
  await user.page.locator('.shelf [aria-label=Name]').click({ count: 3 });
  expect(await seriousFaults(user.page)).toEqual([]);
  await user.page.keyboard.type('<b>Moat\n');
  await user.page.waitForSelector('.shelf [aria-label="<b>Moat"]');
  await user.read('.shelf', /open now/);
  await user.read('.map-title', /^<b>Moat/);
});

test('Play this map leads back to its map, after a run on floor 2, a reload and its ending', async () => {
  const user = await enter('seed=trial&size=16x16');
  await user.press('Play');
  await user.ready();
  // Stands in for playing down to floor 2.
  await user.page.evaluate(() => {
    const { mode } = hexdelve.current.value;
    const place = mode.place();
    mode.place = () => ({ ...place, source: { depth: 2 } });
  });
  await user.choose('Workshop');
  await user.read('.map-title', /trial, depth 2/);
  await user.load(() => user.drop({ 'steps.json': mapFile({ terrain: ['<.>'] }) }));

  await user.press('Play this map');
  await user.ready();
  await user.choose('Workshop');
  expect(await user.read('.map-title')).toMatch(/^steps.json/);

  await user.press('Play this map');
  await user.ready();
  await user.command(() => user.press('Wait'));
  await user.page.reload();
  await user.ready();
  while (!(await user.view()).status.ending) await user.command(() => user.page.keyboard.press('>'));
  const runAddress = await addressOf(user);
  await user.press('Back to the workshop');
  expect(await user.read('.map-title')).toMatch(/^steps.json/);

  // Opened afresh, the tab remembers no workshop, so the map comes from the run.
  await user.page.goto(runAddress);
  await user.press('Back to the workshop');
  expect(await user.read('.map-title')).toBe('Played map3×1');
});

test('a link cannot put its own words in the notice about the generator', async () => {
  const user = await enter(`seed=a&size=16x16&generator=2.+visit+example.com${'!'.repeat(3000)}`);
  expect(await user.read('.notices', /generator/)).toMatch(
    /^In the link, generator must be a whole number.{1,90}$/,
  );
});
