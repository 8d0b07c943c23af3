import { PNG } from 'pngjs';

/** A screenshot's pixels. Places are in CSS pixels, and colours are [red, green, blue]. */
export async function pictureOf(page, options = { optimizeForSpeed: true }) {
  const { width, height, data } = PNG.sync.read(Buffer.from(await page.screenshot(options)));
  const density = width / page.viewport().width;
  const pixel = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  return {
    data,
    at: ({ x, y }) => pixel(Math.round(x * density), Math.round(y * density)),
    /** The pixels of a colour, in the whole picture or within a square round a point. */
    count(matches, { x, y } = { x: 0, y: 0 }, reach = Infinity) {
      const span = (middle, size) => [
        Math.max(0, Math.round((middle - reach) * density)),
        Math.min(size, (middle + reach) * density),
      ];
      const [[left, right], [top, bottom]] = [span(x, width), span(y, height)];
      let found = 0;
      for (let row = top; row < bottom; row++) {
        for (let at = 4 * (row * width + left); at < 4 * (row * width + right); at += 4) {
          if (matches(data[at], data[at + 1], data[at + 2])) found++;
        }
      }
      return found;
    },
  };
}
