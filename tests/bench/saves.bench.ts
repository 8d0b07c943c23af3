import assert from 'node:assert/strict';
import { wholeViewAt } from '../../src/shared/protocol/recording';
import { pack } from '../../workers/formats/packed';
import { recordingDocument } from '../../workers/formats/recording';
import { launchChromium } from '../browser/support/chromium';
import { Player } from '../browser/support/player';
import { serveSite } from '../browser/support/site';
import { commandsOf, recordedRun, runFileOf } from '../fixtures/recorded-run';
import { median, race } from './measure';
import { reportFigure } from './report';

const SAMPLE = 40;
const PADDING = 10_000;
const MEGABYTE = 1e6;

function wonRun() {
  for (let seed = 1; ; seed++) {
    const recording = recordedRun(`${seed}`, { commands: Infinity });
    if (recording.steps.at(-1).patch.status.ending?.result === 'won') return recording;
  }
}

const recording = wonRun();
const { seed, steps } = recording;
const commands = commandsOf(recording);
const late = commands.length - SAMPLE - 1;

const bytes = (await pack(recordingDocument(recording))).length;
reportFigure(`A won run's recording, ${commands.length} commands`, {
  value: bytes / 1000,
  unit: 'kB',
  budget: 1000,
});

// A seek costs most just before a descent, with a whole floor's patches to add up.
const descents = steps.flatMap(({ patch }, place) => (patch.floor && place > 0 ? [place - 1] : []));
const seeks = race(
  { first: () => wholeViewAt(steps, descents[0]), last: () => wholeViewAt(steps, steps.length - 1) },
  { budgetMs: 400 },
);
reportFigure('Seek to the end of floor 1', { value: seeks.first.ms });
reportFigure('Seek to the end of floor 9', { value: seeks.last.ms });

/** Times calls to the worker, from the page. */
function timeCalls(page, service, method, argumentLists) {
  return page.evaluate(
    async (serviceName, methodName, lists) => {
      const calls = [];
      for (const args of lists) {
        const start = performance.now();
        const { ok, value } = await hexdelve.connection.call((simulation) =>
          simulation[serviceName][methodName](...args),
        );
        calls.push({ ms: performance.now() - start, ok, hash: value?.hash, isSaved: value?.saved?.ok });
      }
      return calls;
    },
    service,
    method,
    argumentLists,
  );
}

async function send(page, from, to) {
  const calls = await timeCalls(
    page,
    'play',
    'send',
    commands.slice(from, to).map((command) => [command]),
  );
  assert.deepEqual(
    calls.map(({ hash, isSaved }) => [hash, isSaved]),
    steps.slice(from + 1, to + 1).map(({ hash }) => [hash, true]),
  );
  return median(calls.map(({ ms }) => ms));
}

/** From the store each time: a visit to another seed puts the run out of the worker's memory. */
async function timeLoading(page) {
  const calls = await timeCalls(
    page,
    'play',
    'open',
    Array(9)
      .fill([[{ seed: 'elsewhere' }], [{ seed }]])
      .flat(),
  );
  return median(calls.filter((_, place) => place % 2 === 1).map(({ ms }) => ms));
}

async function workerHeap(page) {
  const { client } = page.workers()[0];
  await client.send('HeapProfiler.collectGarbage');
  return (await client.send('Runtime.getHeapUsage')).usedSize / MEGABYTE;
}

/** The same run, late on, with a far longer recording behind it. */
async function importLongRun(page) {
  const file = runFileOf(recording, late);
  // Steps differ fourfold in size, so the padding goes round all of the run's own.
  const ordinary = file.recording.steps.filter(({ patch }) => !patch.floor);
  file.recording.steps.push(...Array.from({ length: PADDING }, (_, at) => ordinary[at % ordinary.length]));
  return page.evaluate(
    async (contents) => {
      const upload = new File([Uint8Array.from(contents)], 'long');
      return (await hexdelve.connection.call(({ library }) => library.importRun(upload))).value.id;
    },
    [...(await pack(file))],
  );
}

const site = await serveSite();
const browser = await launchChromium({ webgpu: false });
try {
  const page = await browser.newPage();
  await page.goto(`${site.game}?view=text&seed=${seed}`);
  await new Player(page).ready();
  const report = async (when, from) => {
    reportFigure(`A command with its save, ${when}`, { value: await send(page, from, from + SAMPLE) });
    reportFigure(`Load, ${when}`, { value: await timeLoading(page) });
    reportFigure(`The worker's heap, ${when}`, { value: await workerHeap(page), unit: 'MB' });
  };
  await send(page, 0, SAMPLE);
  await report('early', SAMPLE);
  await send(page, 2 * SAMPLE, late);
  await report('on floor 9', late);

  const id = await importLongRun(page);
  await timeCalls(page, 'play', 'open', [[{ seed, run: id }]]);
  await report(`${PADDING} steps on`, late);
  const [watch] = await timeCalls(page, 'library', 'steps', [[id]]);
  assert(watch.ok);
  reportFigure(`Open a recording of ${PADDING} steps`, { value: watch.ms });
} finally {
  await browser.close();
  await site.close();
}
