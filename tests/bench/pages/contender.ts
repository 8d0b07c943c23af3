// Each page gives the benchmark the same two calls, and is timed in the same way.

/** The start and the main-thread time of the last animation frame's callback. */
const lastFrame = { start: 0, mainThread: 0 };
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) =>
  request((time) => {
    const start = performance.now();
    callback(time);
    const mainThread = performance.now() - start;
    // Idle callbacks, such as a library's own loop, are not the frame.
    if (submitted) Object.assign(lastFrame, { start, mainThread });
    submitted = false;
  });

let submitted = false;
const { submit } = GPUQueue.prototype;
GPUQueue.prototype.submit = function (commands) {
  submitted = true;
  return submit.call(this, commands);
};

/** `show(cells, view)` sets the scene up; `draw(nudge)` moves the camera a pixel and resolves when the GPU is done. */
export function enter({ show, draw }) {
  const loadedAt = performance.now();
  Object.assign(window, {
    /** Returns what `show` does, and the time since navigation, less that spent on fetching the map. */
    async start(url, grid, view) {
      const words = new Uint32Array(await (await fetch(url)).arrayBuffer());
      const start = performance.now();
      const shown = await show({ ...grid, words }, view);
      await draw(0);
      return { ...shown, firstFrame: loadedAt + performance.now() - start };
    },
    async measure(frames) {
      const times = [];
      for (let frame = 0; frame < frames; frame++) {
        await draw(frame % 2 ? 1 : -1);
        times.push({ mainThread: lastFrame.mainThread, frame: performance.now() - lastFrame.start });
      }
      return times;
    },
  });
}
