import type { JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../../render/board';
import { type Cells, elevationAt, terrainAt, UNKNOWN_WORD } from '../../../shared/grid/cells';
import { NO_CELL } from '../../../shared/grid/grid';
import { cellsWithin } from '../../../shared/grid/hex';
import { cellAtPosition, centreX, centreZ, OUTER_RADIUS } from '../../../shared/grid/position';
import type { View } from '../../../shared/protocol/view';

const SIZE_PX = 320;
/** Only cells this near the hero are drawn. That is all of a generated floor, and keeps a huge map quick. */
const RANGE = 64;
const LEAST_SPAN = 36 * OUTER_RADIUS;

function groundColour(cells: Cells, cell: number): string {
  const { mapColour, walkable } = terrainAt(cells, cell);
  return mapColour ?? (walkable ? `hsl(35 22% ${30 + 8 * elevationAt(cells, cell)}%)` : '#2a2640');
}

/** Maps the world onto the canvas. It fits a circle round the cells, so that they stay in view however the map is turned. */
function frame(cells: Cells, known: readonly number[], turns: number): DOMMatrix {
  const [xs, zs] = [known.map((cell) => centreX(cells, cell)), known.map((cell) => centreZ(cells, cell))];
  const [x, z] = [xs, zs].map((values) => (Math.min(...values) + Math.max(...values)) / 2);
  const radius = Math.max(...xs.map((cellX, index) => Math.hypot(cellX - x, zs[index] - z)));
  return new DOMMatrix()
    .translate(SIZE_PX / 2, SIZE_PX / 2)
    .rotate(-60 * turns)
    .scale(SIZE_PX / Math.max(LEAST_SPAN, 2 * (radius + OUTER_RADIUS)))
    .translate(-x, -z);
}

function draw(context: CanvasRenderingContext2D, view: View, turns: number): DOMMatrix {
  const { cells, hero } = view;
  const known = cellsWithin(cells, hero.cell, RANGE).filter((cell) => cells.words[cell] !== UNKNOWN_WORD);
  const matrix = frame(cells, known, turns);
  const side = 1.8 * OUTER_RADIUS * Math.hypot(matrix.a, matrix.b);
  const place = (cell: number): DOMPoint =>
    matrix.transformPoint({ x: centreX(cells, cell), y: centreZ(cells, cell) });
  context.reset();
  for (const cell of known) {
    const { x, y } = place(cell);
    context.fillStyle = groundColour(cells, cell);
    context.fillRect(x - side / 2, y - side / 2, side, side);
  }

  Object.assign(context, {
    font: 'bold 22px sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: 4,
  });
  const sign = (cell: number, glyph: string | undefined, colour: string): void => {
    if (!glyph) return;
    const { x, y } = place(cell);
    context.fillStyle = colour;
    context.strokeText(glyph, x, y);
    context.fillText(glyph, x, y);
  };
  for (const cell of known) sign(cell, terrainAt(cells, cell).sign, '#f0c060');
  for (const { cell, state } of view.monsters) if (state !== 'dying') sign(cell, '×', '#f6ead2');
  sign(hero.cell, '●', '#8cc4ff');
  return matrix;
}

/** The explored floor from above, turned as the main view is. A click brings that place into view. */
export function Minimap({ board, view }: { board: Board; view: View }): JSX.Element {
  const { viewpoint } = board;
  const [turns, setTurns] = useState(viewpoint.turns);
  useEffect(() => board.onViewpointChange(() => setTurns(board.viewpoint.turns)), [board]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const matrix = useRef(new DOMMatrix());
  useLayoutEffect(() => {
    // Drawn by the CPU: thousands of tiny fills would otherwise queue behind the 3D view.
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (context) matrix.current = draw(context, view, turns);
  }, [view, turns]);

  function pick({ offsetX, offsetY, currentTarget }: TargetedMouseEvent<HTMLCanvasElement>): void {
    const density = SIZE_PX / currentTarget.clientWidth;
    const { x, y } = matrix.current.inverse().transformPoint({ x: offsetX * density, y: offsetY * density });
    const cell = cellAtPosition(view.cells, x, y);
    if (cell === NO_CELL) return;
    viewpoint.follow(null);
    viewpoint.centre(cell);
  }

  return (
    <canvas
      ref={canvas}
      class="minimap"
      width={SIZE_PX}
      height={SIZE_PX}
      role="img"
      aria-label="Map of the explored floor"
      onClick={pick}
    />
  );
}
