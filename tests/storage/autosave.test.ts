import { afterEach, expect, test, vi } from 'vitest';
import { createCells, isWalkable } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { LOG_LENGTH } from '../../src/shared/protocol/log';
import { applyPatch } from '../../src/shared/protocol/view';
import { generateFloor } from '../../workers/dungeon/generate';
import { pack, unpack } from '../../workers/formats/packed';
import { recordingIn } from '../../workers/formats/run-file';
import { Run } from '../../workers/run';
import { RunStore } from '../../workers/storage/run-store';
import { loadState } from '../../workers/storage/snapshots';
import { commandsOf, recordedRun, runFileOf, throughJson } from '../fixtures/recorded-run';
import { sampleOr } from '../fixtures/sample';
import { expectBreaksToChangeNothing } from './breaks';
import { accepted, newProfile } from './browser-profile';

const SEED = 'kept';
const recording = () => recordedRun(SEED);
const commands = (from, to) => commandsOf(recording()).slice(from, to);
const hashAfter = (count) => recording().steps[count].hash;
const stepsTo = (count) => throughJson(recording().steps.slice(0, count + 1));

async function tabAfter(newTab, count) {
  const tab = newTab();
  const { summary } = await tab.open({ seed: SEED });
  await tab.send(commands(0, count));
  return { ...tab, id: summary.id };
}

function spoil({ database }, store, key) {
  return database.use(async (tables) => {
    const bytes = await tables.get(store, key);
    bytes[bytes.length >> 1] ^= 1;
    await tables.put(store, bytes, key);
  });
}

function fillStorage(store = 'chunks') {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === store) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, args);
  });
}

afterEach(() => vi.restoreAllMocks());

test('a bot’s run, saved and loaded at random points, is identical to one never interrupted', () =>
  expectBreaksToChangeNothing({ runs: sampleOr(1, 3), commands: 60 }));

test('a run is stored from its first command, and a refused command is not', async () => {
  const tab = await tabAfter(newProfile(), 0);
  expect(await tab.play.send({ type: 'undo' })).toMatchObject({ ok: false });
  expect((await tab.library.list()).runs).toEqual([]);
  await tab.send(commands(0, 1));
  expect((await tab.library.list()).runs).toMatchObject([{ seed: SEED, canResume: true }]);
});

test('a new seed, a restart and a workshop map each leave the other runs alone', async () => {
  const newTab = newProfile();
  const tab = await tabAfter(newTab, 3);
  const level = generateFloor({ seed: 'map', depth: 1 });
  for (const request of [{ seed: 'other' }, { seed: SEED, level }]) {
    expect(await tab.open(request)).toMatchObject({ resumed: false });
    await tab.send([{ type: 'wait' }]);
  }
  expect(await newTab().open({ seed: ' KEPT ' })).toMatchObject({ resumed: true, hash: hashAfter(3) });

  await tab.open({ seed: SEED, restart: true });
  await tab.send(commands(0, 1));
  expect((await tab.library.list()).runs).toHaveLength(4);
  expect(await newTab().open({ seed: SEED })).toMatchObject({ hash: hashAfter(1) });
  expect(await newTab().open({ seed: SEED, run: tab.id })).toMatchObject({ hash: hashAfter(3) });
});

test('a run that has had no command is returned to, unless another hero is chosen', async () => {
  const tab = newProfile()();
  const { summary } = await tab.open({ seed: SEED, hero: 'wrestler' });
  expect(await tab.open({ seed: SEED })).toMatchObject({ summary });
  expect(await tab.open({ seed: SEED, hero: 'corsair' })).toMatchObject({ summary: { hero: 'corsair' } });
});

test('a run’s id left in the address does not hide a newly typed seed', async () => {
  const tab = await tabAfter(newProfile(), 1);
  expect(await tab.open({ seed: 'other', run: tab.id })).toMatchObject({ summary: { seed: 'other' } });
});

test('a finished run is kept with its result, in one chunk, and its seed starts afresh', async () => {
  const newTab = newProfile();
  const whole = recordedRun(SEED, { policy: 'random', commands: Infinity });
  const { steps } = whole;
  const file = new File([await pack(runFileOf(whole, steps.length - 3))], 'run');
  const tab = newTab();
  const { id } = accepted(await tab.library.importRun(file));
  await tab.open({ seed: SEED });
  await tab.send(commandsOf(whole).slice(-2));
  await tab.play.close();
  const { ending } = steps.at(-1).patch.status;
  expect((await newTab().library.list()).runs).toMatchObject([{ canResume: false, ending }]);
  expect(await tab.library.store.pieces('chunks', id)).toHaveLength(1);
  expect(accepted(await newTab().library.steps(id))).toEqual(throughJson(steps));
  expect(await newTab().open({ seed: SEED })).toMatchObject({ resumed: false, hash: hashAfter(0) });
});

test('each save writes one record, one snapshot and one step, however long the run', async () => {
  const tab = await tabAfter(newProfile(), 12);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await tab.send(commands(12, 13));
  expect(put.mock.contexts.map(({ name }) => name)).toEqual(['runs', 'snapshots', 'chunks']);
  expect(new Set(put.mock.contexts.map(({ transaction }) => transaction)).size).toBe(1);
  expect((await unpack(put.mock.calls[2][0])).steps).toHaveLength(1);
  expect((await tab.library.store.pieces('snapshots', tab.id)).map(({ after }) => after)).toEqual([13, 14]);
});

/** The log as a player who never left would have it. */
function logAfter(steps) {
  let view = null;
  const lines = [];
  for (const { patch, cues } of steps) {
    const { turn } = (view ?? patch).status;
    view = applyPatch(view, patch);
    if (patch.floor) for (const line of lines) line.about = undefined;
    for (const { type, text, tone, about } of cues)
      if (type === 'say') lines.push({ turn, text, tone, about });
  }
  return lines.slice(-LOG_LENGTH);
}

test('a reopened run has the log that its player had, each line under its own turn', async () => {
  const logIn = (reopened) => reopened.open({ seed: SEED }).then(() => reopened.play.log());
  const long = recordedRun(SEED, { commands: 120 });
  const newTab = newProfile();
  const tab = await tabAfter(newTab, 0);
  let sent = 0;
  for (const count of [0, 12, 120]) {
    await tab.send(commandsOf(long).slice(sent, count));
    sent = count;
    expect(await logIn(newTab())).toEqual(logAfter(long.steps.slice(0, count + 1)));
  }
  expect(logAfter(long.steps)).toHaveLength(LOG_LENGTH);

  const importer = newProfile()();
  accepted(await importer.library.importRun(new File([await pack(runFileOf(long))], 'run')));
  expect(await logIn(importer)).toEqual(logAfter(long.steps));
});

test('a damaged snapshot gives way to the one before, and the recording stays in step', async () => {
  const newTab = newProfile();
  const first = await tabAfter(newTab, 5);
  await spoil(first, 'snapshots', [first.id, 6]);
  const tab = newTab();
  expect(await tab.open({ seed: SEED })).toMatchObject({
    hash: hashAfter(4),
    warning: expect.stringMatching(/damaged/),
  });
  expect(await tab.play.log()).toEqual(logAfter(stepsTo(4)));
  await tab.send(commands(4, 7));
  const steps = accepted(await tab.library.steps(first.id));
  expect(steps.slice(1).filter(({ command }) => command)).toEqual(stepsTo(7).slice(1));
});

test('with both snapshots damaged a new run starts, and the old one can still be watched', async () => {
  const newTab = newProfile();
  const first = await tabAfter(newTab, 5);
  for (const after of [5, 6]) await spoil(first, 'snapshots', [first.id, after]);
  const tab = newTab();
  expect(await tab.open({ seed: SEED })).toMatchObject({
    resumed: false,
    warning: expect.stringMatching(/checksum/),
  });
  expect(accepted(await tab.library.steps(first.id))).toEqual(stepsTo(5));
});

test('a damaged step costs only part of the recording, and the run still exports', async () => {
  const newTab = newProfile();
  const first = await tabAfter(newTab, 5);
  await spoil(first, 'chunks', [first.id, 3]);
  const { blob, name } = accepted(await newTab().library.exportRun(first.id));
  const tab = newProfile()();
  const { id } = accepted(await tab.library.importRun(new File([blob], name)));
  expect(await tab.open({ seed: SEED })).toMatchObject({ hash: hashAfter(5) });
  expect(accepted(await tab.library.steps(id)).map(({ hash }) => hash)).toEqual([0, 1, 2, 5].map(hashAfter));
});

test('an imported run on a workshop map is never taken for its seed’s run, even if the map was lost', async () => {
  const first = newProfile()();
  const { summary } = await first.open({ seed: SEED, level: generateFloor({ seed: 'map', depth: 1 }) });
  await first.send([{ type: 'wait' }, { type: 'wait' }]);
  await spoil(first, 'chunks', [summary.id, 0]);
  const { blob, name } = accepted(await first.library.exportRun(summary.id));
  const tab = newProfile()();
  expect(accepted(await tab.library.importRun(new File([blob], name)))).toMatchObject({ isMap: true });
  expect(await tab.open({ seed: SEED })).toMatchObject({ resumed: false });
});

test('a failed write stores nothing by halves; play goes on, exports, and catches up', async () => {
  const newTab = newProfile();
  const tab = await tabAfter(newTab, 2);
  const before = await tab.dump();
  const full = fillStorage();
  const answers = await tab.send(commands(2, 5));
  expect(answers.map(({ saved }) => saved.reason)).toEqual(Array(3).fill('The browser’s storage is full.'));
  expect(await tab.dump()).toEqual(before);

  await tab.open({ seed: 'elsewhere' });
  expect(await tab.open({ seed: SEED })).toMatchObject({
    hash: hashAfter(5),
    saved: { reason: expect.stringMatching(/full/) },
  });
  const { blob } = accepted(await tab.library.exportRun(tab.id));
  expect(await unpack(new Uint8Array(await blob.arrayBuffer()))).toEqual(runFileOf(recording(), 5));

  full.mockRestore();
  expect(await tab.send(commands(5, 6))).toMatchObject([{ saved: { ok: true } }]);
  expect(accepted(await newTab().library.steps(tab.id))).toEqual(stepsTo(6));
});

test('with storage denied from the start, a run plays, is listed and exports', async () => {
  vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  const tab = await tabAfter(newProfile(), 3);
  expect(await tab.library.list()).toMatchObject({
    runs: [{ id: tab.id }],
    storage: { reason: expect.stringMatching(/SecurityError/) },
  });
  const { blob } = accepted(await tab.library.exportRun(tab.id));
  expect(recordingIn(await unpack(new Uint8Array(await blob.arrayBuffer()))).steps).toEqual(stepsTo(3));
});

test('even with no locks, two tabs never both write', async () => {
  const newTab = newProfile();
  const [first, second] = [await tabAfter(newTab, 2), newTab()];
  await second.open({ seed: SEED });
  await second.send(commands(2, 4));
  expect(await first.play.send({ type: 'wait' })).toEqual({
    ok: false,
    reason: expect.stringMatching(/another tab/),
  });
  expect(accepted(await second.library.steps(first.id))).toEqual(stepsTo(4));
  expect(await first.open({ seed: SEED })).toMatchObject({ hash: hashAfter(4) });
});

test('deleting a run leaves nothing of it, and all of the others', async () => {
  const tab = await tabAfter(newProfile(), 3);
  const before = await tab.dump();
  const { summary } = await tab.open({ seed: 'doomed' });
  await tab.send([{ type: 'wait' }, { type: 'wait' }]);
  expect(await tab.library.deleteRun(summary.id)).toMatchObject({
    reason: expect.stringMatching(/being played/),
  });
  await tab.play.close();
  accepted(await tab.library.deleteRun(summary.id));
  expect(await tab.dump()).toEqual(before);
  expect(await tab.open({ seed: 'doomed', run: summary.id })).toMatchObject({ resumed: false });
});

test('a large map’s ground is stored once, and what changes in it outlasts each reload', async () => {
  const newTab = newProfile();
  const { cells } = generateFloor({ seed: 'vast', depth: 1, parameters: { columns: 200, rows: 200 } });
  const level = { cells, units: [], hero: { items: ['raise', 'lower'] } };
  let tab = newTab();
  const { summary, patch } = await tab.open({ seed: SEED, level });
  const besideHero = cellsWithin(cells, patch.hero.cell, 1).filter(
    (cell) => cell !== patch.hero.cell && isWalkable(cells, cell),
  );
  for (const [place, item] of level.hero.items.entries()) {
    const [{ hash, patch: changed }] = await tab.send([{ type: 'use', item, target: besideHero[place] }]);
    expect(changed.cells.cells).toContain(besideHero[place]);
    tab = newTab();
    expect(await tab.open({ seed: SEED, run: summary.id })).toMatchObject({ hash, warning: null });
  }
  const [base, ...later] = await tab.database.use((tables) => tables.getAll('snapshots'));
  expect(later.map(({ length }) => length < base.length / 10)).toEqual([true, true]);
  await tab.play.close();
  accepted(await tab.library.deleteRun(summary.id));
  expect(await tab.database.use((tables) => tables.count('snapshots'))).toBe(0);
});

test('what waits far off on a large map is stored once, and comes into play just as if there were no reloads', async () => {
  const newTab = newProfile();
  const cells = createCells({ shape: 'hex', columns: 300, rows: 60 });
  cells.words.fill(Terrain.wall).fill(Terrain.floor, 301, 599);
  cells.words[301] = Terrain.stairsUp;
  cells.words[598] = Terrain.stairsDown;
  const units = [590, 597].map((cell) => ({ cell, facing: 0, kind: 'guard', state: 'asleep' }));
  const level = {
    cells,
    units,
    places: [400, 560].map((cell) => ({ cell, radius: 2, name: `hall ${cell}` })),
  };
  const unbroken = Run.start({ seed: SEED, level });
  let tab = newTab();
  const { summary } = await tab.open({ seed: SEED, level });
  expect(unbroken.wholeView().monsters).toEqual([]);
  for (const command of [{ type: 'wait' }, { type: 'move', to: 500 }, { type: 'wait' }]) {
    const [{ cues }] = await tab.send([command]);
    expect(JSON.stringify(cues).includes('You enter hall 400.')).toBe(command.type === 'move');
    unbroken.send(command);
    tab = newTab();
    expect(await tab.open({ seed: SEED, run: summary.id })).toMatchObject({ hash: unbroken.hash() });
  }
  const { run } = await loadState(new RunStore(tab.database), summary.id);
  expect(run.snapshot()).toEqual(unbroken.snapshot());
  expect(run.wholeView().monsters).toHaveLength(2);
  const [, ...later] = await tab.database.use((tables) => tables.getAll('snapshots'));
  for (const bytes of later) expect((await unpack(bytes)).state.waiting).toEqual([]);
});
