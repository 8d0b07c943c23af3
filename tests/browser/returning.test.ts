import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { dailyOf } from '../../src/shared/daily';
import { termsOf } from '../../src/ui/parts/score/wording';
import { readMapDocument } from '../../workers/formats/map-reader';
import { Run } from '../../workers/run';
import { writeMapLink } from '../../workers/workshop/map-link';
import { openLevel } from '../../workers/workshop/opened-map';
import { releasedBytes } from '../fixtures/release';
import { Keeper, SEED } from './support/keeper';
import { loadRun } from './support/load-run';
import { useChromium } from './support/page';
import { Workshopper } from './support/workshopper';

// Back, a reload, an import and Take over return to what was left, or say why they cannot.

const open = useChromium({ webgpu: false });
const viewport = { width: 1100, height: 760 };
const go = ({ page }, steps) => page.evaluate((wanted) => history.go(wanted), steps);
const atStart = async (options) => new Keeper(await open(`${inject('game')}?view=text`, options));

async function importReleased(keeper, name) {
  await keeper.openRuns();
  await keeper.upload(name, releasedBytes(`6855e84/${name}`));
  await keeper.read('.run-reports', /has been added/);
}

/** A run on this seed that has just been lost. */
function lostRun(seed) {
  const state = Run.start({ seed }).snapshot();
  const ending = { result: 'lost', cause: 'gave in', killer: null };
  return Run.restore({ ...state, run: { ...state.run, turn: 8, ending } });
}

test('each history entry keeps its map, where two links differ only in that', async () => {
  const linkTo = async (title, terrain) =>
    `${inject('game')}?seed=a&mode=workshop&generator=2&view=text#map=${await writeMapLink(openLevel(title, readMapDocument({ format: 'hexdelve-map', version: 1, terrain })))}`;
  const user = new Workshopper(await open(await linkTo('First', ['<.>']), { viewport }));
  const shows = async (title) => {
    await user.read('.map-title', new RegExp(`^${title}`));
    await user.until('bench.map.whereabouts.value?.id === history.state.workshop?.mapId');
  };
  await shows('First');
  const second = new URL(await linkTo('Second', ['<..>'])).hash;
  await user.page.evaluate((hash) => void location.assign(hash), second);
  await shows('Second');
  for (const [steps, title] of [
    [-1, 'First'],
    [1, 'Second'],
    [-1, 'First'],
  ]) {
    await go(user, steps);
    await shows(title);
  }
  await user.page.reload();
  await shows('First');
});

test('a scenario, its query and its chart outlast Play and Back, and a reload', async () => {
  const user = await Workshopper.enter(open, 'view=text&seed=a&size=16x16', { viewport });
  const sample = (name) => [name, readFileSync(`tests/fixtures/samples/${name}`, 'utf8')];
  await user.load(() => user.drop(Object.fromEntries(['yard.map', 'yard.map.scen'].map(sample))));
  await user.read('.readout', /length 1.41421/);
  await user.get('scenarioLab.pick(1)');
  await user.read('.readout', /length 7.41421/);
  await user.page.click('[aria-label=Scenario] .check');
  await user.page.click('.top-bar > button');
  await user.ready();
  for (const comeBack of [() => go(user, -1), () => user.page.reload()]) {
    await comeBack();
    expect(await user.read('[aria-label=Scenario]', /It gives this one/)).toMatch(/length of 7.41421/);
    await user.read('.scenario-chart', /2 of 2 lengths match/);
    expect(await user.get('scenarioLab.picked.value')).toBe(1);
  }
});

test('a recording keeps its step and speed through a reload and Back', async () => {
  const keeper = await atStart();
  const { page } = keeper;
  const place = async () => {
    await keeper.read('.recording-bar');
    return page.$$eval('.recording-bar :is(input, select, .primary)', (controls) =>
      controls.map(({ value, ariaLabel }) => value || ariaLabel),
    );
  };
  await keeper.button('Play');
  await importReleased(keeper, 'won.recording.json.gz');
  await keeper.press('Watch');
  await keeper.read('.recording-bar');
  await page.select('[aria-label=Speed]', '4');
  await page.$eval('[aria-label=Seek]', (slider) => {
    slider.value = '100';
    slider.dispatchEvent(new Event('input'));
  });
  await page.reload();
  expect(await place()).toEqual(['100', 'Play', '4']);
  await page.keyboard.press('.');
  await keeper.choose('Workshop');
  await keeper.read('.map-title');
  await go(keeper, -1);
  expect(await place()).toEqual(['101', 'Play', '4']);
});

test('Back returns to a finished run’s ending, and then to the title’s own seed', async () => {
  const keeper = await atStart();
  const seedShown = () => keeper.page.$eval('.seed input', ({ value }) => value);
  await keeper.read('.start');
  const seed = await seedShown();
  await loadRun(keeper, lostRun(SEED));
  await keeper.page.evaluate(() => hexdelve.address.set({ run: null }));
  await keeper.press('Another hero');
  await keeper.read('.start');
  await go(keeper, -1);
  expect((await keeper.ready()).status).toMatchObject({ turn: 8, ending: { result: 'lost' } });
  await keeper.read('dialog');
  await go(keeper, -2);
  await keeper.read('.start');
  expect(await seedShown()).toBe(seed);
});

test('Continue goes to the run last played, whatever has been imported since', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.wait();
  await keeper.openRuns();
  const { name, bytes } = await keeper.download('Export');
  await keeper.press('Close');
  await keeper.wait();
  await keeper.openRuns();
  for (const report of [/already here, at turn 3/, /Nothing has been added/]) {
    await keeper.upload(name, bytes);
    await keeper.read('.run-reports', /already here|added/);
    await expect.poll(() => keeper.read('.run-reports'), { timeout: 5000 }).toMatch(report);
  }
  expect(await keeper.page.$$('.shelf li')).toHaveLength(2);
  for (const button of ['Close', 'Menu', 'Start screen']) await keeper.press(button);
  expect(await keeper.read('.start .progress')).toMatch(/turn 3$/);
  await keeper.press('Continue');
  expect((await keeper.ready()).status.turn).toBe(3);
});

test('Take over of a run that another tab has deleted says so', async () => {
  const first = await Keeper.enter(open);
  await first.wait();
  const second = await Keeper.enter(open, { context: first.page.browserContext() });
  await second.press('Take over');
  await second.button('Wait');
  for (const button of ['Menu', 'Start screen', 'Runs', 'Delete', 'Delete for good'])
    await second.press(button);
  await second.read('.run-reports', /has been deleted/);
  await first.page.bringToFront();
  await first.press('Take over');
  await first.button('Wait');
  expect(await first.page.$eval('.notices', ({ textContent }) => textContent)).toMatch(
    /reached turn 2, but this is a new one. That run has been deleted/,
  );
});

test('Take over of a run that a newer version has opened gives the reason, and starts no other', async () => {
  const first = await Keeper.enter(open);
  await first.wait();
  const second = await Keeper.enter(open, { context: first.page.browserContext() });
  await second.press('Take over');
  await second.button('Wait');
  await second.page.evaluate(
    () =>
      new Promise((resolve) => indexedDB.open('hexdelve', 99).addEventListener('success', () => resolve())),
  );
  await first.page.bringToFront();
  await first.press('Take over');
  await first.notice(/cannot be opened here. A newer version/);
  expect(
    await first.page.evaluate(() => [hexdelve.current.value.mode.view, history.state.seen.turn]),
  ).toEqual([null, 2]);
});

test('steps that wait for storage are stored from the workshop, even if the worker is lost first', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.wait();
  await keeper.inWorker(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await keeper.wait();
  await keeper.choose('Workshop');
  await keeper.read('.map-title');
  await keeper.notice(/not being saved/);
  // The new worker's storage works.
  await keeper.inWorker(() => void setTimeout(() => self.close()));
  await expect.poll(() => keeper.notice(/./), { timeout: 15_000 }).toMatch(/Saving works again/);
  await keeper.page.goto(`${inject('game')}?view=text&seed=${SEED}`);
  expect((await keeper.ready()).status.turn).toBe(3);
});

test('at midnight UTC the title and the puzzles move on to the new day', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      window.time = '2027-01-01T23:59Z';
      window.Date = class extends Date {
        constructor(wanted = window.time) {
          super(wanted);
        }
      };
    });
  const keeper = await atStart({ prepare });
  const { page } = keeper;
  const setDay = (day) => page.evaluate((time) => Object.assign(window, { time }).length, `${day}T00:00Z`);
  await keeper.read('.todays-daily', new RegExp(termsOf(dailyOf('daily 2027-01-01'))));
  await setDay('2027-01-02');
  await expect
    .poll(() => keeper.read('.todays-daily'), { timeout: 10_000 })
    .toContain(termsOf(dailyOf('daily 2027-01-02')));
  await keeper.press('Daily dungeon');
  await keeper.ready();
  expect(new URL(page.url()).searchParams.get('seed')).toBe('daily 2027-01-02');

  await go(keeper, -1);
  await page.evaluate(() =>
    hexdelve.current.value.page.changeSettings({ solved: ['medium:daily 2027-01-02'] }),
  );
  await keeper.press('Puzzles');
  await keeper.button('Daily puzzle✓');
  await setDay('2027-01-03');
  await keeper.press('Daily puzzle');
  await expect.poll(() => new URL(page.url()).searchParams.get('seed')).toBe('daily 2027-01-03');
});

test('a practice daily’s ending says that the result beside it is the first attempt’s', async () => {
  const keeper = await atStart({ viewport });
  await keeper.button('Play');
  await importReleased(keeper, 'hexdelve.scores.json.gz');
  await loadRun(keeper, lostRun('daily 2027-01-02'));
  expect(await keeper.read('.final-score')).toMatch(
    /is practice.*result of your first attempt.*Died on floor 4/s,
  );
});
