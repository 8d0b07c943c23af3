import type { Actor } from '../../animation/actor';
import { clamp, type Position } from '../../animation/pose';
import type { Fate, Overlay, Sign } from '../board';
import { IVORY } from '../inks';
import { Placing, Quads } from '../overlay/quads';
import { GLYPH_ADVANCE, type IconName } from '../overlay/sprites';
import type { HeightField } from '../terrain/height-field';
import { PIPS, SIGNS } from './signs';

/** An icon's size in world units. From afar it is enlarged, as far as `GREATEST_SIZE`, to stay this many pixels tall. */
const [USUAL_SIZE, GREATEST_SIZE, LEGIBLE_PIXELS] = [4.4, 6, 16];
// As shares of an icon's size.
const [LARGE, GLYPH_SIZE, PIP_SIZE, PIP_PITCH] = [1.7, 1.05, 0.46, 0.35];
const PIPS_IN_ROW = { health: 7, damage: 5 };
/** How far below a cell's middle its signs are, and how far above a head. No arrow passes there. */
const [FOOT, HEADROOM] = [3.4, 2.4];

interface Pip {
  readonly icon: IconName;
  readonly colour: string;
}

const DAMAGE_PIP: Pip = { icon: 'damage', colour: SIGNS.damage.colour };

/** The signs of one frame: one over a figure's head, and pips and a row of others at the foot of a cell. */
export class SignLayer {
  readonly quads = new Quads();
  /** A mark's pips lie under the figures, like the rest of it. */
  readonly groundQuads = new Quads();
  #size = USUAL_SIZE;

  lay(
    actors: readonly Actor[],
    now: number,
    overlays: readonly Overlay[],
    heights: HeightField,
    scale: number,
  ): void {
    this.quads.clear();
    this.groundQuads.clear();
    this.#size = clamp(LEGIBLE_PIXELS / scale, USUAL_SIZE, GREATEST_SIZE);
    const rows = new Map<number, Sign[]>();
    for (const sign of overlays.flatMap(({ signs = [] }) => signs))
      rows.set(sign.cell, [...(rows.get(sign.cell) ?? []), sign]);
    for (const [cell, signs] of rows) this.#addToCell(heights.placeOf(cell), signs);
    const fates = new Map(overlays.flatMap(({ fates = [] }) => [...fates]));
    for (const actor of actors) this.#addToFigure(actor, now, fates.get(actor.figure.id));
  }

  /** Pips of damage give way to whatever is said about the cell while the player points. */
  #addToCell(at: Position, signs: readonly Sign[]): void {
    const others = signs.filter(({ kind }) => kind !== 'damage');
    if (others.length > 0) this.#addRow(at, others, FOOT + 0.75 * this.#size);
    else
      this.#addPips(this.groundQuads, at, Array(Number(signs[0].text)).fill(DAMAGE_PIP), PIPS_IN_ROW.damage);
  }

  /** A figure on the move shows only its health, so that no sign tells the outcome early. */
  #addToFigure(actor: Actor, now: number, fate?: Fate): void {
    const { pose, figure, busy } = actor;
    const { health, role } = figure;
    const loss = busy ? 0 : (fate?.loss ?? health?.pending ?? 0);
    const left = actor.healthAt(now);
    if (health && role !== 'hero' && left > 0) {
      const pips = Array.from({ length: health.full }, (_, pip) =>
        pip >= left ? PIPS.lost : pip >= left - loss ? PIPS.pending : PIPS.kept,
      );
      this.#addPips(this.quads, pose, pips, PIPS_IN_ROW.health);
    }
    if (busy) return;
    const head = { ...pose, y: pose.y + actor.height };
    if (fate?.dies) this.#addRow(head, [{ kind: 'death' }], -HEADROOM, LARGE * this.#size);
    else if (role === 'hero' && loss > 0)
      this.#addRow(head, [{ kind: 'heart', text: `-${loss}` }], -HEADROOM);
    else if (figure.sign) this.#addRow(head, [figure.sign], -HEADROOM);
  }

  #addPips(quads: Quads, at: Position, pips: readonly Pip[], mostInRow: number): void {
    const inRow = Math.ceil(pips.length / Math.ceil(pips.length / mostInRow));
    const pitch = PIP_PITCH * this.#size;
    for (const [index, { icon, colour }] of pips.entries()) {
      const row = Math.floor(index / inRow);
      const length = Math.min(inRow, pips.length - row * inRow);
      const right = ((index % inRow) - (length - 1) / 2) * pitch;
      quads
        .at(at, colour, Placing.facesCamera)
        .sprite(icon, PIP_SIZE * this.#size, right, FOOT + row * pitch);
    }
  }

  /** A number follows its icon, but a heart is large and holds its own. */
  #addRow(at: Position, signs: readonly Sign[], down: number, size = this.#size): void {
    const lengthOf = (text = ''): number => text.length * GLYPH_SIZE * GLYPH_ADVANCE * size;
    const widthOf = ({ kind, text }: Sign): number =>
      kind === 'heart' ? LARGE * size : size + lengthOf(text);
    let left = -signs.reduce((sum, sign) => sum + widthOf(sign), 0) / 2;
    for (const sign of signs) {
      const { kind, text = '' } = sign;
      const [iconSize, width] = [kind === 'heart' ? LARGE * size : size, widthOf(sign)];
      this.quads
        .at(at, SIGNS[kind].colour, Placing.facesCamera)
        .sprite(kind, iconSize, left + iconSize / 2, down);
      const middle = kind === 'heart' ? width / 2 : width - (lengthOf(text) + 0.3 * size) / 2;
      this.quads.at(at, IVORY, Placing.facesCamera).text(text, GLYPH_SIZE * size, left + middle, down);
      left += width;
    }
  }
}
