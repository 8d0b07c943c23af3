import type { Position } from '../../animation/pose';
import { OUTER_RADIUS } from '../../shared/grid/position';
import { packColour } from '../colour';
import type { Pattern } from '../inks';
import { VertexList } from '../vertex-list';
import { GLYPH_ADVANCE, SHEET_COLUMNS, SHEET_ROWS, SPRITES, type SpriteName } from './sprites';

/** A vertex is an anchor (3 floats), an offset (2), a place on the sheet (2), a colour and four bytes of style. */
const QUAD_VERTEX_WORDS = 9;
const QUAD_WORDS = 4 * QUAD_VERTEX_WORDS;

/**
 * Offsets lie on the ground plan unless they face the camera. `grows` enlarges a quad when zoomed out,
 * and `shines` blends it additively.
 */
export const Placing = { onGround: 0, facesCamera: 1, grows: 2, shines: 4 } as const;

const LINE_SPACING = 0.66;

/** Quads that are drawn with the depth test off. Each is added at the last anchor set, in its colour. */
export class Quads extends VertexList {
  #anchor: Position = { x: 0, y: 0, z: 0 };
  #colour = 0;
  #style = 0;

  get count(): number {
    return this.length / QUAD_WORDS;
  }

  /** `placing` is a sum of Placing flags. */
  at(anchor: Position, colour: string, placing: number, opacity = 1): this {
    this.#anchor = anchor;
    this.#colour = packColour(colour, opacity);
    this.#style = placing;
    return this;
  }

  /** A cell's ring, or its part of an area, with a bit of `edges` set for each side on the border. */
  cell(pattern: Pattern, isRing: boolean, edges: number): void {
    this.#style |= (pattern << 8) | (Number(isRing) << 16) | (edges << 24);
    this.#square(0, 2 * OUTER_RADIUS, 0, 0);
  }

  /** `right` and `down` place its middle, and `angle` turns it clockwise. */
  sprite(name: SpriteName, size: number, right = 0, down = 0, angle = 0): void {
    this.#square(SPRITES[name], size, right, down, angle);
  }

  /** One end of a piece of line, as wide as twice this offset. Two ends make a quad. */
  lineEnd(x: number, z: number): void {
    this.#vertex(x, z, SPRITES.disc, 0.5, 0);
    this.#vertex(-x, -z, SPRITES.disc, 0.5, 1);
  }

  /** Centred lines of glyphs, each on a tile of this size. `right` and `down` place their middle. */
  text(text: string, size: number, right = 0, down = 0): void {
    const lines = text.split('\n');
    for (const [index, line] of lines.entries()) {
      const y = down + (index - (lines.length - 1) / 2) * size * LINE_SPACING;
      for (let place = 0; place < line.length; place++) {
        const x = right + (place - (line.length - 1) / 2) * size * GLYPH_ADVANCE;
        this.#square(SPRITES[line[place]] ?? SPRITES['?'], size, x, y);
      }
    }
  }

  #square(sprite: number, size: number, right: number, down: number, angle = 0): void {
    const [sine, cosine] = [size * Math.sin(angle), size * Math.cos(angle)];
    for (let corner = 0; corner < 4; corner++) {
      const [x, y] = [(corner & 1) - 0.5, (corner >> 1) - 0.5];
      this.#vertex(right + x * cosine - y * sine, down + x * sine + y * cosine, sprite, x + 0.5, y + 0.5);
    }
  }

  #vertex(right: number, down: number, sprite: number, across: number, along: number): void {
    const at = this.extend(QUAD_VERTEX_WORDS);
    const { floats, words } = this;
    floats[at] = this.#anchor.x;
    floats[at + 1] = this.#anchor.y;
    floats[at + 2] = this.#anchor.z;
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
