import { cellCount } from '../shared/grid/grid';
import { rotate } from '../shared/grid/hex';
import { COLUMN_SPACING, centreX, centreZ, rowSpacing } from '../shared/grid/position';
import type { Box, Point, Preferences, Viewpoint } from './board';
import { Camera, type Position } from './camera';
import { outermostCells } from './cell-bounds';
import { Framer } from './framer';
import { CLOSEST_SCALE, frameAll, lensOf, playScale } from './framing';
import { type HeightField, LEVEL } from './terrain/height-field';

const SIXTH = Math.PI / 3;
const TILTED = (55 * Math.PI) / 180;
const OVERHEAD = Math.PI / 2;
const ORBIT_RADIANS_A_SECOND = 0.06;
/** The camera closes about two thirds of the way to its goal in this many seconds. */
const EASING_SECONDS = 0.14;
/** Framing is repeated in every frame, and rounding can shift its result for ever. Less than this is not a move. */
const LEAST_MOVE_PX = 0.001;
/** A fight is framed once the followed figure has walked this near to its place in it, in world units. */
const NEAR_FIGHT = 5 * COLUMN_SPACING;

export interface CameraSubject {
  readonly heights: HeightField;
  readonly preferences: Preferences;
  positionOf(id: number): Position | undefined;
  /** Called when the viewpoint has been moved, or given somewhere to go. */
  viewpointMoved(): void;
}

/** Moves the camera: at once for a drag or a zoom, and with easing otherwise. */
export class CameraRig implements Viewpoint {
  readonly camera = new Camera();
  turns = 0;
  readonly #subject: CameraSubject;
  /** Where the camera is going. */
  readonly #goal = new Camera();
  readonly #framer = new Framer(lensOf(this.#goal, (cell) => this.#positionOfCell(cell)));
  /** The next frame reaches the goal without easing. */
  #cuts = false;
  #followed: number | null = null;
  #orbiting = false;
  /** The last framing, repeated on a resize until the player moves the camera. */
  #reframe: (() => void) | null = null;

  constructor(subject: CameraSubject) {
    this.#subject = subject;
    this.camera.pitch = TILTED;
    this.camera.update();
    this.#aim({ pitch: TILTED });
  }

  get orbiting(): boolean {
    return this.#orbiting && !this.#subject.preferences.reducedMotion;
  }

  resize(width: number, height: number): void {
    Object.assign(this.camera, { width, height });
    this.camera.update();
    this.#aim({ width, height });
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
    this.#framer.playerZoomed();
    this.#holdUnder(ground, point);
  }

  turn(sixths: number): void {
    this.turns = rotate(this.turns, sixths);
    this.#aim({ yaw: this.#goal.yaw + sixths * SIXTH });
    this.#subject.viewpointMoved();
  }

  follow(id: number | null): void {
    this.#followed = id;
    this.#framer.isDue = true;
    this.#subject.viewpointMoved();
  }

  keepInView(cells: readonly number[], isUrgent?: boolean): void {
    this.#framer.setFight(cells, isUrgent);
    this.#subject.viewpointMoved();
  }

  /** Frames a room, and then holds still. With no cells, it follows again. */
  holdOn(room: readonly number[]): void {
    this.#framer.holdOn(room);
    this.#subject.viewpointMoved();
  }

  setClearArea(area: Box | null): void {
    this.#framer.setClearArea(area);
    this.#subject.viewpointMoved();
  }

  centre(cell: number): void {
    const { camera } = this;
    this.#reframe = () => {
      camera.scale = playScale(camera);
      camera.update();
      this.#aim({ scale: camera.scale });
    };
    this.#reframe();
    this.#framer.choosesScale = true;
    this.#jumpTo(this.#positionOfCell(cell));
    this.#framer.centre(cell);
    this.#cuts = true;
  }

  reveal(cell: number): void {
    // Following would only pull the camera back.
    if (this.#framer.reveal(cell)) this.#followed = null;
    this.#subject.viewpointMoved();
  }

  fit(): void {
    const { camera } = this;
    const { cells } = this.#subject.heights;
    const outermost = outermostCells(cells);
    const rim = outermost.length > 0 ? outermost : [0, cellCount(cells) - 1];
    const places = rim.map((cell) => ({ x: centreX(cells, cell), y: LEVEL, z: centreZ(cells, cell) }));
    this.#followed = null;
    this.#framer.choosesScale = false;
    this.#framer.setFight([]);
    this.#reframe = () => this.fit();
    camera.pitch = this.#goalPitch;
    frameAll(camera, places, COLUMN_SPACING * Math.max(cells.columns, cells.rows));
    this.#jumpTo(camera.focus);
  }

  orbit(on: boolean): void {
    if (this.#orbiting && !on) {
      const home = this.turns * SIXTH;
      this.#aim({ yaw: home + 2 * Math.PI * Math.round((this.camera.yaw - home) / (2 * Math.PI)) });
      this.camera.yaw = this.#goal.yaw;
      this.camera.update();
    }
    this.#orbiting = on;
    this.#subject.viewpointMoved();
  }

  /** Eases toward the goal, and says whether the camera moved. An orbit is not counted: it never ends. */
  advance(seconds: number): boolean {
    const { camera } = this;
    const { focus } = camera;
    const goal = this.#goal.focus;
    if (this.#goal.pitch !== this.#goalPitch) this.#aim({ pitch: this.#goalPitch });
    if (this.#followed !== null && !this.#framer.frameRoom()) this.#watch(this.#followed);
    if (this.orbiting) {
      camera.yaw += seconds * ORBIT_RADIANS_A_SECOND;
      this.#aim({ yaw: this.#goal.yaw + seconds * ORBIT_RADIANS_A_SECOND });
    }
    const zoomLeft = Math.abs(this.#goal.scale / camera.scale - 1);
    const angleLeft = Math.abs(this.#goal.yaw - camera.yaw) + Math.abs(this.#goalPitch - camera.pitch);
    const wayLeft = Math.abs(goal.x - focus.x) + Math.abs(goal.y - focus.y) + Math.abs(goal.z - focus.z);
    const pixelsLeft = wayLeft * camera.scale + (angleLeft + zoomLeft) * camera.height;
    const arrives = pixelsLeft < 2 || this.#cuts || this.#subject.preferences.reducedMotion;
    this.#cuts = false;
    const kept = arrives ? 0 : Math.exp(-seconds / EASING_SECONDS);
    focus.x = goal.x + (focus.x - goal.x) * kept;
    focus.y = goal.y + (focus.y - goal.y) * kept;
    focus.z = goal.z + (focus.z - goal.z) * kept;
    camera.scale = this.#goal.scale + (camera.scale - this.#goal.scale) * kept;
    camera.yaw = this.#goal.yaw + (camera.yaw - this.#goal.yaw) * kept;
    camera.pitch = this.#goalPitch + (camera.pitch - this.#goalPitch) * kept;
    camera.update();
    return pixelsLeft > LEAST_MOVE_PX;
  }

  get #goalPitch(): number {
    return this.#subject.preferences.topDown || this.#subject.heights.cells.shape === 'square'
      ? OVERHEAD
      : TILTED;
  }

  #aim(changes: Partial<Camera>): void {
    Object.assign(this.#goal, changes).update();
    this.#framer.lensChanged();
  }

  #watch(id: number): void {
    const { fight } = this.#framer;
    const place = fight.length > 0 ? this.#positionOfCell(fight[0]) : undefined;
    // A figure that has died has no position, but its last fight is still framed.
    const position = this.#subject.positionOf(id) ?? place;
    if (!position) return;
    const { x, y, z } = position;
    if (place && Math.hypot(place.x - x, place.z - z) < NEAR_FIGHT) this.#framer.frameFight();
    else this.#framer.follow(() => this.#goal.project(x, y, z));
  }

  #positionOfCell(cell: number): Position {
    const { heights } = this.#subject;
    const y = Math.max(0, heights.heightOf(cell));
    return { x: centreX(heights.cells, cell), y, z: centreZ(heights.cells, cell) };
  }

  #jumpTo(position: Position): void {
    Object.assign(this.camera.focus, position);
    Object.assign(this.#goal.focus, position);
    this.#aim({ scale: this.camera.scale });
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
    this.#jumpTo({ x, y: focus.y, z });
  }
}
