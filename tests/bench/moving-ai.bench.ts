import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PF from 'pathfinding';
import { isWalkable } from '../../src/shared/grid/cells';
import { coordinatesOf } from '../../src/shared/grid/grid';
import { readMap } from '../../workers/formats/map-reader';
import { readScenario } from '../../workers/formats/moving-ai';
import { planJourney } from '../../workers/map/journey';
import { StepTable } from '../../workers/map/step-table';
import { Search } from '../../workers/search/search';
import { geometricMean, race, timed } from './measure';
import { reportRatio } from './report';

const TIMED_QUERIES = 80;
/** The published lengths have six significant digits. */
const TOLERANCE = 1e-5;
const PEER_OPTIONS = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

function checkLengths(who, queries, lengths) {
  const wrong = queries.findIndex(
    ({ length }, index) => !(Math.abs(lengths[index] - length) <= TOLERANCE * length),
  );
  if (wrong >= 0) throw new Error(`${who} gave ${lengths[wrong]} for a length of ${queries[wrong].length}.`);
}

/** The peer needs a clean grid for each query. Only its search is timed, and not the cleaning. */
function timePeer(finder, cells, queries) {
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
    queries,
    passes[1].map(({ result }) => PF.Util.pathLength(result)),
  );
  return queries.reduce((sum, _, index) => sum + Math.min(passes[0][index].ms, passes[1][index].ms), 0);
}

function measureMap(folder, name) {
  const { cells } = readMap(readFileSync(join(folder, name)));
  const queries = readScenario(readFileSync(join(folder, `${name}.scen`), 'utf8'), cells);
  const { result: search, ms: preprocessing } = timed(() => new Search(new StepTable(cells)));
  const answer = (some) => some.map(({ start, goal }) => planJourney(cells, search, start, goal, {}).cost);
  checkLengths('Hexdelve', queries, answer(queries));

  // Scenarios run from short to long, so an even spread stands for the whole.
  const sample = queries.filter((_, index) => index % Math.ceil(queries.length / TIMED_QUERIES) === 0);
  const ours = race({ ours: () => answer(sample) }, { budgetMs: 500 }).ours.ms / sample.length;
  const astar = timePeer(new PF.AStarFinder(PEER_OPTIONS), cells, sample) / sample.length;
  const jump = timePeer(PF.JumpPointFinder(PEER_OPTIONS), cells, sample) / sample.length;
  const peer = Math.min(astar, jump);
  const peerName = `pathfinding ${jump < astar ? 'JPS' : 'A* '}`;
  reportRatio(`${name}, a query`, { ours, peer, peerName, final: 1, preprocessing });
  return { ours, peer, checked: queries.length };
}

const folder = process.env.MOVING_AI_DIR;
const names = folder && existsSync(folder) ? readdirSync(folder) : [];
const maps = names.filter((name) => name.endsWith('.map') && names.includes(`${name}.scen`));
if (maps.length === 0) {
  console.log('Not run: set MOVING_AI_DIR to a folder of Moving AI NAME.map and NAME.map.scen files.');
} else {
  const results = maps.map((name) => measureMap(folder, name));
  const [ours, peer] = ['ours', 'peer'].map((who) => geometricMean(results.map((result) => result[who])));
  reportRatio('Geometric mean', { ours, peer, peerName: 'the faster peer', final: 2 });
  console.log(
    `All ${results.reduce((sum, { checked }) => sum + checked, 0)} published lengths were reproduced.`,
  );
}
