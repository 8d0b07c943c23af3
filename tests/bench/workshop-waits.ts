// Each of these runs in the page, so none may refer to anything outside itself but `bench`, which `prepare` sets.

export function prepare() {
  const { mode, page } = hexdelve.current.value;
  const { map } = mode.tools.bench;
  let random = 1;
  window.bench = {
    ...mode.tools,
    mode,
    map,
    board: page.board,
    pick(count) {
      random = (Math.imul(random, 1103515245) + 12345) >>> 0;
      return Math.floor((random / 2 ** 32) * count);
    },
    /** Resolves when a signal next holds a new value that passes the test. */
    next(signal, test = Boolean) {
      const old = signal.peek();
      return new Promise((resolve) => {
        const stop = signal.subscribe((value) => {
          if (value === old || !test(value)) return;
          stop();
          resolve(value);
        });
      });
    },
    /** Milliseconds until the board has been handed the result, and until it has drawn it. */
    async time(act) {
      await page.board.drawn();
      const began = performance.now();
      await act();
      const answered = performance.now() - began;
      await page.board.drawn();
      return { answered, drawn: performance.now() - began };
    },
  };
}

export function newDungeon(run) {
  return bench.time(() => {
    hexdelve.changeSeed(`unseen ${run}`);
    return bench.next(bench.map.view);
  });
}

export function hover() {
  const { words } = bench.map.view.value.cells;
  const isFreeFloor = (cell) => (words[cell] & 2047) === 2 && !bench.map.unitAt(cell);
  let cell = bench.pick(words.length);
  while (!isFreeFloor(cell)) cell = bench.pick(words.length);
  return bench.time(() => {
    bench.mode.gestures.hover({ cell });
    return bench.next(bench.walker.journey);
  });
}

/** One move of the pointer, twelve cells long, with a brush five cells wide. */
export function stroke() {
  const { columns, rows } = bench.map.view.value.cells;
  const cell = (5 + bench.pick(rows - 10)) * columns + 5 + bench.pick(columns - 22);
  const brush = { layer: 'elevation', value: 'raise', size: 3 };
  return bench.time(() => {
    bench.editor.stroke(brush, { cell: cell + 12, by: 'mouse' }, cell).end();
    return bench.next(bench.map.revision);
  });
}

export function undo() {
  return bench.time(() => {
    bench.mode.perform('undoEdit');
    return bench.next(bench.map.revision);
  });
}

export function search(run) {
  return bench.time(async () => {
    bench.bench.tab.value = 'search';
    bench.searchLab.choose(run % 2 ? 'bfs' : 'dijkstra');
    await bench.next(bench.searchLab.journey);
    bench.bench.replay.stopAt(Infinity);
  });
}

export function scrub(run) {
  const { replay } = bench.bench;
  // From near one end to near the other, which is the dearest jump.
  return bench.time(() => replay.stopAt(run % 2 ? replay.length - 1 : 1));
}

export function save() {
  return bench.time(async () => {
    window.savedMap = await bench.map.call((workshop) => workshop.asFile());
  });
}

export function open() {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([savedMap], 'saved.json'));
  return bench.time(() => {
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    return bench.next(bench.map.view);
  });
}
