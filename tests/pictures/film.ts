/**
 * Takes over the page's clock, so that each frame is a fixed time after the last however long it takes to draw.
 * Returns a function that moves on by so many milliseconds and resolves once that is drawn.
 */
export async function holdClock(page) {
  await page.evaluate(() => {
    const [waiting, nextFrame] = [[], requestAnimationFrame];
    let now = performance.now();
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.stepClock = async (milliseconds) => {
      now += milliseconds;
      await new Promise(nextFrame);
      await Promise.all(waiting.splice(0).map((callback) => callback(now)));
    };
  });
  return (milliseconds) => page.evaluate((step) => stepClock(step), milliseconds);
}

function chunk(name, ...parts) {
  const body = Buffer.concat(parts);
  const head = Buffer.alloc(8, name);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

function threeBytesEach(...numbers) {
  return Buffer.from(numbers.flatMap((number) => [number & 255, (number >> 8) & 255, number >> 16]));
}

/** The compressed picture in a lossy WebP file. */
function pictureIn(file) {
  let at = 12;
  const size = () => 8 + 2 * Math.ceil(file.readUInt32LE(at + 4) / 2);
  while (file.toString('latin1', at, at + 4) !== 'VP8 ') at += size();
  return file.subarray(at, at + size());
}

/** Joins WebP stills of one size, each with its `milliseconds`, into an animation that loops. */
export function animatedWebp(frames, { width, height }) {
  const [IS_ANIMATED, DOES_NOT_BLEND] = [2, 2];
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', Buffer.from([IS_ANIMATED, 0, 0, 0]), threeBytesEach(width - 1, height - 1)),
    chunk('ANIM', Buffer.alloc(6)),
    ...frames.map(({ still, milliseconds }) =>
      chunk(
        'ANMF',
        threeBytesEach(0, 0, width - 1, height - 1, milliseconds),
        Buffer.from([DOES_NOT_BLEND]),
        pictureIn(Buffer.from(still)),
      ),
    ),
  );
}
