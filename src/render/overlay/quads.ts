import { OUTER_RADIUS } from '../../shared/grid/position';
import type { Pattern } from '../inks';
import { VertexList } from '../vertex-list';
import { GLYPH_ADVANCE, glyphSprite, SHEET_COLUMNS, SHEET_ROWS, SPRITES } from './sprites';

/** A vertex is an anchor (3 floats), an offset (2), a place on the sheet (2), a colour and four bytes of style. */
const QUAD_VERTEX_WORDS = 9;
export const QUAD_WORDS = 4 * QUAD_VERTEX_WORDS;

/**
 * Offsets lie on the ground plan unless they face the camera. `grows` enlarges a quad when zoomed out,
 * and `shines` blends it additively.
 */
export const Placing = { onGround: 0, facesCamera: 1, grows: 2, shines: 4 } as const;

const LINE_SPACING = 0.66;

/** Quads that are drawn with the depth test off. Each is added at the last anchor set. */
export class Quads extends VertexList {
  #x = 0;
  #y = 0;
  #z = 0;
  #colour = 0;
  #style = 0;

  get count(): number {
    return this.length / QUAD_WORDS;
  }

  at(x: number, y: number, z: number): this {
    this.#x = x;
    this.#y = y;
    this.#z = z;
    return this;
  }

  /** `colour` is packed, and `placing` is a sum of Placing flags. */
  inked(colour: number, placing: number): this {
    this.#colour = colour;
    this.#style = placing;
    return this;
  }

  /** A cell's ring, or its part of an area, with a bit of `edges` set for each side on the border. */
  cell(pattern: Pattern, isRing: boolean, edges: number): void {
    const placing = this.#style;
    this.#style = placing | (pattern << 8) | (Number(isRing) << 16) | (edges << 24);
    this.sprite(0, 0, 0, 2 * OUTER_RADIUS, 2 * OUTER_RADIUS);
    this.#style = placing;
  }

  /** `right` and `down` place its middle, and `angle` turns it clockwise. */
  sprite(sprite: number, right: number, down: number, width: number, height: number, angle = 0): void {
    const sine = Math.sin(angle);
    const cosine = Math.cos(angle);
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1;
      const along = corner >> 1;
      const x = (across - 0.5) * width;
      const y = (along - 0.5) * height;
      this.#vertex(right + x * cosine - y * sine, down + x * sine + y * cosine, sprite, across, along);
    }
  }

  /** One end of a piece of line, as wide as twice this offset. Two ends make a quad. */
  lineEnd(x: number, z: number): void {
    this.#vertex(x, z, SPRITES.disc, 0.5, 0);
    this.#vertex(-x, -z, SPRITES.disc, 0.5, 1);
  }

  /** Centred lines of glyphs, each on a tile of this size. `down` places their middle. */
  text(text: string, size: number, down = 0): void {
    const lines = text.split('\n');
    for (const [index, line] of lines.entries())
      this.line(line, size, 0, down + (index - (lines.length - 1) / 2) * size * LINE_SPACING);
  }

  line(text: string, size: number, right: number, down: number): void {
    for (let place = 0; place < text.length; place++) {
      const x = right + (place - (text.length - 1) / 2) * size * GLYPH_ADVANCE;
      if (text[place] !== ' ') this.sprite(glyphSprite(text.charCodeAt(place)), x, down, size, size);
    }
  }

  #vertex(right: number, down: number, sprite: number, across: number, along: number): void {
    const at = this.extend(QUAD_VERTEX_WORDS);
    const { floats, words } = this;
    floats[at] = this.#x;
    floats[at + 1] = this.#y;
    floats[at + 2] = this.#z;
    floats[at + 3] = right;
    floats[at + 4] = down;
    floats[at + 5] = ((sprite % SHEET_COLUMNS) + across) / SHEET_COLUMNS;
    floats[at + 6] = (Math.floor(sprite / SHEET_COLUMNS) + along) / SHEET_ROWS;
    words[at + 7] = this.#colour;
    words[at + 8] = this.#style;
  }
}

/** The largest tile, up to `largest`, at which a text fits in a square of this side. */
export function fittingSize(text: string, side: number, largest: number): number {
  const lines = text.split('\n');
  const longest = Math.max(...lines.map((line) => line.length));
  return Math.min(largest, side / (longest * GLYPH_ADVANCE), side / (lines.length * LINE_SPACING * 1.25));
}
