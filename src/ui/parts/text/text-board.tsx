import { type JSX, render } from 'preact';
import type { StagedCue } from '../../../animation/staging';
import type { Board, Figure, Overlay, Point, Scenery } from '../../../render/board';
import { INKS, SEARCH_COLOURS } from '../../../render/inks';
import { PIPS } from '../../../render/signs/signs';
import { Arrows } from './arrows';
import { Characters, spelled } from './characters';
import { Sketch } from './sketch';
import { TextViewpoint } from './text-viewpoint';
import './text-board.css';

const LEGIBLE_CELL_PX = 44;

/** The map as hex-staggered characters. Nothing in it is animated, so it is always at rest. */
export class TextBoard implements Board {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'text-board',
    ariaHidden: 'true',
  });
  readonly viewpoint = new TextViewpoint(this.element, () => this.#viewpointChanged());
  readonly #overlays = new Map<string, Overlay>();
  readonly #viewpointListeners = new Set<() => void>();
  readonly #cueListeners = new Set<(cue: StagedCue) => void>();
  readonly #resizing = new ResizeObserver(() => this.#viewpointChanged());
  #figures: readonly Figure[] = [];
  #search: Uint8Array | null = null;
  #nextFrame: Promise<void> | null = null;

  constructor() {
    this.#resizing.observe(this.element);
    const { style } = this.element;
    for (const [name, { colour }] of Object.entries({ ...INKS, ...PIPS }))
      style.setProperty(`--${name}`, colour);
    for (const [name, colour] of Object.entries(SEARCH_COLOURS)) style.setProperty(`--${name}`, colour);
  }

  showScenery({ cells }: Scenery): void {
    this.viewpoint.cells = cells;
    this.#figures = [];
    this.#overlays.clear();
    this.showSearch(null);
  }

  /** The text view does not hide what lies outside a room. */
  showRoom(): void {}

  cellsChanged(): void {
    this.drawn();
  }

  showFigures(figures: readonly Figure[], cues: readonly StagedCue[] = []): void {
    this.#figures = figures;
    this.viewpoint.showFigures(figures);
    for (const listener of this.#cueListeners) cues.forEach(listener);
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
    this.#search = states;
    this.drawn();
  }

  pick(point: Point): number {
    return this.viewpoint.pick(point);
  }

  locate(cell: number): Point {
    return this.viewpoint.locate(cell);
  }

  legibleCells(): number[] {
    return this.viewpoint.cellWidth >= LEGIBLE_CELL_PX ? this.viewpoint.visibleRows().flat() : [];
  }

  onViewpointChange(listener: () => void): () => void {
    this.#viewpointListeners.add(listener);
    return () => this.#viewpointListeners.delete(listener);
  }

  onCue(listener: (cue: StagedCue) => void): () => void {
    this.#cueListeners.add(listener);
    return () => this.#cueListeners.delete(listener);
  }

  settled(): Promise<void> {
    return this.drawn();
  }

  drawn(): Promise<void> {
    this.#nextFrame ??= new Promise(requestAnimationFrame).then(() => {
      this.#nextFrame = null;
      const { viewpoint } = this;
      const overlays = [...this.#overlays.values()];
      render(
        <>
          {this.#rows()}
          <Sketch viewpoint={viewpoint} figures={this.#figures} overlays={overlays} search={this.#search} />
          <Arrows viewpoint={viewpoint} overlays={overlays} />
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

  #viewpointChanged(): void {
    for (const listener of this.#viewpointListeners) listener();
    this.drawn();
  }

  #rows(): JSX.Element[] {
    const { cells, cellWidth, cellHeight } = this.viewpoint;
    const characters = new Characters(cells, this.#figures, this.#overlays.values(), this.#search);
    return this.viewpoint.visibleRows().map((row) => {
      const { x, y } = this.locate(row[0]);
      const style = `translate:${x - cellWidth / 2}px ${y - cellHeight / 2}px;--width:${cellWidth}px;height:${cellHeight}px`;
      return (
        <div key={row[0] - (row[0] % cells.columns)} style={style}>
          {row.map((cell) => {
            const { glyph, classes, elevation, colours, above, below, signs, health } = characters.at(cell);
            return (
              <span
                key={cell}
                class={classes.join(' ')}
                style={{ '--rise': `${elevation}`, '--glyph': colours?.glyph, '--behind': colours?.behind }}
                data-above={above || null}
                data-below={below || null}
              >
                {glyph}
                {health && <u style={`--keeps:${100 * health[0]}%;--has:${100 * health[1]}%`} />}
                {signs.length > 0 && <b data-signs={signs.map(spelled).join(' ')} />}
              </span>
            );
          })}
        </div>
      );
    });
  }
}
