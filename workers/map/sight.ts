import { type Cells, elevationAt, LAYERS } from '../../src/shared/grid/cells';
import { cellAt, columnOf, NO_CELL, rowOf } from '../../src/shared/grid/grid';
import { cellAtCube, cubeLength, cubeQ } from '../../src/shared/grid/hex';
import { terrainFlags } from '../../src/shared/grid/terrain-table';

// Two cells see each other when the straight line between eyes above them meets nothing opaque and no
// higher ground. A line that runs along an edge may pass on either side.  Nothing in that
// depends on which end looks, so sight is symmetric.

/** In levels. A single terrace hides nothing from level ground; a cliff does. */
const EYE_HEIGHT = 1;

/** A pillar or tall growth hides what ground of this elevation would. */
const ABOVE_ALL = 255;

const OPAQUE = terrainFlags('opaque');

type Offset = readonly [q: number, r: number];
/** The cells after the eye's own, up to and including the one looked at. */
type Ray = readonly Offset[];

export function canSee(cells: Cells, from: number, to: number, radius: number): boolean {
  const fromQ = cubeQ(cells, from);
  const fromR = rowOf(cells, from);
  const q = cubeQ(cells, to) - fromQ;
  const r = rowOf(cells, to) - fromR;
  const length = cubeLength(q, r);
  if (length > radius) return false;
  if (length <= 1) return true;

  const near = elevationAt(cells, from);
  const far = elevationAt(cells, to);
  for (const line of fanOf(radius).lines[slotOf(q, r, radius)]) {
    let step = 1;
    for (; step < length; step++) {
      const cell = cellAtCube(cells, fromQ + line[step - 1][0], fromR + line[step - 1][1]);
      if (cell === NO_CELL) break;
      if (
        hides(isOpaqueWord(cells.words[cell]) ? ABOVE_ALL : elevationAt(cells, cell), near, far, step, length)
      )
        break;
    }
    if (step === length) return true;
  }
  return false;
}

/** Every cell that `canSee` allows, the eye's own first. Lines that start alike are followed together. */
export function fieldOfView(cells: Cells, eye: number, radius: number): number[] {
  const { nodes, ground, highest, found } = fanOf(radius);
  const { words } = cells;
  const column = columnOf(cells, eye);
  const row = rowOf(cells, eye);
  const east = row & 1 ? EAST_FROM_ODD : EAST_FROM_EVEN;
  const near = elevationAt(cells, eye);
  const seen = [eye];
  found.fill(0);

  for (let node = 0; node < nodes.length; ) {
    const cell = cellAt(cells, column + nodes[node + east], row + nodes[node + SOUTH]);
    if (cell === NO_CELL) {
      node = nodes[node + SKIP];
      continue;
    }
    const word = words[cell];
    const far = (word >> ELEVATION_SHIFT) & ELEVATION_MASK;
    const length = nodes[node + LENGTH];
    const slot = nodes[node + SLOT];
    const peak = highest[length - 1];
    if (nodes[node + ENDS] === 1 && found[slot] === 0) {
      if (peak <= Math.min(near, far) + EYE_HEIGHT || clears(ground, near, far, length)) {
        found[slot] = 1;
        seen.push(cell);
      }
    }
    const isOpaque = isOpaqueWord(word);
    ground[length] = isOpaque ? ABOVE_ALL : far;
    highest[length] = Math.max(peak, ground[length]);
    node = isOpaque ? nodes[node + SKIP] : node + NODE_SIZE;
  }
  return seen;
}

const { shift: ELEVATION_SHIFT, mask: ELEVATION_MASK } = LAYERS.elevation;
const { shift: TERRAIN_SHIFT, mask: TERRAIN_MASK } = LAYERS.terrain;

function isOpaqueWord(word: number): boolean {
  return OPAQUE[(word >> TERRAIN_SHIFT) & TERRAIN_MASK] === 1;
}

/** Whether ground at one step of a line rises above it. Multiplied through by the length, to stay whole. */
function hides(elevation: number, near: number, far: number, step: number, length: number): boolean {
  return (elevation - EYE_HEIGHT) * length > near * (length - step) + far * step;
}

function clears(ground: Uint8Array, near: number, far: number, length: number): boolean {
  for (let step = 1; step < length; step++) if (hides(ground[step], near, far, step, length)) return false;
  return true;
}

/** All the lines from an eye, which are the same on every map. */
interface Fan {
  /** By slot: the one or two lines to that offset. */
  readonly lines: readonly (readonly Ray[])[];
  /** The same lines merged into a tree, and laid out depth first. */
  readonly nodes: Int32Array;
  /** Scratch: by step, the elevations along the line in hand and the greatest so far; by slot, what is seen. */
  readonly ground: Uint8Array;
  readonly highest: Uint8Array;
  readonly found: Uint8Array;
}

// A node's fields. ENDS is 1 if the line to its slot ends here, and SKIP is the first node that is not behind it.
const [EAST_FROM_EVEN, EAST_FROM_ODD, SOUTH, LENGTH, SLOT, ENDS, SKIP, NODE_SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];

interface Branch {
  readonly offset: Offset;
  readonly beyond: Map<number, Branch>;
  ends: boolean;
}

const fans: Fan[] = [];

function fanOf(radius: number): Fan {
  fans[radius] ??= buildFan(radius);
  return fans[radius];
}

function slotOf(q: number, r: number, radius: number): number {
  return (r + radius) * (2 * radius + 1) + q + radius;
}

function buildFan(radius: number): Fan {
  const lines: Ray[][] = [];
  const root: Branch = { offset: [0, 0], beyond: new Map(), ends: false };
  for (let r = -radius; r <= radius; r++) {
    for (let q = -radius; q <= radius; q++) {
      const inside = cubeLength(q, r) <= radius;
      lines.push(inside ? linesTo(q, r) : []);
      for (const line of lines[slotOf(q, r, radius)]) graft(root, line, radius);
    }
  }
  const nodes: number[] = [];
  layOut(root, 1, nodes);
  return {
    lines,
    nodes: Int32Array.from(nodes),
    ground: new Uint8Array(radius + 1),
    highest: new Uint8Array(radius + 1),
    found: new Uint8Array(lines.length),
  };
}

function graft(root: Branch, line: Ray, radius: number): void {
  let branch = root;
  for (const offset of line) {
    const slot = slotOf(...offset, radius);
    const next = branch.beyond.get(slot) ?? { offset, beyond: new Map(), ends: false };
    branch.beyond.set(slot, next);
    branch = next;
  }
  branch.ends = true;
}

function layOut(parent: Branch, length: number, nodes: number[]): void {
  for (const [slot, branch] of parent.beyond) {
    const [q, r] = branch.offset;
    const start = nodes.length;
    nodes.push(q + (r >> 1), q + ((r + 1) >> 1), r, length, slot, Number(branch.ends), 0);
    layOut(branch, length + 1, nodes);
    nodes[start + SKIP] = nodes.length;
  }
}

/** The line to an offset, or the two on either side of it where it runs along an edge. */
function linesTo(q: number, r: number): Ray[] {
  const length = cubeLength(q, r);
  const choices = Array.from({ length }, (_, index) =>
    nearestCells(q * (index + 1), r * (index + 1), length),
  );
  const leftmost = choices.map((tied) => tied[0]);
  const rightmost = choices.map((tied) => tied[tied.length - 1]);
  return choices.some((tied) => tied.length > 1) ? [leftmost, rightmost] : [leftmost];
}

/** The cell nearest to the point (q, r) / scale, or both where they tie, always in the same order. */
function nearestCells(q: number, r: number, scale: number): Offset[] {
  const [lowQ, lowR] = [Math.floor(q / scale), Math.floor(r / scale)];
  const corners: Offset[] = [
    [lowQ, lowR],
    [lowQ, lowR + 1],
    [lowQ + 1, lowR],
    [lowQ + 1, lowR + 1],
  ];
  const gaps = corners.map(([cornerQ, cornerR]) => {
    const [gapQ, gapR] = [cornerQ * scale - q, cornerR * scale - r];
    return gapQ * gapQ + gapQ * gapR + gapR * gapR;
  });
  return corners.filter((_, index) => gaps[index] === Math.min(...gaps));
}
