import { render } from 'preact';
import type { Position } from '../../../animation/pose';
import type { StagedCue } from '../../../animation/staging';
import type { Board, Figure, Overlay, Point, Scenery } from '../../../render/board';
import { type Camera, project, unproject } from '../../../render/camera';
import { boundsOnScreen, type CellBounds, cellsIn } from '../../../render/cell-bounds';
import { INKS, SEARCH_COLOURS } from '../../../render/inks';
import { Listeners } from '../../../render/listeners';
import { PIPS } from '../../../render/signs/signs';
import { type CameraSubject, Viewpoint } from '../../../render/viewpoint';
import { createCells } from '../../../shared/grid/cells';
import { COLUMN_SPACING, cellAtPosition, centreX, centreZ, rowSpacing } from '../../../shared/grid/position';
import { Arrows } from './arrows';
import { Characters } from './characters';
import { Sketch } from './sketch';
import './text-board.css';

const PLAY_CELL_PX = 34;
/** On a screen with room for more rows than this, the cells grow instead. */
const PLAY_ROWS = 34;
/** Below this size the characters are illegible and too many to lay out, so an overview is drawn instead. */
const LEAST_CELL_PX = 13;
const LEGIBLE_CELL_PX = 44;

/** North is always up, as rows of text cannot turn. */
class UprightViewpoint extends Viewpoint {
  override turn(): void {}
}

/** The map as hex-staggered characters, on flat ground that is seen from above. Nothing in it is animated. */
export class TextBoard implements Board, CameraSubject {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'text-board',
    ariaHidden: 'true',
  });
  readonly preferences = { topDown: true, reducedMotion: true };
  cells = createCells({ shape: 'hex', columns: 1, rows: 1 });
  readonly viewpoint = new UprightViewpoint(this);
  figures: readonly Figure[] = [];
  search: Uint8Array | null = null;
  readonly #overlays = new Map<string, Overlay>();
  readonly #cues = new Listeners<StagedCue>();
  readonly onCue = this.#cues.add;
  readonly onViewpointChange = this.viewpoint.listeners.add;
  readonly #resizing = new ResizeObserver(() => this.#measure());
  #nextFrame: Promise<void> | null = null;

  constructor() {
    this.#resizing.observe(this.element);
    this.onViewpointChange(() => this.drawn());
    const { style } = this.element;
    for (const [name, { colour }] of Object.entries({ ...INKS, ...PIPS }))
      style.setProperty(`--${name}`, colour);
    for (const [name, colour] of Object.entries(SEARCH_COLOURS)) style.setProperty(`--${name}`, colour);
  }

  get overlays(): Overlay[] {
    return [...this.#overlays.values()];
  }

  get cellWidth(): number {
    return this.viewpoint.camera.scale * COLUMN_SPACING;
  }

  get cellHeight(): number {
    return this.viewpoint.camera.scale * rowSpacing(this.cells);
  }

  get isOverview(): boolean {
    return this.viewpoint.camera.scale < LEAST_CELL_PX / COLUMN_SPACING;
  }

  get onScreen(): CellBounds {
    return boundsOnScreen(this.viewpoint.camera, this.cells, [0]);
  }

  showScenery({ cells }: Scenery): void {
    this.cells = cells;
    this.figures = [];
    this.#overlays.clear();
    this.#measure();
    this.showSearch(null);
  }

  /** The text view does not hide what lies outside a room. */
  showRoom(): void {}

  cellsChanged(): void {
    this.drawn();
  }

  showFigures(figures: readonly Figure[], cues: readonly StagedCue[] = []): void {
    this.figures = figures;
    for (const cue of cues) this.#cues.tell(cue);
    this.drawn();
  }

  skip(): void {}

  setPreferences(): void {}

  showOverlay(name: string, overlay: Overlay | null): void {
    if (overlay) this.#overlays.set(name, overlay);
    else this.#overlays.delete(name);
    this.drawn();
  }

  showSearch(states: Uint8Array | null): void {
    this.search = states;
    this.drawn();
  }

  pick(point: Point): number {
    const { x, z } = unproject(this.viewpoint.camera, point, 0);
    return cellAtPosition(this.cells, x, z);
  }

  locate(cell: number): Point {
    return project(this.viewpoint.camera, this.placeOf(cell));
  }

  legibleCells(): number[] {
    return this.cellWidth >= LEGIBLE_CELL_PX ? cellsIn(this.onScreen, this.cells) : [];
  }

  scalesFor({ height }: Camera): { usual: number; least: number } {
    const usual = Math.max(PLAY_CELL_PX, height / PLAY_ROWS) / COLUMN_SPACING;
    return { usual, least: LEAST_CELL_PX / COLUMN_SPACING };
  }

  placeOf(cell: number): Position {
    return { x: centreX(this.cells, cell), y: 0, z: centreZ(this.cells, cell) };
  }

  positionOf(id: number): Position | undefined {
    const figure = this.figures.find((each) => each.id === id);
    return figure && this.placeOf(figure.cell);
  }

  settled(): Promise<void> {
    return this.drawn();
  }

  drawn(): Promise<void> {
    this.#nextFrame ??= new Promise(requestAnimationFrame).then(() => {
      this.viewpoint.advance(0);
      this.#nextFrame = null;
      render(
        <>
          {!this.isOverview && <Characters board={this} />}
          <Sketch board={this} />
          <Arrows board={this} />
        </>,
        this.element,
      );
    });
    return this.#nextFrame;
  }

  dispose(): void {
    this.#resizing.disconnect();
    this.element.remove();
  }

  #measure(): void {
    this.viewpoint.resize(this.element.clientWidth, this.element.clientHeight);
  }
}
