import { between, clamp, mix, type Position } from '../animation/pose';
import type { Cells } from '../shared/grid/cells';
import { cellCount } from '../shared/grid/grid';
import { rotate } from '../shared/grid/hex';
import { COLUMN_SPACING, centreX, centreZ, rowSpacing } from '../shared/grid/position';
import type { Box, Point, Preferences } from './board';
import { type Camera, showing, unproject } from './camera';
import { outermostCells } from './cell-bounds';
import { filling, innerPart, keeping, middleOf, revealing, roomToGrow, screenOf } from './framing';
import { Listeners } from './listeners';

const SIXTH = Math.PI / 3;
const TILTED = (55 * Math.PI) / 180;
const OVERHEAD = Math.PI / 2;
const ORBIT_RADIANS_A_SECOND = 0.06;
/** The camera closes about two thirds of the way to its goal in this many seconds. */
const EASING_SECONDS = 0.14;
/** A fight is framed once the followed figure has walked this near to its place in it, in world units. */
const NEAR_FIGHT = 5 * COLUMN_SPACING;
/** The share of the screen that counts as clear where no mode has said. */
const USUALLY_CLEAR = 0.75;
/** The share of the clear area in which a followed figure may roam. */
const ROAMING = 0.08;
/** The share of its area that a map or a fight fills. A fight can then spread a little before the view draws back. */
const FILLED = 0.94;
/** The greatest scale at which each is framed, as a multiple of the usual one. */
const CLOSEST = { fight: 1.45, map: 1.5, room: 2.2 };
/** How far the focus may leave the map, as a share of the screen's shorter side. Panels can push the map to one side. */
const OVERRUN = 0.3;
export const GREATEST_SCALE = 12;

/** What a viewpoint looks at. */
export interface CameraSubject {
  readonly cells: Cells;
  readonly preferences: Pick<Preferences, 'topDown' | 'reducedMotion'>;
  /** The scale that suits play on this screen, and the least at which a fight can be made out. */
  scalesFor(camera: Camera): { readonly usual: number; readonly least: number };
  placeOf(cell: number): Position;
  positionOf(id: number): Position | undefined;
}

/** Moves the camera of either view: at once for a drag or a zoom, and with easing otherwise. */
export class Viewpoint {
  camera: Camera = { focus: { x: 0, y: 0, z: 0 }, scale: 3, yaw: 0, pitch: TILTED, width: 800, height: 600 };
  /** Sixths of a turn: what is up and to the right on screen is direction `0 + turns` on the map. */
  turns = 0;
  /** They are told when the camera has moved, or has been given somewhere to go. */
  readonly listeners = new Listeners();
  readonly #subject: CameraSubject;
  #goal = this.camera;
  /** The next frame reaches the goal without easing. */
  #cuts = false;
  #orbits = false;
  /** The last framing, repeated on a resize until the player moves the camera. */
  #reframe: (() => void) | null = null;
  #followed: number | null = null;
  #clearArea: Box | null = null;
  /** False once the player has zoomed. */
  #choosesScale = false;
  /** The room that the view holds still on, if any. */
  #room: readonly Position[] = [];
  /** The hero's cell and all else that must show, or nothing if there is no fight. */
  #fight: readonly number[] = [];
  #isUrgent = false;
  /** Once a fight has been framed, the view moves only to keep it in sight. */
  #isFramed = false;
  /** Something has changed since the room or the fight was last framed. */
  #isDue = false;

  constructor(subject: CameraSubject) {
    this.#subject = subject;
  }

  get orbiting(): boolean {
    return this.#orbits && !this.#subject.preferences.reducedMotion;
  }

  /** An element that is not on the page has no size, which is ignored. */
  resize(width: number, height: number): void {
    if (width * height === 0 || (width === this.camera.width && height === this.camera.height)) return;
    this.#jump({ width, height });
    this.#reframe?.();
  }

  /** Shows the same part of the map as another camera of the same size. */
  match({ camera: { focus, scale } }: Viewpoint): void {
    if (focus === this.camera.focus && scale === this.camera.scale) return;
    this.#reframe = null;
    this.#jump({ focus, scale });
  }

  /** Drags the ground under `from` to `to`, and stops following. */
  drag(from: Point, to: Point): void {
    this.#followed = null;
    this.#carry(from, to, this.camera.scale);
  }

  /** A factor above 1 moves closer. The ground under `at` stays put. */
  zoom(factor: number, at = middleOf(screenOf(this.camera))): void {
    const { scale, width, height } = this.camera;
    const { columns, rows } = this.#subject.cells;
    const farthest = Math.min(
      1,
      (0.5 * Math.min(width, height)) / (Math.max(columns, rows) * COLUMN_SPACING),
    );
    this.#choosesScale = this.#isUrgent = false;
    this.#carry(at, at, clamp(scale * factor, Math.min(farthest, scale), GREATEST_SCALE));
  }

  turn(sixths: number): void {
    this.turns = rotate(this.turns, sixths);
    this.#aim({ yaw: this.#goal.yaw + sixths * SIXTH });
  }

  /** Circles slowly, as on the title. */
  orbit(on: boolean): void {
    if (this.#orbits && !on) this.#jump({ yaw: this.turns * SIXTH });
    this.#orbits = on;
    this.#changed();
  }

  /** Keeps a figure in view, or with null stops doing so. */
  follow(id: number | null): void {
    this.#followed = id;
    this.#changed();
  }

  /**
   * While following, keeps these cells in view too; the first is the followed figure's. A zoom that the
   * player has chosen is given up for them only if `isUrgent`.
   */
  keepInView(cells: readonly number[], isUrgent = false): void {
    this.#fight = cells;
    this.#isUrgent = isUrgent;
    this.#isFramed &&= cells.length > 0;
    this.#changed();
  }

  /** Frames a room and then holds still, or with no cells follows again. A room takes the zoom back from the player. */
  holdOn(room: readonly number[]): void {
    this.#room = room.map((cell) => this.#subject.placeOf(cell));
    this.#choosesScale ||= room.length > 0;
    this.#aim({});
  }

  /** Says what part of the element no panel covers, which is then what "in view" means. */
  setClearArea(area: Box | null): void {
    this.#clearArea = area;
    this.#aim({});
  }

  /** Jumps to a cell, at the distance that suits play. */
  centre(cell: number): void {
    const focus = this.#subject.placeOf(cell);
    this.#reframe = () => this.#jump({ scale: this.#scales.usual });
    this.#choosesScale = this.#cuts = true;
    const above = { ...this.#goal, focus, scale: this.#scales.usual, pitch: this.#pitch };
    this.#jump(showing(above, focus, middleOf(this.#area)));
  }

  /** Moves only as far as it takes to bring a cell into view. */
  reveal(cell: number): void {
    const goal = revealing(this.#goal, [this.#subject.placeOf(cell)], this.#area);
    if (goal === this.#goal) return;
    // Following would only pull the camera back.
    this.#followed = null;
    this.#aim(goal);
  }

  /** Frames everything that is not rock. */
  fit(): void {
    const { cells } = this.#subject;
    const outermost = outermostCells(cells);
    const rim = outermost.length > 0 ? outermost : [0, cellCount(cells) - 1];
    const places = rim.map((cell) => ({ x: centreX(cells, cell), y: 0, z: centreZ(cells, cell) }));
    this.#followed = null;
    this.#choosesScale = false;
    this.#fight = [];
    this.#reframe = () => this.fit();
    const above = { ...this.#goal, focus: places[0], pitch: this.#pitch };
    this.#jump(
      filling(above, places, innerPart(screenOf(above), FILLED), [0, CLOSEST.map * this.#scales.usual]),
    );
  }

  /** Eases toward the goal, and says whether the camera moved. An orbit is not counted: it never ends. */
  advance(seconds: number): boolean {
    if (this.#goal.pitch !== this.#pitch) this.#aim({ pitch: this.#pitch });
    if (this.#followed !== null) this.#goal = this.#watching(this.#followed);
    if (this.orbiting) {
      this.camera = { ...this.camera, yaw: this.camera.yaw + seconds * ORBIT_RADIANS_A_SECOND };
      this.#goal = { ...this.#goal, yaw: this.#goal.yaw + seconds * ORBIT_RADIANS_A_SECOND };
    }
    const pixelsLeft = pixelsBetween(this.camera, this.#goal);
    const arrives = pixelsLeft < 2 || this.#cuts || this.#subject.preferences.reducedMotion;
    this.camera = arrives ? this.#goal : eased(this.camera, this.#goal, seconds);
    this.#cuts = false;
    if (pixelsLeft > 0) this.listeners.tell();
    return pixelsLeft > 0;
  }

  get #pitch(): number {
    return this.#subject.preferences.topDown || this.#subject.cells.shape === 'square' ? OVERHEAD : TILTED;
  }

  get #scales(): ReturnType<CameraSubject['scalesFor']> {
    return this.#subject.scalesFor(this.camera);
  }

  get #area(): Box {
    return this.#clearArea ?? innerPart(screenOf(this.camera), USUALLY_CLEAR);
  }

  /** The goal that shows the held room, or else the fight, or else the lone figure at the usual scale. */
  #watching(id: number): Camera {
    const [goal, isDue, { usual }] = [this.#goal, this.#isDue, this.#scales];
    this.#isDue = false;
    if (this.#room.length > 0 && this.#choosesScale)
      return isDue ? filling(goal, this.#room, this.#area, [0, CLOSEST.room * usual]) : goal;

    const place = this.#fight.length > 0 ? this.#subject.placeOf(this.#fight[0]) : undefined;
    // A figure that has died has no position, but its last fight is still framed.
    const position = this.#subject.positionOf(id) ?? place;
    if (place && position && Math.hypot(place.x - position.x, place.z - position.z) < NEAR_FIGHT)
      return isDue ? this.#framingFight() : goal;

    this.#isDue = true;
    const scaled = this.#choosesScale ? { ...goal, scale: usual } : goal;
    return position ? keeping(scaled, position, innerPart(this.#area, ROAMING)) : goal;
  }

  /** Shows all of the fight, as large as it fits. If the player's zoom does not allow that, the hero comes first. */
  #framingFight(): Camera {
    const [area, { usual, least }] = [this.#area, this.#scales];
    const places = this.#fight.map((cell) => this.#subject.placeOf(cell));
    const slid = revealing(keeping(this.#goal, places[0], area), places, area);
    const filled = filling(slid, places, innerPart(area, FILLED), [least, CLOSEST.fight * usual]);
    const drawsBack = roomToGrow(slid, places, area) < 1 && (this.#choosesScale || this.#isUrgent);
    const closesIn = filled.scale > slid.scale && this.#choosesScale && !this.#isFramed;
    this.#isFramed = true;
    return revealing(drawsBack || closesIn ? filled : slid, [places[0]], area);
  }

  /** Takes the ground under one point to another at this scale, but keeps the map on screen. */
  #carry(from: Point, to: Point, scale: number): void {
    const { cells } = this.#subject;
    const ground = unproject(this.camera, from, this.camera.focus.y);
    const { focus } = showing({ ...this.camera, scale }, ground, to);
    const overrun = (OVERRUN * Math.min(this.camera.width, this.camera.height)) / scale;
    const x = clamp(focus.x, -overrun, cells.columns * COLUMN_SPACING + overrun);
    const z = clamp(focus.z, -overrun, cells.rows * rowSpacing(cells) + overrun);
    this.#reframe = null;
    this.#jump({ scale, focus: { ...focus, x, z } });
  }

  #jump(changes: Partial<Camera>): void {
    this.camera = { ...this.camera, ...changes };
    this.#aim(changes);
  }

  #aim(changes: Partial<Camera>): void {
    this.#goal = { ...this.#goal, ...changes };
    this.#isFramed = false;
    this.#changed();
  }

  #changed(): void {
    this.#isDue = true;
    this.listeners.tell();
  }
}

/** Roughly how far the picture moves from one camera to the other. */
function pixelsBetween(from: Camera, to: Camera): number {
  const way = Math.hypot(to.focus.x - from.focus.x, to.focus.y - from.focus.y, to.focus.z - from.focus.z);
  const angle = Math.abs(to.yaw - from.yaw) + Math.abs(to.pitch - from.pitch);
  return way * from.scale + (angle + Math.abs(to.scale / from.scale - 1)) * from.height;
}

function eased(from: Camera, to: Camera, seconds: number): Camera {
  const share = 1 - Math.exp(-seconds / EASING_SECONDS);
  return {
    ...to,
    focus: between(from.focus, to.focus, share),
    scale: mix(from.scale, to.scale, share),
    yaw: mix(from.yaw, to.yaw, share),
    pitch: mix(from.pitch, to.pitch, share),
  };
}
