import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SearchReplay } from '../../src/client/search-replay';
import { SearchState } from '../../src/render/board';
import { NO_CELL } from '../../src/shared/grid/grid';
import { methodOf } from '../../src/shared/protocol/search-method';
import { drawSearch } from '../../src/ui/modes/workshop/search-drawing';
import { methodNote, reasonFor } from '../../src/ui/modes/workshop/step-reason';
import { readMap } from '../../workers/formats/map-reader';
import { StepTable } from '../../workers/map/step-table';
import { Planner } from '../../workers/search/planner';
import { drawnMap } from '../fixtures/drawn-map';
import { anyCells, randomCells } from '../fixtures/random-map';
import { plainCosts } from '../search/plain-dijkstra';

const DEFAULTS = { algorithm: 'astar', weight: 1, speed: 24, diagonals: true };
const WALL = readMap(Buffer.from('height 4\nwidth 7\nmap\n.......\n...@...\n...@...\n...@...')).cells;

/** A search on a board that only remembers what it is shown. */
function lab(cells, start, goal, choices) {
  const method = { ...DEFAULTS, ...choices };
  const { trace, ...route } = new Planner(new StepTable(cells)).route(start, goal, {
    ...method,
    trace: true,
  });
  const shown = {};
  const board = {
    showSearch: (states) => Object.assign(shown, { states }),
    showOverlay: (name, overlay) => Object.assign(shown, { [name]: overlay }),
  };
  const replay = new SearchReplay(board);
  const draw = (name, overlayOf) => Object.defineProperty(shown, name, { get: overlayOf });
  drawSearch({ draw }, board, replay);
  replay.show(trace, cells.words.length);
  const reasonAt = (position) => {
    replay.seek(position);
    return reasonFor(replay, cells, method);
  };
  return { route, trace, replay, shown, reasonAt, note: methodNote(trace, method) };
}

test('a weighted estimate is given with its fraction', () => {
  const { reasonAt } = lab(drawnMap('0 0 0 0').cells, 0, 3, { weight: 1.5 });
  expect(reasonAt(1)).toContain('g 0 so far + h 22.5 to go (weighted ×1.5) = 22.5');
});

test('an estimate that includes lost points says how many', () => {
  const { reasonAt, note } = lab(drawnMap('0 0 0 0 0 0 0 0 0 0 0').cells, 0, 10, {});
  expect(reasonAt(1)).toContain('h 58 to go = 58. h is 50 for the steps and 8 lost at the ends of turns.');
  expect(reasonAt(9)).toContain('g 44 so far + h 14 to go = 58. h is 10 for the steps and 4 lost');
  expect(reasonAt(10)).not.toContain('lost');
  expect(note).toContain('only 20 of a turn’s 24 points');
});

test('a landmark’s bound is spelled out, and drawn to the cell and the goal', () => {
  const { reasonAt, shown } = lab(WALL, 21, 27, { heuristic: 'landmarks', diagonals: false });
  expect(reasonAt(1)).toMatch(
    /h 12 to go = 12\. Landmark [A-H] is 12 from here and 0 from the goal, so at least 12 is left/,
  );
  expect(shown.method.lines.map(({ cells }) => cells)).toEqual([
    [27, 21],
    [27, 27],
  ]);
  expect(shown.prepared.labels.map(({ text }) => text).join('')).toBe('ABCDEFGH');
});

test('where landmarks count turns, the sum in each sentence still gives h', () => {
  const features = { blocked: 20, raised: 20, cluttered: 20, walled: 0, roads: 20 };
  const cells = randomCells({ seed: 2, shape: 'hex', columns: 128, rows: 128, ...features });
  const { search } = new Planner(new StepTable(cells));
  const reached = search.flood(cells.words.findIndex((_, cell) => search.flood(cell).length > 5000));
  const { reasonAt } = lab(cells, reached[0], reached.at(-1), { heuristic: 'landmarks' });
  const sums = Array.from({ length: 60 }, (_, step) =>
    /h (\d+) to go.*? is (\d+) .*?(\d+)[^\d]*, minus (\d+)/.exec(reasonAt(step + 1).replace(/,(?=\d)/g, '')),
  ).filter(Boolean);
  expect(sums.length).toBeGreaterThan(30);
  for (const [, h, far, near, slack] of sums) expect(far - near - slack).toBe(Number(h));
});

test('jumps are drawn as they are made, and the graph from the start', () => {
  const jumps = lab(WALL, 21, 27, { algorithm: 'jps' });
  expect(jumps.reasonAt(1)).toMatch(/lowest f of the jump points.* adds or improves 1 jump point/);
  expect(jumps.shown.method.lines).toEqual([{ cells: [21, 9], ink: 'current' }]);
  expect(lab(WALL, 21, 27, { algorithm: 'subgoals' }).shown.prepared.lines).toEqual([
    { cells: [2, 4], ink: 'link' },
  ]);
});

test('each cell of a bidirectional search is explained by its true distance from its own end', () => {
  const { trace, reasonAt, shown } = lab(WALL, 21, 27, { algorithm: 'bidirectional', diagonals: false });
  const costs = {
    start: plainCosts(WALL, 21, { diagonals: false }),
    goal: plainCosts(WALL, 27, { diagonals: false }),
  };
  for (const [step, cell] of trace.closed.entries()) {
    const [, distance, end] = /(\d+) from the (start|goal)/.exec(reasonAt(step + 1));
    expect(distance * 408).toBe(costs[end].get(cell));
  }
  reasonAt(0);
  expect(shown.method.outlines).toEqual([
    { cells: [21], ink: 'start' },
    { cells: [27], ink: 'goal' },
  ]);
});

test('each new method’s trace closes the lowest f, and scrubs back to its roots', () => {
  const contender = fc.constantFrom('landmarks', 'jps', 'subgoals', 'bidirectional');
  const property = fc.property(
    anyCells('square'),
    fc.nat(),
    fc.nat(),
    contender,
    fc.boolean(),
    (cells, a, b, name, diagonals) => {
      const [start, goal] = [a, b].map((end) => end % cells.words.length);
      const method = methodOf(name, { diagonals });
      const { route, trace, replay, shown } = lab(cells, start, goal, method);
      expect(route).toEqual(new Planner(new StepTable(cells)).route(start, goal, method));
      expect(shown.states.filter((state) => state === SearchState.closed)).toHaveLength(route.expanded);
      const f = (cell) => replay.findingAt(cell).cost + replay.findingAt(cell).estimate;
      for (let step = trace.closed.length - 1; step >= 0; step--) {
        replay.seek(step);
        expect(f(trace.closed[step])).toBe(Math.min(...replay.frontier().map(f)));
      }
      expect(replay.frontier().map((cell) => replay.findingAt(cell).parent)).toEqual(
        Array(trace.roots).fill(NO_CELL),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([{ algorithm: 'astar' }, { heuristic: 'landmarks' }, { algorithm: 'jps' }, { weight: 1.1 }])(
  'the rounded numbers in each sentence add up, with %j',
  (choices) => {
    const features = { blocked: 25, raised: 0, cluttered: 0, walled: 0, roads: 0 };
    const cells = randomCells({ seed: 2, shape: 'square', columns: 40, rows: 40, ...features });
    const { search } = new Planner(new StepTable(cells));
    const reached = search.flood(cells.words.findIndex((_, cell) => search.flood(cell).length > 300));
    const { reasonAt, trace } = lab(cells, reached[0], reached.at(-1), { heuristic: 'octile', ...choices });
    expect(trace.closed.length).toBeGreaterThan(10);
    for (const step of trace.closed.keys()) {
      const reason = reasonAt(step + 1);
      const [g, h, f] = /g (\S+) so far \+ h (\S+) to go.*? = ([\d.]*\d)/.exec(reason).slice(1).map(Number);
      expect(g + h).toBeCloseTo(f, 6);
      const bound = /andmark \w .*?([\d.]+) .*?([\d.]+)[^\d]*, so at least (\S+) is left/.exec(reason);
      if (bound)
        expect([Math.abs(bound[1] - bound[2]), Number(bound[3])]).toEqual(
          Array(2).fill(expect.closeTo(h, 6)),
        );
    }
  },
);
