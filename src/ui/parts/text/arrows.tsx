import type { JSX } from 'preact';
import { INKS } from '../../../render/inks';
import type { TextBoard } from './text-board';

/** In cell widths: how far an arrow keeps from the middle of each cell, so that it covers no glyph, and its head's length. */
const [GAP, HEAD] = [0.33, 0.2];

/** The overlays' arrows, drawn over the characters. */
export function Arrows({ board }: { board: TextBoard }): JSX.Element {
  const { cellWidth, overlays } = board;
  const shown = overlays.flatMap(({ arrows = [] }) => arrows);
  const head = HEAD * cellWidth;
  return (
    <svg aria-hidden="true">
      {shown.map(({ from, to, ink }, index) => {
        const [start, end] = [board.locate(from), board.locate(to)];
        const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
        const tip = Math.hypot(end.x - start.x, end.y - start.y) - GAP * cellWidth;
        return (
          <path
            key={index}
            class={`arrow-${ink}`}
            d={`M${GAP * cellWidth} 0H${tip}m${-head} ${-head * 0.7}L${tip} 0l${-head} ${head * 0.7}`}
            transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}
            stroke={INKS[ink].colour}
          />
        );
      })}
    </svg>
  );
}
