import { expect, inject, test } from 'vitest';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { useChromium } from './support/page';
import { pictureOf } from './support/picture';

const open = useChromium();
const floor = (side) => ({ shape: 'hex', columns: side, rows: side, words: Terrain.floor });

async function openBoard(options) {
  const page = await open(`${inject('pages')}board.html`, {
    viewport: { width: 400, height: 300 },
    ...options,
  });
  await page.waitForFunction('window.show');
  return page;
}

test('on a million cells, the cost follows what changed and what is on screen', async () => {
  const page = await openBoard();
  const costs = await page.evaluate(async (map) => {
    const middle = 520 * 1024 + 520;
    const states = new Uint8Array(1024 * 1024);
    show(map);
    board.showSearch(states);
    board.viewpoint.centre(middle);
    await board.settled();
    const after = (work) => costOf(() => Promise.all([work(), board.settled()]));
    return {
      steady: await after(() => board.viewpoint.drag({ x: 0, y: 0 }, { x: 1, y: 0 })),
      edit: await after(() => {
        cells.words[middle] += 2 << 11;
        board.cellsChanged([middle]);
      }),
      search: await after(() => board.showSearch(states.fill(1, middle, middle + 9), middle, middle + 8)),
      far: await after(() => board.viewpoint.fit()),
    };
  }, floor(1024));
  expect(costs.steady).toMatchObject({ frames: 1, created: 0 });
  expect(costs.steady.bytes).toBeLessThan(1024);
  // Nine chunks and the backdrop.
  expect(costs.steady.draws).toBeLessThanOrEqual(10);
  // One chunk's mesh and heights, against four million bytes of words.
  expect(costs.edit.bytes).toBeGreaterThan(1024);
  expect(costs.edit.bytes).toBeLessThan(64 * 1024);
  // One row of the search's states.
  expect(costs.search.bytes).toBe(1024);
  expect(costs.far).toMatchObject({ frames: 1, draws: 1 });
});

test('nothing is drawn while nothing changes, and a change is drawn once quickly and once finely', async () => {
  const page = await openBoard();
  const idle = await page.evaluate(
    async (map, look) => {
      show(map, 'torches');
      board.showFigures([{ id: 1, cell: 0, facing: 0, look, role: 'hero' }]);
      await board.settled();
      return costOf(async () => {
        for (let frame = 0; frame < 40; frame++) await new Promise(requestAnimationFrame);
      });
    },
    floor(9),
    PLAIN_LOOK,
  );
  expect(idle.frames).toBe(0);

  const change = await page.evaluate(() => {
    const seen = [];
    return costOf(async () => {
      board.showOverlay('hover', { outlines: [{ cells: [1], ink: 'cursor' }] });
      while (seen.at(-1) !== 600 || !seen.includes(400)) {
        await new Promise(requestAnimationFrame);
        seen.push(board.element.width);
      }
    });
  });
  expect(change.frames).toBe(2);
});

test('a hidden tab draws nothing, and catches up when it is shown', async () => {
  const page = await openBoard();
  await page.evaluate((map) => Promise.all([show(map), board.settled()]), floor(9));
  const cover = await page.browserContext().newPage();
  await cover.bringToFront();
  await page.waitForFunction('document.hidden', { polling: 10 });
  await page.exposeFunction('framesOfCover', () =>
    cover.evaluate(async () => {
      for (let frame = 0; frame < 40; frame++) await new Promise(requestAnimationFrame);
    }),
  );
  const hidden = await page.evaluate(() =>
    costOf(() => {
      board.viewpoint.orbit(true);
      window.caughtUp = costOf(() => board.drawn());
      return framesOfCover();
    }),
  );
  expect(hidden.frames).toBe(0);
  await page.bringToFront();
  expect((await page.evaluate('caughtUp')).frames).toBeGreaterThan(0);
});

test('a lost device is rebuilt with the view intact, until it has been lost too often', async () => {
  const page = await openBoard();
  await page.evaluate(
    (map, look) => {
      show(map);
      board.viewpoint.centre(40);
      board.viewpoint.turn(1);
      cells.words[41] += 3 << 11;
      board.cellsChanged([41]);
      board.showFigures([{ id: 1, cell: 40, facing: 0, look, role: 'foe', health: { left: 1, full: 2 } }]);
      board.showOverlay('goal', { outlines: [{ cells: [39], ink: 'goal' }] });
      board.showSearch(new Uint8Array(81).fill(2, 20, 30));
      return board.settled();
    },
    floor(9),
    PLAIN_LOOK,
  );
  const before = await pictureOf(page);
  const lose = async (times) => {
    await page.evaluate(() => devices.at(-1).destroy());
    await page.waitForFunction((count) => told.length === count, {}, times);
  };
  await lose(1);
  await page.evaluate(() => board.settled());
  expect(before.count((red, _, blue) => blue > red + 60)).toBeGreaterThan(500);
  expect((await pictureOf(page)).data.equals(before.data)).toBe(true);

  for (const times of [2, 3, 4]) await lose(times);
  const told = await page.evaluate('told');
  expect(told.map((line) => line.split(':')[0])).toEqual(['notice', 'notice', 'notice', 'failure']);
  await page.evaluate(() => board.settled());
});

test('the canvas follows its size and the density of the screen', async () => {
  const page = await openBoard({ viewport: { width: 300, height: 200, deviceScaleFactor: 2 } });
  const measure = () =>
    page.evaluate(async () => {
      await board.settled();
      return { size: [board.element.width, board.element.height], middle: board.locate(40) };
    });
  await page.evaluate((map) => {
    show(map);
    board.viewpoint.centre(40);
  }, floor(9));
  expect(await measure()).toEqual({ size: [600, 400], middle: { x: 150, y: 100 } });
  await page.setViewport({ width: 200, height: 240, deviceScaleFactor: 3 });
  expect(await measure()).toEqual({ size: [600, 720], middle: { x: 100, y: 120 } });
});

test.each([
  [
    'an insecure page',
    () => Object.defineProperty(window, 'isSecureContext', { value: false }),
    /secure pages.*https/,
  ],
  ['a missing API', () => delete Navigator.prototype.gpu, /has no WebGPU.*Chrome/],
  [
    'a null adapter',
    () => Object.assign(GPU.prototype, { requestAdapter: async () => null }),
    /no graphics adapter.*acceleration/,
  ],
  [
    'a rejected request for an adapter',
    () => Object.assign(GPU.prototype, { requestAdapter: () => Promise.reject(new Error('no driver')) }),
    /would not start \(no driver\).*restart/,
  ],
  [
    'a canvas with no WebGPU context',
    () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }),
    /would not start.*restart/,
  ],
])('%s is refused with the way to get the 3D view', async (_, arrange, reason) => {
  const page = await openBoard({ prepare: (blank) => blank.evaluateOnNewDocument(arrange) });
  expect(await page.evaluate('result')).toEqual({ ok: false, reason: expect.stringMatching(reason) });
});
