// A frame of one real fight, with its figures, marks and torchlight, at low quality, beside the release's.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { launchChromium } from '../browser/support/chromium';
import { Player } from '../browser/support/player';
import { serveSite } from '../browser/support/site';
import { runFileOf, runIntoFight } from '../fixtures/recorded-run';
import { median } from './measure';
import { buildReleasedSite } from './release';
import { reportFigure, reportRatio } from './report';

const OLD_FIGHT = gunzipSync(readFileSync('tests/fixtures/release/6855e84/fight.run.json.gz')).toString();
const NEW_FIGHT = JSON.stringify(runFileOf(runIntoFight('bench')));
const VIEWPORT = { width: 1024, height: 640 };
const [ROUNDS, FRAMES, WARM_UP_FRAMES] = [5, 8, 2];
/** In pixels to a world unit. */
const SHARED_SCALE = 3.4;
const STEADY_FRAMES = { warmUp: 1500, sampled: 200 };

// These run in the page, and use only what both versions have.

function noteFrameStarts() {
  delete Navigator.prototype.serviceWorker;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      window.frameStart = performance.now();
      callback(time);
    });
}

async function openFight(text) {
  hexdelve.current.value.page.changeSettings({ quality: 'low' });
  const imported = await hexdelve.connection.call(({ library }) =>
    library.importRun(new File([text], 'run.json')),
  );
  const { seed, id } = imported.value;
  await hexdelve.go({ mode: 'play', seed, run: id, again: true });
}

async function shareCamera(scale) {
  const { page, mode } = hexdelve.current.value;
  const { viewpoint, element } = page.board;
  element.style.cssText = 'position: fixed; inset: 0; width: 100vw; height: 100vh';
  await page.board.settled();
  viewpoint.zoom(scale / viewpoint.camera.scale);
  for (let round = 0; round < 3; round++)
    viewpoint.drag(page.board.locate(mode.view.hero.cell), { x: innerWidth / 2, y: innerHeight / 2 });
  await page.board.settled();
}

/** It ends at rest, so that its redrawn still does not fall in the other page's turn. */
async function timeFrames(count, isDragged) {
  const { board } = hexdelve.current.value.page;
  const times = [];
  for (let frame = 0; frame < count; frame++) {
    if (isDragged) board.viewpoint.drag({ x: 200, y: 200 }, { x: frame % 2 ? 201 : 199, y: 200 });
    await board.drawn();
    times.push(performance.now() - frameStart);
  }
  await board.settled();
  return times;
}

async function compare(label, pages, { isDragged, target }) {
  const times = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries())
      times[index].push(
        ...(await page.evaluate(timeFrames, WARM_UP_FRAMES + FRAMES, isDragged)).slice(WARM_UP_FRAMES),
      );
  }
  const [ours, peer] = times.map(median);
  reportRatio(label, { ours, peer, peerName: 'the release', target });
}

/** Draws frames in which nothing changes. */
async function drawSteadily(count) {
  const { board } = hexdelve.current.value.page;
  for (let frame = 0; frame < count; frame++) await board.drawn();
}

/** All that the page allocates, the browser's own WebGPU objects and this loop's promises included. */
async function garbageOfFrame(page) {
  // A small picture is drawn quickly, and the compiler needs many frames to settle.
  await page.setViewport({ width: 360, height: 360 });
  await page.evaluate(drawSteadily, STEADY_FRAMES.warmUp);
  const client = await page.createCDPSession();
  await client.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate(drawSteadily, STEADY_FRAMES.sampled);
  const { profile } = await client.send('HeapProfiler.stopSampling');
  const bytesIn = ({ selfSize, children }) => children.reduce((sum, child) => sum + bytesIn(child), selfSize);
  return bytesIn(profile.head) / STEADY_FRAMES.sampled / 1000;
}

async function show(page, fight) {
  await page.evaluate(openFight, fight);
  const { monsters, marks } = await new Player(page).ready();
  assert(monsters.length > 0 && marks.length > 0, `${page.url()} shows no fight`);
  assert(await page.$('#stage canvas'), `${page.url()} fell back to text`);
}

const site = await serveSite((root) => buildReleasedSite(`${root}/release`));
const browser = await launchChromium();
try {
  const pages = [];
  for (const address of [site.game, new URL('../release/', site.game).href]) {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport(VIEWPORT);
    await page.evaluateOnNewDocument(noteFrameStarts);
    await page.goto(`${address}?seed=bench`);
    await new Player(page).ready();
    await show(page, OLD_FIGHT);
    pages.push(page);
  }
  await show(pages[0], NEW_FIGHT);
  await compare('Frame of each version’s own fight', pages, { isDragged: false, target: 2 });
  await compare('The same, while the view is dragged', pages, { isDragged: true });
  await show(pages[0], OLD_FIGHT);
  for (const page of pages) await page.evaluate(shareCamera, SHARED_SCALE);
  await compare('Frame of the release’s fight, with one camera', pages, { isDragged: false, target: 2 });
  const [value, released] = [await garbageOfFrame(pages[0]), await garbageOfFrame(pages[1])];
  const note = `the release ${released.toFixed(1)} kB`;
  reportFigure('Garbage in a steady frame', { value, unit: 'kB', note });
} finally {
  await browser.close();
  await site.close();
}
