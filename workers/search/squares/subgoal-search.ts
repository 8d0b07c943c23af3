import { NO_CELL } from '../../../src/shared/grid/grid';
import type { EdgeTable } from '../edge-table';
import { LandmarkBound } from '../landmark-bound';
import { type Network, placeLandmarks } from '../landmarks';
import { Frontier, type Outline } from './frontier';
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
  return new SubgoalSearch(graph, frontier, new LandmarkBound(landmarks));
}

/** A* on a subgoal graph, with the start and the goal linked into it for the one query. */
export class SubgoalSearch {
  readonly #graph: SubgoalGraph;
  readonly #frontier: Frontier;
  readonly #bound: LandmarkBound;
  /** The cost of each node's link to the goal, or 0. */
  readonly #goalLinks: Int32Array;

  constructor(graph: SubgoalGraph, frontier: Frontier, bound: LandmarkBound) {
    this.#graph = graph;
    this.#frontier = frontier;
    this.#bound = bound;
    this.#goalLinks = new Int32Array(graph.cells.length);
  }

  run(start: number, goal: number, isTraced = false): Outline {
    const [graph, frontier] = [this.#graph, this.#frontier];
    frontier.reset(isTraced);
    const last = graph.isClearBetween(start, goal)
      ? this.#goStraight(start, goal)
      : this.#search(start, goal);
    const waypoints = frontier.chainTo(last);
    for (let index = 0; index < waypoints.length; index++) waypoints[index] = graph.cells[waypoints[index]];
    const cost = last === NO_CELL ? null : frontier.costOf(last);
    const trace = frontier.takeTrace();
    return { waypoints, cost, expanded: frontier.expanded, trace: trace && graph.withCells(trace) };
  }

  /** Returns the goal's node, as `#search` does. */
  #goStraight(start: number, goal: number): number {
    const [graph, frontier] = [this.#graph, this.#frontier];
    const [first, last] = [graph.subgoals, graph.subgoals + 1];
    graph.place(first, start);
    graph.place(last, goal);
    const cost = graph.distance(first, last);
    frontier.offer(first, 0, cost, NO_CELL);
    frontier.closeNext();
    if (start === goal) return first;
    frontier.offer(last, cost, 0, first);
    return frontier.closeNext();
  }

  /** Returns the goal's node, or NO_CELL if it cannot be reached. */
  #search(start: number, goal: number): number {
    const [graph, frontier, bound, goalLinks] = [this.#graph, this.#frontier, this.#bound, this.#goalLinks];
    const first = graph.attach(0, start);
    const last = graph.attach(1, goal);
    const { firstLink, links } = graph;
    bound.choose(this.#subgoalNear(first), this.#subgoalNear(last));
    this.#measureSpare(last);
    bound.aimAt(last);
    const [linksFrom, linksTo] = [firstLink[graph.subgoals + 1], firstLink[graph.subgoals + 2]];
    for (let link = linksFrom; link < linksTo; link += 2) goalLinks[links[link]] = links[link + 1];

    // A start on which a unit stands is a short cut that the landmarks know nothing of, so they do not bound it.
    frontier.offer(first, 0, graph.distance(first, last), NO_CELL);
    let node = frontier.closeNext();
    for (; node !== NO_CELL && node !== last; node = frontier.closeNext()) {
      const here = frontier.costOf(node);
      for (let link = firstLink[node], end = firstLink[node + 1]; link < end; link += 2) {
        const next = links[link];
        const cost = (here + links[link + 1]) | 0;
        if (cost >= frontier.costOf(next)) continue;
        frontier.offer(next, cost, Math.max(graph.distance(next, last), bound.byPoints(next)), node);
      }
      const cost = (here + goalLinks[node]) | 0;
      if (cost > here && cost < frontier.costOf(last)) frontier.offer(last, cost, 0, node);
    }

    for (let link = linksFrom; link < linksTo; link += 2) goalLinks[links[link]] = 0;
    return node;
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
}

function networkOf({ cells, subgoals, firstLink, links }: SubgoalGraph, frontier: Frontier): Network {
  return {
    size: subgoals,
    hasExits: (node) => firstLink[node + 1] > firstLink[node],
    distancesTo: null,
    distancesFrom(root: number): Int32Array {
      const distances = new Int32Array(cells.length);
      frontier.reset();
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
