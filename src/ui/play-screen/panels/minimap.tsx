import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Board } from '../../../render/board';
import { type Cells, elevationAt, terrainAt, UNKNOWN_WORD } from '../../../shared/grid/cells';
import { cellsWithin } from '../../../shared/grid/hex';
import { centreX, centreZ, OUTER_RADIUS } from '../../../shared/grid/position';
import { foesOf, type View } from '../../../shared/protocol/view';

/** Only cells this near the hero are drawn. That is all of a generated floor, and keeps a huge map quick. */
const RANGE = 64;
const LEAST_RADIUS = 18 * OUTER_RADIUS;

/** The explored floor from above, turned as the main view is. */
export function Minimap({ board, view }: { board: Board; view: View }): JSX.Element {
  const [turns, setTurns] = useState(board.viewpoint.turns);
  useEffect(() => board.onViewpointChange(() => setTurns(board.viewpoint.turns)), [board]);
  // The HUD is rendered on every hover.
  return useMemo(() => pictureOf(view, 60 * turns), [view, turns]);
}

function pictureOf(view: View, degrees: number): JSX.Element {
  const { cells, hero } = view;
  const known = cellsWithin(cells, hero.cell, RANGE).filter((cell) => cells.words[cell] !== UNKNOWN_WORD);
  // A circle is fitted round the cells, so that they stay in view however the map is turned.
  const [xs, zs] = [known.map((cell) => centreX(cells, cell)), known.map((cell) => centreZ(cells, cell))];
  const [x, z] = [xs, zs].map((values) => (Math.min(...values) + Math.max(...values)) / 2);
  const radius = Math.max(LEAST_RADIUS, ...xs.map((cellX, place) => Math.hypot(cellX - x, zs[place] - z)));
  const at = (cell: number): string => `${centreX(cells, cell)} ${centreZ(cells, cell)}`;
  const dots = new Map<string, string>();
  for (const cell of known) {
    const colour = groundColour(cells, cell);
    dots.set(colour, `${dots.get(colour) ?? ''}M${at(cell)}h0`);
  }
  const sign = (cell: number, colour: string, glyph?: string): JSX.Element | null =>
    glyph ? (
      <text fill={colour} transform={`translate(${at(cell)}) rotate(${degrees}) scale(${radius / 100})`}>
        {glyph}
      </text>
    ) : null;

  return (
    <svg class="minimap" viewBox="-104 -104 208 208" role="img" aria-label="Map of the explored floor">
      <g transform={`rotate(${-degrees}) scale(${100 / radius}) translate(${-x} ${-z})`}>
        {[...dots].map(([colour, path]) => (
          <path
            key={colour}
            d={path}
            stroke={colour}
            stroke-width={2 * OUTER_RADIUS}
            stroke-linecap="round"
          />
        ))}
        {known.map((cell) => sign(cell, 'var(--accent)', terrainAt(cells, cell).sign))}
        {foesOf(view).map(({ cell }) => sign(cell, 'var(--ink)', '×'))}
        {sign(hero.cell, 'var(--cool)', '●')}
      </g>
    </svg>
  );
}

function groundColour(cells: Cells, cell: number): string {
  const { mapColour, walkable } = terrainAt(cells, cell);
  return mapColour ?? (walkable ? `hsl(35 22% ${30 + 8 * elevationAt(cells, cell)}%)` : '#2a2640');
}
