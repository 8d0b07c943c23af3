import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAYERS, layerOf } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { generateFloor } from '../../workers/dungeon/generate';
import { readMap } from '../../workers/formats/map-reader';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';
import { Workshopper } from './support/workshopper';

// These run on the text view, which is quick. workshop-board.test.ts covers what needs the 3D view.
const open = useChromium({ webgpu: false });
const viewport = { width: 1100, height: 760 };
const enter = (query, options) => Workshopper.enter(open, `view=text&${query}`, { viewport, ...options });
const sample = (name) => readFileSync(`tests/fixtures/samples/${name}`, 'utf8');

const cell = (column, row) => row * 9 + column;
const YARD = JSON.stringify({
  format: 'hexdelve-map',
  version: 1,
  terrain: Array(7).fill('.........'),
  units: [{ at: [1, 3] }],
});

async function inYard(options) {
  const user = await enter('seed=yard&size=16x16', options);
  await user.load(() => user.drop({ 'yard.json': YARD }));
  return user;
}

test('a stroke paints and reruns the search; undo and redo take it back and forth whole', async () => {
  const user = await inYard();
  await user.press('Search');
  await user.read('.readout', /Reached the goal/);
  await user.click(cell(4, 3));
  await user.read('.readout', /cost 15 in 1 turn/);

  await user.press('Edit');
  await user.drag(cell(3, 0), cell(3, 1), cell(3, 2), cell(3, 3), cell(3, 4), cell(3, 5), cell(3, 6));
  await user.until('searchLab.journey.value.cost === null');
  const walls = async () =>
    (await user.words()).filter((word) => layerOf(word, LAYERS.terrain) === Terrain.wall).length;
  expect(await walls()).toBe(7);
  await user.press('Search');
  await user.read('.readout', /No route: the goal cannot be reached/);

  await user.holding('Control', () => user.page.keyboard.press('z'));
  await user.read('.readout', /cost 15/);
  expect(await walls()).toBe(0);
  await user.holding('Control', () => user.page.keyboard.press('y'));
  await expect.poll(walls).toBe(7);
});

test('a search is stepped, explained and compared, and its ends are set and dragged', async () => {
  const user = await inYard();
  await user.press('Search');
  await user.read('.readout', /Reached the goal/);
  await user.holding('Shift', () => user.click(cell(2, 1)));
  await user.click(cell(7, 5));
  await user.drag(cell(7, 5), cell(6, 3), cell(6, 1));
  await user.read('.readout', /cost 20 in 1 turn, 4 steps, 5 cells expanded/);

  await user.press('To the start');
  await user.read('.readout', /Only the start/);
  await user.press('Step forward');
  await user.page.keyboard.press('.');
  await user.read('.readout', /Cell 3,1 has the lowest f on the frontier: g 5 so far \+ h 15 to go = 20/);
  await user.press('Step back');
  await user.read('.readout', /Cell 2,1 .* 6 neighbours/);
  await user.press('Play or pause');
  await user.read('.readout', /Reached the goal/);
  expect(await user.read('.comparison tbody tr', /\d/)).toMatch(/^A\*2015/);
  await user.read('.verdict', /All found the optimum/);
});

test('units are placed, selected, sent, removed and saved', async () => {
  const user = await inYard({
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        const { createObjectURL } = URL;
        URL.createObjectURL = (blob) => {
          window.saved = blob;
          return createObjectURL(blob);
        };
        HTMLAnchorElement.prototype.click = () => {};
      }),
  });
  for (const place of [cell(6, 1), cell(6, 5)]) {
    await user.hover(place);
    await user.page.keyboard.press('u');
    await user.until(`bench.map.unitAt(${place})`);
  }
  await user.holding('Shift', () => user.page.keyboard.press('U'));
  await user.click(cell(1, 3));
  await user.hover(cell(6, 3));
  await user.read('.readout', /cost 29 in 2 turns/);
  await user.click(cell(6, 3), { button: 'right' });
  await user.until(`bench.map.unitAt(${cell(6, 3)})`);

  await user.press('Save');
  const { units } = readMap(Buffer.from(await user.until('window.saved?.text()')));
  expect(units).toEqual([
    { cell: cell(6, 3), facing: 1 },
    { cell: cell(6, 1), facing: 2 },
  ]);
});

test('a dropped map and scenario open; a bad file is named and changes nothing', async () => {
  const user = await enter('seed=drop&size=16x16');
  await user.load(() =>
    user.drop({ 'yard.map.scen': sample('yard.map.scen'), 'yard.map': sample('yard.map') }),
  );
  await user.read('.readout', /length 1.41/);
  await user.page.focus('[aria-label=Query]');
  await user.page.keyboard.press('ArrowRight');
  await user.read('.readout', /length 7.41421/);

  const before = await user.words();
  await user.drop({ '<b>cut.json': sample('map-v1.json').slice(0, 120) });
  await user.read('.notices', /<b>cut.json: The file is cut short: .* line 8/);
  expect(await user.words()).toEqual(before);

  await user.load(async () => {
    const [picker] = await Promise.all([user.page.waitForFileChooser(), user.press('Open')]);
    await picker.accept(['tests/fixtures/samples/map-v1.json']);
  });
  await user.read('.map-title', /map-v1.json9×5/);
});

test('parameters regenerate the floor, it can be watched growing, and the link restores it with its query', async () => {
  const user = await enter('seed=link&size=24x20&tab=generate');
  await user.load(() => user.page.select('.map-controls select', '4'));
  await user.page.focus('[aria-label="Room chance (%)"]');
  await user.load(() => user.page.keyboard.press('ArrowLeft'));
  const floor = generateFloor({
    seed: 'link',
    depth: 4,
    parameters: { columns: 24, rows: 20, roomChance: 69 },
  });
  expect(await user.words()).toEqual([...floor.cells.words]);

  await user.page.focus('[aria-label="Least room width"]');
  await user.page.keyboard.press('End');
  await user.read('.notices', /Least room width is 64/);
  await user.page.waitForFunction(() => document.activeElement.value !== document.activeElement.max);

  await user.press('Watch it grow');
  await user.press('To the start');
  await user.press('Step forward');
  await user.read('.readout', /^Room 1/);
  await user.press('Next pass');
  await user.press('Next pass');
  await user.read('.readout', /Rises and pits/);

  await user.press('Search');
  await user.until('searchLab.journey.value && (window.byAStar = searchLab.journey.value) && true');
  await user.press('Greedy');
  await user.until('searchLab.journey.value !== byAStar');
  const outcome = await user.read('.readout', /Reached the goal/);
  await user.page.waitForFunction(() => /from=.*algorithm=greedy/.test(location.search));
  await user.page.reload();
  expect(await user.read('.readout', /Reached the goal/)).toBe(outcome);
  expect(await user.words()).toEqual([...floor.cells.words]);
});

test('Play this map says what a map lacks, then plays it; the edits are still there afterwards', async () => {
  const user = await inYard();
  await user.press('Play this map');
  await user.read('.notices', /no stairs up/);
  await user.press('Edit');
  for (const [name, place] of [
    ['Stairs up', cell(2, 2)],
    ['Stairs down', cell(7, 5)],
  ]) {
    await user.press(name);
    await user.drag(place, place + 1);
  }
  await user.until('bench.map.status.value.canUndo');
  await user.press('Play this map');
  expect(await user.ready()).toMatchObject({ floor: { columns: 9, rows: 7 }, hero: { cell: cell(2, 2) } });

  await user.choose('Workshop');
  await user.read('.map-title', /yard.jsonedited/);
  expect((await user.words()).filter((word) => layerOf(word, LAYERS.terrain) !== Terrain.floor)).toHaveLength(
    2,
  );
  await user.load(() => user.press('New dungeon'));
  await user.load(() => user.press('Bring it back'));
  await user.read('.map-title', /yard.jsonedited/);
});

test('on a phone, every tab fits and passes axe, a tap walks, and the keys alone can paint', async () => {
  const user = await inYard({ viewport: { width: 360, height: 640, hasTouch: true, isMobile: true } });
  await user.tap(...(await user.locate(cell(4, 2))));
  await user.read('.readout', /cost 15/);
  for (const tab of ['Walk', 'Search', 'Generate', 'Edit']) {
    await user.press(tab);
    await user.page.waitForSelector(`[aria-labelledby=tab-${tab.toLowerCase()}]`);
    expect(await seriousFaults(user.page)).toEqual([]);
    expect(await user.page.$eval('.workshop-body', (body) => body.scrollWidth - body.clientWidth)).toBe(0);
  }
  await user.page.keyboard.press('ArrowUp');
  await user.page.keyboard.press('Enter');
  await user.read('.map-title', /edited/);
});
