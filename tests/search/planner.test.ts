import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { readMap } from '../../workers/formats/map-reader';
import { StepTable } from '../../workers/map/step-table';
import { Random } from '../../workers/random';
import { Planner } from '../../workers/search/planner';
import { drawnMap } from '../fixtures/drawn-map';
import { anyCells, randomCells } from '../fixtures/random-map';
import { sampleOr } from '../fixtures/sample';
import { costsAlong, plainCosts } from './plain-dijkstra';

const RUNS = Number(process.env.SEARCH_RUNS ?? sampleOr(60, 200));
const LANDMARKS = { heuristic: 'landmarks' };
const EXACT = {
  hex: [LANDMARKS, { ...LANDMARKS, weight: 0.5 }],
  square: [LANDMARKS, ...['jps', 'subgoals', 'bidirectional'].map((algorithm) => ({ algorithm }))],
};

const squares = (...rows) =>
  readMap(Buffer.from(`height ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}`)).cells;
const plannerOf = (cells) => new Planner(new StepTable(cells));

function expectRoute(cells, route, [start, goal], options, cost) {
  expect(route.cost, JSON.stringify(options)).toBe(cost);
  if (cost === null) return expect(route.path).toEqual([]);
  expect([route.path[0], route.path.at(-1)]).toEqual([start, goal]);
  expect(costsAlong(cells, route.path, options).at(-1)).toBe(cost);
}

/** Each round may change the map, the units or the mover, or leave them, and then asks for some routes. */
function anyRounds(shape) {
  return anyCells(shape).chain((cells) => {
    const cell = fc.nat(cells.words.length - 1);
    const word = fc.constantFrom(Terrain.floor, Terrain.wall, ...cells.words);
    const mover = shape === 'hex' ? { speed: fc.integer({ min: 3, max: 40 }) } : { diagonals: fc.boolean() };
    const round = fc.record({
      edits: fc.oneof(fc.constant([]), fc.array(fc.tuple(cell, word), { maxLength: 8 })),
      changes: fc.record({ occupied: fc.array(cell, { maxLength: 10 }), ...mover }, { requiredKeys: [] }),
      start: cell,
      goals: fc.array(cell, { minLength: 4, maxLength: 4 }),
    });
    return fc.tuple(fc.constant(cells), fc.array(round, { minLength: 4, maxLength: 4 }));
  });
}

describe.each(['hex', 'square'])('on random %s maps', (shape) => {
  test('each exact method equals a plain Dijkstra, as the map is edited and units come and go', () => {
    const property = fc.property(anyRounds(shape), ([original, rounds]) => {
      const cells = { ...original, words: original.words.slice() };
      const table = new StepTable(cells);
      const planner = new Planner(table);
      const options = {};
      for (const { edits, changes, start, goals } of rounds) {
        // A road belongs to two cells, so roads stay as they are.
        const roads = LAYERS.roads.mask << LAYERS.roads.shift;
        for (const [cell, word] of edits) cells.words[cell] = (word & ~roads) | (cells.words[cell] & roads);
        table.update(edits.map(([cell]) => cell));
        Object.assign(options, changes);
        const expected = plainCosts(cells, start, options);
        for (const goal of goals) {
          for (const method of EXACT[shape].map((exact) => ({ ...options, ...exact })))
            expectRoute(
              cells,
              planner.route(start, goal, method),
              [start, goal],
              method,
              expected.get(goal) ?? null,
            );
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: RUNS });
  });
});

// Only a map of this size gets landmarks that count turns. The main loop's Dijkstra is checked in search.test.ts.
test.each([
  { roads: 0, cluttered: 20, speed: 24 },
  { roads: 20, cluttered: 5, speed: 24 },
  { roads: 50, cluttered: 50, speed: 19 },
  { roads: 5, cluttered: 0, speed: 31 },
])('landmarks that count turns are exact, and save work: %j', ({ speed, ...features }) => {
  const size = { shape: 'hex', columns: 128, rows: 128 };
  const cells = randomCells({ seed: 1, ...size, blocked: 20, raised: 20, walled: 0, ...features });
  const planner = plannerOf(cells);
  const random = Random.named('turns');
  const anyCell = () => random.between(0, cells.words.length - 1);
  const expanded = { plain: 0, landmarks: 0 };
  for (let query = 0; query < RUNS / 10; query++) {
    const ends = [anyCell(), anyCell()];
    const options = { speed, occupied: Array.from({ length: 200 }, anyCell) };
    const { cost } = planner.route(...ends, { ...options, algorithm: 'dijkstra' });
    const [route] = EXACT.hex.map((method) => {
      const found = planner.route(...ends, { ...options, ...method });
      expectRoute(cells, found, ends, options, cost);
      return found;
    });
    if (cost === null) continue;
    expanded.landmarks += route.expanded;
    expanded.plain += planner.route(...ends, options).expanded;
  }
  expect(expanded.landmarks).toBeLessThan(expanded.plain / 1.5);
});

test('landmarks stay exact where costs pass the 16 bits of their tables', () => {
  const size = { shape: 'hex', columns: 128, rows: 128 };
  const cells = randomCells({ seed: 1, ...size, blocked: 0, raised: 0, cluttered: 100, walled: 0, roads: 0 });
  for (let row = 1; row < 128; row += 2) {
    for (let column = 0; column < 127; column++)
      writeLayer(cells, row * 128 + column + (row & 2) / 2, LAYERS.terrain, Terrain.wall);
  }
  const planner = plannerOf(cells);
  for (const ends of [
    [0, 126 * 128],
    [126 * 128, 0],
    [100 * 128, 120 * 128],
  ])
    expect(planner.route(...ends, LANDMARKS).cost).toBe(planner.route(...ends).cost);
  expect(planner.route(0, 126 * 128).cost).toBeGreaterThan(2 ** 16);
});

test('what is prepared is kept until the map, the units or the mover change', async () => {
  const cells = squares('....', '.@@.', '....');
  const table = new StepTable(cells);
  const planner = new Planner(table);
  const isReady = (options) => planner.preparationFor(options).isReady;
  const subgoals = { algorithm: 'subgoals' };
  for (const method of [subgoals, LANDMARKS]) planner.route(0, 11, method);
  expect([subgoals, LANDMARKS, { ...LANDMARKS, occupied: [1] }].map(isReady)).toEqual([true, true, true]);
  expect(isReady({ ...subgoals, occupied: [1] })).toBe(false);

  const overtaken = planner.preparationFor({ ...LANDMARKS, diagonals: false }).finishInBackground();
  cells.words[5] = Terrain.floor;
  table.update([5]);
  expect(planner.route(4, 5, { ...LANDMARKS, diagonals: false }).cost).toBe(408);
  expect([await overtaken, isReady(LANDMARKS)]).toEqual([false, false]);
  expect([await planner.preparationFor(LANDMARKS).finishInBackground(), isReady(LANDMARKS)]).toEqual([
    true,
    true,
  ]);
});

describe('round the end of a wall', () => {
  const cells = squares('.......', '...@...', '...@...', '...@...');
  const traceBy = (algorithm) => plannerOf(cells).route(21, 27, { algorithm, trace: true }).trace;

  test('jump point search closes only the cells at which the path turns', () => {
    expect([...traceBy('jps').closed]).toEqual([21, 9, 2, 4, 20, 27]);
  });

  test('the subgoal graph is the two corners', () => {
    const { closed, graph } = traceBy('subgoals');
    expect([closed, graph.subgoals, graph.links].map((values) => [...values])).toEqual([
      [21, 2, 4, 27],
      [2, 4],
      [2, 4],
    ]);
  });

  test('bidirectional search grows a side from each end', () => {
    const { closed, sides, roots } = traceBy('bidirectional');
    const strays = [...closed].filter((cell, step) => cell % 7 !== 3 && sides[step] !== Number(cell % 7 > 3));
    expect([roots, strays]).toEqual([2, []]);
  });
});

test('a start on which a unit stands does not mislead the landmarks of the subgoal graph', () => {
  const cells = squares('....', '....', '....');
  const planner = plannerOf(cells);
  for (let start = 0; start < 12; start++) {
    const options = { algorithm: 'subgoals', occupied: [start, 6] };
    for (const [goal, cost] of plainCosts(cells, start, options))
      expect(planner.route(start, goal, options).cost).toBe(cost);
  }
});

test('Euclidean and weighted estimates keep their fractions', () => {
  const planner = plannerOf(drawnMap('0 0 0 0\n0 0 0 0\n0 0 0 0').cells);
  const estimateBy = (goal, method) =>
    planner.route(0, goal, { ...method, trace: true }).trace.offerEstimate[0];
  expect(estimateBy(3, { weight: 1.5 })).toBe(22.5);
  expect(estimateBy(8, { heuristic: 'euclidean' })).toBeCloseTo(5 * Math.sqrt(3), 10);
});

test('bidirectional search stops as soon as one end is found to be shut in', () => {
  const cells = squares(`.@${'.'.repeat(40)}`);
  expect(plannerOf(cells).route(41, 0, { algorithm: 'bidirectional' })).toMatchObject({
    cost: null,
    expanded: 1,
  });
});

test.each(EXACT.square)('%j names an end that is off the map', (method) => {
  expect(() => plannerOf(squares('..')).route(0, 2, method)).toThrow(
    'The goal must be a cell of the 2x1 map',
  );
});

test('a method for squares is an error on hexes', () => {
  const { cells } = drawnMap('0 0');
  expect(() => plannerOf(cells).route(0, 1, { algorithm: 'jps' })).toThrow('jps needs a map of squares');
});
