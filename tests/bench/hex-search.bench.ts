import assert from 'node:assert';
import javascriptAstar from 'javascript-astar';
import { isWalkable, LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { cellAt, rowOf } from '../../src/shared/grid/grid';
import { cubeLength, cubeQ, DIRECTIONS, neighbour, STEP_Q, STEP_R } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { DEFAULT_SPEED } from '../../src/shared/protocol/search-method';
import { stepCost } from '../../workers/map/movement';
import { StepTable } from '../../workers/map/step-table';
import { CLOSED } from '../../workers/search/edge-table';
import { Planner } from '../../workers/search/planner';
import { dungeon, openCountry, randomPairs, withRoads } from './hex-maps';
import { geometricMean, race, timed } from './measure';
import { reportRatio } from './report';

const { astar, Graph } = javascriptAstar;
const LANDMARKS = { heuristic: 'landmarks' };
const PRICE_BITS = 5;

/** Where in a node's `prices` to find the step that changes its coordinates by these amounts. */
const slotOf = (x, y) => 3 * y + x + 4;
const SHIFTS = new Uint8Array(9);
for (const direction of DIRECTIONS)
  SHIFTS[slotOf(STEP_Q[direction], STEP_R[direction])] = direction * PRICE_BITS;

class PeerNode {
  x = 0;
  y = 0;
  neighbours = [];
  /** The price of each step out, packed into one word, so that the peer finds it as quickly as we do. */
  prices = 0;

  constructor(cells, cell) {
    this.x = cubeQ(cells, cell);
    this.y = rowOf(cells, cell);
    astar.cleanNode(this);
  }

  isWall() {
    return false;
  }

  getCost(from) {
    const price = (from.prices >> SHIFTS[slotOf(this.x - from.x, this.y - from.y)]) & 31;
    const left = DEFAULT_SPEED - (from.g % DEFAULT_SPEED);
    return price > left ? left + price : price;
  }
}

/** javascript-astar, given ready-made lists of open hex neighbours, the turn rule and the hex distance bound. */
function peerOn(cells, leastPrice) {
  const nodes = Array.from(cells.words, (_, cell) =>
    isWalkable(cells, cell) ? new PeerNode(cells, cell) : null,
  );
  for (const [cell, node] of nodes.entries()) {
    if (!node) continue;
    const open = DIRECTIONS.filter((direction) => stepCost(cells, cell, direction) !== CLOSED);
    node.neighbours = open.map((direction) => nodes[neighbour(cells, cell, direction)]);
    for (const direction of open) node.prices |= stepCost(cells, cell, direction) << (direction * PRICE_BITS);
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

/** Races plain A*, and also A* with landmarks if `targets` gives a ratio for `landmarks`. */
function compare(label, cells, pairs, targets) {
  const { result: planner, ms: tableMs } = timed(() => new Planner(new StepTable(cells)));
  const landmarksMs = targets.landmarks && timed(() => planner.preparationFor(LANDMARKS).finish()).ms;
  const peerSearch = peerOn(cells, planner.search.table.bounds.least);
  const by = (method) => () => pairs.map(([start, goal]) => planner.route(start, goal, method).cost);
  gc();
  const { peer, ...ours } = race({
    plain: by({}),
    ...(targets.landmarks && { landmarks: by(LANDMARKS) }),
    peer: () => pairs.map(peerSearch),
  });
  for (const [name, { result, ms }] of Object.entries(ours)) {
    assert.deepEqual(result, peer.result);
    reportRatio(`${label}, ${name}`, {
      ours: ms / pairs.length,
      peer: peer.ms / pairs.length,
      peerName: 'javascript-astar',
      target: targets[name],
      preprocessing: tableMs + (name === 'landmarks' ? landmarksMs : 0),
    });
  }
  return { ours: ours.landmarks?.ms / pairs.length, peer: peer.ms / pairs.length };
}

const rolling = openCountry(80, 60, 0);
const flat = { ...rolling, words: rolling.words.map(() => Terrain.floor) };
for (const [name, field] of Object.entries({ flat, rolling })) {
  // A goal on a pinnacle cannot be reached, so both searches expand every other cell.
  const goal = field.words.length - 1;
  writeLayer(field, goal, LAYERS.elevation, 9);
  const starts = [cellAt(field, 0, 0), cellAt(field, 40, 30), cellAt(field, 70, 5), cellAt(field, 10, 50)];
  const pairs = starts.map((start) => [start, goal]);
  compare(`80×60 ${name}, every cell expanded`, field, pairs, {});
}

for (const [side, pairs, targets] of [
  [256, 40, { landmarks: 5 }],
  [1024, 8, { landmarks: 25 }],
]) {
  const rows = [];
  for (const [name, ground] of Object.entries({
    dungeon: await dungeon(side),
    cave: openCountry(side, side, 42),
  })) {
    for (const hasRoads of [false, true]) {
      const cells = withRoads(ground, hasRoads);
      rows.push(
        compare(
          `${side}² ${name}, ${hasRoads ? 'roads' : 'no roads'}`,
          cells,
          randomPairs(cells, pairs),
          targets,
        ),
      );
    }
  }
  const [ours, peer] = ['ours', 'peer'].map((who) => geometricMean(rows.map((row) => row[who])));
  reportRatio(`${side}², geometric mean, landmarks`, {
    ours,
    peer,
    peerName: 'javascript-astar',
    target: targets.landmarks,
  });
}
