import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { returnTo } from '../../src/shared/protocol/play';
import { pack, unpack } from '../../workers/formats/packed';
import { accepted, newProfile } from './browser-profile';

const seed = 'kept';
const WAIT = { type: 'wait' };

afterEach(() => vi.restoreAllMocks());

/** A tab that has played to turn 3, and the request with which Take over, Back or a reload returns to that run. */
async function played(newTab) {
  const tab = newTab();
  const { summary } = await tab.open({ seed });
  await tab.send([WAIT, WAIT]);
  return {
    tab,
    id: summary.id,
    back: { ...returnTo(summary), seen: { ...summary, turn: 3 }, takeOver: true },
  };
}

const changeRecord = (tab, id, changes) =>
  tab.database.use(async (tables) =>
    tables.put('runs', { ...(await tables.get('runs', id)), ...changes }, id),
  );

test('a run that is where it was left, or further on, opens with no warning', async () => {
  const newTab = newProfile();
  const { tab, back } = await played(newTab);
  expect(await newTab().open(back)).toMatchObject({ summary: { turn: 3 }, warning: null });
  await tab.send([WAIT]);
  expect(await newTab().open(back)).toMatchObject({ summary: { turn: 4 }, warning: null });
});

test.each([
  ['deleted', async (other, id) => accepted(await other.library.deleteRun(id)), /has been deleted/],
  ['damaged', (other, id) => changeRecord(other, id, { depth: 'deep' }), /damaged/],
])('a new run in place of one that another tab has %s says why', async (_name, spoil, reason) => {
  const newTab = newProfile();
  const { tab, id, back } = await played(newTab);
  await spoil(newTab(), id);
  const { summary, warning } = await tab.open(back);
  expect([summary.turn, warning]).toEqual([
    1,
    expect.stringMatching(/reached turn 3, but this is a new one/),
  ]);
  expect(warning).toMatch(reason);
});

test('a run whose last moves were never saved says how far it has gone back', async () => {
  const newTab = newProfile();
  const { tab, back } = await played(newTab);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await tab.send([WAIT]);
  full.mockRestore();
  expect((await newTab().open({ ...back, seen: { ...back.seen, turn: 4 } })).warning).toMatch(
    /reached turn 4.*not saved.*from turn 3/,
  );
});

async function raiseNewestSnapshot({ library, database }, id) {
  await changeRecord({ database }, id, { revision: 3 });
  const { after, bytes } = (await library.store.pieces('snapshots', id)).at(-1);
  const newer = await pack({ ...(await unpack(bytes)), version: 99 });
  await database.use((tables) => tables.put('snapshots', newer, [id, after]));
}

test.each([
  ['rules', (tab, id) => changeRecord(tab, id, { rules: 99 })],
  ['records', (tab, id) => changeRecord(tab, id, { rules: 99, depth: 'deep' })],
  ['snapshots', raiseNewestSnapshot],
  ['storage', async (_tab, _id, profile) => (await openDB(profile, 99)).close()],
])(
  'a run that a version with newer %s has opened is refused, and nothing takes its place',
  async (name, upgrade) => {
    const profile = `newer ${name}`;
    const { tab, id, back } = await played(newProfile(profile));
    await upgrade(tab, id, profile);
    expect(await tab.play.open(back, () => {})).toEqual({
      ok: false,
      reason: expect.stringMatching(/newer version.*Reload/),
    });
  },
);
