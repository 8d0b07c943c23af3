import type { Position } from '../animation/pose';
import type { StagedCue } from '../animation/staging';
import { Timeline } from '../animation/timeline';
import { type Cells, copyCells, createCells } from '../shared/grid/cells';
import { cellCount } from '../shared/grid/grid';
import { COLUMN_SPACING } from '../shared/grid/position';
import type { Figure, Ink, Overlay, Point, Preferences, Scenery } from './board';
import { type Camera, project } from './camera';
import { boundsOnScreen, cellsIn, wholeGrid, widened } from './cell-bounds';
import { FigureLayer } from './figures/figure-layer';
import { Listeners } from './listeners';
import { OverlayLayer } from './overlay/overlay-layer';
import { pickCell } from './picking';
import { SignLayer } from './signs/sign-layer';
import { GroundReplay } from './terrain/ground-replay';
import { DEEPEST, type Detail, HeightField, HIGHEST, NO_CHANGES } from './terrain/height-field';
import { bestTurn, RoomStage } from './terrain/room-stage';
import { surfaceHeight } from './terrain/surface';
import { type CameraSubject, GREATEST_SCALE, Viewpoint } from './viewpoint';

// The widths of a cell, in CSS pixels, below which labels, small props and then all height are left out.
const SMALLEST_LEGIBLE_CELL = 38;
const SMALLEST_FINE_CELL = 14;
const SMALLEST_SOLID_CELL = 7;
/** With more cells than this in view the terrain is flat, however large the screen. */
const MOST_SOLID_CELLS = 40_000;

/** All that the 3D view shows, with no GPU and no DOM. A renderer can be rebuilt from it at any time. */
export class RenderScene implements CameraSubject {
  heights = new HeightField(createCells({ shape: 'hex', columns: 1, rows: 1 }));
  preferences: Preferences = { quality: 'auto', pace: 3, reducedMotion: false, topDown: false };
  readonly viewpoint = new Viewpoint(this);
  readonly #overlays = new Map<string, OverlayLayer>();
  /** The overlays that this frame draws. */
  layers: readonly OverlayLayer[] = [];
  readonly figures = new FigureLayer();
  readonly signs = new SignLayer();
  search: Uint8Array<ArrayBuffer> | null = null;
  onScreen = wholeGrid(this.cells);
  /** What has changed on the map between the last frame and this one. */
  changes = NO_CHANGES;
  /** Seconds for which flames, water and idle figures have moved. */
  idleTime = 0;
  /** Null by daylight, where every change is drawn at once. */
  replay: GroundReplay | null = null;

  readonly #cues = new Listeners<StagedCue>();
  readonly onCue = this.#cues.add;
  readonly onViewpointChange = this.viewpoint.listeners.add;
  timeline = this.#createTimeline();
  readonly #redraw: () => void;
  #stage = new RoomStage(this.heights);
  #isCameraMoving = false;

  /** `redraw` is called when something must be drawn again. */
  constructor(redraw = (): void => {}) {
    this.#redraw = redraw;
    this.onViewpointChange(() => this.#viewpointMoved());
  }

  /** The cells as they are drawn, which in play lag behind those that the board was given. */
  get cells(): Cells {
    return this.heights.cells;
  }

  get moving(): boolean {
    return this.timeline.busy || this.#isCameraMoving || this.#stage.isDue || this.#stage.isMoving;
  }

  showScenery({ cells, region, lighting }: Scenery): void {
    const isTorchlit = lighting === 'torches';
    this.heights = new HeightField(isTorchlit ? copyCells(cells) : cells, region, isTorchlit);
    this.#stage = new RoomStage(this.heights);
    this.timeline = this.#createTimeline();
    this.replay = isTorchlit ? new GroundReplay(cells, this.heights, this.timeline) : null;
    this.search = null;
    for (const layer of this.#overlays.values()) layer.show({});
    this.viewpoint.holdOn([]);
  }

  cellsChanged(cells: readonly number[]): void {
    if (this.replay) this.replay.note(cells);
    else this.heights.note('altered', cells);
    this.#redraw();
  }

  showRoom(cells: readonly number[]): void {
    this.#stage.wanted = cells;
    this.#redraw();
  }

  showFigures(figures: readonly Figure[], cues: readonly StagedCue[] = []): void {
    this.timeline.show(figures, cues);
    this.#redraw();
  }

  skip(): void {
    if (!this.timeline.busy) return;
    this.timeline.skip();
    this.replay?.advance();
    // Ground that has only now begun to move ends at once too.
    this.timeline.skip();
    this.#redraw();
  }

  showOverlay(name: string, overlay: Overlay | null): void {
    const layer = this.#overlays.get(name) ?? new OverlayLayer();
    if (!overlay && Object.keys(layer.overlay).length === 0) return;
    layer.show(overlay ?? {});
    this.#overlays.set(name, layer);
    this.#redraw();
  }

  showSearch(states: Uint8Array<ArrayBuffer> | null, firstCell = 0, lastCell = Infinity): void {
    if (!states && !this.search) return;
    const end = cellCount(this.cells) - 1;
    this.heights.note('searched', states === this.search ? [firstCell, Math.min(lastCell, end)] : [0, end]);
    this.search = states;
    this.#redraw();
  }

  setPreferences(preferences: Preferences): void {
    this.preferences = preferences;
    this.timeline.reducedMotion = preferences.reducedMotion;
    this.#redraw();
  }

  pick(point: Point): number {
    const [targets, painted] = [this.#cellsInked('target'), this.#cellsInked('reach', 'mark', 'hazard')];
    return pickCell(this.viewpoint.camera, this.heights, this.timeline.actors, point, targets, painted);
  }

  locate(cell: number): Point {
    return project(this.viewpoint.camera, this.heights.placeOf(cell));
  }

  legibleCells(): number[] {
    const { scale, width, height } = this.viewpoint.camera;
    const cellWidth = scale * COLUMN_SPACING;
    if (cellWidth < SMALLEST_LEGIBLE_CELL) return [];
    return cellsIn(this.onScreen, this.cells).filter((cell) => {
      const { x, y } = this.locate(cell);
      return Math.max(-x, -y, x - width, y - height) < cellWidth / 2;
    });
  }

  /** The usual scale puts about seventeen cells across a laptop's screen, and nine across a phone's. */
  scalesFor({ width, height }: Camera): { usual: number; least: number } {
    const nineAcross = Math.min(width, 1.3 * height) / (9 * COLUMN_SPACING);
    const usual = Math.min(Math.sqrt(width * height) / 240, nineAcross, GREATEST_SCALE);
    return { usual, least: 0.15 * usual };
  }

  placeOf(cell: number): Position {
    return { ...this.heights.placeOf(cell), y: Math.max(0, this.heights.heightOf(cell)) };
  }

  positionOf(id: number): Position | undefined {
    return this.timeline.actorOf(id)?.pose;
  }

  /** Advances the animations and the camera, and builds the frame's vertices. */
  advance(seconds: number, idles: boolean): void {
    const { timeline, heights, figures, viewpoint } = this;
    if (idles) this.idleTime += seconds;
    timeline.advance(seconds * this.preferences.pace);
    this.replay?.advance();
    this.#moveStage(seconds);
    this.#isCameraMoving = viewpoint.advance(seconds);
    if (viewpoint.orbiting) this.#lookAround();

    this.changes = heights.changes;
    heights.changes = NO_CHANGES;
    const { altered, shifted, isReshaped } = this.changes;
    const hasGroundChanged = isReshaped || altered !== null || shifted !== null;
    if (hasGroundChanged) timeline.groundChanged();
    const areFoesMoving = timeline.actors.some(({ busy, figure }) => busy && figure.role !== 'hero');
    for (const layer of this.#overlays.values()) if (layer.isStale || hasGroundChanged) layer.lay(heights);
    this.layers = [...this.#overlays.values()].filter(
      ({ overlay }) => !(areFoesMoving && overlay.awaitsFoes),
    );
    figures.lay(timeline, heights, viewpoint.camera, this.idleTime);
    const overlays = this.layers.map(({ overlay }) => overlay);
    this.signs.lay(figures.standing, timeline.now, overlays, heights, viewpoint.camera.scale);
  }

  #viewpointMoved(): void {
    this.#lookAround();
    this.heights.viewAs(this.#detail(), this.viewpoint.turns);
    this.#redraw();
  }

  #lookAround(): void {
    const bounds = boundsOnScreen(this.viewpoint.camera, this.cells, [DEEPEST, HIGHEST]);
    this.onScreen = widened(bounds, 1, this.cells);
  }

  #cellsInked(...inks: Ink[]): number[] {
    return [...this.#overlays.values()]
      .flatMap(({ overlay: { areas = [], outlines = [] } }) => [...areas, ...outlines])
      .flatMap(({ cells, ink }) => (inks.includes(ink) ? cells : []));
  }

  #detail(): Detail {
    const { left, top, right, bottom } = this.onScreen;
    const cellWidth = this.viewpoint.camera.scale * COLUMN_SPACING;
    const isFar = cellWidth < SMALLEST_SOLID_CELL || (right - left) * (bottom - top) > MOST_SOLID_CELLS;
    if (isFar || this.cells.shape === 'square') return 'flat';
    return cellWidth < SMALLEST_FINE_CELL ? 'coarse' : 'fine';
  }

  #createTimeline(): Timeline {
    const { heights } = this;
    const ground = { grid: heights.cells, heightAt: (x: number, z: number) => surfaceHeight(heights, x, z) };
    return new Timeline(ground, this.#cues.tell, this.preferences.reducedMotion);
  }

  /** The stage waits for the figures, so that the hero is seen to come in, and the last foe to fall. */
  #moveStage(seconds: number): void {
    const stage = this.#stage;
    if (stage.isDue && !this.timeline.busy) {
      stage.begin();
      this.viewpoint.turn(bestTurn(this.heights, stage.wanted));
      this.viewpoint.holdOn(stage.wanted);
    }
    if (stage.isMoving) stage.advance(this.preferences.reducedMotion ? Infinity : seconds, this.onScreen);
  }
}
