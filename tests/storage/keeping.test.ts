import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/shared/settings';
import { MapShelf } from '../../workers/storage/map-shelf';
import { Workshop } from '../../workers/workshop/workshop';
import { accepted, newProfile } from './browser-profile';

const FLOOR = { seed: 'bench', depth: 1 };

function workshopIn(newTab) {
  const shelf = new MapShelf(newTab().database);
  const workshop = new Workshop(shelf);
  async function removeUnit({ units }, place = 0) {
    accepted(workshop.edit({ type: 'remove', id: units[place].id }));
    expect(await shelf.problem()).toBeNull();
  }
  return { shelf, workshop, removeUnit };
}

test('settings persist, and two tabs do not undo each other’s', async () => {
  const newTab = newProfile();
  const [first, second] = [newTab().settings, newTab().settings];
  expect(accepted(await second.read())).toEqual(DEFAULT_SETTINGS);
  await Promise.all([first.change({ pace: 6 }), second.change({ volume: 0 })]);
  expect(accepted(await newTab().settings.read())).toEqual({ ...DEFAULT_SETTINGS, pace: 6, volume: 0 });
});

test('one bad setting takes its default, and settings from a newer version are left as they are', async () => {
  const { settings, database, dump } = newProfile()();
  const store = (fields) =>
    database.use((tables) => tables.put('documents', { format: 'hexdelve-settings', ...fields }, 'settings'));
  await store({ version: 1, scale: 900, minimap: false });
  expect(accepted(await settings.read())).toEqual({ ...DEFAULT_SETTINGS, minimap: false });

  await store({ version: 2 });
  const before = await dump();
  expect(await settings.change({ pace: 6 })).toMatchObject({
    reason: expect.stringMatching(/newer version/),
  });
  expect(await dump()).toEqual(before);
});

test('an edited map comes back at its address, until another takes its place, and then from the shelf', async () => {
  const newTab = newProfile();
  const first = workshopIn(newTab);
  const clean = accepted(await first.workshop.resume(FLOOR));
  expect(accepted(await first.shelf.list())).toEqual([]);
  await first.removeUnit(clean);

  const second = workshopIn(newTab);
  const edited = accepted(await second.workshop.resume(FLOOR));
  expect(edited).toMatchObject({ cells: clean.cells, floor: FLOOR, status: { isEdited: true } });
  expect(edited.units).toHaveLength(clean.units.length - 1);
  second.workshop.generate(FLOOR);
  const [kept] = accepted(await second.shelf.list());

  const third = workshopIn(newTab);
  expect(accepted(await third.workshop.resume(FLOOR)).units).toEqual(clean.units);
  expect(accepted(await third.workshop.openKept(kept.id)).units).toEqual(edited.units);
});

test('two tabs that edit one map each keep their version', async () => {
  const newTab = newProfile();
  const [first, second] = [workshopIn(newTab), workshopIn(newTab)];
  const clean = accepted(await first.workshop.resume(FLOOR));
  await first.removeUnit(clean);
  const copy = accepted(await second.workshop.resume(FLOOR));
  await first.removeUnit(clean, 1);
  expect(accepted(await first.shelf.list())).toHaveLength(1);
  await second.removeUnit(copy, 1);
  expect(accepted(await first.shelf.list())).toHaveLength(2);
});
