import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../browser/support/chromium';
import { serveSite } from '../browser/support/site';
import { LONGEST_TASK_MS, measure, memoryOf } from './page-meters';
import { reportFigure } from './report';
import * as waits from './workshop-waits';

const HOVER_MS = 8;
/** Time enough to flood the largest map, which the first hover starts. */
const FLOOD_MS = 4000;
const REGENERATIONS = 200;
/** By now every cache has filled and all the code has been compiled. */
const SETTLING_REGENERATIONS = 50;

const site = await serveSite();
const browser = await launchChromium();

async function enter(size) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => assert.fail(error));
  await page.setViewport({ width: 800, height: 450 });
  await page.goto(`${site.game}?mode=workshop&seed=warm&size=${size}`);
  await page.waitForFunction(() => performance.getEntriesByName('hexdelve:ready').length > 0);
  await page.evaluate(waits.prepare);
  return page;
}

async function measureSize(size) {
  const page = await enter(size);
  const row = (name, wait, target) => measure(page, `${size} ${name}`, wait, target);
  const tasks = [
    await row('new dungeon', waits.newDungeon),
    await row('hover, while a large map is flooded', waits.hover),
    await sleep(FLOOD_MS, 0),
    await row('hover, anywhere on the map', waits.hover, { budget: HOVER_MS }),
    await row('brush stroke', waits.stroke),
    await row('undo', waits.undo),
    await row('save', waits.save),
    await row('open', waits.open),
    await row('traced search of the whole floor', waits.search),
    await row('scrub from end to end', waits.scrub),
  ];
  const [columns, rows] = size.split('x').map(Number);
  await page.evaluate((grid) => bench.map.load((workshop) => workshop.create(grid)), {
    shape: 'hex',
    columns,
    rows,
  });
  tasks.push(
    await row('traced search of open ground', waits.search),
    await row('scrub it from end to end', waits.scrub),
  );
  assert.equal(
    await page.evaluate(() => bench.bench.replay.length > 0.99 * bench.map.view.value.cells.words.length),
    true,
  );
  reportFigure(`${size} longest main-thread task`, { value: Math.max(...tasks), budget: LONGEST_TASK_MS });
  reportFigure(`${size} memory`, { value: await memoryOf(page), unit: 'MB' });
  await page.close();
}

async function measureLeak() {
  const page = await enter('80x60');
  const regenerate = (first, end) =>
    page.evaluate(
      async (from, to) => {
        for (let run = from; run < to; run++) {
          hexdelve.changeSeed(`again ${run}`);
          await bench.next(bench.map.view);
          // Frames are slow on a software adapter, so only some of the floors are waited for.
          if (run % 10 === 9) await bench.board.drawn();
        }
      },
      first,
      end,
    );
  await regenerate(0, SETTLING_REGENERATIONS);
  const before = await memoryOf(page);
  await regenerate(SETTLING_REGENERATIONS, SETTLING_REGENERATIONS + REGENERATIONS);
  const growth = (await memoryOf(page)) - before;
  reportFigure(`Memory gained over ${REGENERATIONS} regenerations`, {
    value: growth,
    unit: 'MB',
    budget: 1,
    note: `from ${before.toFixed(1)} MB`,
  });
}

try {
  console.log('Each time runs until the board has the result. "Drawn" adds a frame on a software adapter.');
  for (const size of ['80x60', '256x256', '1024x1024']) await measureSize(size);
  await measureLeak();
} finally {
  await browser.close();
  await site.close();
}
