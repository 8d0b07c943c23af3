import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useChromium } from './support/page';
import { Workshopper } from './support/workshopper';

const open = useChromium();
const viewport = { width: 780, height: 420 };

/** A late answer from the worker redraws the board at a coarser resolution, so this waits for two pictures that agree. */
async function picture(user, last = undefined) {
  await user.settled();
  const { data } = PNG.sync.read(Buffer.from(await (await user.page.$('#stage')).screenshot()));
  return last?.equals(data) ? data : picture(user, data);
}

function differingPixels(one, other) {
  const [a, b] = [one, other].map(
    ({ buffer, byteOffset, length }) => new Uint32Array(buffer, byteOffset, length / 4),
  );
  return a.filter((pixel, index) => pixel !== b[index]).length;
}

test('a floor is drawn by its seed, the overlay toggles, and the unit walks to the cell clicked', async () => {
  const user = await Workshopper.enter(open, 'seed=first&size=20x16', { viewport });
  const first = await picture(user);
  const typeSeed = (seed) =>
    user.load(async () => {
      await user.page.click('.seed input', { count: 3 });
      await user.page.keyboard.type(`${seed}\n`);
    });
  await typeSeed('second');
  expect(differingPixels(await picture(user), first)).toBeGreaterThan(10_000);
  await typeSeed(' FIRST');
  await user.page.click('.map-title');
  expect(differingPixels(await picture(user), first)).toBe(0);

  await user.page.click('.seed-controls label:has([type=checkbox])');
  await user.until('bench.replay.trace.value && !bench.replay.isPlaying.value');
  await user.read('.search-legend', /Cost \d+, \d+ cells expanded/);
  expect(differingPixels(await picture(user), first)).toBeGreaterThan(2000);
  const { path } = await user.get('({ path: walker.journey.value.route.path })');
  await user.page.click('.seed-controls label:has([type=checkbox])');
  await user.page.click('.map-title');
  expect(differingPixels(await picture(user), first)).toBe(0);

  await user.press('View from above');
  await user.settled();
  await user.hover(path[6]);
  await user.read('.readout', /Path: cost \d+ in \d+ turns/);
  await user.click(path[6]);
  await user.until(`bench.map.selected.value.cell === ${path[6]}`);
  await user.settled();
  await user.page.click('.map-title');
  await user.settled();
  const [x, y] = await user.locate(path[6]);
  const shot = await user.page.screenshot({
    clip: { x: x - 2, y: y - 2, width: 4, height: 4 },
    captureBeyondViewport: false,
  });
  const [red, , blue] = PNG.sync.read(Buffer.from(shot)).data;
  expect(blue - red, "the unit's blue").toBeGreaterThan(80);
});

test('one stroke on a 1024 by 1024 map uploads only what it touched', async () => {
  const countUploads = (page) =>
    page.evaluateOnNewDocument(() => {
      const { writeTexture, writeBuffer } = GPUQueue.prototype;
      window.uploaded = 0;
      GPUQueue.prototype.writeTexture = function (target, data, layout, size) {
        window.uploaded += 4 * size[0] * size[1];
        writeTexture.call(this, target, data, layout, size);
      };
      GPUQueue.prototype.writeBuffer = function (buffer, offset, data, first, length) {
        window.uploaded += length === undefined ? data.byteLength : length * (data.BYTES_PER_ELEMENT ?? 1);
        writeBuffer.call(this, buffer, offset, data, first, length);
      };
    });
  const user = await Workshopper.enter(open, 'seed=vast&size=12x12', { viewport, prepare: countUploads });
  await user.press('New');
  for (const side of ['columns', 'rows']) await user.page.locator(`[name=${side}]`).fill('1024');
  await user.load(() => user.press('Create'));
  const middle = 512 * 1024 + 512;
  await user.get(`bench.page.board.viewpoint.centre(${middle})`);
  await user.settled();
  const wholeMap = await user.get('uploaded');
  expect(wholeMap).toBeGreaterThan(4 * 1024 * 1024);

  await user.drag(middle - 2, middle + 2);
  await user.until(`bench.map.view.value.cells.words[${middle + 2}] !== bench.map.view.value.cells.words[0]`);
  await user.settled();
  const stroke = (await user.get('uploaded')) - wholeMap;
  expect(stroke).toBeGreaterThan(0);
  expect(stroke).toBeLessThan(wholeMap / 16);
});
