import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SearchReplay } from '../../src/client/search-replay';
import { SearchState } from '../../src/render/board';
import { createCells } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { ALGORITHMS } from '../../src/shared/protocol/search-method';
import { StepTable } from '../../workers/map/step-table';
import { cellOf, latticeOf, xOf, yOf } from '../../workers/search/lattice';
import { Search } from '../../workers/search/search';
import { anyCells } from '../fixtures/random-map';
import { costAfterStep, costsAlong } from '../search/plain-dijkstra';

/** A replay on a board that knows only the ranges it is told have changed. */
function replayOn(count) {
  const board = { states: new Uint8Array(count), sent: 0, showOverlay() {} };
  board.showSearch = (states, first, last) => {
    board.states.set(states.subarray(first, last + 1), first);
    board.sent += last + 1 - first;
  };
  return { board, replay: new SearchReplay(board) };
}

const anySearch = fc
  .record({
    cells: fc.oneof(anyCells('hex'), anyCells('square')),
    ends: fc.tuple(fc.nat(), fc.nat()),
    algorithm: fc.constantFrom(...ALGORITHMS.hex),
    weight: fc.constantFrom(1, 1, 2),
  })
  .map(({ cells, ends, ...method }) => {
    const [start, goal] = ends.map((end) => end % cells.words.length);
    const search = new Search(new StepTable(cells));
    const untraced = search.route(start, goal, method);
    const { trace, ...traced } = search.route(start, goal, { ...method, trace: true });
    return { cells, start, goal, method, untraced, traced, trace };
  });

/** The path from a replay alone: back from the goal, always by the closed parent nearest to the straight line. */
function pathShownBy({ board, replay }, { cells, start, goal, method }) {
  const lattice = latticeOf(cells);
  const placeOf = (cell) => [xOf(lattice, cell, yOf(lattice, cell)), yOf(lattice, cell)];
  const [[startX, startY], [goalX, goalY]] = [start, goal].map(placeOf);
  const drift = (cell) => {
    const [x, y] = placeOf(cell);
    return Math.abs((x - startX) * (goalY - startY) - (y - startY) * (goalX - startX));
  };
  const isParent = (from, to) => {
    const spent = replay.findingAt(from).cost;
    const offer = costAfterStep(cells, from, to, spent);
    return offer !== null && (method.algorithm === 'bfs' ? spent + 1 : offer) === replay.findingAt(to).cost;
  };
  const path = [goal];
  while (path[0] !== start) {
    const [x, y] = placeOf(path[0]);
    const parents = Array.from(lattice.stepX, (stepX, way) =>
      cellOf(lattice, x + stepX, y + lattice.stepY[way]),
    ).filter((cell) => board.states[cell] === SearchState.closed && isParent(cell, path[0]));
    path.unshift(parents.reduce((best, cell) => (drift(cell) < drift(best) ? cell : best)));
  }
  return path;
}

test('a trace, played to its end, gives the path and the counts of the untraced search', () => {
  const property = fc.property(anySearch, ({ cells, start, goal, method, untraced, traced, trace }) => {
    expect(traced).toEqual(untraced);
    const { board, replay } = replayOn(cells.words.length);
    replay.show(trace, cells.words.length, 0);
    for (let step = 1; step <= replay.length; step++) replay.seek(step);
    const count = (wanted) => board.states.filter((state) => state === wanted).length;
    expect([count(SearchState.closed), count(SearchState.frontier)]).toEqual([
      untraced.expanded,
      replay.frontierSize,
    ]);
    expect(board.states[goal] === SearchState.closed).toBe(untraced.cost !== null);
    if (untraced.cost === null) return;

    const costsOf = (path) => (method.algorithm === 'bfs' ? [...path.keys()] : costsAlong(cells, path));
    const tracedCosts = (path) => path.map((cell) => replay.findingAt(cell).cost);
    expect(pathShownBy({ board, replay }, { cells, start, goal, method })).toEqual(untraced.path);
    expect(tracedCosts(untraced.path)).toEqual(costsOf(untraced.path));

    // The parents lead back by that path or, where there is a tie, by one just as good.
    const byParents = [];
    for (let cell = goal; cell !== NO_CELL; cell = replay.findingAt(cell).parent) byParents.unshift(cell);
    expect([byParents[0], tracedCosts(byParents)]).toEqual([start, costsOf(byParents)]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('at each step, the cell closed has the lowest priority on the frontier', () => {
  const property = fc.property(anySearch, ({ cells, method, trace }) => {
    const { board, replay } = replayOn(cells.words.length);
    replay.show(trace, cells.words.length, 0);
    const priority = (cell) => {
      const { cost, estimate } = replay.findingAt(cell);
      return method.algorithm === 'greedy' ? estimate : cost + estimate;
    };
    const passedOver = [...trace.closed].filter((chosen, step) => {
      replay.seek(step);
      return board.states.some(
        (state, cell) => state === SearchState.frontier && priority(cell) < priority(chosen),
      );
    });
    expect(passedOver).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('scrubbing back and forth shows what playing straight there would', () => {
  const property = fc.property(
    anySearch,
    fc.array(fc.nat(200), { minLength: 1 }),
    ({ cells, trace }, stops) => {
      const count = cells.words.length;
      const [scrubbed, fresh] = [replayOn(count), replayOn(count)];
      scrubbed.replay.show(trace, count);
      scrubbed.replay.show(trace, count, 1);
      for (const stop of stops) scrubbed.replay.seek(stop);
      fresh.replay.show(trace, count, stops.at(-1));
      const stateOf = ({ board, replay }) =>
        JSON.stringify([...board.states].map((state, cell) => [state, replay.findingAt(cell)]));
      expect(stateOf(scrubbed)).toBe(stateOf(fresh));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a step through a search of a million cells redraws only the rows that it touches', () => {
  const cells = createCells({ shape: 'hex', columns: 1024, rows: 1024 });
  cells.words.fill(Terrain.floor);
  const { trace } = new Search(new StepTable(cells)).route(0, cells.words.length - 1, {
    algorithm: 'bfs',
    trace: true,
  });
  const { board, replay } = replayOn(cells.words.length);
  replay.show(trace, cells.words.length, 700_000);
  expect(replay.length).toBeGreaterThan(1_000_000);
  board.sent = 0;
  replay.seek(699_999);
  expect(board.sent).toBeLessThan(3 * cells.columns);
});
