import type { JSX } from 'preact';
import type { Look } from '../../shared/content/look';
import { Portrait } from '../parts/content/portrait';

/** Hex columns from back to front: across and back in half cells, and height in levels. */
const COLUMNS = [
  [-3, 1, 2],
  [-1, 1, 4],
  [1, 1, 3],
  [3, 1, 1],
  [-4, 0, 1],
  [-2, 0, 3],
  [2, 0, 2],
  [4, 0, 0],
  [0, 0, 5],
  [-3, -1, 0],
  [-1, -1, 2],
  [1, -1, 1],
];
const [HALF_CELL, ROW, LEVEL, GROUND] = [20, 18, 11, 140];

/** The hero on top of a terraced hill, against the sun. */
export function Summit({ look }: { look: Look }): JSX.Element {
  return (
    <div class="summit">
      <svg viewBox="-110 0 220 185" aria-hidden="true">
        {COLUMNS.map(([across, back, levels]) => {
          const top = `M${across * HALF_CELL} ${GROUND - back * ROW - levels * LEVEL}`;
          const side = (levels + 1) * LEVEL;
          return (
            <g key={top}>
              <path fill="#6b4a52" d={`${top}m-20 6 20 6v${side}l-20-6z`} />
              <path fill="#3d2d45" d={`${top}m20 6-20 6v${side}l20-6z`} />
              <path
                fill={`hsl(${24 + 4 * levels} 80% ${54 + 5 * levels}%)`}
                d={`${top}m0-12 20 6v12l-20 6-20-6v-12z`}
              />
            </g>
          );
        })}
      </svg>
      <Portrait look={look} />
    </div>
  );
}
