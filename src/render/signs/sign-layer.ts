import type { Actor } from '../../animation/actor';
import type { Timeline } from '../../animation/timeline';
import { centreX, centreZ } from '../../shared/grid/position';
import type { Fate, Sign } from '../board';
import type { Camera } from '../camera';
import type { OverlayLayer } from '../overlay/overlay-layer';
import { Quads } from '../overlay/quads';
import type { HeightField } from '../terrain/height-field';
import { STEP_X, STEP_Z } from '../terrain/templates';
import { BORDER, SignPen } from './sign-pen';
import { SIGNS, STATE_COLOURS } from './signs';
import { Spacing } from './spacing';

/** A sign's height in world units. From afar it is enlarged, as far as `GREATEST_HEIGHT`, to stay this many pixels tall. */
const [USUAL_HEIGHT, GREATEST_HEIGHT, LEGIBLE_PIXELS] = [2.8, 4.3, 14];
/** How far below a figure's feet its plate is, in world units. There it covers least of the figures round it. */
const PLATE_DROP = 3;
/** How far signs may be moved to clear one another, in their own heights. */
const LEASH = { none: 0, plate: 1.8, cell: 2 };
/** Of the way to the next cell's middle. */
const BEAD_REACH = 0.53;
const DEATH: Sign = { kind: 'death' };
const NO_SIGNS: readonly Sign[] = [];

/** The signs of one frame: a plate at each figure's feet, the edges of the hero's cell, and those of the overlays. */
export class SignLayer {
  readonly quads = new Quads();
  /** Drawn last, so that nothing covers them. */
  readonly heroQuads = new Quads();
  readonly #pen = new SignPen(this.quads);
  readonly #heroPen = new SignPen(this.heroQuads);
  readonly #spacing = new Spacing();
  readonly #onScreen = { x: 0, y: 0 };
  #camera!: Camera;

  lay(
    actors: readonly Actor[],
    timeline: Timeline,
    overlays: readonly OverlayLayer[],
    heights: HeightField,
    camera: Camera,
  ): void {
    this.quads.clear();
    this.heroQuads.clear();
    this.#spacing.clear();
    this.#camera = camera;
    const height = Math.min(Math.max(LEGIBLE_PIXELS / camera.scale, USUAL_HEIGHT), GREATEST_HEIGHT);
    this.#pen.height = this.#heroPen.height = height;

    for (const actor of actors) if (actor.figure.role === 'hero' && !actor.busy) this.#addHeroSigns(actor);
    for (const actor of actors)
      if (actor.figure.role !== 'hero') this.#addPlate(actor, timeline.now, overlays);
    for (const { overlay, isHidden } of overlays) {
      if (isHidden || !overlay.signs) continue;
      for (const sign of overlay.signs) {
        const { cell } = sign;
        this.#anchor(centreX(heights.cells, cell), heights.markHeightOf(cell), centreZ(heights.cells, cell));
        this.#addSign(this.#pen, sign, 0, LEASH.cell);
      }
    }
    for (const { figure, pose, height: tall } of actors) {
      if (!fateOf(figure.id, overlays)?.dies) continue;
      this.#anchor(pose.x, pose.y + 0.7 * tall, pose.z);
      this.#addSign(this.#pen, DEATH, 0, LEASH.none);
    }
  }

  #addHeroSigns({ pose, figure: { edges = NO_SIGNS, signs = NO_SIGNS } }: Actor): void {
    for (let way = 0; way < edges.length; way++) {
      this.#anchor(pose.x + STEP_X[way] * BEAD_REACH, pose.y, pose.z + STEP_Z[way] * BEAD_REACH);
      this.#addSign(this.#heroPen, edges[way], 0, LEASH.none);
    }
    this.#anchor(pose.x, pose.y, pose.z);
    for (const sign of signs) this.#addSign(this.#heroPen, sign, PLATE_DROP - 0.8, LEASH.none);
  }

  /** Its turn or its state, its health, and then its other signs. While it moves, only its state and health. */
  #addPlate(actor: Actor, now: number, overlays: readonly OverlayLayer[]): void {
    const { pose, figure, busy } = actor;
    const pen = this.#pen;
    const { health, tag } = figure;
    const turn = busy ? undefined : figure.turn;
    const state = turn ? undefined : actor.state;
    const signs = (!busy && figure.signs) || NO_SIGNS;
    const left = actor.healthAt(now);
    const fate = fateOf(figure.id, overlays);
    const pending = Math.min(left, fate?.loss ?? (busy ? 0 : (health?.pending ?? 0)));

    let width = state ? pen.height : 0;
    if (turn) width += pen.widthOf(turn);
    if (health) width += pen.widthOfHealth(left, health.full, pending);
    for (const sign of signs) if (holds(sign, fate)) width += pen.widthOf(sign);
    if (width === 0 || (health && left <= 0)) return;
    this.#anchor(pose.x, pose.y, pose.z);
    this.#startRow(pen, width, pen.height, PLATE_DROP, LEASH.plate);
    if (turn) pen.sign(turn);
    if (state) pen.icon(state, STATE_COLOURS[state]);
    if (health) pen.health(left, health.full, pending);
    for (const sign of signs) if (holds(sign, fate)) pen.sign(sign);
    if (tag) this.#addSign(pen, tag, pen.down + pen.height, LEASH.plate);
  }

  #anchor(x: number, y: number, z: number): void {
    this.quads.at(x, y, z);
    this.heroQuads.at(x, y, z);
    this.#camera.project(x, y, z, this.#onScreen);
  }

  #addSign(pen: SignPen, sign: Sign, down: number, leash: number): void {
    const { size = 1, isBordered } = SIGNS[sign.kind];
    const width = pen.widthOf(sign);
    this.#startRow(pen, width, pen.height * size, down, leash, isBordered ? BORDER : 1);
    pen.sign(sign);
  }

  #startRow(pen: SignPen, width: number, height: number, down: number, leash: number, spread = 1): void {
    const spacing = this.#spacing;
    const { scale } = this.#camera;
    const { x, y } = this.#onScreen;
    spacing.place(
      x / scale,
      y / scale + down,
      (spread * width) / 2,
      (spread * height) / 2,
      leash * pen.height,
    );
    pen.right = spacing.shiftX - width / 2;
    pen.down = spacing.shiftY + down;
  }
}

/** A preview says what a foe would really lose, so the damage that is marked on it gives way. */
function holds({ kind }: Sign, fate: Fate | undefined): boolean {
  return !fate || kind !== 'damage';
}

function fateOf(id: number, overlays: readonly OverlayLayer[]): Fate | undefined {
  for (const { overlay } of overlays) {
    const fate = overlay.fates?.get(id);
    if (fate) return fate;
  }
  return undefined;
}
