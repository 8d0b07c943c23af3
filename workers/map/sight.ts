import { type Cells, elevationAt, terrainAt } from '../../src/shared/grid/cells';
import { NO_CELL, rowOf } from '../../src/shared/grid/grid';
import { cellAtCube, cubeLength, cubeQ } from '../../src/shared/grid/hex';

// Two cells see each other when the straight line between eyes above them meets nothing opaque and no
// higher ground. A line that runs along an edge may pass on either side. Nothing in that depends on
// which end looks, so sight is symmetric.

/** The furthest that anyone sees, or aims anything. */
export const SIGHT_RADIUS = 8;

/** In levels. A single terrace hides nothing from level ground; a cliff does. */
const EYE_HEIGHT = 1;

type Offset = readonly [q: number, r: number];
/** The cells after the eye's own, up to and including the one looked at. */
type Ray = readonly Offset[];

/** By q and then r, the lines to each offset that has been looked at. They are the same on every map. */
const LINES = Array.from({ length: 2 * SIGHT_RADIUS + 1 }, (): Ray[][] => []);

export function canSee(cells: Cells, from: number, to: number): boolean {
  const fromQ = cubeQ(cells, from);
  const fromR = rowOf(cells, from);
  const q = cubeQ(cells, to) - fromQ;
  const r = rowOf(cells, to) - fromR;
  const length = cubeLength(q, r);
  if (length > SIGHT_RADIUS) return false;
  if (length <= 1) return true;

  const near = elevationAt(cells, from);
  const far = elevationAt(cells, to);
  const lines = LINES[q + SIGHT_RADIUS];
  lines[r + SIGHT_RADIUS] ??= linesTo(q, r);
  for (const line of lines[r + SIGHT_RADIUS]) {
    let step = 1;
    for (; step < length; step++) {
      const cell = cellAtCube(cells, fromQ + line[step - 1][0], fromR + line[step - 1][1]);
      if (cell === NO_CELL || terrainAt(cells, cell).opaque) break;
      // The ground rises above the line. Both sides are multiplied by the length, to stay whole.
      if ((elevationAt(cells, cell) - EYE_HEIGHT) * length > near * (length - step) + far * step) break;
    }
    if (step === length) return true;
  }
  return false;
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
