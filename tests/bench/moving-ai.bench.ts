import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import { isWalkable } from '../../src/shared/grid/cells';
import { coordinatesOf } from '../../src/shared/grid/grid';
import { STRAIGHT_COST } from '../../src/shared/protocol/search-method';
import { StepTable } from '../../workers/map/step-table';
import { Planner } from '../../workers/search/planner';
import { geometricMean, race, timed } from './measure';
import { checkLengths, movingAiMaps } from './moving-ai-maps';
import { reportRatio } from './report';

const QUERIES_FOR_L1 = 1000;
const QUERIES_FOR_PATHFINDING = 60;
const SHORT_RACE = { budgetMs: 600 };
const PATHFINDING_OPTIONS = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

/** Scenarios run from short to long, so an even spread stands for the whole. */
function spread(queries, most) {
  return queries.filter((_, index) => index % Math.ceil(queries.length / most) === 0);
}

/** From the map's cells to a planner that is ready: the edge table, the subgoal graph and its landmarks. */
function prepare(cells, method) {
  const planner = new Planner(new StepTable(cells));
  planner.preparationFor(method).finish();
  return planner;
}

/** Each answer is a cost and the waypoints. */
function lengthsBy(planner, queries, method) {
  return queries.map(({ start, goal }) => planner.outline(start, goal, method).cost / STRAIGHT_COST);
}

function withoutDiagonals({ name, cells, queries }) {
  const method = { algorithm: 'subgoals', diagonals: false };
  const walls = Uint8Array.from(cells.words, (_, cell) => Number(!isWalkable(cells, cell)));
  const grid = ndarray(walls, [cells.columns, cells.rows], [1, cells.columns]);
  const prepared = race({ ours: () => prepare(cells, method), peer: () => createPlanner(grid) }, SHORT_RACE);

  const sample = spread(queries, QUERIES_FOR_L1);
  const places = sample.map(({ start, goal }) => [start, goal].flatMap((cell) => coordinatesOf(cells, cell)));
  const { ours, peer } = race(
    {
      ours: () => lengthsBy(prepared.ours.result, sample, method),
      peer: () => places.map((ends) => prepared.peer.result.search(ends[0], ends[1], ends[2], ends[3], [])),
    },
    SHORT_RACE,
  );
  // No lengths are published for four neighbours, so the two are checked against each other.
  checkLengths('Hexdelve', peer.result, ours.result);
  const row = {
    ours: ours.ms / sample.length,
    peer: peer.ms / sample.length,
    peerName: 'l1-path-finder',
    target: 1,
  };
  reportRatio(`${name}, a query`, row);
  reportRatio(`${name}, preparing`, { ...row, ours: prepared.ours.ms, peer: prepared.peer.ms });
  return row;
}

/** The peer needs a clean grid for each query. Only its search is timed, and not the cleaning. */
function timePathfinding(finder, cells, queries) {
  const grid = new PF.Grid(cells.columns, cells.rows);
  const nodes = grid.nodes.flat();
  for (const [cell, node] of nodes.entries()) node.walkable = isWalkable(cells, cell);
  const pass = () =>
    queries.map(({ start, goal }) => {
      for (const node of nodes) {
        if (node.opened)
          Object.assign(node, { opened: false, closed: false, g: 0, h: 0, f: 0, parent: null });
      }
      const ends = [...coordinatesOf(cells, start), ...coordinatesOf(cells, goal)];
      return timed(() => finder.findPath(...ends, grid));
    });
  const passes = [pass(), pass()];
  checkLengths(
    'The peer',
    queries.map(({ length }) => length),
    passes[1].map(({ result }) => PF.Util.pathLength(result)),
  );
  return queries.reduce((sum, _, index) => sum + Math.min(passes[0][index].ms, passes[1][index].ms), 0);
}

function withDiagonals({ name, cells, queries }) {
  const method = { algorithm: 'subgoals' };
  const { result: planner, ms: preprocessing } = timed(() => prepare(cells, method));
  const sample = spread(queries, QUERIES_FOR_PATHFINDING);
  const { ours } = race({ ours: () => lengthsBy(planner, sample, method) }, SHORT_RACE);
  checkLengths(
    'Hexdelve',
    sample.map(({ length }) => length),
    ours.result,
  );
  const astar = timePathfinding(new PF.AStarFinder(PATHFINDING_OPTIONS), cells, sample);
  const jump = timePathfinding(PF.JumpPointFinder(PATHFINDING_OPTIONS), cells, sample);
  const row = { ours: ours.ms / sample.length, peer: Math.min(astar, jump) / sample.length };
  const peerName = `pathfinding ${jump < astar ? 'JPS' : 'A* '}`;
  reportRatio(`${name}, a query`, { ...row, peerName, target: 1, preprocessing });
  return row;
}

const maps = movingAiMaps();
for (const [title, measure, peerName, target] of [
  ['Without diagonals', withoutDiagonals, 'l1-path-finder', 2],
  ['With diagonals', withDiagonals, 'the faster peer', 100],
]) {
  if (maps.length === 0) break;
  console.log(`${title}, by the subgoal graph:`);
  const rows = maps.map(measure);
  const [ours, peer] = ['ours', 'peer'].map((who) => geometricMean(rows.map((row) => row[who])));
  reportRatio('Geometric mean', { ours, peer, peerName, target });
}
