import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createCells, setRoad } from '../../src/shared/grid/cells';
import { cellAt } from '../../src/shared/grid/grid';
import { distance } from '../../src/shared/grid/hex';
import { COLUMN_SPACING, centreX, centreZ } from '../../src/shared/grid/position';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { ALGORITHMS, HEURISTICS } from '../../src/shared/protocol/search-method';
import { groundCost } from '../../workers/map/movement';
import { StepTable } from '../../workers/map/step-table';
import { Search } from '../../workers/search/search';
import { drawnMap } from '../fixtures/drawn-map';
import { anyCells } from '../fixtures/random-map';
import { costsAlong, plainCosts } from './plain-dijkstra';

const RUNS = { seed: 1, numRuns: 250 };
const searchOf = (cells, rule) => new Search(new StepTable(cells, rule));

function openGround(columns, rows, shape = 'hex') {
  const cells = createCells({ shape, columns, rows });
  cells.words.fill(Terrain.floor);
  return cells;
}

/** A map, a mover in some circumstances, and several goals, which share one Search as real queries do. */
function anyQuery(shape) {
  return anyCells(shape).chain((cells) => {
    const cell = fc.nat(cells.words.length - 1);
    const some = fc.array(cell, { maxLength: 8 });
    const surcharge = fc.record({ cells: some, extra: fc.constant(10), cap: fc.constant(24) });
    const onHexes = { speed: fc.integer({ min: 3, max: 40 }), spent: fc.nat(3), surcharge };
    const mover = shape === 'hex' ? onHexes : { diagonals: fc.boolean() };
    return fc.record({
      cells: fc.constant(cells),
      start: cell,
      goals: fc.array(cell, { minLength: 4, maxLength: 4 }),
      options: fc.record({ occupied: some, ...mover }, { requiredKeys: [] }),
    });
  });
}

function expectWalkable(cells, route, start, goal, options) {
  expect([route.path[0], route.path.at(-1)]).toEqual([start, goal]);
  const costs = costsAlong(cells, route.path, options);
  expect(route.cost).toBe(costs.at(-1));
  if (cells.shape === 'square') return;
  expect(route.turns.slice(1)).toEqual(costs.slice(1).map((cost) => Math.ceil(cost / (options.speed ?? 24))));
}

describe.each(['hex', 'square'])('on random %s maps', (shape) => {
  test('A* and Dijkstra find the cost that a plain Dijkstra does', () => {
    const exact = [{}, { algorithm: 'dijkstra' }, { heuristic: 'euclidean' }, { weight: 0.5 }];
    const property = fc.property(anyQuery(shape), ({ cells, start, goals, options }) => {
      const search = searchOf(cells);
      const expected = plainCosts(cells, start, options);
      for (const goal of goals) {
        for (const method of exact) {
          const route = search.route(start, goal, { ...options, ...method });
          expect(route.cost).toBe(expected.get(goal) ?? null);
          if (route.cost !== null) expectWalkable(cells, route, start, goal, options);
        }
      }
    });
    fc.assert(property, RUNS);
  });

  test('every method finds a legal route if there is one, within its own promise', () => {
    const method = fc.record({
      algorithm: fc.constantFrom(...ALGORITHMS.hex),
      heuristic: fc.constantFrom(...HEURISTICS[shape]),
      weight: fc.constantFrom(0, 1, 1.5, 10),
    });
    const property = fc.property(anyQuery(shape), method, ({ cells, start, goals, options }, method) => {
      const search = searchOf(cells);
      const fewestSteps = plainCosts(cells, start, options, true);
      for (const goal of goals) {
        const route = search.route(start, goal, { ...options, ...method });
        expect(route.cost !== null).toBe(fewestSteps.has(goal));
        if (route.cost === null) continue;
        expectWalkable(cells, route, start, goal, options);
        if (method.algorithm === 'bfs') expect(route.path.length - 1).toBe(fewestSteps.get(goal));
      }
    });
    fc.assert(property, RUNS);
  });

  test('a flood holds exactly the cells within its limit, and `nearest` picks the cheapest goal', () => {
    const limits = fc.integer({ min: 3, max: shape === 'hex' ? 80 : 4000 });
    const property = fc.property(anyQuery(shape), limits, ({ cells, start, goals, options }, limit) => {
      const search = searchOf(cells);
      const expected = plainCosts(cells, start, options);
      const reached = search.flood(start, { ...options, limit });
      const within = new Map([...expected].filter(([, cost]) => cost <= limit));
      expect(new Map(reached.map((cell) => [cell, search.costTo(cell)]))).toEqual(within);
      expectWalkable(cells, search.routeTo(reached.at(-1)), start, reached.at(-1), options);

      const cheapest = Math.min(...goals.map((goal) => expected.get(goal) ?? Infinity));
      expect(search.nearest(start, (cell) => goals.includes(cell), options).cost ?? Infinity).toBe(cheapest);
    });
    fc.assert(property, { ...RUNS, numRuns: 120 });
  });

  test('a table that is updated cell by cell equals one built afresh', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 30 });
    const property = fc.property(anyCells(shape), edits, (cells, edits) => {
      const table = new StepTable(cells);
      const { words } = cells;
      for (const [to, from] of edits) {
        words[to % words.length] = from % 5 === 0 ? 0 : words[from % words.length];
        table.update([to % words.length]);
      }
      const fresh = new StepTable(cells);
      expect([table.edges.join(), table.bounds]).toEqual([fresh.edges.join(), fresh.bounds]);
    });
    fc.assert(property, { ...RUNS, numRuns: 100 });
  });
});

test('lost points count: on flat ground cells 4, 5 and 10 cost 20, 29 and 58', () => {
  const search = searchOf(openGround(11, 1));
  expect([4, 5, 10].map((goal) => search.route(0, goal).cost)).toEqual([20, 29, 58]);
  expect(search.route(0, 10).turns).toEqual([0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3]);
  expect(search.route(0, 10, { speed: Infinity }).cost).toBe(50);
});

test('on a road at speed 3, the third cell is still in turn 1', () => {
  const cells = openGround(6, 1);
  for (const cell of [0, 1, 2, 3]) setRoad(cells, cell, 1, true);
  expect(searchOf(cells).route(0, 4, { speed: 3 }).turns).toEqual([0, 1, 1, 1, 2]);
  expect(searchOf(cells).route(0, 5, { speed: 3 }).cost).toBeNull();
});

test('start equal to goal is a path of one cell', () => {
  expect(searchOf(openGround(3, 3)).route(4, 4)).toEqual({ path: [4], turns: [0], cost: 0, expanded: 1 });
});

test('another rule gives another mover its own table', () => {
  const { cells } = drawnMap('0 3 3');
  expect(searchOf(cells).route(0, 2).cost).toBeNull();
  expect(searchOf(cells, (from, to, direction) => groundCost(from, to, direction, 10)).route(0, 2).cost).toBe(
    15,
  );
});

test('answers stay right long after the stamps and the cost base have wrapped', () => {
  const cells = openGround(300, 300, 'square');
  const search = searchOf(cells);
  for (let query = 1; query < 300; query++)
    expect(search.route(query % 7, 7 + (query % 50)).cost).toBe(408 * (7 + (query % 50) - (query % 7)));
});

test.each(['hex', 'square'])('on open %s ground, paths hug the straight line in every direction', (shape) => {
  const cells = openGround(41, 41, shape);
  const search = searchOf(cells);
  const start = cellAt(cells, 20, 20);
  const offset = (cell) => [
    centreX(cells, cell) - centreX(cells, start),
    centreZ(cells, cell) - centreZ(cells, start),
  ];
  for (let goal = 0; goal < cells.words.length; goal += 7) {
    const [goalX, goalZ] = offset(goal);
    for (const algorithm of ['astar', 'dijkstra']) {
      const { path, expanded } = search.route(start, goal, { algorithm });
      const strays = path
        .map(offset)
        .map(([x, z]) => Math.abs(x * goalZ - z * goalX) / (Math.hypot(goalX, goalZ) || 1));
      expect(Math.max(...strays)).toBeLessThan(0.6 * COLUMN_SPACING);
      if (algorithm === 'astar') expect(expanded).toBe(path.length);
      if (shape === 'hex') expect(path.length).toBe(distance(cells, start, goal) + 1);
    }
  }
});

test.each([-1, 12, 1.5, Number.NaN])('a search to or from cell %d of a 4x3 map is an error', (cell) => {
  const search = searchOf(openGround(4, 3));
  const fault = `must be a cell of the 4x3 map, from 0 to 11, not ${cell}.`;
  expect(() => search.route(0, cell)).toThrow(new RangeError(`The goal ${fault}`));
  expect(() => search.route(cell, 0)).toThrow(new RangeError(`The start ${fault}`));
  expect(() => search.flood(cell)).toThrow(`The start ${fault}`);
  expect(() => search.nearest(cell, () => true)).toThrow(`The start ${fault}`);
});
