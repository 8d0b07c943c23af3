import { expect, inject, test } from 'vitest';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { Fog, LAYERS, UNKNOWN_WORD, writeLayer } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { Random } from '../../workers/random';
import { levelGround } from '../render/fixtures';
import { useChromium } from './support/page';
import { pictureOf } from './support/picture';

// Both backends run on the ANGLE and SwiftShader that come with Chromium, so neither needs anything installed.
const NAME_BACKEND = '--enable-webgpu-developer-features';
const BACKENDS = [[NAME_BACKEND], [NAME_BACKEND, '--use-webgpu-adapter=opengles']].map((flags) =>
  useChromium({ flags }),
);
const VIEWPORT = { width: 400, height: 300 };
const SIDE = 11;
const MIDDLE = 5 * SIDE + 5;
/** Of 255, to allow for rounding. */
const TOLERANCE = 12;

/** Every terrain, in heaps and in pools, some of it dimmed or unknown. The middle row is left for the figures. */
function ground(shape) {
  const cells = levelGround(SIDE, SIDE, shape);
  const random = Random.named('backends', 1);
  const kinds = Object.values(Terrain);
  for (const cell of cells.words.keys()) {
    if (Math.abs(cell - MIDDLE) <= 2) continue;
    const pool = random.pick([Terrain.water, Terrain.lava, Terrain.chasm, Terrain.floor, Terrain.wall]);
    cells.words[cell] = kinds[cell] ?? pool;
    writeLayer(cells, cell, LAYERS.elevation, random.pick([0, 0, 0, 1, 3]));
    if (random.chance(20)) writeLayer(cells, cell, LAYERS.fog, Fog.dim);
    if (cell >= kinds.length && random.chance(5)) cells.words[cell] = UNKNOWN_WORD;
  }
  return { ...cells, words: [...cells.words] };
}

/** Draws something with every kind of pipeline. A covered board has no idle motion, so that pictures can match. */
async function draw(map, quality, middle, look) {
  board.setPreferences({ quality, pace: 3, reducedMotion: false, topDown: false, covered: true });
  show(map, 'torches');
  board.viewpoint.centre(middle);
  board.showFigures([
    { id: 1, cell: middle, facing: 0, look, role: 'hero' },
    { id: 2, cell: middle + 2, facing: 4, look, role: 'foe', health: { left: 1, full: 2 } },
  ]);
  board.showOverlay('all', {
    outlines: [{ cells: [middle + 1], ink: 'goal' }],
    areas: [{ cells: [middle - 1], ink: 'mark' }],
    arrows: [{ from: middle + 2, to: middle, ink: 'mark' }],
    labels: [{ cell: middle + 9, text: '12', ink: 'note' }],
    ghosts: [{ cell: middle - 2, facing: 0, look, ink: 'outcome' }],
  });
  board.showSearch(new Uint8Array(map.words.length).fill(1, 40, 43));
  await board.settled();
}

function pixelsThatDiffer(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4)
    if ([0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > TOLERANCE)) count++;
  return count;
}

test('Vulkan and OpenGL ES draw the same pictures, at every quality', { timeout: 300_000 }, async () => {
  const pages = [];
  for (const open of BACKENDS) {
    pages.push(await open(`${inject('pages')}board.html`, { viewport: VIEWPORT }));
    await pages.at(-1).waitForFunction('window.show');
  }
  const onBoth = (expression) => Promise.all(pages.map((page) => page.evaluate(expression)));
  expect(await onBoth('devices[0].adapterInfo.backend')).toEqual(['vulkan', 'openGLES']);

  for (const [shape, quality] of [
    ['hex', 'low'],
    ['hex', 'medium'],
    ['hex', 'high'],
    ['square', 'high'],
  ]) {
    const [vulkan, gles] = await Promise.all(
      pages.map(async (page) => {
        await page.evaluate(draw, ground(shape), quality, MIDDLE, PLAIN_LOOK);
        return pictureOf(page);
      }),
    );
    expect(await onBoth('told')).toEqual([[], []]);
    expect(vulkan.count((red, green, blue) => red + green + blue > 200)).toBeGreaterThan(2000);
    expect.soft(pixelsThatDiffer(vulkan.data, gles.data), `${shape} at ${quality}`).toBeLessThan(10);
  }
});

test.each(BACKENDS)('a still frame draws no terrain, and looks as if it had (backend %#)', async (open) => {
  // On a dense screen a still has the size of any other frame.
  const page = await open(`${inject('pages')}board.html`, {
    viewport: { ...VIEWPORT, deviceScaleFactor: 2 },
  });
  await page.waitForFunction('window.show');
  await page.evaluate(draw, ground('hex'), 'low', MIDDLE, PLAIN_LOOK);
  const frame = () => page.evaluate(async () => (await costOf(() => board.drawn())).draws);
  const changes = {
    'a wall': ([cell, wall]) => {
      board.setPreferences({ quality: 'low', pace: 3, reducedMotion: true, topDown: false });
      cells.words[cell] = wall;
      board.cellsChanged([cell]);
    },
    'a search': ([cell]) => board.showSearch(new Uint8Array(cells.words.length).fill(2, cell - 9, cell + 9)),
    'a pan': () => board.viewpoint.drag({ x: 100, y: 100 }, { x: 120, y: 100 }),
  };
  let before = await pictureOf(page);
  for (const [name, change] of Object.entries(changes)) {
    await page.evaluate(change, [MIDDLE - 1, Terrain.wall]);
    const [draws, fresh] = [await frame(), await pictureOf(page)];
    await frame();
    await frame();
    expect(await frame(), name).toBeLessThan(draws);
    expect(pixelsThatDiffer(fresh.data, before.data), name).toBeGreaterThan(100);
    before = await pictureOf(page);
    expect(pixelsThatDiffer(fresh.data, before.data), name).toBe(0);
  }
});
