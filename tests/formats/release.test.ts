import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { verify } from '../../cli/verify';
import { MONSTERS } from '../../src/shared/content/monsters';
import { LAYERS, layerOf, readLayer, terrainOf, UNKNOWN_WORD } from '../../src/shared/grid/cells';
import { wholeViewAt } from '../../src/shared/protocol/recording';
import { applyPatch } from '../../src/shared/protocol/view';
import { staggeredText } from '../../workers/formats/map-text';
import { unpack } from '../../workers/formats/packed';
import { readRun, recordingIn } from '../../workers/formats/run-file';
import { printedBy } from '../fixtures/printed';
import { releasedBytes, releasedRun, restoreReleasedDatabase } from '../fixtures/release';
import { accepted, newProfile } from '../storage/browser-profile';

// What version 0.1.0 stored must open whole. The expected values were read from its files, not made by today's code.

const can = (name) => ({ name, unavailable: null });
const NO_SPEAR = { name: 'throw', unavailable: expect.stringMatching(/spear/) };

const RUNS = {
  'fight-1': {
    floor: { depth: 1, region: 'crypt' },
    hero: {
      kind: 'delver',
      cell: 1403,
      health: 10,
      items: ['mend'],
      actions: [can('strike'), can('shove'), NO_SPEAR, {}, {}],
    },
    monsters: { 0: { id: 1, kind: 'archer', cell: 1546, health: 1, state: 'windUp' } },
    marks: [{ maker: 1, cells: [1498, 1451, 1403, 1356, 1308] }],
    status: { turn: 9, kills: 0, threatened: true },
  },
  'shrine-2': {
    floor: { depth: 2 },
    hero: {
      kind: 'corsair',
      cell: 995,
      health: 8,
      relics: ['gauntlets'],
      items: ['smoke', 'gale', 'firepot', 'mend', 'flash'],
    },
    status: { turn: 172, kills: 15, choices: { 0: { kind: 'relic' } } },
  },
  'guardian-3': {
    floor: { depth: 3 },
    hero: {
      kind: 'wrestler',
      cell: 1068,
      health: 8,
      relics: ['misericorde', 'feltSoles'],
      items: ['gale', 'firepot', 'gale', 'mend', 'flash'],
    },
    marks: [
      { maker: 13, cells: [1067, 1068] },
      { maker: 18, cells: [1019, 1068, 1115] },
    ],
    status: { turn: 289, kills: 36 },
  },
  'fight-5': {
    floor: { depth: 5, region: 'caves' },
    hero: {
      kind: 'corsair',
      cell: 1309,
      health: 5,
      relics: ['gauntlets', 'springHeels', 'scythe', 'anchor'],
      items: { length: 7 },
    },
    marks: [{ maker: 2 }, { maker: 4, cells: [1309, 1310] }],
    status: { turn: 510, kills: 69 },
  },
  'guardian-9': {
    floor: { depth: 9, region: 'foundry' },
    hero: {
      kind: 'delver',
      cell: 1529,
      health: 1,
      relics: { length: 8 },
      items: ['gale', 'firepot', 'lower', 'smoke', 'lower', 'lower'],
    },
    monsters: expect.arrayContaining([
      expect.objectContaining({ kind: 'forgeTyrant', cell: 1432, health: 16 }),
      expect.objectContaining({ kind: 'lancer', cell: 1481, health: 2, state: 'stunned' }),
    ]),
    status: { turn: 908, kills: 184 },
  },
  'smoke-map': {
    floor: { columns: 9, rows: 2 },
    hero: {
      kind: 'corsair',
      shards: 10,
      cell: 10,
      items: [],
      statuses: [{ name: 'hidden', turns: 1 }],
    },
    monsters: [{ kind: 'guard', cell: 11, state: 'search' }],
    status: { turn: 3 },
  },
};

test.each(Object.keys(RUNS))('the run %s opens whole', async (name) => {
  const bytes = releasedBytes(`${name}.run.json.gz`);
  const [stored, document] = [JSON.parse(gunzipSync(bytes).toString()), await unpack(bytes)];
  const run = readRun(document);
  const view = applyPatch(null, run.wholeView());
  expect(view).toMatchObject(RUNS[name]);

  const { steps } = recordingIn(document);
  const last = applyPatch(null, wholeViewAt(steps, steps.length - 1));
  const known = [...last.cells.words.keys()].filter((cell) => last.cells.words[cell] !== UNKNOWN_WORD);
  const withoutFog = ({ cells }) =>
    known.map((cell) => cells.words[cell] - (readLayer(cells, cell, LAYERS.fog) << LAYERS.fog.shift));
  expect([steps.length, withoutFog(view)]).toEqual([stored.recording.steps.length, withoutFog(last)]);
});

test('a climb can be made at once, and smoke and a stun go on from where they were', async () => {
  const climber = await releasedRun('smoke-map');
  expect(staggeredText(applyPatch(null, climber.wholeView()).cells, true)).toBe(
    '< 3 0 0 0 0 0 0 >\n 0 0 0 0 0 0 0 0 0',
  );
  const { hero } = climber.send({ type: 'act', action: 'climb', target: 1 }).value.patch;
  expect([hero.cell, hero.statuses]).toEqual([1, undefined]);
  const { monsters } = (await releasedRun('guardian-9')).snapshot();
  expect(monsters.find(({ id }) => id === 21).statuses).toEqual([{ name: 'stunned', turns: 1 }]);
});

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/samples/${name}-v1.json`, 'utf8'));

/** A recording of version 1 whose first view has these words, from cell 0 on. */
function recordingWith(words) {
  const recording = sample('recording');
  recording.steps[0].patch.cells = { cells: [...words.keys()], words };
  return recording;
}

test('each terrain and each field of a version 1 word keeps its meaning', () => {
  // Floor, at elevation 7, with clutter 9, colour 5 and roads 0b100011, walled and remembered.
  const full = 0b01_1_100011_0101_1001_0111_0110;
  const old = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0x100_0000, full];
  const { words } = recordingIn(recordingWith(old)).steps[0].patch.cells;
  expect(words.slice(0, 13)).toEqual([0, 1, 18, 3, 4, 5, 2, 34, 258, 50, 66, 82, 98]);
  expect(words.map((word) => terrainOf(word).glyph).join('')).toBe(' #O~:=.+*<>_! .');
  expect(words[13]).toBe(UNKNOWN_WORD);
  const fields = ['elevation', 'clutter', 'colour', 'roads', 'walled', 'fog'];
  expect(fields.map((field) => layerOf(words[14], LAYERS[field]))).toEqual([7, 9, 5, 0b100011, 1, 1]);
});

test.each([13, 6 + 2 ** 25, 6.5, '6'])('%j was no word in version 1, and is still refused', (word) => {
  expect(() => recordingIn(recordingWith([word]))).toThrow(/cell words/);
  const run = sample('run');
  run.state.ground.words[0] = word;
  expect(() => readRun(run)).toThrow(/cell words/);
});

test('a save is fitted to tables that have changed since', async ({ onTestFinished }) => {
  const [guard, king] = [{ ...MONSTERS.guard }, { ...MONSTERS.barrowKing }];
  onTestFinished(() => {
    Object.assign(MONSTERS.guard, guard);
    Object.assign(MONSTERS.barrowKing, king);
  });
  Object.assign(MONSTERS.guard, { health: 1 });
  Object.assign(MONSTERS.barrowKing, { phases: undefined });
  expect((await releasedRun('smoke-map')).wholeView().monsters).toMatchObject([{ health: 3, maxHealth: 3 }]);
  expect((await releasedRun('guardian-3')).snapshot().monsters.find(({ id }) => id === 13).phase).toBe(
    'fresh',
  );
});

test('the won recording opens, and verify says that it is of other rules', async () => {
  const { steps, ...origin } = recordingIn(await unpack(releasedBytes('won.recording.json.gz')));
  expect(origin).toEqual({ rules: 1, generator: 1, seed: '1', hero: 'wrestler', difficulty: 0 });
  expect(wholeViewAt(steps, steps.length - 1)).toMatchObject({
    floor: { depth: 9 },
    status: { turn: 951, kills: 188, ending: { result: 'won', cause: 'defeated the Forge Tyrant' } },
  });
  const lines = await printedBy(verify, 'tests/fixtures/release/*.r*.json.gz');
  expect([lines.length, process.exitCode]).toEqual([7, 3]);
  process.exitCode = undefined;
  for (const line of lines) expect(line).toMatch(/sound, but not replayed/);
});

test('the browser’s database opens whole, and its runs go on', async () => {
  await restoreReleasedDatabase('released');
  const tab = newProfile('released')();
  const { runs } = await tab.library.list();
  expect(runs.toSorted((one, other) => one.seed.localeCompare(other.seed))).toMatchObject([
    { seed: '1', hero: 'delver', turn: 107, canResume: true },
    { seed: '2', hero: 'wrestler', turn: 52, ending: { cause: 'gored by a Ram' } },
    { seed: 'cliff', hero: 'corsair', isMap: true },
  ]);
  expect(accepted(await tab.settings.read())).toMatchObject({
    pace: 6,
    hero: 'corsair',
    keys: { wait: ['KeyS'], explore: ['p'] },
  });

  const opened = await tab.open({ seed: '1' });
  expect([opened.resumed, opened.patch.hero.relics]).toEqual([true, ['cord']]);
  await tab.send([{ type: 'wait' }]);
  const lengths = await Promise.all(runs.map(async ({ id }) => accepted(await tab.library.steps(id)).length));
  // The 26 steps stored, a whole view under today's rules, and the wait.
  expect(lengths.toSorted((one, other) => one - other)).toEqual([2, 28, 65]);
});

test('a run keeps all that it carried, even past four slots, and gets a purse and its shrine’s wares', async () => {
  const run = await releasedRun('shrine-2');
  const { command, name } = run.queries.view.status.choices.find(({ maxHealth }) => maxHealth > 0);
  expect(run.send(command).value.patch.hero).toMatchObject({
    relics: ['gauntlets', name],
    shards: 18,
    items: { length: 5 },
  });
  expect((await releasedRun('guardian-9')).state.shards).toBe(74);
});
