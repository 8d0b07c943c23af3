import { expect, inject, test } from 'vitest';
import { logOf } from '../../src/shared/protocol/log';
import { applyPatch } from '../../src/shared/protocol/view';
import { pack } from '../../workers/formats/packed';
import { recordingDocument } from '../../workers/formats/recording';
import { originOf, takeStep, wholeStep } from '../../workers/recording/recorder';
import { Run } from '../../workers/run';
import { drawnMap } from '../fixtures/drawn-map';
import { recordedRun } from '../fixtures/recorded-run';
import { releasedBytes } from '../fixtures/release';
import { enterArena } from './support/arena';
import { seriousFaults } from './support/axe';
import { Keeper, SEED } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const PHONE = { width: 360, height: 640 };
const MARKUP = '<img src=x onerror=alert(1)>';

const rowsOf = ({ page }) => page.$$eval('.shelf li', (rows) => rows.map((row) => row.textContent));
const overflows = ({ page }) =>
  page.$$eval('.dialog-body, .recording-bar', (panels) =>
    panels.some((panel) => panel.scrollWidth > panel.clientWidth),
  );

test('runs live side by side, and the list exports, deletes, imports and resumes them', async () => {
  const keeper = await Keeper.enter(open, { seed: MARKUP, viewport: PHONE });
  await keeper.wait();
  await keeper.wait();
  const left = await keeper.view();
  await keeper.page.goto(`${inject('game')}?view=text`);
  await keeper.read('.start .progress', /floor 1, turn 3/);
  await keeper.press('Runs');
  expect(await keeper.read('.shelf strong')).toBe(MARKUP);
  const { name, bytes } = await keeper.download('Export');
  await keeper.press('Delete');
  await keeper.press('Delete for good');
  await keeper.read('dialog', /No runs yet/);

  await keeper.page.goto(`${inject('game')}?view=text&seed=other`);
  await keeper.ready();
  await keeper.wait();
  await keeper.openRuns();
  await keeper.upload(`${MARKUP}.gz`, bytes.subarray(0, 100));
  expect(await keeper.read('.run-reports')).toMatch(`${MARKUP}.gz: The file is damaged`);
  await keeper.upload(name, bytes);
  await keeper.read('.run-reports', /has been added/);
  expect(await rowsOf(keeper)).toEqual([
    expect.stringMatching(/img.*Unfinished/),
    expect.stringMatching(/other.*Playing now/),
  ]);
  expect(await keeper.page.$('img')).toBeNull();
  expect(await overflows(keeper)).toBe(false);
  expect(await seriousFaults(keeper.page)).toEqual([]);

  await keeper.press('Resume');
  await expect.poll(() => keeper.ready()).toEqual(left);
});

test('a recording from other rules plays, pauses, steps, seeks and outlasts a reload', async () => {
  const recording = recordedRun(SEED);
  const viewAt = (place) =>
    recording.steps.slice(0, place + 1).reduce((view, { patch }) => applyPatch(view, patch), null);
  const keeper = await Keeper.enter(open, { viewport: PHONE });
  const { page } = keeper;
  await keeper.openRuns();
  await keeper.upload(
    'old',
    await pack(recordingDocument({ ...recording, rules: 99, seed: 'no such floor' })),
  );
  await keeper.press('Watch');
  await keeper.press('Pause');
  await page.$eval('[aria-label=Seek]', (slider) => {
    slider.value = '20';
    slider.dispatchEvent(new Event('input'));
  });
  expect(await keeper.view()).toEqual(viewAt(20));
  expect(await page.$$eval('.recent-log p', (lines) => lines.map((line) => line.textContent))).toEqual(
    logOf(recording.steps.slice(0, 21))
      .slice(-20)
      .map(({ text }) => text),
  );
  await keeper.press('Step forward');
  expect(await keeper.view()).toEqual(viewAt(21));
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  expect(await keeper.view()).toEqual(viewAt(19));
  expect(await overflows(keeper)).toBe(false);
  expect(await seriousFaults(page)).toEqual([]);

  await keeper.reload();
  await page.select('[aria-label=Speed]', '16');
  await keeper.button('Play');
  await page.keyboard.press('Space');
  await expect.poll(() => keeper.view()).toEqual(viewAt(30));
});

test('a finished run reopens its ending and its last way out from the list, even if it came as a recording', async () => {
  const { cells, at } = drawnMap(`
    . . . . . .
     . . < g . >
    . . . . . .`);
  const units = [{ cell: at.g[0], facing: 4, kind: 'guard', state: 'windUp' }];
  const level = { cells, units, hero: { health: 1 } };
  const run = Run.start({ seed: 'brief', level });
  const steps = [wholeStep(run, run.openingCues), takeStep(run, { type: 'wait' }).value];
  const keeper = await Keeper.enter(open, { viewport: PHONE });
  await keeper.openRuns();
  await keeper.upload('brief', await pack(recordingDocument({ ...originOf(run, level), steps })));
  await keeper.button('Ending');
  expect(await overflows(keeper)).toBe(false);
  await keeper.press('Ending');
  await keeper.read('dialog', /You died.*Your last way out was on turn 1/);
  await keeper.press('Show the way out');
  await keeper.press('Back to the ending');
  await keeper.read('dialog', /You died/);
  await keeper.page.keyboard.press('Escape');
  await keeper.press('Ending');
  await keeper.press('Same map');
  await expect.poll(() => keeper.ready()).toMatchObject({ hero: { health: 1 }, status: { ending: null } });
});

test('a recording of the last release plays to its ending, and its score is shown apart', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.openRuns();
  await keeper.upload('old', releasedBytes('6855e84/ghosts.recording.json.gz'));
  await keeper.read('.shelf', /Score 72 under the earlier rules/);
  await keeper.read('.score-lists table', /^Bests under the earlier rules.*72, floor 1$/);
  await keeper.press('Watch');
  await keeper.button('Pause');
  await keeper.page.select('[aria-label=Speed]', '16');
  await keeper.press('Ending');
  await keeper.read('.final-score', /^Under the earlier rules40Difficulty 4\+80%32Score72/);
  await keeper.read('.review', /rules have changed/);
});

test('a run on a workshop map survives a reload, and leaves its seed’s run alone', async () => {
  const keeper = new Keeper((await enterArena(open, { query: '&view=text' })).page);
  await keeper.wait();
  const view = await keeper.view();
  expect(await keeper.reload()).toEqual(view);
  await keeper.press('Restart');
  await expect.poll(() => keeper.ready()).toMatchObject({ floor: view.floor, status: { turn: 1 } });
  await keeper.page.goto(`${inject('game')}?view=text&seed=arena`);
  expect((await keeper.ready()).floor.columns).not.toBe(view.floor.columns);
});

test('settings persist', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.page.keyboard.press('m');
  await keeper.wait();
  await keeper.reload();
  expect(await keeper.page.$('.minimap')).not.toBeNull();
});

test('an edited workshop map outlasts a reload and its worker, and is listed', async () => {
  const keeper = new Keeper(await open(`${inject('game')}?view=text&seed=bench&mode=workshop&size=20x16`));
  await keeper.read('.map-title', /bench/);
  await keeper.page.evaluate(() =>
    hexdelve.connection.call(async ({ workshop }) => {
      await workshop.edit({ type: 'remove', id: 0 });
      await workshop.whereabouts();
    }),
  );
  await keeper.page.reload();
  await keeper.read('.map-title', /edited/);
  await keeper.inWorker(() => void setTimeout(() => self.close()));
  await keeper.notice(/has been restarted/);
  await keeper.read('.map-title', /edited/);

  await keeper.press('New dungeon');
  await keeper.read('.map-title', /^(?!bench)/);
  await keeper.press('My maps');
  await keeper.page.waitForFunction(() => /bench/.test(document.querySelector('.shelf input')?.value));
  expect(await seriousFaults(keeper.page)).toEqual([]);
  await keeper.press('Open');
  await keeper.read('.map-title', /bench.*edited/);
});
