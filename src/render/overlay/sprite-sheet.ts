import { GLOWS, GLYPH_ADVANCE, GLYPHS, ICONS, SHEET_COLUMNS, SHEET_ROWS, SPRITES } from './sprites';

const TILE = 64;
export const SHEET_WIDTH = SHEET_COLUMNS * TILE;
export const SHEET_HEIGHT = SHEET_ROWS * TILE;
export const MIP_LEVELS = 4;
const ICON_UNITS = 24;
const EDGE_WIDTH = 3;
const EDGE_COLOUR = 'rgb(0 0 0 / 0.6)';

type Pen = OffscreenCanvasRenderingContext2D;

/** White shapes with shaded edges, so that any tint reads on any ground. Largest first, each half the last. */
export function paintSpriteSheet(): ImageData[] {
  let pen = penOf(SHEET_WIDTH, SHEET_HEIGHT);
  Object.assign(pen, { fillStyle: '#fff', lineJoin: 'round', textAlign: 'center', lineWidth: EDGE_WIDTH });
  pen.strokeStyle = EDGE_COLOUR;
  pen.font = 'bold 17px system-ui, sans-serif';
  for (const glyph of GLYPHS) paintGlyph(onTile(pen, glyph), glyph);
  for (const [name, outline] of Object.entries(ICONS)) paintIcon(onTile(pen, name), outline);
  for (const [name, stops] of Object.entries(GLOWS)) paintGlow(onTile(pen, name), stops);

  return Array.from({ length: MIP_LEVELS }, (_, level) => {
    if (level > 0) pen = halved(pen.canvas);
    return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  });
}

function penOf(width: number, height: number): Pen {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Pen;
}

/** Makes a sprite's tile the pen's square of 24 units. */
function onTile(pen: Pen, name: string): Pen {
  const [column, row] = [SPRITES[name] % SHEET_COLUMNS, Math.floor(SPRITES[name] / SHEET_COLUMNS)];
  pen.setTransform(TILE / ICON_UNITS, 0, 0, TILE / ICON_UNITS, column * TILE, row * TILE);
  return pen;
}

function halved(picture: OffscreenCanvas): Pen {
  const pen = penOf(picture.width / 2, picture.height / 2);
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen;
}

function paintGlyph(pen: Pen, glyph: string): void {
  const place = [ICON_UNITS / 2, ICON_UNITS * 0.75, ICON_UNITS * GLYPH_ADVANCE] as const;
  pen.strokeText(glyph, ...place);
  pen.fillText(glyph, ...place);
}

function paintIcon(pen: Pen, outline: string): void {
  const path = new Path2D(outline);
  pen.stroke(path);
  pen.fill(path, 'evenodd');
}

function paintGlow(pen: Pen, stops: readonly number[]): void {
  const middle = ICON_UNITS / 2;
  const gradient = pen.createRadialGradient(middle, middle, 0, middle, middle, middle - 1);
  for (const [index, opacity] of stops.entries()) {
    gradient.addColorStop(index / (stops.length - 1), `rgb(255 255 255 / ${opacity})`);
  }
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, ICON_UNITS, ICON_UNITS);
}
