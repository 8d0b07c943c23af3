import { afterEach, expect, test, vi } from 'vitest';
import { dailyOf } from '../../src/shared/daily';
import { NO_SCORES } from '../../src/shared/protocol/scores';
import { NO_MERITS, scoreOf } from '../../src/shared/score';
import { recordingDocument } from '../../workers/formats/recording';
import { runDocument } from '../../workers/formats/run-file';
import { originOf, wholeStep } from '../../workers/recording/recorder';
import { noteWorkshopPeek } from '../../workers/storage/score-store';
import { CARD } from '../fixtures/card';
import { restoreReleasedDatabase } from '../fixtures/release';
import { scenario, windingUp } from '../fixtures/scenario';
import { accepted, newProfile } from './browser-profile';

const DAILY = dailyOf('daily 2027-01-03');
const { seed } = DAILY;
const WAIT = { type: 'wait' };

afterEach(() => vi.restoreAllMocks());

const scoresOf = async (tab) => (await tab.library.list()).scores;
const dayIn = async (tab) => (await scoresOf(tab)).days[0];
const bestsIn = async (tab) =>
  (await scoresOf(tab)).bests.map((best) => [best.hero, best.difficulty, scoreOf(best).total]);
const fileOf = ({ blob, name }) => new File([blob], name);
const exported = async (tab, id) => fileOf(accepted(await tab.library.exportRun(id)));
const imported = async (tab, file) => accepted(await tab.library.importRun(file));

async function remove(tab, id) {
  await tab.play.close();
  accepted(await tab.library.deleteRun(id));
}

/** Opens a run that has cleared this many rooms, each for 100 points, and that the next wait will end. */
async function openDoomed(tab, rooms, { edition = NO_MERITS.edition, ...options } = {}) {
  const { run, world } = scenario('@ g', { g: windingUp(), health: 1, ...options });
  world.run.merits = { edition, rooms: Array(rooms).fill(CARD[2]) };
  const recording = recordingDocument({ ...originOf(run), steps: [wholeStep(run, [])] });
  const { id } = await imported(
    tab,
    new File([JSON.stringify(runDocument(run.snapshot(), recording))], 'run'),
  );
  await tab.open({ seed: 'test', run: id });
}

async function die(tab, rooms, options) {
  await openDoomed(tab, rooms, options);
  return (await tab.send([WAIT]))[0].standing;
}

/** Opens a run on the daily's seed, and takes these turns. */
async function playDaily(tab, turns, request = {}) {
  const { summary } = await tab.open({ seed, usualHero: 'delver', usualDifficulty: 4, ...request });
  await tab.send(Array(turns).fill(WAIT));
  return summary.id;
}

/** Goes into the first room, and then only waits. */
async function waitToDie(tab) {
  for (;;) {
    const { fight, threatened, choices } = tab.library.inPlay.run.queries.view.status;
    const entry = choices.find(({ kind }) => kind === 'room')?.command;
    const [{ standing }] = await tab.send([fight || threatened ? WAIT : (entry ?? { type: 'explore' })]);
    if (standing) return standing;
  }
}

test('a best is kept for each hero and difficulty, and outlasts its run', async () => {
  const newTab = newProfile();
  const tab = newTab();
  const [first, worse, better] = [await die(tab, 5), await die(tab, 3), await die(tab, 7)];
  expect([first, worse, better].map(({ best }) => best.id)).toEqual(
    [first, first, better].map(({ run }) => run.id),
  );
  await die(tab, 1, { hero: 'corsair' });
  await die(tab, 1, { difficulty: 1 });
  expect(await die(tab, 99, { isMap: true })).toBeUndefined();
  await remove(tab, better.run.id);
  expect(await bestsIn(newTab())).toEqual([
    ['corsair', 0, 100],
    ['delver', 0, 700],
    ['delver', 1, 120],
  ]);
});

test('bests of each edition are kept apart, in storage and through Export and Import', async () => {
  await restoreReleasedDatabase('old bests', '6855e84/database.json.gz');
  const tab = newProfile('old bests')();
  const editionsIn = async (other) =>
    (await scoresOf(other)).bests.map((best) => [best.merits.edition, scoreOf(best).total]);
  const corsair = { hero: 'corsair', difficulty: 4 };
  const [today, worse] = [await die(tab, 5, corsair), await die(tab, 0, { ...corsair, edition: 1 })];
  expect([today.best.id, scoreOf(worse.best).total]).toEqual([today.run.id, 72]);
  expect(await editionsIn(tab)).toEqual([
    [1, 72],
    [2, 900],
  ]);
  await die(tab, 10, { ...corsair, edition: 1 });

  const other = newProfile()();
  await imported(other, fileOf(await tab.library.exportScores()));
  expect(await editionsIn(other)).toEqual([
    [1, 1800],
    [2, 900],
  ]);
});

test('a daily is recorded from its first command, as its own hero, and a second run is only practice', async () => {
  const tab = newProfile()();
  await playDaily(tab, 0);
  expect(await scoresOf(tab)).toEqual(NO_SCORES);
  const id = await playDaily(tab, 1);
  const { day } = await waitToDie(tab);
  expect(day).toMatchObject({ attempt: { ...DAILY, id, ending: { result: 'died' } }, peeks: [] });

  await noteWorkshopPeek(tab.database, seed);
  await playDaily(tab, 1, { restart: true });
  expect((await waitToDie(tab)).day).toEqual(day);
  expect(await scoresOf(tab)).toEqual({ ...NO_SCORES, days: [day] });

  const other = newProfile()();
  await imported(other, await exported(tab, id));
  await playDaily(other, 1);
  expect(await dayIn(other)).toEqual(day);
});

test('deleting an attempt ends it: neither a new run, its old id nor its export carries it on', async () => {
  const tab = newProfile()();
  const id = await playDaily(tab, 2);
  const backup = await exported(tab, id);
  await remove(tab, id);
  const day = await dayIn(tab);
  expect(day).toMatchObject({ attempt: { id: null, turn: 3 }, peeks: [] });

  await playDaily(tab, 4, { restart: true });
  expect(await playDaily(tab, 4, { run: id, restart: true })).toBe(id);
  await remove(tab, id);
  await playDaily(tab, 4, { run: (await imported(tab, backup)).id });
  expect(await dayIn(tab)).toEqual(day);
});

test.each([
  ['the workshop', (tab) => noteWorkshopPeek(tab.database, 'DAILY 2027-01-03'), 'workshop'],
  ['another hero’s run', (tab) => playDaily(tab, 1, { hero: 'corsair' }), 'otherRun'],
  ['a harder run', (tab) => playDaily(tab, 1, { difficulty: 1 }), 'otherRun'],
])('a look through %s does not use up the attempt, and is noted on it', async (_name, look, noted) => {
  const tab = newProfile()();
  await look(tab);
  const id = await playDaily(tab, 1, DAILY);
  expect(await dayIn(tab)).toMatchObject({ attempt: { id, hero: DAILY.hero }, peeks: [noted] });
});

test('someone else’s attempt does not replace the player’s, and counts as a look', async () => {
  const [mine, theirs] = [newProfile()(), newProfile()()];
  const id = await playDaily(mine, 1);
  await imported(mine, await exported(theirs, await playDaily(theirs, 3)));
  expect(await dayIn(mine)).toMatchObject({ attempt: { id, turn: 2 }, peeks: ['otherRun'] });
});

test('an unfinished attempt goes on in another browser, but not from an export that is behind its scores', async () => {
  const tab = newProfile()();
  const id = await playDaily(tab, 1);
  const early = await exported(tab, id);
  await tab.send([WAIT]);
  const [late, scores] = [await exported(tab, id), fileOf(await tab.library.exportScores())];
  const turnAfter = async (...files) => {
    const other = newProfile()();
    const summaries = [];
    for (const file of files) summaries.push(await imported(other, file));
    await playDaily(other, 3, { run: summaries.find(Boolean).id });
    return (await dayIn(other)).attempt.turn;
  };
  expect([await turnAfter(scores, late), await turnAfter(late, scores)]).toEqual([6, 6]);
  expect(await turnAfter(scores, early)).toBe(3);
});

test('a recording carries its score, and a file of scores those of deleted runs, which never lower a best', async () => {
  const [tab, other] = [newProfile()(), newProfile()()];
  const { run } = await die(tab, 5);
  const copy = await imported(other, await exported(tab, run.id));
  expect((await imported(newProfile()(), await exported(other, copy.id))).merits).toEqual(run.merits);
  expect(await bestsIn(other)).toEqual([['delver', 0, 500]]);

  await remove(tab, (await die(tab, 2, { hero: 'corsair' })).run.id);
  await remove(tab, await playDaily(tab, 1));
  await die(other, 8);
  expect(await imported(other, fileOf(await tab.library.exportScores()))).toBeNull();
  expect(await bestsIn(other)).toEqual([
    ['corsair', 0, 200],
    ['delver', 0, 800],
  ]);
  expect(await dayIn(other)).toEqual(await dayIn(tab));
});

test.each([
  [{ version: 3 }, /newer version/],
  [{ bests: [{}] }, /bests\[0\]\.id is missing/],
  [{ days: [{ seed: 'monday', attempt: null, peeks: [] }] }, /days\[0\]\.seed is not the seed of a daily/],
])('the scores %j are refused', async (fields, reason) => {
  const text = JSON.stringify({ format: 'hexdelve-scores', version: 1, ...NO_SCORES, ...fields });
  expect((await newProfile()().library.importRun(new File([text], 'scores'))).reason).toMatch(reason);
});

test('a run and its best are stored together or not at all, and the best shows meanwhile', async () => {
  const tab = newProfile()();
  await openDoomed(tab, 5);
  const before = await tab.dump();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'chunks') throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, args);
  });
  const [{ standing, saved }] = await tab.send([WAIT]);
  expect([saved.ok, standing.best.id]).toEqual([false, standing.run.id]);
  expect(await tab.dump()).toEqual(before);
});

test('a damaged best is passed over, and the others are kept', async () => {
  const tab = newProfile()();
  await die(tab, 1, { hero: 'corsair' });
  await tab.database.use((tables) => tables.put('documents', { merits: 'many' }, 'best of delver 0'));
  expect(await bestsIn(tab)).toEqual([['corsair', 0, 100]]);
});

test('a run that ended under 0.1 opens with a score of its turns, and sets no best', async () => {
  await restoreReleasedDatabase('released scores');
  const tab = newProfile('released scores')();
  const { id } = (await tab.library.list()).runs.find(({ ending }) => ending);
  const { standing } = await tab.open({ seed: '2', run: id });
  expect(standing.run.merits).toEqual({
    edition: 1,
    rooms: [],
    carried: { points: expect.any(Number), text: expect.stringMatching(/✕.* 0 shards, 0 floors unhurt$/) },
  });
  expect(await scoresOf(tab)).toEqual(NO_SCORES);
});
