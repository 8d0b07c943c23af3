import { NO_CELL } from '../../src/shared/grid/grid';
import { DEFAULT_SPEED, type SearchMethod } from '../../src/shared/protocol/search-method';
import { CLOSED, EdgeTable, ENTRY_VALUES } from './edge-table';
import { LandmarkBound } from './landmark-bound';
import { type Distances, placeLandmarks } from './landmarks';
import { reverse, stepFrom, yOf } from './lattice';
import { Loop } from './loop';
import { CEILING } from './node-state';

const COUNT = 8;
/** Counting turns costs each bound up to one of them, which only long paths win back. */
const FEWEST_CELLS_FOR_TURNS = 128 * 128;
/** Tables that count turns are the large ones, so they have 16 bits. A bound stays valid when costs are capped. */
const GREATEST_SHORT = 0xffff;

/**
 * The turn length that a map's landmarks should count by, or 1 for none. Lost points only add cost, so ignoring
 * them is always safe. That is done where few are lost, and where the mover cannot take every step.
 */
export function landmarkTurn(table: EdgeTable, { speed = DEFAULT_SPEED }: SearchMethod): number {
  const { greatest, commonDivisor } = table.bounds;
  const isLong = table.lattice.shape === 'hex' && table.edges.length >= FEWEST_CELLS_FOR_TURNS;
  return isLong && commonDivisor === 1 && speed >= greatest && speed < ENTRY_VALUES ? speed : 1;
}

/** Landmarks on the cells of a map. Units only make paths longer, so they are left out. */
export function* prepareLandmarks(
  table: EdgeTable,
  turn: number,
  diagonals: boolean,
): Generator<void, LandmarkBound> {
  const measurer = (edges: EdgeTable): ((cell: number) => Distances) => {
    const loop = new Loop(edges);
    return (cell) => flood(loop, cell, turn, diagonals);
  };
  const network = {
    size: table.edges.length,
    hasExits: (cell: number): boolean => table.edges[cell] !== 0,
    distancesFrom: measurer(table),
    distancesTo: table.lattice.shape === 'hex' ? measurer(reversed(table)) : null,
  };
  yield;
  return new LandmarkBound(yield* placeLandmarks(network, COUNT), turn);
}

function flood(loop: Loop, start: number, turn: number, diagonals: boolean): Distances {
  loop.run(start, NO_CELL, null, { speed: turn > 1 ? turn : Infinity, diagonals });
  const { closed, expanded, costs, base } = loop.nodes;
  const distances = turn > 1 ? new Uint16Array(costs.length) : new Int32Array(costs.length);
  const cap = turn > 1 ? GREATEST_SHORT : CEILING;
  for (let index = 0; index < expanded; index++)
    distances[closed[index]] = Math.min(costs[closed[index]] - base, cap);
  return distances;
}

/** Each step at the cost of the step back. Every step that is open one way is open the other. */
function reversed(table: EdgeTable): EdgeTable {
  const { lattice, entryBits, edges } = table;
  const back = new EdgeTable(lattice);
  for (let cell = 0; cell < edges.length; cell++) {
    if (edges[cell] === 0) continue;
    const y = yOf(lattice, cell);
    let exits = 0;
    for (let direction = 0; direction < lattice.directions; direction++) {
      if (table.get(cell, direction) === CLOSED) continue;
      const from = stepFrom(lattice, cell, y, direction);
      exits |= table.get(from, reverse(lattice, direction)) << (direction * entryBits);
    }
    back.setExits(cell, exits);
  }
  return back;
}
