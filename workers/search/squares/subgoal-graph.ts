import { columnOf, NO_CELL, rowOf } from '../../../src/shared/grid/grid';
import type { Trace } from '../../../src/shared/protocol/trace';
import type { EdgeTable } from '../edge-table';
import { doubled } from '../queues';
import { isLead, isOpen, openCost, priceOf, strideOf } from './moves';
import { BESIDE_UNIT, CLEAR, OCCUPIED } from './unit-marks';

/** A cell beside a unit is a subgoal, so the one mark serves for both. */
const SUBGOAL = BESIDE_UNIT;
/** Two more nodes follow the subgoals, for the ends of the current query. */
const SPARE_NODES = 2;
/** In a cell's exits: the lowest bit of each entry, and of each straight one. */
const LOWEST_BITS = 0x11111111;
const STRAIGHT_BITS = 0x01010101;

/**
 * The cells at the outer corners of walls, and those beside units, are subgoals. Two are linked if the whole
 * parallelogram between them is open and holds no other. Between any two cells, some cheapest path follows links.
 */
export class SubgoalGraph {
  readonly subgoals: number;
  /** By node. */
  readonly cells: Int32Array<ArrayBuffer>;
  readonly #xs: Uint16Array;
  readonly #ys: Uint16Array;
  /** A node's links run from its entry here to the next node's, in `links`, as pairs of (node, cost). */
  readonly firstLink: Int32Array;
  links = new Int32Array(1024);
  #linksEnd = 0;
  readonly #table: EdgeTable;
  readonly #diagonals: boolean;
  /** Valid only for the cells that are subgoals. */
  readonly #nodeAt: Int32Array;
  /** CLEAR, SUBGOAL or OCCUPIED for each cell. */
  readonly #kinds: Uint8Array;
  /** By direction and cell: twice the steps to the first wall or subgoal, and 1 more if it is a subgoal. */
  readonly #runs: Uint16Array[] = [];

  constructor(table: EdgeTable, marks: Uint8Array, diagonals: boolean) {
    const { edges } = table;
    this.#table = table;
    this.#diagonals = diagonals;
    this.#kinds = marks.slice();
    const corners = markSubgoals(edges, this.#kinds);
    this.#nodeAt = new Int32Array(edges.length);
    for (const [node, cell] of corners.entries()) this.#nodeAt[cell] = node;
    this.subgoals = corners.length;
    this.cells = new Int32Array(corners.length + SPARE_NODES);
    this.#xs = new Uint16Array(this.cells.length);
    this.#ys = new Uint16Array(this.cells.length);
    this.firstLink = new Int32Array(this.cells.length + 1);
    for (let direction = 0; direction < 8; direction++)
      this.#runs.push(
        direction % strideOf(diagonals) === 0 ? this.#measureRuns(direction) : new Uint16Array(0),
      );
    for (const [node, cell] of corners.entries()) this.#linkNode(node, cell);
  }

  /**
   * The node for one end of a query: 0 for the start, and then 1 for the goal. A cell that is no subgoal gets a
   * spare node, with links out of it but none into it.
   */
  attach(end: 0 | 1, cell: number): number {
    const spare = this.subgoals + end;
    this.#linksEnd = this.firstLink[spare];
    this.firstLink[spare + 1] = this.#linksEnd;
    if (this.#kinds[cell] === SUBGOAL) return this.#nodeAt[cell];
    this.#linkNode(spare, cell);
    return spare;
  }

  place(node: number, cell: number): void {
    const { lattice } = this.#table;
    this.cells[node] = cell;
    this.#xs[node] = columnOf(lattice, cell);
    this.#ys[node] = rowOf(lattice, cell);
  }

  /** What it would cost from one node to another if nothing were in the way. */
  distance(from: number, to: number): number {
    return openCost(this.#xs[to] - this.#xs[from], this.#ys[to] - this.#ys[from], this.#diagonals);
  }

  /** Whether nothing is in the way of the path that `cellsThrough` gives between two cells. */
  isClearBetween(from: number, to: number): boolean {
    const { lattice } = this.#table;
    const across = columnOf(lattice, to) - columnOf(lattice, from);
    const down = rowOf(lattice, to) - rowOf(lattice, from);
    const both = this.#diagonals ? Math.min(Math.abs(across), Math.abs(down)) : 0;
    const diagonal = across > 0 ? (down > 0 ? 3 : 1) : down > 0 ? 5 : 7;
    const bend = this.#walk(from, diagonal, both);
    const corner = this.#walk(bend, down > 0 ? 4 : 0, Math.abs(down) - both);
    return this.#walk(corner, across > 0 ? 2 : 6, Math.abs(across) - both) === to;
  }

  /** A trace of nodes, as one of cells and with the graph added. */
  withCells(trace: Trace): Trace {
    const { cells, firstLink, links } = this;
    const ends: number[] = [];
    for (let node = 0; node < this.subgoals; node++) {
      for (let link = firstLink[node]; link < firstLink[node + 1]; link += 2)
        if (links[link] > node) ends.push(cells[node], cells[links[link]]);
    }
    const graph = { subgoals: cells.slice(0, this.subgoals), links: Int32Array.from(ends) };
    const [closed, offerCell] = [trace.closed, trace.offerCell].map((nodes) =>
      nodes.map((node) => cells[node]),
    );
    return { ...trace, closed, offerCell, skipsCells: true, graph };
  }

  /** The cell after so many steps, or NO_CELL if they are blocked or began there. */
  #walk(from: number, direction: number, steps: number): number {
    let cell = from;
    for (let left = steps; left > 0 && cell !== NO_CELL; ) {
      const taken = Math.min(left, this.#runs[direction][cell] >> 1);
      cell = taken === 0 ? NO_CELL : cell + taken * this.#table.lattice.offsets[direction];
      left -= taken;
    }
    return cell;
  }

  /** Works against the direction, so that each run is one step longer than the next cell's. */
  #measureRuns(direction: number): Uint16Array {
    const { edges, lattice } = this.#table;
    const kinds = this.#kinds;
    const runs = new Uint16Array(edges.length);
    const offset = lattice.offsets[direction];
    for (let index = 0; index < edges.length; index++) {
      const cell = offset > 0 ? edges.length - 1 - index : index;
      const next = (cell + offset) | 0;
      if (isOpen(edges[cell], direction) && kinds[next] !== OCCUPIED)
        runs[cell] = 2 + (kinds[next] === SUBGOAL ? 1 : runs[next]);
    }
    return runs;
  }

  #linkNode(node: number, cell: number): void {
    const stride = strideOf(this.#diagonals);
    this.place(node, cell);
    for (let direction = 0; direction < 8; direction += stride) {
      const run = this.#runs[direction][cell];
      if (run & 1) this.#addLink(cell, 0, direction, run >> 1);
      if (!isLead(direction, this.#diagonals)) continue;
      this.#linkBranches(cell, direction, plainSteps(run), (direction - stride) & 7);
      this.#linkBranches(cell, direction, plainSteps(run), (direction + stride) & 7);
    }
    this.firstLink[node + 1] = this.#linksEnd;
  }

  /** Goes along a lead, and looks down the branch from each cell, but no further than every earlier cell could. */
  #linkBranches(origin: number, lead: number, length: number, branch: number): void {
    const offset = this.#table.lattice.offsets[lead];
    const runs = this.#runs[branch];
    let reach = plainSteps(runs[origin]);
    for (let step = 1, cell = origin + offset; step <= length && reach > 0; step++, cell += offset) {
      const run = runs[cell];
      if (plainSteps(run) >= reach) continue;
      if (run & 1) this.#addLink(cell, step * priceOf(lead), branch, run >> 1);
      reach = plainSteps(run);
    }
  }

  #addLink(from: number, costSoFar: number, direction: number, steps: number): void {
    if (this.#linksEnd === this.links.length) this.links = doubled(this.links);
    this.links[this.#linksEnd++] = this.#nodeAt[from + steps * this.#table.lattice.offsets[direction]];
    this.links[this.#linksEnd++] = costSoFar + steps * priceOf(direction);
  }
}

/** The steps of a run that end on cells that are not subgoals. */
function plainSteps(run: number): number {
  return (run >> 1) - (run & 1);
}

/** Adds the corners to the units' marks, and returns every subgoal. */
function markSubgoals(edges: Int32Array, kinds: Uint8Array): number[] {
  const subgoals: number[] = [];
  for (let cell = 0; cell < edges.length; cell++) {
    if (edges[cell] === 0) kinds[cell] = CLEAR;
    else if (isCorner(edges[cell]) && kinds[cell] === CLEAR) kinds[cell] = SUBGOAL;
    if (kinds[cell] === SUBGOAL) subgoals.push(cell);
  }
  return subgoals;
}

/** Two sides at right angles are open, and the diagonal between them is not. */
function isCorner(exits: number): boolean {
  const open = (exits | (exits >>> 1)) & LOWEST_BITS;
  const [next, nextButOne] = [(open >>> 4) | (open << 28), (open >>> 8) | (open << 24)];
  return (open & ~next & nextButOne & STRAIGHT_BITS) !== 0;
}
