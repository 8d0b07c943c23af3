import type { Sign } from '../board';
import { packColour } from '../colour';
import { Placing, type Quads } from '../overlay/quads';
import { GLYPH_ADVANCE, type IconName, SPRITES } from '../overlay/sprites';
import { PIP_COLOURS, SIGNS } from './signs';

// Lengths are in heights of a usual sign.
const GLYPH_SIZE = 1.16;
const ICON_WIDTH = 0.56;
const PLATE_MARGIN = 0.3;
/** A sprite leaves room round its shape for the dark edge. */
const PLATE_SIZES = { tile: 1.14, coin: 1.16, diamond: 1.4 };
/** How much larger a border makes a sign. */
export const BORDER = 1.26;
const PIP_WIDTH = 0.36;
/** Health above this is written as a number, because its pips would not fit. */
const MOST_PIPS = 6;

/** Draws signs and health bars in a row, from left to right, at the quads' anchor. */
export class SignPen {
  /** The height of a usual sign, in world units. */
  height = 1;
  /** Where the next thing's left edge and middle go. */
  right = 0;
  down = 0;
  readonly #quads: Quads;

  constructor(quads: Quads) {
    this.#quads = quads;
  }

  widthOf({ kind, text = '' }: Sign): number {
    const { plate, icon, size = 1 } = SIGNS[kind];
    const content = (icon ? ICON_WIDTH : 0) + text.length * GLYPH_SIZE * GLYPH_ADVANCE;
    return (plate ? Math.max(1, content + PLATE_MARGIN) : content) * size * this.height;
  }

  sign(sign: Sign): void {
    const { text = '' } = sign;
    const { plate, icon, isBordered, size = 1 } = SIGNS[sign.kind];
    const width = this.widthOf(sign);
    const height = size * this.height;
    const middle = this.right + width / 2;
    if (plate) {
      const spare = PLATE_SIZES[plate[0]];
      if (isBordered)
        this.#shape(plate[0], '#ffffff', middle, width * spare * BORDER, height * spare * BORDER);
      this.#shape(plate[0], plate[1], middle, width * spare, height * spare);
    }
    const textWidth = text.length * GLYPH_SIZE * GLYPH_ADVANCE * height;
    if (icon) this.#shape(icon[0], icon[1], middle - textWidth / 2, 0.8 * height, 0.8 * height);
    this.#write(text, middle + (icon ? (ICON_WIDTH * height) / 2 : 0), height, '#ffffff');
    this.right += width;
  }

  icon(name: IconName, colour: string): void {
    this.#shape(name, colour, this.right + this.height / 2, 1.15 * this.height, 1.15 * this.height);
    this.right += this.height;
  }

  widthOfHealth(left: number, full: number, pending: number): number {
    if (full <= MOST_PIPS) return (full * PIP_WIDTH + PLATE_MARGIN / 2) * this.height;
    const glyphs = `${left}`.length + (pending > 0 ? `${-pending}`.length : 0);
    return glyphs * GLYPH_SIZE * GLYPH_ADVANCE * this.height;
  }

  /** A pip that is about to be lost is red, and half as tall. */
  health(left: number, full: number, pending: number): void {
    const { height, right } = this;
    const width = this.widthOfHealth(left, full, pending);
    this.right += width;
    if (full > MOST_PIPS) {
      const leftWidth = this.widthOfHealth(left, full, 0);
      this.#write(`${left}`, right + leftWidth / 2, height, PIP_COLOURS.kept);
      if (pending > 0)
        this.#write(`${-pending}`, right + (leftWidth + width) / 2, height, PIP_COLOURS.pending);
      return;
    }
    this.#shape('tile', '#171a24', right + width / 2, width * PLATE_SIZES.tile, 0.9 * height);
    for (let pip = 0; pip < full; pip++) {
      const state = pip >= left ? 'lost' : pip >= left - pending ? 'pending' : 'kept';
      const middle = right + width / 2 + (pip - (full - 1) / 2) * PIP_WIDTH * height;
      const tall = state === 'pending' ? 0.5 : 0.9;
      this.#shape('pip', PIP_COLOURS[state], middle, 1.2 * PIP_WIDTH * height, tall * height);
    }
  }

  #shape(name: IconName, colour: string, middle: number, width: number, height: number): void {
    this.#quads
      .inked(packColour(colour), Placing.facesCamera)
      .sprite(SPRITES[name], middle, this.down, width, height);
  }

  #write(text: string, middle: number, height: number, colour: string): void {
    this.#quads
      .inked(packColour(colour), Placing.facesCamera)
      .line(text, GLYPH_SIZE * height, middle, this.down);
  }
}
