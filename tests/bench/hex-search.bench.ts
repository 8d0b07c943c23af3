import assert from 'node:assert';
import javascriptAstar from 'javascript-astar';
import { createCells, isWalkable, LAYERS, setRoad, writeLayer } from '../../src/shared/grid/cells';
import { cellAt, rowOf } from '../../src/shared/grid/grid';
import { cubeLength, cubeQ, DIRECTIONS, neighbour } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { DEFAULT_SPEED } from '../../src/shared/protocol/search-method';
import { generateFloor } from '../../workers/dungeon/generate';
import { CLOSED, stepCost } from '../../workers/map/movement';
import { StepTable } from '../../workers/map/step-table';
import { Random } from '../../workers/random';
import { Search } from '../../workers/search/search';
import { race, timed } from './measure';
import { reportRatio } from './report';

const { astar, Graph } = javascriptAstar;
const SEED = process.env.BENCH_SEED ?? 'bench';

class PeerNode {
  x = 0;
  y = 0;
  neighbours = [];
  /** The cost of entering this node from each of its neighbours, and who they are. */
  sources = [];
  prices = [];

  constructor(cells, cell) {
    this.x = cubeQ(cells, cell);
    this.y = rowOf(cells, cell);
    astar.cleanNode(this);
  }

  isWall() {
    return false;
  }

  getCost(from) {
    let index = 0;
    while (this.sources[index] !== from) index++;
    const left = DEFAULT_SPEED - (from.g % DEFAULT_SPEED);
    return this.prices[index] > left ? left + this.prices[index] : this.prices[index];
  }
}

/** javascript-astar, given ready-made lists of open hex neighbours, the turn rule and the same bound as ours. */
function peerOn(cells, leastPrice) {
  const nodes = Array.from(cells.words, (_, cell) =>
    isWalkable(cells, cell) ? new PeerNode(cells, cell) : null,
  );
  for (const [cell, node] of nodes.entries()) {
    for (const direction of node ? DIRECTIONS : []) {
      const price = stepCost(cells, cell, direction);
      if (price === CLOSED) continue;
      const next = nodes[neighbour(cells, cell, direction)];
      node.neighbours.push(next);
      next.sources.push(node);
      next.prices.push(price);
    }
  }
  const graph = Object.assign(new Graph([]), { neighbors: (node) => node.neighbours });
  const heuristic = (from, to) => leastPrice * cubeLength(to.x - from.x, to.y - from.y);
  return ([start, goal]) => {
    const cost = astar.search(graph, nodes[start], nodes[goal], { heuristic }).at(-1)?.g;
    // This version does not clean up its start node by itself.
    graph.markDirty(nodes[start]);
    return cost ?? (start === goal ? 0 : null);
  };
}

/** Rolling, cluttered ground. With `rock` percent of it filled and then smoothed, it is one great cave. */
function openCountry(columns, rows, rock) {
  const random = Random.named(SEED, 'country', columns);
  const cells = createCells({ shape: 'hex', columns, rows });
  let isOpen = cells.words.map(() => Number(!random.chance(rock)));
  for (let round = 0; rock > 0 && round < 2; round++) {
    isOpen = isOpen.map((own, cell, all) => {
      let open = own;
      for (const direction of DIRECTIONS) open += all[neighbour(cells, cell, direction)] ?? 0;
      return Number(open >= 4);
    });
  }
  for (let cell = 0; cell < isOpen.length; cell++) {
    if (!isOpen[cell]) continue;
    cells.words[cell] = Terrain.floor;
    if (random.chance(15)) writeLayer(cells, cell, LAYERS.elevation, 1);
    if (random.chance(15)) writeLayer(cells, cell, LAYERS.clutter, random.between(1, 9));
  }
  return cells;
}

/** Lifts every road, or lays straight ones at random through about a twentieth of the cells. */
function withRoads(ground, hasRoads) {
  const cells = { ...ground, words: ground.words.slice() };
  const random = Random.named(SEED, 'roads');
  if (!hasRoads)
    for (let cell = 0; cell < cells.words.length; cell++) writeLayer(cells, cell, LAYERS.roads, 0);
  for (let road = 0; hasRoads && road < cells.words.length / 300; road++) {
    const direction = random.pick(DIRECTIONS);
    let cell = random.between(0, cells.words.length - 1);
    for (
      let step = 0;
      step < 30 && isWalkable(cells, cell);
      step++, cell = neighbour(cells, cell, direction)
    ) {
      setRoad(cells, cell, direction, true);
    }
  }
  return cells;
}

/** Pairs from the largest connected part that a few tries find. */
function randomPairs(cells, count) {
  const random = Random.named(SEED, 'pairs');
  const search = new Search(new StepTable(cells));
  let part = [];
  for (let tries = 0; tries < 12; tries++) {
    const reached = search.flood(random.between(0, cells.words.length - 1));
    if (reached.length > part.length) part = reached;
  }
  return Array.from({ length: count }, () => [random.pick(part), random.pick(part)]);
}

function compare(label, cells, pairs, final) {
  const { result: search, ms: preprocessing } = timed(() => new Search(new StepTable(cells)));
  const peerSearch = peerOn(cells, search.table.bounds.least);
  gc();
  const { ours, peer } = race({
    ours: () => pairs.map(([start, goal]) => search.route(start, goal).cost),
    peer: () => pairs.map(peerSearch),
  });
  assert.deepEqual(ours.result, peer.result);
  const [oursEach, peerEach] = [ours.ms / pairs.length, peer.ms / pairs.length];
  reportRatio(label, {
    ours: oursEach,
    peer: peerEach,
    peerName: 'javascript-astar',
    first: 3,
    final,
    cause: "the loop is bound by V8's checks on each typed-array access",
    preprocessing,
  });
}

const rolling = openCountry(80, 60, 0);
const flat = { ...rolling, words: rolling.words.map(() => Terrain.floor) };
for (const [name, field] of Object.entries({ flat, rolling })) {
  // A goal on a pinnacle cannot be reached, so both searches expand every other cell.
  const goal = field.words.length - 1;
  writeLayer(field, goal, LAYERS.elevation, 9);
  const starts = [cellAt(field, 0, 0), cellAt(field, 40, 30), cellAt(field, 70, 5), cellAt(field, 10, 50)];
  compare(
    `80×60 ${name}, every cell expanded`,
    field,
    starts.map((start) => [start, goal]),
    5,
  );
}

for (const [side, pairs, final] of [
  [256, 40, 5],
  [1024, 6, 7],
]) {
  const grounds = {
    dungeon: generateFloor({ seed: SEED, depth: 1, parameters: { columns: side, rows: side } }).cells,
    cave: openCountry(side, side, 42),
  };
  for (const [name, ground] of Object.entries(grounds)) {
    for (const hasRoads of [false, true]) {
      const cells = withRoads(ground, hasRoads);
      compare(
        `${side}² ${name}, ${hasRoads ? 'roads' : 'no roads'}, a query`,
        cells,
        randomPairs(cells, pairs),
        final,
      );
    }
  }
}
