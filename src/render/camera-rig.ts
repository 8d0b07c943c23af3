import { cellCount } from '../shared/grid/grid';
import { rotate } from '../shared/grid/hex';
import { COLUMN_SPACING, centreX, centreZ, rowSpacing } from '../shared/grid/position';
import type { Point, Preferences, Viewpoint } from './board';
import { Camera, type Position } from './camera';
import { outermostCells } from './cell-bounds';
import { CLOSEST_SCALE, FightFrame, frameAll, playScale } from './framing';
import { type HeightField, LEVEL } from './terrain/height-field';

const SIXTH = Math.PI / 3;
const TILTED = (49 * Math.PI) / 180;
const OVERHEAD = Math.PI / 2;
const ORBIT_RADIANS_A_SECOND = 0.06;
/** The camera closes about two thirds of the way to its goal in this many seconds. */
const EASING_SECONDS = 0.14;
/** Shares of the half screen: where a followed figure may roam, and where a cell counts as in view. */
const ROAMING = 0.07;
const IN_VIEW = 0.75;

export interface CameraSubject {
  readonly heights: HeightField;
  readonly preferences: Preferences;
  /** The hero's foes in sight, as offsets from the hero. The camera keeps them in view as it follows. */
  readonly foes: readonly Position[];
  positionOf(id: number): Position | undefined;
  /** Called when the viewpoint has been moved, or given somewhere to go. */
  viewpointMoved(): void;
}

/** Moves the camera: at once for a drag or a zoom, and with easing otherwise. */
export class CameraRig implements Viewpoint {
  readonly camera = new Camera();
  turns = 0;
  readonly #subject: CameraSubject;
  readonly #goal: Position = { x: 0, y: 0, z: 0 };
  #goalYaw = 0;
  #goalScale = this.camera.scale;
  /** The rig may zoom to frame a fight. False once the player has zoomed or dragged, and after `fit`. */
  #choosesScale = false;
  readonly #fight = new FightFrame();
  readonly #watched: Position = { x: 0, y: 0, z: 0 };
  #followed: number | null = null;
  #orbiting = false;
  /** The last framing, repeated on a resize until the player moves the camera. */
  #reframe: (() => void) | null = null;
  readonly #onScreen = { x: 0, y: 0 };

  constructor(subject: CameraSubject) {
    this.#subject = subject;
    this.camera.pitch = TILTED;
    this.camera.update();
  }

  get orbiting(): boolean {
    return this.#orbiting && !this.#subject.preferences.reducedMotion;
  }

  resize(width: number, height: number): void {
    Object.assign(this.camera, { width, height });
    this.camera.update();
    this.#reframe?.();
    this.#subject.viewpointMoved();
  }

  drag(from: Point, to: Point): void {
    this.#followed = null;
    this.#holdUnder(this.camera.unproject(from.x, from.y, this.camera.focus.y), to);
  }

  zoom(factor: number, at?: Point): void {
    const { camera } = this;
    const { cells } = this.#subject.heights;
    const point = at ?? { x: camera.width / 2, y: camera.height / 2 };
    const ground = camera.unproject(point.x, point.y, camera.focus.y);
    const mapSpan = Math.max(cells.columns, cells.rows) * COLUMN_SPACING;
    const farthest = Math.min(1, (0.5 * Math.min(camera.width, camera.height)) / mapSpan);
    camera.scale = Math.min(Math.max(camera.scale * factor, farthest), CLOSEST_SCALE);
    camera.update();
    this.#holdUnder(ground, point);
  }

  turn(sixths: number): void {
    this.turns = rotate(this.turns, sixths);
    this.#goalYaw += sixths * SIXTH;
    this.#subject.viewpointMoved();
  }

  follow(id: number | null): void {
    this.#followed = id;
    this.#subject.viewpointMoved();
  }

  centre(cell: number): void {
    const { camera } = this;
    this.#reframe = () => {
      camera.scale = this.#goalScale = playScale(camera);
      camera.update();
    };
    this.#reframe();
    this.#choosesScale = true;
    this.#jumpTo(this.#positionOfCell(cell));
  }

  reveal(cell: number): void {
    // Following would only pull the camera back.
    if (this.#keepWithin(this.#positionOfCell(cell), IN_VIEW)) this.#followed = null;
    this.#subject.viewpointMoved();
  }

  fit(): void {
    const { camera } = this;
    const { cells } = this.#subject.heights;
    const outermost = outermostCells(cells);
    const rim = outermost.length > 0 ? outermost : [0, cellCount(cells) - 1];
    const places = rim.map((cell) => ({ x: centreX(cells, cell), y: LEVEL, z: centreZ(cells, cell) }));
    this.#followed = null;
    this.#choosesScale = false;
    this.#reframe = () => this.fit();
    camera.pitch = this.#goalPitch;
    frameAll(camera, places, COLUMN_SPACING * Math.max(cells.columns, cells.rows));
    this.#jumpTo(camera.focus);
  }

  orbit(on: boolean): void {
    if (this.#orbiting && !on) {
      const home = this.turns * SIXTH;
      this.#goalYaw = home + 2 * Math.PI * Math.round((this.camera.yaw - home) / (2 * Math.PI));
      this.camera.yaw = this.#goalYaw;
      this.camera.update();
    }
    this.#orbiting = on;
    this.#subject.viewpointMoved();
  }

  /** Eases toward the goal, and says whether the camera moved. An orbit is not counted: it never ends. */
  advance(seconds: number): boolean {
    const { camera } = this;
    const { focus } = camera;
    const goal = this.#goal;
    const followed = this.#followed === null ? undefined : this.#subject.positionOf(this.#followed);
    if (followed) this.#watch(followed);
    if (this.orbiting) {
      camera.yaw += seconds * ORBIT_RADIANS_A_SECOND;
      this.#goalYaw += seconds * ORBIT_RADIANS_A_SECOND;
    }
    const zoomLeft = Math.abs(this.#goalScale / camera.scale - 1);
    const angleLeft = Math.abs(this.#goalYaw - camera.yaw) + Math.abs(this.#goalPitch - camera.pitch);
    const wayLeft = Math.abs(goal.x - focus.x) + Math.abs(goal.y - focus.y) + Math.abs(goal.z - focus.z);
    const pixelsLeft = wayLeft * camera.scale + (angleLeft + zoomLeft) * camera.height;
    const arrives = pixelsLeft < 2 || this.#subject.preferences.reducedMotion;
    const kept = arrives ? 0 : Math.exp(-seconds / EASING_SECONDS);
    focus.x = goal.x + (focus.x - goal.x) * kept;
    focus.y = goal.y + (focus.y - goal.y) * kept;
    focus.z = goal.z + (focus.z - goal.z) * kept;
    camera.scale = this.#goalScale + (camera.scale - this.#goalScale) * kept;
    camera.yaw = this.#goalYaw + (camera.yaw - this.#goalYaw) * kept;
    camera.pitch = this.#goalPitch + (camera.pitch - this.#goalPitch) * kept;
    camera.update();
    return pixelsLeft > 0;
  }

  get #goalPitch(): number {
    return this.#subject.preferences.topDown || this.#subject.heights.cells.shape === 'square'
      ? OVERHEAD
      : TILTED;
  }

  #watch(followed: Position): void {
    const { camera } = this;
    const { foes } = this.#subject;
    this.#fight.measure(camera, foes);
    // During a fight it only draws back, since zooming in and out each turn would be tiring.
    const closest = foes.length > 0 ? this.#goalScale : Infinity;
    if (this.#choosesScale) this.#goalScale = Math.min(this.#fight.scaleFor(camera), closest);
    const watched = this.#watched;
    watched.x = followed.x;
    watched.y = followed.y;
    watched.z = followed.z;
    this.#fight.shift(camera, this.#goalScale, watched);
    this.#keepWithin(watched, ROAMING);
  }

  #positionOfCell(cell: number): Position {
    const { heights } = this.#subject;
    const y = Math.max(0, heights.heightOf(cell));
    return { x: centreX(heights.cells, cell), y, z: centreZ(heights.cells, cell) };
  }

  #jumpTo(position: Position): void {
    Object.assign(this.camera.focus, position);
    Object.assign(this.#goal, position);
    this.#goalScale = this.camera.scale;
    this.camera.update();
    this.#subject.viewpointMoved();
  }

  /** Slides the camera until this ground is under this point, but never off the map. */
  #holdUnder(ground: Position, point: Point): void {
    const { focus } = this.camera;
    const { cells } = this.#subject.heights;
    const under = this.camera.unproject(point.x, point.y, ground.y);
    const x = Math.min(Math.max(focus.x + ground.x - under.x, 0), cells.columns * COLUMN_SPACING);
    const z = Math.min(Math.max(focus.z + ground.z - under.z, 0), cells.rows * rowSpacing(cells));
    this.#reframe = null;
    this.#choosesScale = false;
    this.#jumpTo({ x, y: focus.y, z });
  }

  /** Moves the goal just far enough that a position will show within a share of the half screen, and says if it moved. */
  #keepWithin(position: Position, share: number): boolean {
    const { camera } = this;
    const goal = this.#goal;
    const { focus, width, height } = camera;
    // Seen from the goal, since the camera may still be on its way there.
    const x = position.x - goal.x + focus.x;
    const z = position.z - goal.z + focus.z;
    const shown = camera.project(x, position.y, z, this.#onScreen);
    const wantedX = Math.min(Math.max(shown.x, (width * (1 - share)) / 2), (width * (1 + share)) / 2);
    const wantedY = Math.min(Math.max(shown.y, (height * (1 - share)) / 2), (height * (1 + share)) / 2);
    if (Math.abs(wantedX - shown.x) + Math.abs(wantedY - shown.y) < 1) return false;
    const under = camera.unproject(wantedX, wantedY, position.y);
    goal.x += x - under.x;
    goal.z += z - under.z;
    return true;
  }
}
