import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Figure, Ink, Overlay } from '../../../render/board';
import { INKS } from '../../../render/inks';
import { paintOverview } from './overview';
import type { TextViewpoint } from './text-viewpoint';

type Pen = CanvasRenderingContext2D;

const LINE_PX = 3;
const FIGURE_COLOURS = { own: '#e9f3ff', foe: '#f0c060' };

interface SketchProps {
  readonly viewpoint: TextViewpoint;
  readonly figures: readonly Figure[];
  readonly overlays: readonly Overlay[];
  readonly search: Uint8Array | null;
}

/** What characters cannot show: straight lines between two cells, and a map too far off to read. */
export function Sketch({ viewpoint, figures, overlays, search }: SketchProps): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { isOverview } = viewpoint;
  const lines = overlays.flatMap(({ lines = [] }) =>
    lines.filter(({ cells }) => isOverview || cells.length === 2),
  );
  useLayoutEffect(() => {
    const pen = canvas.current && penOn(canvas.current);
    if (!pen) return;
    if (isOverview) paintOverview(pen, viewpoint, search);
    for (const { cells, ink } of lines) drawLine(pen, viewpoint, cells, ink);
    if (isOverview) drawMarks(pen, viewpoint, figures, overlays);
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

function drawLine(pen: Pen, viewpoint: TextViewpoint, cells: readonly number[], ink: Ink): void {
  pen.strokeStyle = INKS[ink].colour;
  pen.lineWidth = LINE_PX * (INKS[ink].weight ?? 1);
  pen.beginPath();
  for (const { x, y } of cells.map((cell) => viewpoint.locate(cell))) pen.lineTo(x, y);
  pen.stroke();
}

/** Figures as dots, outlines as rings, and labels beside their cells. A lone ring is large enough to find. */
function drawMarks(
  pen: Pen,
  viewpoint: TextViewpoint,
  figures: readonly Figure[],
  overlays: readonly Overlay[],
): void {
  const circles = (cells: readonly number[], least: number): Path2D => {
    const [path, radius] = [new Path2D(), Math.max(least, 0.4 * viewpoint.cellWidth)];
    for (const { x, y } of cells.map((cell) => viewpoint.locate(cell))) {
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
    }
    return path;
  };
  for (const { cell, role } of figures) {
    pen.fillStyle = FIGURE_COLOURS[role === 'hero' || role === 'plain' ? 'own' : 'foe'];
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
    const { x, y } = viewpoint.locate(cell);
    pen.fillStyle = INKS[ink].colour;
    pen.strokeText(text, x + 8, y + 4);
    pen.fillText(text, x + 8, y + 4);
  }
}
