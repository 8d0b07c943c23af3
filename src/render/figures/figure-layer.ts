import { mat4 } from 'gl-matrix';
import type { Actor } from '../../animation/actor';
import type { EffectCanvas } from '../../animation/effects';
import { beside, type Position } from '../../animation/pose';
import { scatter } from '../../animation/scatter';
import type { Timeline } from '../../animation/timeline';
import { colourOf } from '../../shared/content/look';
import type { Figure } from '../board';
import { type Camera, project } from '../camera';
import { packColour } from '../colour';
import { GOLD, IVORY } from '../inks';
import { Placing, Quads } from '../overlay/quads';
import type { HeightField } from '../terrain/height-field';
import { addBody } from './body';
import { Cubes } from './cubes';

/** World units past the screen's edge within which a figure may still show. */
const MARGIN = 40;
/** Below this many pixels to a world unit a figure is too small to make out, and shows as a dot. */
const SMALLEST_SCALE = 0.35;
const ROLE_COLOURS: Readonly<Record<Figure['role'], string>> = {
  hero: '#8fdcff',
  foe: IVORY,
  plain: '#dfe8ff',
};
/** A shadow is this share of its figure's height across. */
const SHADOW_SHARE = 0.64;
/** Radians either side of a figure's facing, which span the three edges in front of it. */
const FRONT = [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2];
const [FRONT_REACH, DOT_SIZE] = [7.8, 2.6];

/** The figures and effects of one frame, as cubes and quads. */
export class FigureLayer implements EffectCanvas {
  readonly cubes = new Cubes();
  /** How many of the cubes, from the first, belong to figures and so have silhouettes. */
  bodyCubes = 0;
  /** Bases lie under the overlays, so that a mark under a figure shows; pointers and ripples lie over them. */
  readonly bases = new Quads();
  readonly pointers = new Quads();
  readonly captions = new Quads();
  /** Those that are on screen, whole and large enough to carry signs. */
  readonly standing: Actor[] = [];
  /** How far a blow has shifted the picture, in world units. */
  nudged = 0;

  /** `idleTime` is in seconds, and stands still when nothing is to move by itself. */
  lay(timeline: Timeline, heights: HeightField, camera: Camera, idleTime: number): void {
    const { actors, ground } = timeline;
    for (const list of [this.cubes, this.bases, this.pointers, this.captions]) list.clear();
    this.standing.length = this.nudged = 0;
    for (const actor of actors) {
      const { pose, figure } = actor;
      if (pose.size <= 0 || !isOnScreen(pose, camera) || heights.room?.has(figure.cell) === false) continue;
      if (camera.scale < SMALLEST_SCALE) {
        this.#addDot(actor);
      } else if (pose.broken) {
        // Debris would clutter the feet of whoever stands on it.
        if (!actors.some((other) => !other.pose.broken && other.figure.cell === figure.cell))
          this.#addDebris(actor);
      } else {
        const stretch = pose.stretch + 0.025 * Math.sin(2.6 * idleTime + 2 * figure.id);
        addBody(
          this.cubes,
          figure.look,
          { ...pose, stretch },
          camera.yaw,
          packColour(ROLE_COLOURS[figure.role]),
        );
        this.standing.push(actor);
        if (!actor.isOverPit) this.#addBase(actor, actor.busy ? ground.heightAt(pose.x, pose.z) : pose.y);
      }
    }
    this.bodyCubes = this.cubes.count;
    timeline.drawEffects(this);
  }

  shard({ x, y, z }: Position, size: number, spin: number, colour: string, glows: boolean): void {
    const box = mat4.fromTranslation([], [x, y, z]);
    mat4.rotate(box, box, 1.6 * spin, [0.8, 0.6, 0]);
    this.cubes.add(mat4.scale(box, box, [size, size, size]), packColour(colour, Number(glows)));
  }

  caption(at: Position, text: string, size: number, colour: string, opacity: number): void {
    this.captions.at(at, colour, Placing.facesCamera, opacity).text(text, size);
  }

  ripple(at: Position, radius: number, colour: string, opacity: number): void {
    this.pointers.at(at, colour, Placing.onGround, opacity).sprite('ripple', 2 * radius);
  }

  nudge(reach: number): void {
    this.nudged = reach;
  }

  /** A shadow, and perhaps an arc of dots that shows past a figure that faces away. Gold keeps that apart from the pips of health. */
  #addBase({ pose: { x, z, yaw, size }, height, figure }: Actor, y: number): void {
    this.bases.at({ x, y, z }, '#0c0820', Placing.onGround, 0.4).sprite('blob', SHADOW_SHARE * height * size);
    for (const aside of figure.showsFront ? FRONT : []) {
      const [right, down] = [Math.sin(yaw + aside) * FRONT_REACH, -Math.cos(yaw + aside) * FRONT_REACH];
      this.pointers.at({ x, y, z }, GOLD, Placing.onGround).sprite('disc', DOT_SIZE, right, down);
    }
  }

  /** Foes' dots shrink with the map, since there can be thousands. Other dots keep their size on screen. */
  #addDot({ pose, figure: { role } }: Actor): void {
    const [size, growth] = role === 'foe' ? [36, 0] : [8, Placing.grows];
    this.captions.at(pose, ROLE_COLOURS[role], Placing.facesCamera | growth).sprite('disc', size);
  }

  /** One small piece for each cube of its head and body. */
  #addDebris({ pose, figure: { id, look } }: Actor): void {
    for (const [piece, { shade }] of look.cubes.filter(({ part }) => !part).entries()) {
      const place = beside(pose, 2.4 * piece, 1.5 + 3.5 * scatter(piece, id), 0.7);
      this.shard(place, (1.8 + scatter(piece)) * pose.size, 2.4 * piece, colourOf(look, shade), false);
    }
  }
}

function isOnScreen(position: Position, camera: Camera): boolean {
  const { x, y } = project(camera, position);
  return Math.max(-x, -y, x - camera.width, y - camera.height) < MARGIN * camera.scale;
}
