import { expect, inject, test } from 'vitest';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { useChromium } from './support/page';
import { pictureOf } from './support/picture';
import { Player } from './support/player';

// The software adapter, made to stand in for the GPUs of real machines.

const open = useChromium();
const MALI_VERTICES_A_PASS = 1_800_000;

async function openBoard(arrange, viewport) {
  const prepare = (blank) => blank.evaluateOnNewDocument(arrange);
  const page = await open(`${inject('pages')}board.html`, { viewport, prepare });
  await page.waitForFunction('window.show');
  return page;
}

/** Reports a hardware adapter, which is as quick as one since it skips every draw. Time can be put forward. */
function fakeHardware() {
  const info = { vendor: 'nvidia', architecture: 'ampere', description: '', isFallbackAdapter: false };
  Object.defineProperty(GPUAdapter.prototype, 'info', { value: info });
  Object.assign(GPURenderPassEncoder.prototype, { draw() {}, drawIndexed() {} });
  const now = performance.now.bind(performance);
  Object.assign(window, { frameTimes: [], skipped: 0 });
  performance.now = () => now() + skipped;
  GPUQueue.prototype.submit = () => frameTimes.push(now());
}

test('at rest, a hardware adapter skips every other refresh, and none behind a dialog or after a minute', async () => {
  const prepare = (blank) => blank.evaluateOnNewDocument(fakeHardware);
  const player = new Player(
    await open(`${inject('game')}?seed=rest`, { prepare, viewport: { width: 400, height: 300 } }),
  );
  const { page } = player;
  await player.ready();
  await page.evaluate(() => hexdelve.current.value.page.changeSettings({ quality: 'medium' }));
  /** The times of the frames drawn during twenty refreshes of the screen. */
  const watch = async () => {
    await player.settled();
    return page.evaluate(async () => {
      frameTimes.length = 0;
      for (let refresh = 0; refresh < 20; refresh++) await new Promise(requestAnimationFrame);
      return frameTimes;
    });
  };

  const idle = await watch();
  expect(idle.length).toBeGreaterThan(1);
  expect(Math.min(...idle.slice(1).map((time, at) => time - idle[at]))).toBeGreaterThan(1.5 * (1000 / 60));

  await page.keyboard.press('?');
  await page.waitForSelector('dialog:modal');
  expect(await watch()).toEqual([]);
  await page.keyboard.press('Escape');
  await page.waitForSelector('dialog', { hidden: true });
  expect(await watch()).not.toEqual([]);

  await page.evaluate('skipped += 60_000');
  expect(await watch()).toEqual([]);
  await page.keyboard.press('ArrowRight');
  expect(await watch()).not.toEqual([]);
});

/** Adds up, for each pass, the numbers between each draw's least and greatest index. Nothing is drawn. */
function measureSpans() {
  const contents = new Map();
  const { writeBuffer } = GPUQueue.prototype;
  GPUQueue.prototype.writeBuffer = function (buffer, ...rest) {
    if (buffer.usage & GPUBufferUsage.INDEX) contents.set(buffer, rest[1].slice().buffer);
    writeBuffer.call(this, buffer, ...rest);
  };
  const { submit } = GPUQueue.prototype;
  const { end } = GPURenderPassEncoder.prototype;
  const passes = [];
  GPUQueue.prototype.submit = function (commands) {
    const frame = passes.splice(0);
    window.spansOfLastFrame = () => frame.map((draws) => draws.reduce((sum, draw) => sum + spanOf(draw), 0));
    submit.call(this, commands);
  };
  function spanOf({ buffer, format, count, instances }) {
    const indices = new (format === 'uint16' ? Uint16Array : Uint32Array)(
      contents.get(buffer),
      0,
      count,
    ).toSorted();
    return (indices.at(-1) - indices[0] + 1) * instances;
  }
  let [bound, draws] = [null, []];
  Object.assign(GPURenderPassEncoder.prototype, {
    setIndexBuffer: (buffer, format) => (bound = { buffer, format }),
    drawIndexed: (count, instances = 1) => draws.push({ ...bound, count, instances }),
    end() {
      passes.push(draws);
      draws = [];
      end.call(this);
    },
  });
}

test('no pass spans more indices than a Mali GPU allows, even on a screen full of tall growth', async () => {
  const page = await openBoard(measureSpans, { width: 1440, height: 810 });
  const spansAt = (cellWidth) =>
    page.evaluate(
      async (words, width) => {
        board.setPreferences({ quality: 'medium', pace: 3, reducedMotion: true, topDown: false });
        show({ shape: 'hex', columns: 160, rows: 160, words }, 'torches');
        const middle = 80 * 160 + 80;
        board.viewpoint.centre(middle);
        board.viewpoint.zoom(width / (board.locate(middle + 1).x - board.locate(middle).x));
        await board.settled();
        return spansOfLastFrame();
      },
      Terrain.growth,
      cellWidth,
    );
  const [near, far] = [await spansAt(60), await spansAt(8)];
  expect(near).toHaveLength(2);
  expect(far.reduce((sum, span) => sum + span)).toBeGreaterThan(MALI_VERTICES_A_PASS);
  expect(Math.max(...near, ...far)).toBeLessThan(MALI_VERTICES_A_PASS);
});

/** As on a phone with only OpenGL ES. */
function offerOnlyCompatibility() {
  const { requestAdapter } = GPU.prototype;
  GPU.prototype.requestAdapter = async function (options) {
    return options?.featureLevel === 'compatibility' ? requestAdapter.call(this, options) : null;
  };
}

test('every pipeline draws on a device that is held to compatibility mode', async () => {
  const page = await openBoard(offerOnlyCompatibility, { width: 240, height: 180 });
  const device = await page.evaluate(
    async (words, look) => {
      board.setPreferences({ quality: 'high', pace: 3, reducedMotion: true, topDown: false });
      for (const [shape, columns] of [
        ['square', 2048],
        ['hex', 5],
      ]) {
        show({ shape, columns, rows: 5, words });
        board.viewpoint.fit();
        board.showFigures([{ id: 1, cell: 12, facing: 0, look, role: 'hero' }]);
        board.showOverlay('goal', { outlines: [{ cells: [13], ink: 'goal' }] });
        await board.settled();
      }
      const [{ features, limits }] = devices;
      return {
        isCore: features.has('core-features-and-limits'),
        side: limits.maxTextureDimension2D,
        pipelines: pipelines.size,
        told,
      };
    },
    Terrain.floor,
    PLAIN_LOOK,
  );
  expect(device).toEqual({ isCore: false, side: 4096, pipelines: 9, told: [] });
  expect((await pictureOf(page)).count((_red, _green, blue) => blue > 45)).toBeGreaterThan(0.1 * 240 * 180);
});
