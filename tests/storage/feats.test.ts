import { afterEach, expect, test, vi } from 'vitest';
import { restartOf } from '../../src/shared/protocol/play';
import { recordingDocument } from '../../workers/formats/recording';
import { runDocument } from '../../workers/formats/run-file';
import { originOf, wholeStep } from '../../workers/recording/recorder';
import { scenario, windingUp } from '../fixtures/scenario';
import { accepted, newProfile } from './browser-profile';

const WAIT = { type: 'wait' };
const DESCEND = { type: 'descend' };
const WEAK = { kind: 'guard', state: 'stunned', health: 1 };
/** A wait bursts the keg, which kills four. */
const KEG = '. . . m m\n@ . m ] m\n. . . . .';

afterEach(() => vi.restoreAllMocks());

const featsIn = async (tab) => (await tab.library.list()).scores.feats.map(({ name }) => name).sort();
const fileOf = ({ blob, name }) => new File([blob], name);
const imported = async (tab, file) => accepted(await tab.library.importRun(file));

async function open(tab, picture, options) {
  const { run } = scenario(picture, { m: WEAK, ...options });
  const recording = recordingDocument({ ...originOf(run), steps: [wholeStep(run, [])] });
  const { id } = await imported(
    tab,
    new File([JSON.stringify(runDocument(run.snapshot(), recording))], 'run'),
  );
  await tab.open({ seed: 'test', run: id });
  return id;
}

test('a feat is told and stored by the command that earns it, and outlasts a reload and its run', async () => {
  const newTab = newProfile();
  const tab = newTab();
  const id = await open(tab, KEG);
  expect(await featsIn(tab)).toEqual([]);
  const [earning, next] = await tab.send([WAIT, WAIT]);
  expect([earning.standing.earned, next.standing]).toEqual([['clearout'], undefined]);

  const reloaded = newTab();
  expect((await reloaded.open({ seed: 'test', run: id })).standing.earned).toEqual(['clearout']);
  await reloaded.play.close();
  accepted(await reloaded.library.deleteRun(id));
  expect(await newTab().library.list()).toMatchObject({
    runs: [],
    scores: { feats: [{ name: 'clearout' }] },
  });
});

test('a feat is stored with its save or not at all, and waits in memory until then', async () => {
  const newTab = newProfile();
  const tab = newTab();
  await open(tab, KEG);
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'chunks') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  const [{ saved, standing }] = await tab.send([WAIT]);
  expect([saved.ok, standing.earned]).toEqual([false, ['clearout']]);
  expect([await featsIn(tab), await featsIn(newTab())]).toEqual([['clearout'], []]);
  full.mockRestore();
  await tab.send([WAIT]);
  expect(await featsIn(newTab())).toEqual(['clearout']);
});

test('two tabs that earn feats at once keep both, and only the first run to do a feat earns it', async () => {
  const newTab = newProfile();
  const [one, other, late] = [newTab(), newTab(), newTab()];
  await open(one, KEG);
  await open(other, '@ >', { depth: 3 });
  await open(late, `${KEG} .`);
  await Promise.all([one.send([WAIT]), other.send([DESCEND])]);
  expect((await late.send([WAIT]))[0].standing.earned).toEqual([]);
  expect(await featsIn(newTab())).toEqual(['clearout', 'wetFeet']);
});

test('imported scores add their feats and take none away, even those of version 1', async () => {
  const [here, there] = [newProfile()(), newProfile()()];
  await open(here, KEG);
  await here.send([WAIT]);
  await open(there, '@ >', { depth: 3 });
  await there.send([DESCEND]);
  await imported(here, fileOf(await there.library.exportScores()));
  const scores = { format: 'hexdelve-scores', bests: [], days: [] };
  await imported(here, new File([JSON.stringify({ ...scores, version: 1 })], 'old'));
  expect(await featsIn(here)).toEqual(['clearout', 'wetFeet']);

  const feats = [{ name: 'fromALaterGame', run: 'x' }];
  await imported(here, new File([JSON.stringify({ ...scores, version: 2, feats })], 'new'));
  await imported(there, fileOf(await here.library.exportScores()));
  expect(await featsIn(there)).toEqual(['clearout', 'fromALaterGame', 'wetFeet']);
});

test('an ending names the nearest feat that is still to be earned', async () => {
  const tab = newProfile()();
  await open(tab, '@ g', { g: windingUp(), health: 1 });
  const [{ standing }] = await tab.send([WAIT]);
  expect(standing.run.ending.result).toBe('died');
  expect(standing.nearest).toEqual({ name: 'wetFeet', count: 1 });

  await open(tab, KEG);
  expect((await tab.send([WAIT]))[0].standing.nearest).toEqual({ name: 'arson', count: 4 });
});

test('a run on a workshop map earns none', async () => {
  const tab = newProfile()();
  await open(tab, KEG, { isMap: true });
  const [{ patch }] = await tab.send([WAIT]);
  expect([patch.status.kills, await featsIn(tab)]).toEqual([4, []]);
});

test('a kit opens unearned, and survives a reload, a restart and an export', async () => {
  const newTab = newProfile();
  const tab = newTab();
  const { summary, patch } = await tab.open({ seed: 's', kit: 'titan', usualHero: 'corsair' });
  expect([patch.floor.kit, patch.hero.kind, patch.hero.relics]).toEqual([
    'titan',
    'wrestler',
    ['quakeBoots'],
  ]);
  await tab.send([WAIT]);
  const { id } = summary;
  expect((await newTab().open({ seed: 's' })).summary).toMatchObject({ id, kit: 'titan' });
  expect((await newTab().open(restartOf(summary))).summary.kit).toBe('titan');

  const elsewhere = newProfile()();
  await imported(elsewhere, fileOf(accepted(await tab.library.exportRun(id))));
  expect(await elsewhere.open({ seed: 's', kit: 'titan' })).toMatchObject({ resumed: true });
});

test('a link to a plain hero or to another kit does not resume a kit’s run', async () => {
  const tab = newProfile()();
  await tab.open({ seed: 's', kit: 'titan' });
  await tab.send([WAIT]);
  for (const request of [{ hero: 'wrestler' }, { kit: 'fisher' }]) {
    const { resumed, summary } = await tab.open({ seed: 's', ...request });
    expect([resumed, summary.kit]).toEqual([false, request.kit]);
  }
});

test('a run with a kit sets no best', async () => {
  const tab = newProfile()();
  const { run } = scenario('@ g', { g: windingUp(), health: 1 });
  run.world.run.ruleset = { ...run.state.ruleset, kit: 'bull' };
  const recording = recordingDocument({ ...originOf(run), steps: [wholeStep(run, [])] });
  await imported(tab, new File([JSON.stringify(runDocument(run.snapshot(), recording))], 'run'));
  await tab.open({ seed: 'test', kit: 'bull' });
  const [{ standing }] = await tab.send([WAIT]);
  expect([standing.run.ending.result, (await tab.library.list()).scores.bests]).toEqual(['died', []]);
});
