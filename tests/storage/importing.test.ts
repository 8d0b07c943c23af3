import { expect, test } from 'vitest';
import { importOf } from '../../src/ui/parts/library/wording';
import { pack, unpack } from '../../workers/formats/packed';
import { accepted, newProfile } from './browser-profile';

const seed = 'kept';
const waits = (count) => Array(count).fill({ type: 'wait' });
const turnsIn = async (tab) => (await tab.library.list()).runs.map(({ turn }) => turn).sort();
const imported = async (tab, file) => accepted(await tab.library.importRun(file));

/** Plays on in the seed's run, and exports it. */
async function exportAfter(tab, turns, request = {}) {
  const { summary } = await tab.open({ seed, ...request });
  await tab.send(waits(turns));
  return new File([accepted(await tab.library.exportRun(summary.id)).blob], 'file');
}

test('an earlier copy of a run is added once, says so, and is not resumed in its place', async () => {
  const newTab = newProfile();
  const tab = newTab();
  const early = await exportAfter(tab, 1);
  await exportAfter(tab, 2);
  const [first, second] = [await imported(tab, early), await imported(tab, early)];
  expect(await turnsIn(tab)).toEqual([2, 4]);
  expect((await newTab().open({ seed })).summary.turn).toBe(4);
  expect(importOf('file', first)).toMatch(/already here, at turn 4.*earlier copy, at turn 2, has been added/);
  expect(importOf('file', second)).toMatch(/already here, at turn 2. Nothing has been added/);

  await exportAfter(tab, 1, { run: first.id });
  expect((await newTab().open({ seed })).summary).toMatchObject({ id: first.id, turn: 3 });
});

test('a run that has just been exported is not added again, as a run or as a recording', async () => {
  const tab = newProfile()();
  const file = await exportAfter(tab, 2);
  const before = await tab.dump();
  const { recording } = await unpack(new Uint8Array(await file.arrayBuffer()));
  for (const each of [file, new File([await pack(recording)], 'recording')]) await imported(tab, each);
  expect(await tab.dump()).toEqual(before);
});

test('a later copy from another browser is the one resumed, and the run that was here is kept', async () => {
  const [newTab, away] = [newProfile(), newProfile()()];
  await imported(away, await exportAfter(newTab(), 1));
  const later = await imported(newTab(), await exportAfter(away, 2));
  expect([await turnsIn(newTab()), (await newTab().open({ seed })).summary.turn]).toEqual([[2, 4], 4]);
  expect(importOf('file', later)).toMatch(/later copy, at turn 4/);
});

test('someone else’s run on the seed is added, and not resumed in place of the player’s', async () => {
  const newTab = newProfile();
  await exportAfter(newTab(), 1);
  const theirs = await imported(newTab(), await exportAfter(newProfile()(), 3, { difficulty: 1 }));
  expect([await turnsIn(newTab()), (await newTab().open({ seed })).summary.turn]).toEqual([[2, 4], 2]);
  expect(importOf('file', theirs)).toBe('file has been added.');
});

test('a file restores a run whose saves are damaged', async () => {
  const newTab = newProfile();
  const file = await exportAfter(newTab(), 2);
  await newTab().database.use((tables) => tables.clear('snapshots'));
  const { id } = await imported(newTab(), file);
  expect(await newTab().open({ seed, run: id })).toMatchObject({ summary: { turn: 3 }, warning: null });
});
