import { mat4 } from 'gl-matrix';
import type { Actor } from '../../animation/actor';
import type { EffectCanvas, Spot } from '../../animation/effects';
import { scatter } from '../../animation/scatter';
import type { Timeline } from '../../animation/timeline';
import { colourOf } from '../../shared/content/look';
import type { Camera } from '../camera';
import { packColour } from '../colour';
import { Placing, Quads } from '../overlay/quads';
import { SPRITES } from '../overlay/sprites';
import type { HeightField } from '../terrain/height-field';
import { addFront, addShadow, ROLE_COLOURS } from './bases';
import { addBody } from './body';
import { Cubes } from './cubes';

/** World units past the screen's edge within which a figure may still show. */
const MARGIN = 40;
/** Below this many pixels to a world unit a figure is too small to make out, and shows as a dot. */
const SMALLEST_SCALE = 0.35;
const box = mat4.create();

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
  readonly #onScreen = { x: 0, y: 0 };

  /** `idleTime` is in seconds, and stands still when nothing is to move by itself. */
  lay(timeline: Timeline, heights: HeightField, camera: Camera, idleTime: number): void {
    this.cubes.clear();
    this.bases.clear();
    this.pointers.clear();
    this.captions.clear();
    this.standing.length = this.nudged = 0;
    for (const actor of timeline.actors) {
      if (actor.pose.size <= 0 || !this.#isOnScreen(actor, camera)) continue;
      if (heights.room?.has(actor.figure.cell) === false) continue;
      if (camera.scale < SMALLEST_SCALE) {
        this.#addDot(actor);
        continue;
      }
      if (actor.pose.broken) {
        // Debris would clutter the feet of whoever stands on it.
        if (!timeline.actors.some(({ pose, figure }) => !pose.broken && figure.cell === actor.figure.cell))
          this.#addDebris(actor);
        continue;
      }
      this.cubes.silhouette = packColour(ROLE_COLOURS[actor.figure.role]);
      const stretch = actor.pose.stretch + 0.025 * Math.sin(2.6 * idleTime + 2 * actor.figure.id);
      addBody(this.cubes, actor.figure.look, { ...actor.pose, stretch }, camera.yaw);
      const groundY = actor.busy ? timeline.ground.heightAt(actor.pose.x, actor.pose.z) : actor.pose.y;
      this.standing.push(actor);
      if (actor.isOverPit) continue;
      addShadow(this.bases, actor, groundY);
      if (actor.figure.showsFront) addFront(this.pointers, actor, groundY);
    }
    this.bodyCubes = this.cubes.count;
    timeline.drawEffects(this);
  }

  shard(x: number, y: number, z: number, size: number, spin: number, colour: string, glows: boolean): void {
    mat4.fromTranslation(box, [x, y, z]);
    mat4.rotate(box, box, 1.6 * spin, [0.8, 0.6, 0]);
    this.cubes.add(mat4.scale(box, box, [size, size, size]), packColour(colour, Number(glows)));
  }

  caption(
    x: number,
    y: number,
    z: number,
    text: string,
    size: number,
    colour: string,
    opacity: number,
  ): void {
    this.captions.at(x, y, z).inked(packColour(colour, opacity), Placing.facesCamera).text(text, size);
  }

  ripple({ x, y, z }: Spot, radius: number, colour: string, opacity: number): void {
    this.pointers.at(x, y, z).inked(packColour(colour, opacity), Placing.onGround);
    this.pointers.sprite(SPRITES.ripple, 0, 0, 2 * radius, 2 * radius);
  }

  nudge(reach: number): void {
    this.nudged = reach;
  }

  #isOnScreen({ pose }: Actor, camera: Camera): boolean {
    const { x, y } = camera.project(pose.x, pose.y, pose.z, this.#onScreen);
    const margin = MARGIN * camera.scale;
    return x > -margin && y > -margin && x < camera.width + margin && y < camera.height + margin;
  }

  /** Foes' dots shrink with the map, since there can be thousands. Other dots keep their size on screen. */
  #addDot({ pose, figure: { role } }: Actor): void {
    const grows = role === 'hero' || role === 'plain';
    const size = grows ? 8 : 36;
    this.captions
      .at(pose.x, pose.y, pose.z)
      .inked(packColour(ROLE_COLOURS[role]), Placing.facesCamera | (grows ? Placing.grows : 0));
    this.captions.sprite(SPRITES.disc, 0, 0, size, size);
  }

  /** One small piece for each cube of its head and body. */
  #addDebris({ pose, figure: { id, look } }: Actor): void {
    this.cubes.silhouette = 0;
    for (const [piece, { shade }] of look.cubes.filter(({ part }) => !part).entries()) {
      const [angle, reach] = [2.4 * piece, 1.5 + 3.5 * scatter(piece, id)];
      const [x, z] = [pose.x + Math.sin(angle) * reach, pose.z + Math.cos(angle) * reach];
      this.shard(x, pose.y + 0.7, z, (1.8 + scatter(piece)) * pose.size, angle, colourOf(look, shade), false);
    }
  }
}
