import type { StagedCue } from '../animation/staging';
import { Timeline } from '../animation/timeline';
import { copyCells, createCells } from '../shared/grid/cells';
import { columnOf, rowOf } from '../shared/grid/grid';
import { COLUMN_SPACING, centreX, centreZ } from '../shared/grid/position';
import type { Figure, Ink, Overlay, Point, Preferences, Scenery } from './board';
import type { Position } from './camera';
import { CameraRig, type CameraSubject } from './camera-rig';
import { boundsOnScreen, type CellBounds, cellsIn, emptyBounds, include } from './cell-bounds';
import { FigureLayer } from './figures/figure-layer';
import { OverlayLayer } from './overlay/overlay-layer';
import { pickCell } from './picking';
import { SignLayer } from './signs/sign-layer';
import { noteChanges } from './terrain/chunks';
import { GroundReplay } from './terrain/ground-replay';
import { type Detail, HeightField } from './terrain/height-field';
import { bestTurn, RoomStage } from './terrain/room-stage';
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
  cueCame(cue: StagedCue): void;
}

const NO_LISTENER: SceneListener = { changed: () => {}, viewpointChanged: () => {}, cueCame: () => {} };

/** All that the 3D view shows, with no GPU and no DOM. A renderer can be rebuilt from it at any time. */
export class RenderScene implements CameraSubject {
  scenery: Scenery = {
    cells: createCells({ shape: 'hex', columns: 1, rows: 1 }),
    region: 'crypt',
    lighting: 'daylight',
  };
  heights = new HeightField(this.scenery.cells);
  preferences: Preferences = { quality: 'auto', pace: 3, reducedMotion: false, topDown: false };
  #stage = new RoomStage(this.heights);
  readonly rig = new CameraRig(this);
  readonly overlays: OverlayLayer[] = [];
  readonly figures = new FigureLayer();
  readonly signs = new SignLayer();
  readonly onScreen = emptyBounds();
  timeline: Timeline;
  /** Seconds for which flames, water and idle figures have moved. */
  idleTime = 0;

  // Changes not yet uploaded. The renderer clears them.
  readonly changes = new Map<number, CellBounds>();
  /** The cells that have only moved up or down. */
  shifted: CellBounds | null = null;
  readonly search = {
    states: null as Uint8Array<ArrayBuffer> | null,
    firstChanged: Infinity,
    lastChanged: -1,
  };

  readonly #overlaysByName = new Map<string, OverlayLayer>();
  readonly #listener: SceneListener;
  #cameraMoving = false;
  /** Idle motion leaves the signs where they are, so they are laid out only after a change. */
  #areSignsStale = true;
  /** Null by daylight, where every change is drawn at once. */
  #replay: GroundReplay | null = null;

  constructor(listener = NO_LISTENER) {
    this.#listener = listener;
    this.timeline = this.#createTimeline();
  }

  get moving(): boolean {
    return this.timeline.busy || this.#cameraMoving || this.#stage.isDue || this.#stage.isMoving;
  }

  /** From 0, when fog has just changed, to 1. */
  get fogFade(): number {
    return this.#replay?.fade ?? 1;
  }

  showScenery(scenery: Scenery): void {
    const { cells, region, lighting } = scenery;
    this.scenery = scenery;
    this.heights = new HeightField(lighting === 'torches' ? copyCells(cells) : cells, region);
    this.heights.hasThinWalls = lighting === 'torches';
    this.#stage = new RoomStage(this.heights);
    this.rig.holdOn([]);
    this.timeline = this.#createTimeline();
    this.#replay = lighting === 'torches' ? new GroundReplay(cells, this.heights, this.timeline) : null;
    this.shifted = null;
    this.changes.clear();
    for (const name of this.#overlaysByName.keys()) this.showOverlay(name, null);
    this.showSearch(null);
    this.viewpointMoved();
  }

  cellsChanged(cells: readonly number[]): void {
    this.timeline.reducedMotion = this.preferences.reducedMotion;
    this.#redraw(this.#replay?.note(cells) ?? cells);
  }

  showRoom(cells: readonly number[]): void {
    this.#stage.wanted = cells;
    this.#changed();
  }

  showFigures(figures: readonly Figure[], cues: readonly StagedCue[] = []): void {
    this.timeline.reducedMotion = this.preferences.reducedMotion;
    this.timeline.show(figures, cues);

    this.#changed();
  }

  skip(): void {
    if (!this.timeline.busy) return;
    this.timeline.skip();
    this.#replayGround();
    // Ground that has only now begun to move ends at once too.
    this.timeline.skip();
    this.#changed();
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
    this.#changed();
  }

  showSearch(states: Uint8Array<ArrayBuffer> | null, firstCell = 0, lastCell = Infinity): void {
    const { search } = this;
    if (!states && !search.states) return;
    const isNew = states !== search.states;
    search.states = states;
    search.firstChanged = isNew ? 0 : Math.min(search.firstChanged, firstCell);
    search.lastChanged = isNew ? Infinity : Math.max(search.lastChanged, lastCell);
    this.#changed();
  }

  setPreferences(preferences: Preferences): void {
    this.preferences = preferences;
    this.viewpointMoved();
  }

  pick(point: Point): number {
    const [targets, painted] = [this.#cellsInked('target'), this.#cellsInked('reach', 'mark', 'hazard')];
    return pickCell(this.rig.camera, this.heights, this.timeline.actors, point, targets, painted);
  }

  locate(cell: number): Point {
    const { heights } = this;
    return this.rig.camera.project(
      centreX(heights.cells, cell),
      heights.markHeightOf(cell),
      centreZ(heights.cells, cell),
    );
  }

  legibleCells(): number[] {
    const { camera } = this.rig;
    const cellWidth = camera.scale * COLUMN_SPACING;
    if (cellWidth < SMALLEST_LEGIBLE_CELL) return [];
    return cellsIn(this.onScreen, this.scenery.cells).filter((cell) => {
      const { x, y } = this.locate(cell);
      return Math.max(-x, -y, x - camera.width, y - camera.height) < cellWidth / 2;
    });
  }

  positionOf(id: number): Position | undefined {
    return this.timeline.actorOf(id)?.pose;
  }

  viewpointMoved(): void {
    const { heights, rig } = this;
    boundsOnScreen(rig.camera, heights.cells, this.onScreen);
    const detail = this.#detail();
    if (detail !== heights.detail || rig.turns !== heights.turns) {
      heights.detail = detail;
      heights.turns = rig.turns;
      heights.edition++;
      this.#groundChanged();
    }
    this.#cameraMoving = true;
    this.#changed();
    this.#listener.viewpointChanged();
  }

  /** Advances the animations and the camera, and builds the frame's vertices. */
  advance(seconds: number, idles: boolean): void {
    if (idles) this.idleTime += seconds;
    this.timeline.advance(seconds * this.preferences.pace);
    this.#replayGround();
    this.#moveStage(seconds);
    this.#cameraMoving = this.rig.advance(seconds);
    if (this.#cameraMoving) this.viewpointMoved();
    else boundsOnScreen(this.rig.camera, this.heights.cells, this.onScreen);
    const { timeline, heights, figures, overlays, rig } = this;
    const areFoesMoving =
      timeline.busy && timeline.actors.some(({ busy, figure }) => busy && figure.role !== 'hero');
    for (const layer of overlays) {
      layer.isHidden = areFoesMoving && layer.overlay.awaitsFoes === true;
      if (layer.stale) layer.lay(heights);
    }
    figures.lay(timeline, heights, rig.camera, this.idleTime);
    if (this.#areSignsStale) this.signs.lay(figures.standing, timeline, overlays, heights, rig.camera);
    this.#areSignsStale = this.moving;
  }

  #changed(): void {
    this.#areSignsStale = true;
    this.#listener.changed();
  }

  #cellsInked(...inks: Ink[]): number[] {
    return this.overlays
      .flatMap(({ overlay: { areas = [], outlines = [] } }) => [...areas, ...outlines])
      .flatMap(({ cells, ink }) => (inks.includes(ink) ? cells : []));
  }

  #detail(): Detail {
    const { left, top, right, bottom } = this.onScreen;
    const cellWidth = this.rig.camera.scale * COLUMN_SPACING;
    const isFar = cellWidth < SMALLEST_SOLID_CELL || (right - left) * (bottom - top) > MOST_SOLID_CELLS;
    if (isFar || this.heights.cells.shape === 'square') return 'flat';
    return cellWidth < SMALLEST_FINE_CELL ? 'coarse' : 'fine';
  }

  #createTimeline(): Timeline {
    const { heights } = this;
    const ground = { grid: heights.cells, heightAt: (x: number, z: number) => surfaceHeight(heights, x, z) };
    return new Timeline(ground, (cue) => this.#listener.cueCame(cue));
  }

  /** The stage waits for the figures, so that the hero is seen to come in, and the last foe to fall. */
  #moveStage(seconds: number): void {
    const stage = this.#stage;
    if (stage.isDue && !this.timeline.busy) {
      stage.begin();
      this.rig.turn(bestTurn(this.heights, stage.wanted));
      this.rig.holdOn(stage.wanted);
    }
    if (!stage.isMoving) return;
    stage.advance(this.preferences.reducedMotion ? Infinity : seconds);
    this.shifted = { ...this.onScreen };
    this.#groundChanged();
  }

  #redraw(cells: readonly number[]): void {
    noteChanges(this.changes, this.scenery.cells, cells);
    if (cells.length > 0) this.#groundChanged();
  }

  #replayGround(): void {
    this.#replay?.advance(this.#cellReplayed, this.#cellShifted);
    // So that a figure keeps its feet on ground that has just moved.
    if (this.shifted || this.changes.size > 0) this.timeline.advance(0);
  }

  readonly #cellReplayed = (cell: number): void => this.#redraw([cell]);

  readonly #cellShifted = (cell: number): void => {
    this.shifted ??= emptyBounds();
    include(this.shifted, columnOf(this.scenery.cells, cell), rowOf(this.scenery.cells, cell));
    this.#groundChanged();
  };

  #groundChanged(): void {
    this.timeline.groundChanged();
    for (const layer of this.overlays) layer.stale = true;
    this.#changed();
  }
}
