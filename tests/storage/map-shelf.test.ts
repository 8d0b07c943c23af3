import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readMap } from '../../workers/formats/map-reader';
import { Database } from '../../workers/storage/database';
import { releasedBytes, restoreReleasedDatabase } from '../fixtures/release';
import { newWorkshop } from '../workshop/opened';
import { paint } from '../workshop/random-edits';
import { accepted, newProfile } from './browser-profile';

const floor = { seed: 'bench', depth: 1 };
const BLANK = { shape: 'hex', columns: 8, rows: 8 };

/** Returns where the map is, once the edit is stored. */
function removeUnit({ workshop }, id = 0) {
  accepted(workshop.edit({ type: 'remove', id }));
  return workshop.whereabouts();
}

const reload = async (newTab, address) =>
  accepted(await newWorkshop(newTab).workshop.resume({ floor, ...address }));
const titles = async ({ shelf }) =>
  accepted(await shelf.list())
    .map(({ title }) => title)
    .sort();

test('an edited map comes back in its own tab, whatever another opens, and never in place of a link', async () => {
  const newTab = newProfile();
  const first = newWorkshop(newTab);
  const clean = accepted(await first.workshop.resume({ floor }));
  expect(await titles(first)).toEqual([]);
  const { id } = await removeUnit(first);

  expect((await reload(newTab, {})).units).toEqual(clean.units);
  const edited = await reload(newTab, { id });
  expect(edited).toMatchObject({ cells: clean.cells, floor, status: { isEdited: true } });
  expect(edited.units).toHaveLength(clean.units.length - 1);
});

test('an edit to a large map is stored before any timer runs, and is compressed later', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const newTab = newProfile();
  const { workshop } = newWorkshop(newTab);
  const { id } = accepted(workshop.create({ shape: 'hex', columns: 600, rows: 600 }));
  const [word] = accepted(workshop.edit(paint('clutter', 7, 5))).cells.words;
  workshop.edit({ type: 'endStroke' });
  await workshop.whereabouts();
  expect((await reload(newTab, { id })).cells.words[5]).toBe(word);

  vi.runAllTimers();
  vi.useRealTimers();
  const fields = async () => Object.keys(await newTab().database.use((tables) => tables.get('maps', id)));
  await expect.poll(fields, { timeout: 30_000 }).not.toContain('level');
  expect((await reload(newTab, { id })).cells.words[5]).toBe(word);
});

test('a map that no link can hold is stored unedited, so that a reload finds it', async () => {
  const newTab = newProfile();
  const { workshop } = newWorkshop(newTab);
  workshop.create({ shape: 'square', columns: 600, rows: 600 });
  const address = await workshop.whereabouts();
  expect(await reload(newTab, address)).toMatchObject({
    title: 'New map',
    warning: null,
    status: { isEdited: false },
  });
  expect((await reload(newProfile(), address)).warning).toMatch(
    /too large for a link. Ask the sender for the file/,
  );
});

test('two tabs that edit one map each keep their version', async () => {
  const newTab = newProfile();
  const [first, second] = [newWorkshop(newTab), newWorkshop(newTab)];
  first.workshop.generate(floor);
  const { id } = await removeUnit(first);
  accepted(await second.workshop.openKept(id));
  await removeUnit(first, 1);
  expect(await titles(first)).toEqual(['bench, depth 1']);
  const copy = await removeUnit(second, 1);
  expect(await titles(first)).toEqual(['bench, depth 1', 'bench, depth 1 (2)']);
  expect((await reload(newTab, { id: copy.id })).title).toBe('bench, depth 1 (2)');
});

test('no two maps get the same name, and a new name outlasts edits in any tab', async () => {
  const newTab = newProfile();
  const tab = newWorkshop(newTab);
  const ids = [];
  for (const name of ['New map', 'New map (2)']) {
    ids.push(accepted(tab.workshop.create(BLANK)).id);
    expect((await removeUnit(tab)).title).toBe(name);
  }
  accepted(await tab.workshop.rename(ids[0], ' Moat '));
  expect((await tab.workshop.whereabouts()).setAside).toBe('Moat');
  accepted(await newWorkshop(newTab).workshop.rename(ids[1], 'Moat'));
  tab.workshop.edit({ type: 'undo' });
  expect(await titles(tab)).toEqual(['Moat', 'Moat (2)']);
  expect((await tab.workshop.rename(ids[0], ' ')).reason).toMatch(/from 1 to 80 characters/);
});

test('the map that version 0.1.0 stored is on the shelf, and opens whole', async () => {
  await restoreReleasedDatabase('released maps');
  const newTab = () => ({ database: new Database('released maps') });
  const { cells, units } = readMap(releasedBytes('foundry.map.json'));
  const old = { title: 'kept, depth 7', region: 'foundry', cells, units, status: { isEdited: true } };

  const { shelf, workshop } = newWorkshop(newTab);
  const [{ id }] = accepted(await shelf.list());
  expect(accepted(await workshop.openKept(id))).toMatchObject(old);
});

test('an edit that storage refused is stored once storage is back', async () => {
  const newTab = newProfile();
  const { workshop } = newWorkshop(newTab);
  workshop.create({ shape: 'hex', columns: 4, rows: 4 });
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  workshop.edit({ type: 'place', cell: 0, kind: 'guard' });
  expect((await workshop.whereabouts()).written.ok).toBe(false);
  full.mockRestore();
  await expect
    .poll(async () => accepted(await newWorkshop(newTab).shelf.list()), { timeout: 10_000 })
    .toHaveLength(1);
});

test('a scenario is kept with its map, before and after that is compressed', async () => {
  const newTab = newProfile();
  const { workshop } = newWorkshop(newTab);
  const open = (name) => workshop.open(new File([readFileSync(`tests/fixtures/samples/${name}`)], name));
  accepted(await open('yard.map'));
  const scenario = accepted(await open('yard.map.scen'));
  const { id } = await workshop.whereabouts();
  const isCompressed = () =>
    newTab().database.use(async (tables) => 'bytes' in (await tables.get('maps', id)));
  for (const _ of ['before', 'after']) {
    const reloaded = newWorkshop(newTab).workshop;
    expect(accepted(await reloaded.openKept(id)).scenario).toEqual(scenario);
    await expect.poll(isCompressed).toBe(true);
  }
});
