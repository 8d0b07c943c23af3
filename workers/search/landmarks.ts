/** A cost for each node; 0 where no path joins it to the landmark. */
export type Distances = Int32Array | Uint16Array;

/** A few nodes far apart, each with the cost of the cheapest path between it and every other node. */
export interface Landmarks {
  readonly nodes: readonly number[];
  readonly from: readonly Distances[];
  /** The same arrays as `from` where every step costs the same both ways. */
  readonly to: readonly Distances[];
}

/** A map or a graph, as far as placing landmarks needs to know it. */
export interface Network {
  readonly size: number;
  hasExits(node: number): boolean;
  distancesFrom(node: number): Distances;
  /** Null where every step costs the same both ways. */
  readonly distancesTo: ((node: number) => Distances) | null;
}

/** Evenly spaced nodes that are tried, to find the largest connected part. */
const PROBES = 12;

/**
 * Puts each landmark as far as it can be from those before it, all in the largest connected part.
 * It yields after each search of the network, so that a caller can do other work between them.
 */
export function* placeLandmarks(network: Network, count: number): Generator<void, Landmarks> {
  const nodes: number[] = [];
  const from: Distances[] = [];
  const to: Distances[] = [];
  let nearest = yield* distancesInLargestPart(network);
  while (nodes.length < count) {
    const node = farthestIn(nearest);
    if (nearest[node] === 0 && nodes.length > 0) break;
    const distances = network.distancesFrom(node);
    yield;
    if (nodes.length === 0) nearest = distances.slice();
    else lower(nearest, distances);
    nodes.push(node);
    from.push(distances);
    to.push(network.distancesTo?.(node) ?? distances);
    yield;
  }
  return { nodes, from, to };
}

function* distancesInLargestPart(network: Network): Generator<void, Distances> {
  const parts: Distances[] = [];
  for (let probe = 0, node = 0; probe < PROBES; probe++) {
    node = Math.max(node, Math.floor((network.size * (probe + 0.5)) / PROBES));
    while (node < network.size - 1 && !network.hasExits(node)) node++;
    if (parts.some((distances) => distances[node] > 0)) continue;
    parts.push(network.distancesFrom(node));
    yield;
  }
  const sizes = parts.map(countReached);
  return parts[sizes.indexOf(Math.max(...sizes))];
}

function countReached(distances: Distances): number {
  let reached = 0;
  for (let node = 0; node < distances.length; node++) if (distances[node] > 0) reached++;
  return reached;
}

function farthestIn(distances: Distances): number {
  let farthest = 0;
  for (let node = 1; node < distances.length; node++)
    if (distances[node] > distances[farthest]) farthest = node;
  return farthest;
}

function lower(nearest: Distances, distances: Distances): void {
  for (let node = 0; node < nearest.length; node++) nearest[node] = Math.min(nearest[node], distances[node]);
}
