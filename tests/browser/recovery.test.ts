import { isDeepStrictEqual } from 'node:util';
import { expect, inject, test } from 'vitest';
import { wholeViewAt } from '../../src/shared/protocol/recording';
import { applyPatch } from '../../src/shared/protocol/view';
import { unpack } from '../../workers/formats/packed';
import { readRun } from '../../workers/formats/run-file';
import { Random } from '../../workers/random';
import { commandsOf, recordedRun } from '../fixtures/recorded-run';
import { seriousFaults } from './support/axe';
import { Keeper, SEED } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });

/** Loads every worker with a script in front of it, which sees each call first. */
function tamperWithWorkers(onCall) {
  return (page) =>
    page.evaluateOnNewDocument((source) => {
      window.Worker = class extends Worker {
        constructor(url, options) {
          const asModule = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
          const tamper = asModule(
            `addEventListener('message', (event) => (${source})(event.data.path?.join('.'), event.data.argumentList?.[0]?.value, event))`,
          );
          super(asModule(`import '${tamper}'; import '${url}';`), options);
        }
      };
    }, onCall.toString());
}

function failWrites() {
  self.realPut ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
}

test('a reload mid-fight returns to the same fight, says so, and offers a restart', async () => {
  const keeper = await Keeper.enter(open);
  const start = await keeper.view();
  expect((await keeper.reachFight()).marks).not.toEqual([]);
  await keeper.wait();
  const [fight, log] = [await keeper.view(), await keeper.read('.recent-log')];

  expect(await keeper.reload()).toEqual(fight);
  expect(await keeper.read('.recent-log')).toBe(log);
  await keeper.notice(/back in your unfinished run/);
  await keeper.press('Restart');
  await expect.poll(() => keeper.ready()).toEqual(start);
});

test('closing the page at 20 random moments loses at most the command in flight', async () => {
  const recording = recordedRun(SEED, { commands: 64 });
  const viewAfter = (count) => applyPatch(null, wholeViewAt(recording.steps, count));
  const context = (await Keeper.enter(open, { seed: 'home' })).page.browserContext();
  const random = Random.named('closing');
  let answered = 0;
  for (let round = 0; round <= 20; round++) {
    const keeper = await Keeper.enter(open, { context });
    const view = await keeper.view();
    const kept = isDeepStrictEqual(view, viewAfter(answered)) ? answered : answered + 1;
    expect(view).toEqual(viewAfter(kept));

    answered = kept + random.between(0, 2);
    await keeper.page.evaluate(
      async (commands, delay, kills) => {
        const send = (command) => hexdelve.connection.call(({ play }) => play.send(command));
        for (const command of commands.slice(0, -1)) await send(command);
        send(commands.at(-1)).catch(() => {});
        for (const end = performance.now() + delay; performance.now() < end; );
        if (!kills) return;
        hexdelve.current.value.mode.close();
        hexdelve.connection.fail('The tab was closed.');
      },
      commandsOf(recording).slice(kept, answered + 1),
      random.between(0, 120) / 10,
      // A closing tab gives its worker a moment's grace, so every other time it is killed outright, mid-command.
      round % 2 === 0,
    );
    await keeper.page.close();
  }
});

test('a worker that cannot be loaded gives a message, and is not retried for ever', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      window.Worker = class extends Worker {
        constructor(url, options) {
          super(`${url}.missing`, options);
          window.attempts = (window.attempts ?? 0) + 1;
        }
      };
    });
  const page = await open(`${inject('game')}?view=text&seed=${SEED}`, { prepare, expectedErrors: /404/ });
  await new Keeper(page).read('.notice.error', /could not be loaded/);
  expect(await page.evaluate('attempts')).toBe(2);
});

test('a killed worker is replaced, and the run goes on', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.wait();
  const before = await keeper.view();
  await keeper.inWorker(() => void setTimeout(() => self.close()));
  await keeper.notice(/has been restarted. Your run is as you left it/);
  expect(await keeper.view()).toEqual(before);
  expect(await keeper.wait()).toBe(3);
  expect((await keeper.reload()).status.turn).toBe(3);
});

test('a hung worker is replaced, and the command is carried out once', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.wait();
  await keeper.inWorker(() => {
    IDBObjectStore.prototype.put = () => {
      for (;;);
    };
  });
  await keeper.page.keyboard.press('Space');
  await expect.poll(() => keeper.turn()).toBe(3);
  await keeper.notice(/has been restarted/);
  expect((await keeper.reload()).status.turn).toBe(3);
});

test('a command that keeps killing the worker is reported with a file, and not tried again', async () => {
  const prepare = tamperWithWorkers((method, command, event) => {
    if (method !== 'play.send' || command.type !== 'explore') return;
    event.stopImmediatePropagation();
    throw new Error('poisoned');
  });
  const keeper = await Keeper.enter(open, { prepare, expectedErrors: /poisoned/ });
  let workers = 0;
  keeper.page.on('workercreated', () => workers++);
  await keeper.wait();
  await keeper.press('Explore');
  await keeper.notice(/crashed the game twice/);
  const report = await unpack((await keeper.download('Save report')).bytes);
  expect(report.fault).toEqual({ request: '{"type":"explore"}', error: expect.stringContaining('poisoned') });
  expect(readRun(report).state.turn).toBe(2);

  // A refusal drops input queued behind it, so the second refusal is awaited before going on.
  await keeper.page.keyboard.press('Escape');
  await keeper.page.waitForSelector('.preview-text p', { hidden: true });
  await keeper.press('Explore');
  await keeper.read('.preview-text', /That move crashes the game/);
  expect(await keeper.wait()).toBe(3);
  expect(workers).toBe(2);
});

test('when a write fails play goes on under a warning that offers export, and catches up later', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.wait();
  await keeper.inWorker(failWrites);
  expect(await keeper.wait()).toBe(3);
  await keeper.notice(/not being saved. The browser’s storage is full/);
  expect(await seriousFaults(keeper.page)).toEqual([]);
  const { name, bytes } = await keeper.download('Export');
  expect(name).toBe('hexdelve-kept.run.json.gz');
  expect(readRun(await unpack(bytes)).state.turn).toBe(3);

  await keeper.inWorker(() => {
    IDBObjectStore.prototype.put = self.realPut;
  });
  await keeper.wait();
  await keeper.notice(/Saving works again/);
  expect((await keeper.reload()).status.turn).toBe(4);
});

test('the warning of an unsaved run outlasts play, exports the run, and goes when that is deleted', async () => {
  const keeper = await Keeper.enter(open);
  await keeper.inWorker(failWrites);
  await keeper.wait();
  await keeper.notice(/not being saved/);
  await keeper.press('Dismiss');
  await keeper.press('Menu');
  await keeper.press('Start screen');
  await keeper.read('.start');
  expect(await keeper.page.$eval('.notices', ({ textContent }) => textContent)).toMatch(
    /“kept” is not being saved/,
  );
  expect(readRun(await unpack((await keeper.download('Export')).bytes)).state.turn).toBe(2);
  await keeper.press('Runs');
  await keeper.press('Delete');
  await keeper.press('Delete for good');
  await keeper.page.waitForSelector('.notice', { hidden: true });
});

test('a real quota is reported as full storage', async () => {
  const prepare = async (page) => {
    const session = await page.createCDPSession();
    await session.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(inject('game')).origin,
      quotaSize: 1,
    });
  };
  const keeper = await Keeper.enter(open, { prepare });
  await keeper.wait();
  await keeper.notice(/not being saved. The browser’s storage is full/);
});

test('with storage denied, a run outlives even its worker', async () => {
  const prepare = tamperWithWorkers(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  const keeper = await Keeper.enter(open, { prepare });
  await keeper.wait();
  await keeper.wait();
  await keeper.notice(/not being saved. The browser will not let/);
  await keeper.inWorker(() => void setTimeout(() => self.close()));
  await keeper.notice(/Your run is as you left it/);
  expect(await keeper.wait()).toBe(4);
});

test('a corrupt newest snapshot costs one command, and the player is told', async () => {
  const keeper = await Keeper.enter(open);
  for (let count = 0; count < 3; count++) await keeper.wait();
  await keeper.page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const store = (await settled(indexedDB.open('hexdelve')))
      .transaction('snapshots', 'readwrite')
      .objectStore('snapshots');
    const newest = await settled(store.openCursor(null, 'prev'));
    newest.update(newest.value.fill(7, 100, 110));
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
  });
  expect((await keeper.reload()).status.turn).toBe(3);
  await keeper.notice(/newest save was damaged/);
  expect(await keeper.wait()).toBe(4);
});

test('a second tab is told, can take over, and the first then stops', async () => {
  const first = await Keeper.enter(open);
  await first.wait();
  const second = await Keeper.enter(open, { context: first.page.browserContext() });
  await second.read('.elsewhere', /open in another tab/);
  expect(await seriousFaults(second.page)).toEqual([]);
  const sendFrom = ({ page }) =>
    page.evaluate(() => hexdelve.connection.call(({ play }) => play.send({ type: 'wait' })));
  expect(await sendFrom(second)).toMatchObject({ ok: false });
  expect(await sendFrom(first)).toMatchObject({ ok: true });

  await second.press('Take over');
  await second.button('Wait');
  expect(await second.wait()).toBe(4);
  await first.page.bringToFront();
  await first.read('.elsewhere', /open in another tab/);
  expect(await sendFrom(first)).toMatchObject({ ok: false });
  await first.press('Take over');
  await first.button('Wait');
  expect(await first.turn()).toBe(4);
});
