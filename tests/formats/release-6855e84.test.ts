import { expect, test } from 'vitest';
import { verify } from '../../cli/verify';
import { LAYERS, layerOf } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { wholeViewAt } from '../../src/shared/protocol/recording';
import { applyPatch } from '../../src/shared/protocol/view';
import { scoreOf } from '../../src/shared/score';
import { readMap } from '../../workers/formats/map-reader';
import { mapDocument } from '../../workers/formats/map-writer';
import { unpack } from '../../workers/formats/packed';
import { readRun, recordingIn } from '../../workers/formats/run-file';
import { readSettings } from '../../workers/formats/settings';
import { rulesetFor } from '../../workers/game/state/ruleset';
import { readPuzzleLink } from '../../workers/solver/puzzle-link';
import { readMapLink } from '../../workers/workshop/map-link';
import { printedBy } from '../fixtures/printed';
import { releasedBytes, restoreReleasedDatabase } from '../fixtures/release';
import { accepted, newProfile } from '../storage/browser-profile';
import { newWorkshop } from '../workshop/opened';

// What commit 6855e84 stored must open whole. The expected values were read from its files, not made by today's code.
// They are what a player had and where things stood, so they hold whatever the rules become.

const bytesOf = (name) => releasedBytes(`6855e84/${name}`);
const jsonOf = (name) => JSON.parse(new TextDecoder().decode(bytesOf(name)));
const linkedMap = (name) => jsonOf('links.json')[name].split('#map=')[1];
const living = (monsters) =>
  monsters.filter(({ health }) => health > 0).map(({ kind, cell }) => `${kind} ${cell}`);

async function importInto(tab, name) {
  accepted(await tab.library.importRun(new File([bytesOf(name)], name)));
  return tab.library.list();
}

const RUNS = {
  fight: {
    place: { seed: '1', difficulty: 0, depth: 1, turn: 5 },
    hero: { kind: 'delver', cell: 666, health: 14, shards: 5, relics: [], items: ['mend'] },
    foes: ['sentry 696', 'ram 731', 'guard 634'],
    steps: 6,
  },
  guardian: {
    place: { seed: '1', difficulty: 1, depth: 3, turn: 152 },
    hero: {
      kind: 'wrestler',
      cell: 585,
      health: 8,
      shards: 43,
      relics: ['misericorde', 'gall', 'hawkFeather', 'plagueJar'],
      items: ['gale', 'lure', 'smoke'],
    },
    foes: ['barrowKing 520', 'ram 648', 'hound 552', 'hound 616', 'hound 584', 'sentry 37'],
    steps: 146,
  },
  deep: {
    place: { seed: '1', difficulty: 0, depth: 7, turn: 344 },
    hero: {
      kind: 'corsair',
      cell: 537,
      health: 15,
      shards: 17,
      relics:
        'horn bullHorn hawkFeather atlatl meteor crest powderTip chalice leadShaft harpoon redRag'.split(' '),
      items: ['lure', 'gale', 'mend', 'blink'],
    },
    foes: ['lancer 664', 'warden 694'],
    steps: 352,
  },
  carrier: {
    place: { seed: '1', difficulty: 0, depth: 2, turn: 67 },
    hero: {
      kind: 'corsair',
      cell: 274,
      health: 8,
      shards: 18,
      relics: ['horn', 'bullHorn'],
      items: ['lure', 'lure'],
    },
    foes: ['bowler 401', 'archer 528', 'ram 434'],
    steps: 75,
  },
  hunters: {
    place: { seed: 'idle', difficulty: 0, depth: 1, turn: 121 },
    hero: { kind: 'wrestler', cell: 853, health: 8, shards: 0, relics: [], items: ['gale'] },
    foes: ['archer 727', 'warden 821'],
    steps: 121,
  },
  daily: {
    place: { seed: 'daily 2027-01-03', twist: 'spearRain', depth: 1, turn: 7 },
    hero: { kind: 'wrestler', cell: 427, health: 7, shards: 8, relics: ['quiver'], items: ['gale'] },
    foes: ['guard 395', 'ram 460'],
    steps: 8,
  },
  painted: {
    place: { seed: 'yard', isMap: true, depth: 1, turn: 2 },
    hero: { kind: 'corsair', cell: 14, health: 6, shards: 0, relics: ['domino'], items: ['smoke', 'mend'] },
    foes: ['guard 28', 'hound 55'],
    steps: 3,
  },
};

test.each(Object.entries(RUNS))(
  'the run %s is imported whole, and goes on',
  async (name, { place, hero, foes, steps }) => {
    const file = `${name}.run.json.gz`;
    const newTab = newProfile();
    const tab = newTab();
    const [{ id, seed }] = (await importInto(tab, file)).runs;
    expect(accepted(await tab.library.steps(id))).toHaveLength(steps);
    const opened = await tab.open({ seed, run: id });
    expect(opened).toMatchObject({ summary: { ...place, canResume: true }, patch: { hero }, warning: null });

    expect(living(opened.patch.monsters)).toEqual(expect.arrayContaining(foes));

    await tab.send([{ type: 'wait' }]);
    expect((await newTab().open({ seed, run: id })).summary).toMatchObject({ id, turn: place.turn + 1 });
  },
);

test('marks stay where they were put, and a hurt guardian stays hurt', async () => {
  const viewOf = async (name) => readRun(await unpack(bytesOf(`${name}.run.json.gz`))).wholeView();
  expect((await viewOf('fight')).marks.map(({ cells }) => cells)).toEqual([
    [698, 666],
    [667, 666],
  ]);
  expect((await viewOf('guardian')).monsters.find(({ kind }) => kind === 'barrowKing').health).toBe(6);
});

const FINISHED = {
  'died.run': {
    run: {
      seed: '3',
      hero: 'wrestler',
      depth: 1,
      turn: 25,
      ending: { result: 'died', cause: 'gored by a Ram' },
      merits: { edition: 1, carried: { text: expect.stringContaining(' 1 shard') } },
    },
    hero: { cell: 386, health: 0, shards: 1, items: [] },
    steps: 41,
  },
  'ghosts.recording': {
    run: {
      seed: '1',
      hero: 'corsair',
      difficulty: 4,
      turn: 15,
      ending: { result: 'died', cause: 'shot by an Archer' },
      merits: { edition: 1, carried: { text: expect.stringContaining(' 8 shard') } },
    },
    hero: { cell: 665, health: 0, shards: 8, items: ['lure'] },
    steps: 19,
  },
  'won.recording': {
    run: {
      seed: '2',
      hero: 'delver',
      depth: 9,
      turn: 619,
      ending: { result: 'won', cause: 'defeated the Bombardier' },
      merits: { edition: 1, carried: { text: expect.stringContaining(' 648 shard') } },
    },
    hero: { cell: 568, health: 18, shards: 66, relics: { length: 14 }, items: ['mend', 'firepot'] },
    steps: 576,
  },
};

test.each(Object.entries(FINISHED))('%s is imported, and plays to its ending', async (name, expected) => {
  const tab = newProfile()();
  const { runs } = await importInto(tab, `${name}.json.gz`);
  expect(runs).toMatchObject([{ ...expected.run, canResume: false }]);
  const steps = accepted(await tab.library.steps(runs[0].id));
  expect(steps).toHaveLength(expected.steps);
  expect(steps.reduce((view, { patch }) => applyPatch(view, patch), null).hero).toMatchObject(expected.hero);
});

test('a step that showed a ghost, and one taken on an uncertain preview, show what happened', async () => {
  const { steps } = recordingIn(await unpack(bytesOf('ghosts.recording.json.gz')));
  const { hero, monsters, marks, status } = wholeViewAt(steps, 7);
  expect(status).toMatchObject({ fight: null, stairsOpen: true });
  expect([hero.cell, living(monsters), marks[1].cells]).toEqual([634, ['ram 699', 'guard 666'], [634, 667]]);
  expect(steps[12].command).toEqual({ type: 'act', action: 'strike', target: 664, from: 665 });
  expect(steps[12].cues.map(({ text }) => text)).toContain('The Sentry is struck from above: 4 damage.');
});

test('verify finds every run and recording sound, and of other rules', async () => {
  const lines = await printedBy(verify, 'tests/fixtures/release/6855e84/*.r*.json.gz');
  expect([lines.length, process.exitCode]).toEqual([12, 3]);
  process.exitCode = undefined;
  for (const line of lines) expect(line).toMatch(/sound, but not replayed/);
});

test('the scores are imported with their totals', async () => {
  const { bests, days } = (await importInto(newProfile()(), 'hexdelve.scores.json.gz')).scores;
  expect(bests.map((best) => [best.hero, best.merits.edition, best.difficulty, scoreOf(best).total])).toEqual(
    [
      ['corsair', 1, 4, 72],
      ['delver', 1, 0, 4822],
    ],
  );
  expect(scoreOf(days[0].attempt).total).toBe(214 * 5 + 2 * 200 + (3 * 200 - 158));
  expect(days).toMatchObject([
    {
      seed: 'daily 2027-01-02',
      attempt: {
        hero: 'delver',
        twist: 'fullHouse',
        depth: 4,
        turn: 159,
        ending: { result: 'died' },
        merits: { edition: 1, carried: { text: '◆◇◆✕····· 214 shards, 2 floors unhurt' } },
      },
    },
    { seed: 'daily 2027-01-03', attempt: { hero: 'wrestler', turn: 7, ending: null } },
  ]);
});

const SETTINGS = {
  quality: 'low',
  pace: 6,
  topDown: true,
  scale: 1.25,
  volume: 0.2,
  ambience: 0,
  hero: 'wrestler',
  difficulty: 3,
  keys: { wait: ['KeyS'], explore: ['p'] },
  solved: ['lesson:shove', 'medium:sent', 'map:b57259a6244b2589'],
};

test('the settings are read', () => {
  expect(readSettings(jsonOf('settings.json'))).toMatchObject(SETTINGS);
});

const YARD = {
  region: 'caves',
  hero: { kind: 'corsair', health: 6, relics: ['domino'], items: ['smoke', 'mend'] },
  terrain: ['############', '#<...&..-:.#', '#..[..*..:>#', '#_.!.;}~=O.#', '#.$%+^.....#', '############'],
  elevation: ['000000000000', '022211110000', '022111100000', '011100000000', '011100000000', '000000000000'],
  roads: [[1, 1, 2, 1]],
  units: [
    { at: [6, 1], kind: 'guard', state: 'hunt', health: 2 },
    { at: [10, 4], kind: 'archer', state: 'asleep' },
    { at: [7, 4], kind: 'hound', state: 'asleep', shards: 5 },
    { at: [3, 4], kind: 'guard', state: 'ambush' },
    { at: [8, 2], kind: 'ram', facing: 150 },
  ],
  places: [{ at: [9, 4], radius: 1, name: 'The far corner' }],
};

test('a map opens from its file, its link and the run that was played on it', async () => {
  const linked = await readMapLink(linkedMap('yard'));
  const played = recordingIn(await unpack(bytesOf('painted.run.json.gz')));
  expect(linked.title).toBe('Yard');
  for (const level of [readMap(bytesOf('yard.map.json')), linked.map.level, played.level])
    expect(mapDocument(level)).toMatchObject(YARD);
});

test('a link to an edited floor shows that floor, and not the one that its seed gives now', async () => {
  const { title, floor, map } = await readMapLink(linkedMap('floor'));
  const { size, terrain, elevation, units } = mapDocument(map.level);
  expect({ title, floor, size, row: [terrain[10], elevation[10]], units }).toMatchObject({
    title: 'sent, depth 4',
    floor: { seed: 'sent', depth: 4 },
    size: [32, 28],
    row: ['   #~~.*..~.....*.#  ##.**~~~~# ', '00041124442444444460045222111140'],
    units: { length: 31, 0: { at: [24, 3], kind: 'sapper', state: 'asleep' } },
  });
});

test('a puzzle opens from its link, under the name by which it was solved', async () => {
  const { title, level, fingerprint } = await readPuzzleLink(linkedMap('puzzle'));
  expect([title, fingerprint]).toEqual(['Medium puzzle', 'b57259a6244b2589']);
  expect(mapDocument(level)).toMatchObject({
    goal: { turns: 3 },
    hero: { kind: 'delver', items: [] },
    terrain: { 2: ' ##.<.#  ', 4: '#::.&.O# ' },
    elevation: { 5: '024422000' },
    units: [
      { at: [5, 4], kind: 'guard', state: 'windUp', health: 2 },
      { at: [5, 6], kind: 'guard', state: 'windUp', health: 1 },
      { at: [3, 4], kind: 'hound', state: 'windUp', health: 1 },
    ],
  });
});

test('the browser’s storage opens whole, and its runs go on', async () => {
  await restoreReleasedDatabase('6855e84', '6855e84/database.json.gz');
  const newTab = newProfile('6855e84');
  const tab = newTab();
  const { runs, scores } = await tab.library.list();
  const [painted, finished, daily, fight] = runs;
  expect(finished).toMatchObject(FINISHED['ghosts.recording'].run);
  expect(accepted(await tab.library.steps(finished.id))).toHaveLength(19);
  expect(scores).toMatchObject({ bests: [{ id: finished.id }], days: [{ attempt: { id: daily.id } }] });
  expect(accepted(await tab.settings.read())).toMatchObject(SETTINGS);

  for (const [name, { id, seed }] of Object.entries({ painted, daily, fight })) {
    const { place, hero, steps } = RUNS[name];
    expect(accepted(await tab.library.steps(id))).toHaveLength(steps);
    expect(await tab.open({ seed, run: id })).toMatchObject({
      summary: place,
      patch: { hero },
      warning: null,
    });
    expect(await tab.send([{ type: 'wait' }])).toMatchObject([{ saved: { ok: true } }]);
  }

  const { shelf, workshop } = newWorkshop(newTab);
  const maps = accepted(await shelf.list());
  expect(maps.map(({ title }) => title)).toEqual(['sent, depth 4', 'Yard']);
  accepted(await workshop.openKept(maps[1].id));
  expect(JSON.parse(await workshop.asFile().text())).toMatchObject(YARD);
});

test('a map that was stored before it could be compressed opens with every cell as it was', async () => {
  await restoreReleasedDatabase('uncompressed', '6855e84/database.json.gz');
  const newTab = newProfile('uncompressed');
  // The run on the yard holds that map's cells as the release packed them.
  const { columns, rows, ground } = (await unpack(bytesOf('painted.run.json.gz'))).state;
  const words = Uint32Array.from(
    ground.words.flatMap((word, place) => Array(ground.lengths[place]).fill(word)),
  );
  // This is the map's fire, which had gone out by then.
  words[53] = 0b101_0000_010;
  // Floor at elevation 7, with colour 5, a parapet and clutter 9.
  words[0] = 0b1001_1_000000_0101_00_0111_000_0000_010;
  const yard = readMap(bytesOf('yard.map.json'));
  const id = await newTab().database.use(async (tables) => {
    const { bytes: _bytes, ...record } = (await tables.getAll('maps')).find(({ title }) => title === 'Yard');
    return tables.put(
      'maps',
      { ...record, level: { ...yard, cells: { shape: 'hex', columns, rows, words } } },
      record.id,
    );
  });

  for (const title of ['Court', 'Close']) {
    const { workshop } = newWorkshop(newTab);
    const [first, ...rest] = accepted(await workshop.openKept(id)).cells.words;
    expect(rest).toEqual([...yard.cells.words].slice(1));
    const layers = ['terrain', 'elevation', 'colour', 'walled', 'clutter'];
    expect(layers.map((layer) => layerOf(first, LAYERS[layer]))).toEqual([Terrain.floor, 7, 5, 1, 9]);
    // This writes the record again, and it must not be migrated twice.
    accepted(await workshop.rename(id, title));
  }
});

test('a run on a puzzle keeps a puzzle’s rules', async () => {
  const document = await unpack(bytesOf('painted.run.json.gz'));
  const rulesOf = () => ({ ...readRun(document).state.ruleset, loadout: null });
  const level = readMap(bytesOf('yard.map.json'));
  expect(rulesOf()).toEqual({ ...rulesetFor({ hero: 'corsair', level }), loadout: null });
  Object.assign(document.state.career.ruleset, { objective: 'clear', turns: 3 });
  expect(rulesOf()).toEqual({
    ...rulesetFor({ hero: 'corsair', level: { goal: { turns: 3 } } }),
    loadout: null,
  });
});
