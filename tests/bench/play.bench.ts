import assert from 'node:assert';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';
import { launchChromium } from '../browser/support/chromium';
import { Player } from '../browser/support/player';
import { serveSite } from '../browser/support/site';
import { FRAME_MS, LONGEST_TASK_MS, measure, memoryOf, RUNS } from './page-meters';
import * as waits from './play-waits';
import { reportFigure } from './report';

const site = await serveSite();
const browser = await launchChromium();

async function enter(label, query) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on('pageerror', (error) => assert.fail(error));
  await page.setViewport({ width: 800, height: 450 });
  await page.goto(`${site.game}?${query}`);
  const ready = await page.waitForFunction(
    () => performance.getEntriesByName('hexdelve:ready')[0]?.startTime,
  );
  reportFigure(`${label} start-up, to the first dungeon drawn`, { value: await ready.jsonValue() });
  return new Player(page);
}

async function measurePlay({ page }, label, more = {}) {
  await page.evaluate(waits.prepare);
  await page.evaluate((approaches) => Object.assign(bench, { approaches }), APPROACHES);
  const tasks = [await measure(page, `${label} hover`, waits.hover, { budget: FRAME_MS })];
  for (const [name, wait] of Object.entries({
    'a turn, saved': waits.turn,
    explore: waits.explore,
    ...more,
  })) {
    // The worker's time would count the setting up too.
    const hasSetUp = wait === waits.explore || wait === waits.descent;
    tasks.push(await measure(page, `${label} ${name}`, wait, hasSetUp ? { note: '' } : {}));
  }
  reportFigure(`${label} longest main-thread task`, { value: Math.max(...tasks), budget: LONGEST_TASK_MS });
  reportFigure(`${label} memory`, { value: await memoryOf(page), unit: 'MB' });
  await page.browserContext().close();
}

function approachTo(seed) {
  const steps = [];
  play(Run.start({ seed }), 'hasty', (command, { patch }) => steps.push({ command, patch }));
  const descent = steps.findIndex(({ patch }) => patch.floor);
  return descent < 0 ? [] : [{ seed, commands: steps.slice(0, descent).map(({ command }) => command) }];
}

const APPROACHES = Array.from({ length: 2 * RUNS }, (_, index) => approachTo(`descent ${index}`)).flat();

try {
  console.log('Each time runs until the board has the result. "Drawn" adds a frame on a software adapter.');
  const inRun = await enter('A run:', 'seed=warm');
  await measurePlay(inRun, 'A run:', { 'new dungeon': waits.newDungeon, descent: waits.descent });
  for (const size of ['80x60', '256x256', '1024x1024']) {
    const player = await enter(size, `seed=warm&mode=workshop&size=${size}`);
    await player.press('Play this map');
    await player.ready();
    await measurePlay(player, size);
  }
} finally {
  await browser.close();
  await site.close();
}
