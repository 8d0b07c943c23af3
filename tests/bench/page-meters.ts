import assert from 'node:assert';
import { median } from './measure';
import { reportFigure } from './report';

export const RUNS = 5;
export const FRAME_MS = 16.7;
export const LONGEST_TASK_MS = 50;

/** The processor time, in milliseconds, of each task that the page and its worker run during some work. */
async function tasksDuring(page, work) {
  await page.tracing.start({ categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const tasksOf = (threadName) => {
    const threads = traceEvents.filter(({ args }) => args?.name === threadName);
    return traceEvents
      .filter(
        ({ name, pid, tid }) =>
          name === 'RunTask' && threads.some((thread) => thread.pid === pid && thread.tid === tid),
      )
      .map(({ tdur = 0 }) => tdur / 1000);
  };
  return { main: tasksOf('CrRendererMain'), worker: tasksOf('DedicatedWorker thread') };
}

/** Reports the median of a wait that runs in the page, and returns the longest main-thread task during it. */
export async function measure(page, label, wait, target) {
  const times = [];
  const { main, worker } = await tasksDuring(page, async () => {
    for (let run = 0; run < RUNS; run++) times.push(await page.evaluate(wait, run));
  });
  assert.ok(main.length > 0);
  const [answered, drawn] = ['answered', 'drawn'].map((stage) => median(times.map((time) => time[stage])));
  const longest = Math.max(...main);
  const working = worker.reduce((sum, task) => sum + task, 0) / RUNS;
  const note = `drawn ${drawn.toFixed(0)} ms, worker ${working.toFixed(1)} ms, longest task ${longest.toFixed(0)} ms`;
  reportFigure(label, { value: answered, note, ...target });
  return longest;
}

/** Megabytes in the page and its worker, typed arrays included. */
export async function memoryOf(page) {
  let bytes = 0;
  for (const client of [await page.createCDPSession(), ...page.workers().map((worker) => worker.client)]) {
    await client.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage');
    bytes += usedSize + backingStorageSize;
  }
  return bytes / 1e6;
}
