import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../src/render/frame-loop';

const AT_REST = { complete: true, moving: false, idling: false, rough: false, slow: false };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A loop whose frames report these things in turn, and the last of them from then on. */
function loopReporting(...reports) {
  const requests = [];
  const paint = (request) => {
    const report = reports[Math.min(requests.push(request), reports.length) - 1];
    return report && { ...AT_REST, ...report };
  };
  const loop = new FrameLoop({ paint, finished: async () => {} });
  return { loop, requests };
}

test('many changes make one frame, whose time starts at the first of them', async () => {
  const { loop, requests } = loopReporting({});
  await vi.advanceTimersByTimeAsync(5000);
  for (let change = 0; change < 3; change++) loop.redraw();
  await vi.advanceTimersByTimeAsync(5000);
  expect(requests).toEqual([{ milliseconds: 16, followsFrame: false, wantsStill: false, mayIdle: true }]);
});

test('drawn waits for a complete frame, and settled for rest, though not for what never rests', async () => {
  const { loop, requests } = loopReporting(
    { complete: false },
    { moving: true },
    { moving: true },
    { idling: true },
  );
  const waits = [loop.drawn(), loop.settled()].map((wait) => wait.then(() => requests.length));
  await vi.advanceTimersByTimeAsync(200);
  expect(await Promise.all(waits)).toEqual([2, 4]);
  expect(requests.length).toBeGreaterThan(4);
});

test('with nothing to draw with it pauses, and stopping releases those who wait', async () => {
  const { loop, requests } = loopReporting(null);
  const waiting = Promise.all([loop.drawn(), loop.settled()]);
  await vi.advanceTimersByTimeAsync(1000);
  loop.stop();
  await waiting;
  expect(requests.length).toBe(1);
});

test('on a slow adapter what never rests is drawn a few times a second, and a change at once', async () => {
  const { loop, requests } = loopReporting({ idling: true, slow: true });
  loop.redraw();
  await vi.advanceTimersByTimeAsync(1000);
  expect(requests.map(({ milliseconds }) => milliseconds)).toEqual([16, 266, 266, 266]);
  loop.redraw();
  await vi.advanceTimersByTimeAsync(16);
  expect(requests.length).toBe(5);
});

test.each([60, 90, 120, 144])('at %i Hz, idle motion is drawn about 30 times a second', async (rate) => {
  const refresh = 1000 / rate;
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    const now = performance.now();
    setTimeout(callback, Math.ceil((Math.floor(now / refresh) + 1) * refresh) - now);
  });
  const { loop, requests } = loopReporting({ idling: true });
  loop.redraw();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(requests.length).toBeGreaterThan(280);
  expect(requests.length).toBeLessThanOrEqual(300);
});

test('idle motion stops within a minute, and resumes on a change', async () => {
  let frames = 0;
  const paint = ({ mayIdle, wantsStill }) => {
    frames++;
    return { ...AT_REST, idling: mayIdle, rough: !wantsStill };
  };
  const loop = new FrameLoop({ paint, finished: async () => {} });
  const framesIn = async (milliseconds) => {
    const before = frames;
    await vi.advanceTimersByTimeAsync(milliseconds);
    return frames - before;
  };
  loop.redraw();
  await framesIn(60_000);
  expect(await framesIn(60_000)).toBe(0);
  loop.redraw();
  expect(await framesIn(1000)).toBeGreaterThan(20);
});
