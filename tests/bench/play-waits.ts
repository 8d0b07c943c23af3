// Each of these runs in the page, so none may refer to anything outside itself but `bench`, which `prepare` sets.

export function prepare() {
  const { board } = hexdelve.current.value.page;
  const showOverlay = board.showOverlay.bind(board);
  let onOverlay = () => {};
  board.showOverlay = (name, overlay) => {
    showOverlay(name, overlay);
    if (overlay) onOverlay(name);
  };
  window.bench = {
    mode: () => hexdelve.current.value.mode,
    /** Milliseconds until the board has been handed the overlay of that name, and until it has drawn it. */
    async time(awaited, act) {
      await board.settled();
      const began = performance.now();
      await new Promise((resolve) => {
        onOverlay = (name) => name === awaited && resolve();
        act();
      });
      const answered = performance.now() - began;
      await board.drawn();
      const drawn = performance.now() - began;
      // The rest of a long walk is not timed, and its frames would overflow the trace.
      board.skip();
      return { answered, drawn };
    },
    // Every update redraws the marks.
    press: (action) => bench.time('marks', () => hexdelve.current.value.page.perform(action)),
  };
}

export function newDungeon(run) {
  return bench.time('marks', () => hexdelve.changeSeed(`unseen ${run}`));
}

export function hover(run) {
  const { cells, hero } = bench.mode().view;
  const floor = [...cells.words.keys()].filter(
    (cell) => (cells.words[cell] & 2047) === 2 && cell !== hero.cell,
  );
  const cell = floor[Math.floor((run * floor.length) / 5)];
  return bench.time('preview', () => bench.mode().gestures.hover({ cell, by: 'mouse' }));
}

export function turn() {
  return bench.press('wait');
}

/** Starts afresh first, so that there is no threat to stop it. */
export async function explore(run) {
  const { destination } = hexdelve.current.value;
  await bench.time('marks', () => hexdelve.go({ ...destination, seed: `explored ${run}`, restart: true }));
  return bench.press('explore');
}

/** `bench.approaches` holds, for each run, a seed and the commands that lead to its open stairs. */
export async function descent(run) {
  const { seed, commands } = bench.approaches[run];
  await bench.time('marks', () => hexdelve.go({ mode: 'play', seed }));
  for (const command of commands) await hexdelve.connection.call(({ play }) => play.send(command));
  await bench.time('marks', () => hexdelve.go(bench.mode().place().destination));
  const time = await bench.press('firstOmen');
  if (bench.mode().view.floor.depth !== 2) throw new Error('The hero did not descend.');
  return time;
}
