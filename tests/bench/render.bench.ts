import assert from 'node:assert';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { build } from 'vite';
import { distanceOf, FIELD_OF_VIEW, lensOf } from '../../src/render/camera';
import { RenderScene } from '../../src/render/scene';
import { cellAt } from '../../src/shared/grid/grid';
import { repeated } from '../../src/ui/modes/bench/frame-times';
import { generateFloor } from '../../workers/dungeon/generate';
import { launchChromium } from '../browser/support/chromium';
import { median } from './measure';
import { reportFigure, reportRatio } from './report';

const PAGES = 'tests/bench/pages';
const VIEWPORT = { width: 800, height: 600 };
const peerName = 'three.js';
const FRAMES = 15;
const ROUNDS = 5;

const root = await mkdtemp(join(tmpdir(), 'hexdelve-bench-'));
const input = ['board', 'three', 'triangle'].map((name) => join(PAGES, `${name}.html`));
await build({
  configFile: false,
  logLevel: 'error',
  root: PAGES,
  build: { outDir: root, rolldownOptions: { input } },
});
await build({ logLevel: 'error', build: { outDir: join(root, 'game') } });
// Isolation gives the pages a finer clock.
const setHeaders = (response) =>
  response
    .setHeader('Cross-Origin-Opener-Policy', 'same-origin')
    .setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
const serve = sirv(root, { dev: true, setHeaders });
const requested = [];
const server = createServer((request, response) => {
  requested.push(request.url);
  serve(request, response);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchChromium();

const generated = (columns, rows) =>
  generateFloor({ seed: 'bench', depth: 1, parameters: { columns, rows } }).cells;

/** A map, with our camera on it for the peer to copy: over the whole of it, and at the distance of play. */
async function viewsOf(cells) {
  const { columns, rows } = cells;
  await writeFile(join(root, `${columns}.bin`), cells.words);
  const viewOf = (near) => {
    const scene = new RenderScene();
    scene.viewpoint.resize(VIEWPORT.width, VIEWPORT.height);
    scene.showScenery({ cells, region: 'crypt', lighting: 'daylight' });
    if (near === undefined) scene.viewpoint.fit();
    else scene.viewpoint.centre(near);
    const { camera } = scene.viewpoint;
    const [{ eye }, { focus }, distance] = [lensOf(camera), camera, distanceOf(camera)];
    const view = { near, eye: [...eye], focus, distance, degrees: (FIELD_OF_VIEW * 180) / Math.PI };
    return [`${columns}.bin`, { shape: 'hex', columns, rows }, view];
  };
  return { whole: viewOf(), near: viewOf(cellAt(cells, 40, 30)) };
}

/** The share of the picture that is not the dark behind the map. */
function shareDrawn(screenshot) {
  const { data } = PNG.sync.read(Buffer.from(screenshot));
  let lit = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at] > 50 && data[at] < 255) lit++;
  return lit / (data.length / 4);
}

async function openPage(path, prepare) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(VIEWPORT);
  requested.length = 0;
  // The game fetches the rest of itself for offline use once it has drawn, which is not waited for.
  await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  await prepare?.(page);
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  return { context, page };
}

function kilobytesOfScriptFetched() {
  const scripts = [...new Set(requested)].filter((url) => url.endsWith('.js'));
  return scripts.reduce((sum, url) => sum + gzipSync(readFileSync(join(root, url))).length, 0) / 1000;
}

/** The whole game, its worker included, up to its first dungeon. */
async function kilobytesOfGame(query) {
  // The page is frozen at its first frame, since it goes on to fetch what it will need next.
  const freeze = () => {
    performance.mark = () => {
      console.log('drawn');
      for (const until = Date.now() + 1000; Date.now() < until; );
    };
  };
  let kilobytes;
  const { context } = await openPage(`game/${query}`, async (page) => {
    await page.evaluateOnNewDocument(freeze);
    kilobytes = new Promise((resolve) => {
      page.on('console', (message) => message.text() === 'drawn' && resolve(kilobytesOfScriptFetched()));
    });
  });
  await kilobytes;
  await context.close();
  return kilobytes;
}

async function run(name, scene, frames = FRAMES) {
  const { context, page } = await openPage(`${name}.html`);
  const { firstFrame, isWebGpu = true } = await page.evaluate((args) => start(...args), scene);
  assert(isWebGpu, `${name} fell back from WebGPU`);
  const times = (await page.evaluate((count) => measure(count), frames && frames + 3)).slice(3);
  if (frames > 0) assert(shareDrawn(await page.screenshot()) > 0.04, `${name} drew no map`);
  await context.close();
  const [frame, mainThread] = ['frame', 'mainThread'].map((key) => median(times.map((time) => time[key])));
  return { firstFrame, frame, mainThread, kilobytes: kilobytesOfScriptFetched() };
}

/** Each page's median figures over several starts, taken in turn with nothing cached. One start can be a third off. */
async function runInTurn(names, scene, frames) {
  const runs = names.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, name] of names.entries()) runs[at].push(await run(name, scene, frames));
  }
  return runs.map((own) =>
    Object.fromEntries(Object.keys(own[0]).map((key) => [key, median(own.map((each) => each[key]))])),
  );
}

/** Bare terrain by daylight, which is all that the peer draws. fight-frame.bench.ts times a frame of real play. */
async function compare(label, scene) {
  const [ours, peer] = await runInTurn(['board', 'three'], scene, FRAMES);
  const report = (what, key, target) =>
    reportRatio(`${what}, ${label}`, { ours: ours[key], peer: peer[key], peerName, target });
  report('Main thread a frame', 'mainThread', 4);
  report('Frame (software)', 'frame', 2);
  return { ours, peer };
}

async function compareFirstFrames(scene) {
  const [triangle, ...others] = await runInTurn(['triangle', 'board', 'three'], scene, 0);
  const [ours, peer] = others.map(({ firstFrame }) => firstFrame - triangle.firstFrame);
  reportRatio('First frame, beyond a bare triangle', { ours, peer, peerName, target: 2 });
}

try {
  const floor = generated(80, 60);
  const small = await viewsOf(floor);
  const middling = await viewsOf(generated(256, 256));
  // Copies of the small floor, so that up close the same ground is on screen.
  const large = await viewsOf(repeated(floor, 1024, 1024));
  const whole = await compare('all of 80×60', small.whole);
  await compare('80×60 close up', small.near);
  // From so far the board draws one flat quad, so a ratio to the peer's prisms would mean nothing.
  reportFigure('Frame (software), all of 256², as one quad', {
    value: (await run('board', middling.whole)).frame,
  });
  await compareFirstFrames(small.whole);
  const script = { peer: whole.peer.kilobytes, peerName, unit: 'kB' };
  reportRatio('Script gzipped, the renderer alone', { ours: whole.ours.kilobytes, ...script });
  reportRatio('Script gzipped, a first visit', { ours: await kilobytesOfGame(''), ...script, target: 2 });
  reportRatio('Script gzipped, a link straight into a run', {
    ours: await kilobytesOfGame('?seed=bench'),
    ...script,
    target: 2,
  });
  const against = async (view) =>
    (await run('board', large[view])).frame / (await run('board', small[view])).frame;
  reportFigure('Frame of 1024² over 80×60, close up', {
    value: await against('near'),
    unit: '×',
    budget: 1.5,
  });
  reportFigure('Frame of 1024² over 80×60, all in view', {
    value: await against('whole'),
    unit: '×',
    budget: 3,
  });
} finally {
  await browser.close();
  server.close();
  await rm(root, { recursive: true });
}
