import { packColour } from '../../../render/colour';
import { SEARCH_COLOURS } from '../../../render/inks';
import { LAYERS, layerOf, MAX_DIGIT } from '../../../shared/grid/cells';
import { TERRAIN_TABLE } from '../../../shared/grid/terrain-table';
import type { TextBoard } from './text-board';

const CLEAR = 0;
const BY_STATE = [CLEAR, packColour(SEARCH_COLOURS.frontier), packColour(SEARCH_COLOURS.closed)];
const BY_ELEVATION = Uint32Array.from({ length: MAX_DIGIT + 1 }, (_, rise) =>
  packColour(`#${(0x3f4262 + rise * 0x120f07).toString(16)}`),
);
/** CLEAR for ground that is coloured by its elevation. */
const BY_TERRAIN = Uint32Array.from(TERRAIN_TABLE, (terrain) => {
  if (terrain?.blank) return packColour('#12101f');
  return terrain?.walkable
    ? CLEAR
    : packColour(terrain?.encloses ? '#cfc9f0' : (terrain?.mapColour ?? '#191d27'));
});

/** The cells on screen as blocks of colour. Each is two pixels wide before scaling, so that hex rows can be staggered. */
export function paintOverview(pen: CanvasRenderingContext2D, board: TextBoard): void {
  const { cells, cellWidth, cellHeight, search } = board;
  const { left, top, right, bottom } = board.onScreen;
  if (left > right || top > bottom) return;
  const image = new ImageData(2 * (right - left + 1) + 1, bottom - top + 1);
  const pixels = new Uint32Array(image.data.buffer);
  const staggerOf = (row: number): number => (cells.shape === 'hex' ? row & 1 : 0);
  for (let row = top; row <= bottom; row++) {
    let pixel = (row - top) * image.width + staggerOf(row);
    for (let cell = row * cells.columns + left; cell <= row * cells.columns + right; cell++) {
      const word = cells.words[cell];
      const colour =
        BY_STATE[search?.[cell] ?? 0] ||
        BY_TERRAIN[layerOf(word, LAYERS.terrain)] ||
        BY_ELEVATION[layerOf(word, LAYERS.elevation)];
      pixels[pixel++] = colour;
      pixels[pixel++] = colour;
    }
  }
  const picture = new OffscreenCanvas(image.width, image.height);
  picture.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  const { x, y } = board.locate(top * cells.columns + left);
  // Smoothing would blur large cells, and without it small ones would flicker in and out.
  pen.imageSmoothingEnabled = cellWidth < 2;
  const edge = x - (cellWidth * (1 + staggerOf(top))) / 2;
  pen.drawImage(picture, edge, y - cellHeight / 2, (image.width * cellWidth) / 2, image.height * cellHeight);
}
