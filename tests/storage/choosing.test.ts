import { expect, test } from 'vitest';
import { preferring, restartOf, returnTo } from '../../src/shared/protocol/play';
import { generateFloor } from '../../workers/dungeon/generate';
import { accepted, newProfile } from './browser-profile';
import { useLocks } from './fake-locks';

const seed = 'kept';
const WAIT = [{ type: 'wait' }];

async function played(tab, request) {
  const { summary } = await tab.open(request);
  await tab.send(WAIT);
  return summary;
}

/** Exports a run of this tab's, plays on in it, and imports the earlier copy. */
async function importCopy(tab, { id }) {
  const { blob, name } = accepted(await tab.library.exportRun(id));
  await tab.open({ seed, run: id });
  await tab.send(WAIT);
  return accepted(await tab.library.importRun(new File([blob], name)));
}

test('a chosen hero resumes only that hero’s run, and the usual hero resumes any', async () => {
  const newTab = newProfile();
  const delver = await played(newTab(), { seed, hero: 'delver' });
  expect(await newTab().open({ seed, usualHero: 'wrestler' })).toMatchObject({ summary: { id: delver.id } });
  expect(await newTab().open({ seed: 'new', usualHero: 'wrestler' })).toMatchObject({
    summary: { hero: 'wrestler' },
  });
  expect(await played(newTab(), { seed, hero: 'wrestler' })).toMatchObject({ hero: 'wrestler', turn: 1 });
  expect(await newTab().open({ seed, hero: 'delver' })).toMatchObject({ summary: { id: delver.id } });
});

test('a restarted run is returned to before its first command', async () => {
  const newTab = newProfile();
  const tab = newTab();
  const { summary } = await tab.open(restartOf(await played(tab, { seed, hero: 'corsair' })));
  expect(await newTab().open(returnTo(summary))).toMatchObject({
    summary: { id: summary.id, hero: 'corsair', turn: 1 },
  });
});

test('a run on a workshop map is found by its id before its first command', async () => {
  const newTab = newProfile();
  const { summary, hash } = await newTab().open({ seed, level: generateFloor({ seed: 'map', depth: 1 }) });
  const tab = newTab();
  expect(await tab.open({ seed, run: summary.id })).toMatchObject({ summary, hash, resumed: false });
  await tab.send(WAIT);
  expect(accepted(await newTab().library.steps(summary.id))).toHaveLength(2);
});

test('a run does not begin again under the id of a damaged record, where it could never be saved', async () => {
  const tab = newProfile()();
  await tab.database.use((tables) => tables.put('runs', { revision: 7 }, 'spoilt'));
  await tab.open(returnTo({ id: 'spoilt', seed, hero: 'delver' }));
  expect(await tab.send(WAIT)).toMatchObject([{ saved: { ok: true } }]);
});

test('a second tab on the seed is told of the first tab’s run, not of a later one, and takes over that', async () => {
  useLocks();
  const newTab = newProfile();
  const [first, second] = [newTab(), newTab()];
  const mine = await played(first, { seed });
  await importCopy(first, mine);
  const { summary, isElsewhere } = await second.open({ seed });
  expect([summary.id, isElsewhere]).toEqual([mine.id, true]);
  expect(await second.open({ ...returnTo(summary), takeOver: true })).toMatchObject({
    summary: { id: mine.id },
    isElsewhere: false,
  });
  expect(first.isTakenOver).toBe(true);
});

test('a run that has had no command can be taken over, played, and taken back', async () => {
  useLocks();
  const newTab = newProfile();
  const [first, second] = [newTab(), newTab()];
  const { summary } = await first.open({ seed, hero: 'wrestler' });
  const seen = await second.open({ seed, usualHero: 'delver' });
  expect(seen).toMatchObject({ isElsewhere: true, summary: { id: summary.id, hero: 'wrestler' } });
  await played(second, { ...returnTo(seen.summary), takeOver: true });
  expect(await first.open({ ...returnTo(summary), takeOver: true })).toMatchObject({
    summary: { id: summary.id, turn: 2 },
  });
});

test('two runs on one seed are played in two tabs at once, and neither can be deleted from the other', async () => {
  useLocks();
  const newTab = newProfile();
  const [first, second] = [newTab(), newTab()];
  const mine = await played(first, { seed });
  const copy = await importCopy(first, mine);
  expect(await second.open({ seed, run: copy.id })).toMatchObject({ isElsewhere: false });
  await Promise.all([first.send(WAIT), second.send(WAIT)]);
  expect(await first.library.deleteRun(copy.id)).toMatchObject({
    reason: expect.stringMatching(/another tab/),
  });
});

test('a chosen difficulty resumes only a run of that difficulty, and the usual one resumes any', async () => {
  const newTab = newProfile();
  const hard = await played(newTab(), { seed, usualDifficulty: 5 });
  expect(await newTab().open({ seed, usualDifficulty: 2 })).toMatchObject({
    summary: { id: hard.id, difficulty: 5 },
  });
  expect(await played(newTab(), { seed, difficulty: 0, usualDifficulty: 5 })).toMatchObject({
    difficulty: 0,
    turn: 1,
  });
  expect(await newTab().open({ seed, difficulty: 5 })).toMatchObject({ summary: { id: hard.id } });
  expect(preferring(hard, { seed, difficulty: 0 }).run).toBeUndefined();
});

test('Restart, a reload, Take over and an import keep the difficulty', async () => {
  useLocks();
  const newTab = newProfile();
  const first = newTab();
  const old = await played(first, { seed, difficulty: 3 });
  const { summary, hash } = await first.open(restartOf(old));
  const seen = await newTab().open(preferring(summary, { seed }));
  const taken = await newTab().open({ ...returnTo(seen.summary), takeOver: true });
  const all = [summary, seen.summary, taken.summary, await importCopy(first, old)];
  expect(all.map(({ difficulty }) => difficulty)).toEqual([3, 3, 3, 3]);
  expect([seen.isElsewhere, taken.hash]).toEqual([true, hash]);
});

test('a workshop map is played as drawn, whatever the usual difficulty', async () => {
  const level = generateFloor({ seed: 'map', depth: 1 });
  expect(await newProfile()().open({ seed, level, usualDifficulty: 5 })).toMatchObject({
    summary: { difficulty: 0 },
  });
});

test('a record with no version and no difficulty is listed, and resumed, as difficulty 0', async () => {
  const newTab = newProfile();
  const tab = newTab();
  const { id } = await played(tab, { seed });
  await tab.database.use(async (tables) => {
    const {
      difficulty: _difficulty,
      format: _format,
      version: _version,
      ...record
    } = await tables.get('runs', id);
    await tables.put('runs', record, id);
  });
  expect((await newTab().library.list()).runs).toMatchObject([{ id, difficulty: 0 }]);
  expect(await newTab().open({ seed, difficulty: 0 })).toMatchObject({ summary: { id } });
});
