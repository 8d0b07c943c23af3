import type { Actor } from '../animation/actor';
import { Timeline } from '../animation/timeline';
import { createCells } from '../shared/cells';
import type { Cue } from '../shared/cues';
import { cellAt, NO_CELL } from '../shared/grid';
import { cellsWithin } from '../shared/hex';
import { COLUMN_SPACING, centreX, centreZ } from '../shared/position';
import type { Figure, Overlay, Point, Preferences, Scenery } from './board';
import type { Position } from './camera';
import { CameraRig, type Stage } from './camera-rig';
import { boundsOnScreen, type CellBounds, emptyBounds } from './cell-bounds';
import { FigureLayer } from './figures/figure-layer';
import { OverlayLayer } from './overlay/overlay-layer';
import { pickCell } from './picking';
import { noteChanges } from './terrain/chunks';
import { CUT_RANGE, type Detail, Relief } from './terrain/relief';
import { surfaceHeight } from './terrain/surface';

// The widths of a cell, in CSS pixels, below which labels, small props and then all height are left out.
const SMALLEST_LEGIBLE_CELL = 38;
const SMALLEST_FINE_CELL = 14;
const SMALLEST_SOLID_CELL = 7;
/** With more cells than this in view the terrain is flat, however large the screen. */
const MOST_SOLID_CELLS = 40_000;

export interface SceneListener {
  /** Something must be drawn again. */
  changed(): void;
  viewpointChanged(): void;
  cueCame(cue: Cue): void;
}

const NO_LISTENER: SceneListener = { changed: () => {}, viewpointChanged: () => {}, cueCame: () => {} };

/** All that the 3D view shows, with no GPU and no DOM. A renderer can be rebuilt from it at any time. */
export class Scene implements Stage {
  scenery: Scenery = {
    cells: createCells({ shape: 'hex', columns: 1, rows: 1 }),
    region: 'crypt',
    lighting: 'daylight',
  };
  relief = new Relief(this.scenery.cells);
  preferences: Preferences = { quality: 'auto', pace: 3, reducedMotion: false, topDown: false };
  readonly rig = new CameraRig(this);
  readonly overlays: OverlayLayer[] = [];
  readonly figures = new FigureLayer();
  readonly onScreen = emptyBounds();
  timeline: Timeline;
  hero: Actor | undefined;
  foes: readonly Position[] = [];
  /** Seconds for which flames, water and idle figures have moved. */
  idleTime = 0;

  // Changes not yet uploaded. The renderer clears them.
  readonly changes = new Map<number, CellBounds>();
  readonly search = {
    states: null as Uint8Array<ArrayBuffer> | null,
    firstChanged: Infinity,
    lastChanged: -1,
  };

  readonly #overlaysByName = new Map<string, OverlayLayer>();
  readonly #listener: SceneListener;
  #cameraMoving = false;

  constructor(listener = NO_LISTENER) {
    this.#listener = listener;
    this.timeline = this.#createTimeline();
  }

  get moving(): boolean {
    return this.timeline.busy || this.#cameraMoving;
  }

  showScenery(scenery: Scenery): void {
    this.scenery = scenery;
    this.relief = new Relief(scenery.cells, scenery.region);
    this.timeline = this.#createTimeline();
    this.hero = undefined;
    this.foes = [];
    this.changes.clear();
    for (const name of this.#overlaysByName.keys()) this.showOverlay(name, null);
    this.showSearch(null);
    this.viewpointMoved();
  }

  cellsChanged(cells: readonly number[]): void {
    noteChanges(this.changes, this.scenery.cells, cells);
    if (cells.length > 0) this.#groundChanged();
  }

  showFigures(figures: readonly Figure[], cues: readonly Cue[] = []): void {
    this.timeline.reducedMotion = this.preferences.reducedMotion;
    this.timeline.show(figures, cues);
    const hero = figures.find(({ role }) => role === 'hero');
    // The lantern stays lit where a hero has fallen.
    if (hero) this.hero = this.timeline.actorOf(hero.id);
    const foes = figures.filter((figure) => figure !== hero && figure.state !== 'dying');
    this.foes = hero ? foes.map(({ cell }) => this.#offsetBetween(hero.cell, cell)) : [];
    this.#cutWallsFor(hero?.cell ?? NO_CELL);
    this.#listener.changed();
  }

  skip(): void {
    if (!this.timeline.busy) return;
    this.timeline.skip();
    this.#listener.changed();
  }

  showOverlay(name: string, overlay: Overlay | null): void {
    let layer = this.#overlaysByName.get(name);
    if (!overlay && (!layer || Object.keys(layer.overlay).length === 0)) return;
    if (!layer) {
      layer = new OverlayLayer();
      this.#overlaysByName.set(name, layer);
      this.overlays.push(layer);
    }
    layer.overlay = overlay ?? {};
    layer.stale = true;
    this.#listener.changed();
  }

  showSearch(states: Uint8Array<ArrayBuffer> | null, firstCell = 0, lastCell = Infinity): void {
    const { search } = this;
    if (!states && !search.states) return;
    const isNew = states !== search.states;
    search.states = states;
    search.firstChanged = isNew ? 0 : Math.min(search.firstChanged, firstCell);
    search.lastChanged = isNew ? Infinity : Math.max(search.lastChanged, lastCell);
    this.#listener.changed();
  }

  setPreferences(preferences: Preferences): void {
    this.preferences = preferences;
    this.viewpointMoved();
  }

  pick(point: Point): number {
    return pickCell(this.rig.camera, this.relief, this.timeline.actors, point);
  }

  locate(cell: number): Point {
    const { relief } = this;
    return this.rig.camera.project(
      centreX(relief.cells, cell),
      relief.markHeightOf(cell),
      centreZ(relief.cells, cell),
    );
  }

  legibleCells(): number[] {
    const { camera } = this.rig;
    const cellWidth = camera.scale * COLUMN_SPACING;
    const found: number[] = [];
    if (cellWidth < SMALLEST_LEGIBLE_CELL) return found;
    const { left, top, right, bottom } = this.onScreen;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = cellAt(this.scenery.cells, column, row);
        const { x, y } = this.locate(cell);
        const outside = Math.max(-x, -y, x - camera.width, y - camera.height);
        if (outside < cellWidth / 2) found.push(cell);
      }
    }
    return found;
  }

  positionOf(id: number): Position | undefined {
    return this.timeline.actorOf(id)?.pose;
  }

  viewpointMoved(): void {
    const { relief, rig } = this;
    boundsOnScreen(rig.camera, relief.cells, this.onScreen);
    const detail = this.#detail();
    if (detail !== relief.detail || rig.turns !== relief.turns) {
      relief.detail = detail;
      relief.turns = rig.turns;
      this.#groundChanged();
    }
    this.#cameraMoving = true;
    this.#listener.changed();
    this.#listener.viewpointChanged();
  }

  /** Advances the animations and the camera, and builds the frame's vertices. */
  advance(seconds: number, idles: boolean): void {
    if (idles) this.idleTime += seconds;
    this.timeline.advance(seconds * this.preferences.pace);
    this.#cameraMoving = this.rig.advance(seconds);
    if (this.#cameraMoving) this.viewpointMoved();
    else boundsOnScreen(this.rig.camera, this.relief.cells, this.onScreen);
    for (const layer of this.overlays) if (layer.stale) layer.lay(this.relief);
    this.figures.lay(this.timeline, this.rig.camera, this.idleTime);
  }

  #detail(): Detail {
    const { left, top, right, bottom } = this.onScreen;
    const cellWidth = this.rig.camera.scale * COLUMN_SPACING;
    const isFar = cellWidth < SMALLEST_SOLID_CELL || (right - left) * (bottom - top) > MOST_SOLID_CELLS;
    if (isFar || this.relief.cells.shape === 'square') return 'flat';
    return cellWidth < SMALLEST_FINE_CELL ? 'coarse' : 'fine';
  }

  #createTimeline(): Timeline {
    const { relief } = this;
    const ground = { grid: relief.cells, heightAt: (x: number, z: number) => surfaceHeight(relief, x, z) };
    return new Timeline(ground, (cue) => this.#listener.cueCame(cue));
  }

  #offsetBetween(from: number, to: number): Position {
    const { cells } = this.scenery;
    const y = this.relief.heightOf(to) - this.relief.heightOf(from);
    return { x: centreX(cells, to) - centreX(cells, from), y, z: centreZ(cells, to) - centreZ(cells, from) };
  }

  #cutWallsFor(heroCell: number): void {
    const { relief } = this;
    if (heroCell === relief.heroCell) return;
    const near = [relief.heroCell, heroCell].flatMap((cell) =>
      cell === NO_CELL ? [] : cellsWithin(relief.cells, cell, CUT_RANGE),
    );
    relief.heroCell = heroCell;
    this.cellsChanged(near.filter((cell) => relief.isWall(cell)));
  }

  #groundChanged(): void {
    this.timeline.groundChanged();
    for (const layer of this.overlays) layer.stale = true;
    this.#listener.changed();
  }
}
