import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { terrainAt } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { generateFloor } from '../../workers/dungeon/generate';
import { drawnMap } from '../fixtures/drawn-map';
import { newWorkshop, openedOn } from './opened';

const FLOOR = { seed: 'anvil', depth: 7, parameters: { columns: 40, rows: 30 } };
const DAB = { type: 'paint', brush: { layer: 'clutter', value: 9, size: 2 }, from: 0, to: 0 };
const sample = (name) => new File([readFileSync(`tests/fixtures/samples/${name}`)], name);

test("a floor is the generator's, with a plain unit on the up stairs", () => {
  const { cells, units } = newWorkshop().workshop.generate(FLOOR).value;
  const floor = generateFloor(FLOOR);
  expect(cells).toEqual(floor.cells);
  expect(units.filter(({ kind }) => kind)).toMatchObject(floor.units);
  expect(units.filter(({ kind }) => !kind).map(({ cell }) => terrainAt(cells, cell).feature)).toEqual([
    'stairsUp',
  ]);
});

test('a saved floor opens in its own region', async () => {
  const { workshop } = newWorkshop();
  workshop.generate(FLOOR);
  expect((await workshop.open(new File([workshop.asFile()], 'saved.json'))).value.region).toBe('foundry');
  expect(workshop.asPlayable().value.region).toBe('foundry');
});

test('growth plays from solid rock to the floor', () => {
  const { cells, flips, captions, passes, changesEnd } = newWorkshop().workshop.growth(FLOOR);
  const { words } = generateFloor(FLOOR).cells;
  const played = new Uint32Array(words.length);
  for (const [change, cell] of cells.entries()) played[cell] ^= flips[change];
  expect(played).toEqual(words);
  expect([changesEnd.length, changesEnd.at(-1)]).toEqual([captions.length, cells.length]);
  expect([captions[0], captions[passes.at(-1)]]).toEqual([expect.stringMatching(/^Room 1/), 'Inhabitants']);
});

test('edits outlast a visit elsewhere, and a map that another replaces can be brought back', async () => {
  const { workshop } = newWorkshop();
  const { id } = workshop.generate(FLOOR).value;
  workshop.edit(DAB);
  workshop.edit({ type: 'endStroke' });
  const edited = (await workshop.resume({ floor: FLOOR, id })).value;
  expect(edited.status).toMatchObject({ isEdited: true, canUndo: true });

  expect((await workshop.resume({ floor: { ...FLOOR, seed: 'bell' } })).value).toMatchObject({
    setAside: edited.title,
    replacedEdits: true,
  });
  expect(workshop.generate({ ...FLOOR, seed: 'cairn' }).value).toMatchObject({
    setAside: edited.title,
    replacedEdits: false,
  });
  expect(workshop.bringBack().value).toEqual(edited);
});

test('a refused file, size or parameter leaves the open map as it was', async () => {
  const { workshop } = newWorkshop();
  const before = workshop.generate(FLOOR).value;
  const refusals = [
    await workshop.open(new File(['{"format": "hexdelve-map", "vers'], 'cut.json')),
    await workshop.open(new File(['version 1\n0 a 9 9 1 1 99 1 5'], 'far.scen')),
    await workshop.open({ name: 'vast.json', size: 2 ** 40 }),
    workshop.create({ shape: 'hex', columns: 2049, rows: 1 }),
    workshop.generate({ ...FLOOR, parameters: { minRoomWidth: 9, maxRoomWidth: 4 } }),
  ];
  const causes = [
    /^cut.json: .*cut short/,
    /^far.scen: Line 2/,
    /limit of 256 MiB/,
    /2048 cells a side/,
    /min-room-width/,
  ];
  expect(refusals.map(({ reason }) => reason)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect((await workshop.resume({ floor: FLOOR, id: before.id })).value).toEqual(before);
});

test("a scenario joins the open map, and its queries get the file's lengths", async () => {
  const { workshop } = newWorkshop();
  await workshop.open(sample('yard.map'));
  const { title, queries } = (await workshop.open(sample('yard.map.scen'))).value;
  expect([title, queries.length]).toEqual(['yard.map.scen', 2]);
  const { length, ...ends } = queries[1];
  expect(workshop.journey({ ...ends, method: {} }, false).cost).toBeCloseTo(length, 4);
});

test('the comparison flags the algorithms that miss the optimum', async () => {
  const { cells, at } = drawnMap(`
    a 1 0 1 b
     . . . . .`);
  const { workshop } = await openedOn({ cells, units: [] });
  expect(await workshop.compare({ start: at.a[0], goal: at.b[0], method: {} })).toMatchObject([
    { contender: 'astar', cost: 29, turns: 2, isOptimal: true },
    { contender: 'dijkstra', cost: 29, isOptimal: true },
    { contender: 'greedy', cost: 44, isOptimal: false },
    { contender: 'bfs', cost: 44, isOptimal: false, preparationMs: null },
    { contender: 'landmarks', cost: 29, isOptimal: true, preparationMs: expect.any(Number) },
  ]);
});

function walledInTwo() {
  const { workshop } = newWorkshop();
  workshop.create({ shape: 'hex', columns: 400, rows: 260 });
  const dab = (value, from, to) =>
    workshop.edit({ type: 'paint', brush: { layer: 'terrain', value, size: 1 }, from, to });
  dab(Terrain.wall, 200, 250 * 400 + 200);
  const walk = (traced, more) =>
    workshop.journey({ start: 20 * 400 + 190, goal: 20 * 400 + 210, method: {}, ...more }, traced).route;
  return { workshop, dab, walk };
}
const PATIENTLY = { timeout: 30_000, interval: 100 };

test('on a large map a traced walk is planned with landmarks once they are built, and never with stale ones', async () => {
  const { dab, walk } = walledInTwo();
  const plain = walk(true);
  await expect.poll(() => walk(true).expanded, PATIENTLY).toBeLessThan(plain.expanded / 2);
  expect(walk(true).cost).toBe(plain.cost);
  dab(Terrain.floor, 20 * 400, 21 * 400 - 1);
  expect(walk(true).path).toHaveLength(21);
});

test('on a large map one flood answers every walk from a start, until the map, the units or the mover change', async () => {
  const { workshop, dab, walk } = walledInTwo();
  const flooded = () => expect.poll(() => walk(false).expanded, PATIENTLY).toBeGreaterThan(100_000);
  const expectAsPlain = (more) =>
    expect(walk(false, more).cost).toBe(
      walk(false, { ...more, method: { ...more?.method, algorithm: 'astar' } }).cost,
    );
  await flooded();
  for (const goal of [0, 399, 200, 259 * 400 + 7]) expectAsPlain({ goal });
  expectAsPlain({ method: { speed: 7 } });
  await flooded();
  expectAsPlain({ start: 0 });
  await flooded();
  dab(Terrain.floor, 20 * 400, 21 * 400 - 1);
  expect(walk(false).path).toHaveLength(21);
  await flooded();
  workshop.edit({ type: 'place', cell: 20 * 400 + 200 });
  expect(walk(false).path.length).toBeGreaterThan(400);
});

test('a survey answers the queries of a scenario in order, and then no more', async () => {
  const { workshop } = newWorkshop();
  for (const name of ['yard.map', 'yard.map.scen']) await workshop.open(sample(name));
  expect(workshop.survey(1, [{ algorithm: 'jps' }])).toMatchObject([[{ cost: 6 + Math.SQRT2 }]]);
  expect(workshop.survey(2, [{ algorithm: 'jps' }])).toEqual([]);
});

test("reach is what one turn's points buy, short of other units", async () => {
  const units = [3, 1].map((cell) => ({ cell, facing: 0 }));
  const { workshop } = await openedOn({ ...drawnMap('. . . . . . . . . .'), units });
  expect(workshop.reach(3, {}).sort()).toEqual([2, 3, 4, 5, 6, 7]);
  expect(workshop.reach(3, { speed: 10 }).sort()).toEqual([2, 3, 4, 5]);
});

test.each([
  ['. . >', /no stairs up/],
  ['< . .', /no stairs down/],
  ['< # >', /no route from the stairs up/],
])('the map "%s" cannot be played, and says what it lacks', async (picture, lack) => {
  const { workshop } = await openedOn({ ...drawnMap(picture), units: [] });
  expect(workshop.asPlayable().reason).toMatch(lack);
});
