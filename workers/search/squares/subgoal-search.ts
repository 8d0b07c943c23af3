import { NO_CELL } from '../../../src/shared/grid/grid';
import { STRAIGHT_COST } from '../../../src/shared/protocol/search-method';
import type { Trace } from '../../../src/shared/protocol/trace';
import type { EdgeTable } from '../edge-table';
import { Estimate } from '../estimate';
import { LandmarkBound } from '../landmark-bound';
import { type Network, placeLandmarks } from '../landmarks';
import type { SearchOptions } from '../options';
import { Frontier } from './frontier';
import type { Outline } from './moves';
import { SubgoalGraph } from './subgoal-graph';

const LANDMARKS = 16;

/** Builds the graph of a map with these units on it, and then landmarks on that graph. */
export function* prepareSubgoals(
  table: EdgeTable,
  marks: Uint8Array,
  diagonals: boolean,
): Generator<void, SubgoalSearch> {
  const graph = new SubgoalGraph(table, marks, diagonals);
  const frontier = new Frontier(table.lattice, graph.cells.length);
  yield;
  const landmarks = yield* placeLandmarks(networkOf(graph, frontier), LANDMARKS);
  return new SubgoalSearch(table, diagonals, graph, frontier, new LandmarkBound(landmarks));
}

/** A* on a subgoal graph, with the start and the goal linked into it for the one query. */
export class SubgoalSearch {
  readonly #graph: SubgoalGraph;
  readonly #frontier: Frontier;
  readonly #bound: LandmarkBound;
  readonly #estimate: Estimate;
  readonly #method: SearchOptions;
  /** The cost of each node's link to the goal, or 0. */
  readonly #goalLinks: Int32Array;

  constructor(
    table: EdgeTable,
    diagonals: boolean,
    graph: SubgoalGraph,
    frontier: Frontier,
    bound: LandmarkBound,
  ) {
    this.#graph = graph;
    this.#frontier = frontier;
    this.#bound = bound;
    this.#estimate = new Estimate(table.lattice);
    this.#method = { diagonals };
    this.#goalLinks = new Int32Array(graph.cells.length);
  }

  run(start: number, goal: number, isTraced = false): Outline {
    const [graph, frontier] = [this.#graph, this.#frontier];
    this.#estimate.aimAt(goal, STRAIGHT_COST, this.#method);
    frontier.begin(isTraced);
    const last = graph.isClearBetween(start, goal)
      ? this.#goStraight(start, goal)
      : this.#search(start, goal);
    const waypoints = frontier.chainTo(last);
    for (let index = 0; index < waypoints.length; index++) waypoints[index] = graph.cells[waypoints[index]];
    const cost = last === NO_CELL ? null : frontier.costOf(last);
    const trace = frontier.takeTrace();
    return { waypoints, cost, expanded: frontier.expanded, trace: trace && this.#onCells(trace) };
  }

  /** Returns the goal's node, as `#search` does. */
  #goStraight(start: number, goal: number): number {
    const [graph, frontier] = [this.#graph, this.#frontier];
    const [first, last] = [graph.subgoals, graph.subgoals + 1];
    graph.place(first, start);
    graph.place(last, goal);
    const cost = this.#estimate.distance(graph.xs[first], graph.ys[first]);
    frontier.offer(first, 0, cost, NO_CELL);
    frontier.closeNext();
    if (start === goal) return first;
    frontier.offer(last, cost, 0, first);
    return frontier.closeNext();
  }

  /** Returns the goal's node, or NO_CELL if it cannot be reached. */
  #search(start: number, goal: number): number {
    const [graph, frontier, goalLinks] = [this.#graph, this.#frontier, this.#goalLinks];
    const first = graph.attach(0, start);
    const last = graph.attach(1, goal);
    const { firstLink, links } = graph;
    this.#aimLandmarks(first, last);
    const [linksFrom, linksTo] = [firstLink[graph.subgoals + 1], firstLink[graph.subgoals + 2]];
    for (let link = linksFrom; link < linksTo; link += 2) goalLinks[links[link]] = links[link + 1];

    // A start on which a unit stands is a short cut that the landmarks know nothing of, so they do not bound it.
    frontier.offer(first, 0, this.#estimate.distance(graph.xs[first], graph.ys[first]), NO_CELL);
    let node = frontier.closeNext();
    for (; node !== NO_CELL && node !== last; node = frontier.closeNext()) {
      const here = frontier.costOf(node);
      for (let link = firstLink[node], end = firstLink[node + 1]; link < end; link += 2) {
        const next = links[link];
        const cost = (here + links[link + 1]) | 0;
        if (cost < frontier.costOf(next)) frontier.offer(next, cost, this.#estimateAt(next), node);
      }
      const cost = (here + goalLinks[node]) | 0;
      if (cost > here && cost < frontier.costOf(last)) frontier.offer(last, cost, 0, node);
    }

    for (let link = linksFrom; link < linksTo; link += 2) goalLinks[links[link]] = 0;
    return node;
  }

  #estimateAt(node: number): number {
    const { xs, ys } = this.#graph;
    return Math.max(this.#estimate.distance(xs[node], ys[node]), this.#bound.byPoints(node));
  }

  #aimLandmarks(first: number, last: number): void {
    this.#bound.choose(this.#subgoalNear(first), this.#subgoalNear(last));
    this.#measureSpare(last);
    this.#bound.aimAt(last);
  }

  #subgoalNear(node: number): number {
    const { subgoals, firstLink, links } = this.#graph;
    return node < subgoals || firstLink[node] === firstLink[node + 1] ? node : links[firstLink[node]];
  }

  /** A spare node's distance from a landmark is the least by any of its links. */
  #measureSpare(node: number): void {
    const { subgoals, firstLink, links } = this.#graph;
    if (node < subgoals) return;
    const [first, end] = [firstLink[node], firstLink[node + 1]];
    for (const distances of this.#bound.tables) {
      let least = 0;
      for (let link = first; link < end; link += 2) {
        const distance = distances[links[link]] + links[link + 1];
        if (link === first || distance < least) least = distance;
      }
      distances[node] = least;
    }
  }

  #onCells(trace: Trace): Trace {
    const graph = this.#graph;
    const [closed, offerCell] = [trace.closed, trace.offerCell].map((nodes) =>
      nodes.map((node) => graph.cells[node]),
    );
    return { ...trace, closed, offerCell, skipsCells: true, graph: graph.toTrace() };
  }
}

function networkOf({ cells, subgoals, firstLink, links }: SubgoalGraph, frontier: Frontier): Network {
  return {
    size: subgoals,
    turn: 1,
    hasExits: (node) => firstLink[node + 1] > firstLink[node],
    distancesTo: null,
    distancesFrom(root: number): Int32Array {
      const distances = new Int32Array(cells.length);
      frontier.begin();
      frontier.offer(root, 0, 0, NO_CELL);
      for (let node = frontier.closeNext(); node !== NO_CELL; node = frontier.closeNext()) {
        distances[node] = frontier.costOf(node);
        for (let link = firstLink[node]; link < firstLink[node + 1]; link += 2) {
          const cost = distances[node] + links[link + 1];
          if (cost < frontier.costOf(links[link])) frontier.offer(links[link], cost, 0, node);
        }
      }
      return distances;
    },
  };
}
