import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ink } from '../../../render/board';
import { INKS } from '../../../render/inks';
import { paintOverview } from './overview';
import type { TextBoard } from './text-board';

type Pen = CanvasRenderingContext2D;

const LINE_PX = 3;
const FIGURE_COLOURS = { own: '#e9f3ff', foe: '#f0c060' };

/** What characters cannot show: straight lines between two cells, and a map too far off to read. */
export function Sketch({ board }: { board: TextBoard }): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { isOverview, overlays } = board;
  const lines = overlays.flatMap(({ lines = [] }) =>
    lines.filter(({ cells }) => isOverview || cells.length === 2),
  );
  useLayoutEffect(() => {
    const pen = canvas.current && penOn(canvas.current);
    if (!pen) return;
    if (isOverview) paintOverview(pen, board);
    for (const { cells, ink } of lines) drawLine(pen, board, cells, ink);
    if (isOverview) drawMarks(pen, board);
  });
  return isOverview || lines.length > 0 ? <canvas ref={canvas} /> : null;
}

/** Clears the canvas, and makes its units CSS pixels. */
function penOn(canvas: HTMLCanvasElement): Pen | null {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  // Drawn by the CPU, since this view is often shown because there is no GPU.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen?.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

function drawLine(pen: Pen, board: TextBoard, cells: readonly number[], ink: Ink): void {
  pen.strokeStyle = INKS[ink].colour;
  pen.lineWidth = LINE_PX * INKS[ink].weight;
  pen.beginPath();
  for (const { x, y } of cells.map((cell) => board.locate(cell))) pen.lineTo(x, y);
  pen.stroke();
}

/** Figures as dots, outlines as rings, and labels beside their cells. A lone ring is large enough to find. */
function drawMarks(pen: Pen, board: TextBoard): void {
  const { figures, overlays } = board;
  const circles = (cells: readonly number[], least: number): Path2D => {
    const [path, radius] = [new Path2D(), Math.max(least, 0.4 * board.cellWidth)];
    for (const { x, y } of cells.map((cell) => board.locate(cell))) {
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
    }
    return path;
  };
  for (const { cell, role } of figures) {
    pen.fillStyle = FIGURE_COLOURS[role === 'foe' ? 'foe' : 'own'];
    pen.fill(circles([cell], 1));
  }
  for (const { cells, ink } of overlays.flatMap(({ outlines = [] }) => outlines)) {
    Object.assign(pen, { strokeStyle: INKS[ink].colour, lineWidth: cells.length === 1 ? 2.5 : 1 });
    pen.stroke(circles(cells, cells.length === 1 ? 5 : 0.5));
  }
  Object.assign(pen, { font: 'bold 13px sans-serif', strokeStyle: '#000', lineWidth: 3 });
  for (const { cell, text, ink } of overlays.flatMap(({ labels = [] }) => labels)) {
    // Every turn of a path has a label, and they would hide it.
    if (ink === 'path') continue;
    const { x, y } = board.locate(cell);
    pen.fillStyle = INKS[ink].colour;
    pen.strokeText(text, x + 8, y + 4);
    pen.fillText(text, x + 8, y + 4);
  }
}
