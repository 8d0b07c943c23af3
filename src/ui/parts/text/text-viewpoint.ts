import type { Box, Figure, Point, Viewpoint } from '../../../render/board';
import { Framer } from '../../../render/framer';
import { type Cells, createCells, terrainAt } from '../../../shared/grid/cells';
import { cellAt, columnOf, rowOf } from '../../../shared/grid/grid';

const PLAY_CELL_PX = 34;
/** On a screen with room for more rows than this, the cells grow instead. */
const PLAY_ROWS = 34;
/** Below this size the characters are illegible and too many to lay out, so an overview is drawn instead. */
const LEAST_CELL_PX = 13;
const GREATEST_CELL_PX = 72;
const ROW_HEIGHT = 0.9;
/** Room round a cell's middle for its glyph and signs, in cell widths. */
const ELBOW_ROOM = 0.75;
/** How far the view's middle may leave the map, as a share of half the view. Panels can push the map to one side. */
const SPARE = 0.6;

/** Which part of the map the text view shows. North is always up, as rows of text cannot turn. */
export class TextViewpoint implements Viewpoint {
  readonly turns = 0;
  cells: Cells = createCells({ shape: 'hex', columns: 0, rows: 0 });
  cellWidth = PLAY_CELL_PX;
  /** The place in the middle of the view, in columns and rows. */
  #middle: Point = { x: 0, y: 0 };
  #followed: number | null = null;
  #figures: readonly Figure[] = [];
  readonly #framer = new Framer({
    size: () => ({ x: this.#element.clientWidth, y: this.#element.clientHeight }),
    closeness: () => this.cellWidth / this.#playWidth(),
    locate: (cell) => this.locate(cell),
    extentOf: (cell) => {
      const [{ x, y }, room] = [this.locate(cell), this.cellWidth * ELBOW_ROOM];
      return { left: x - room, top: y - room, right: x + room, bottom: y + room };
    },
    slide: (from, to) => this.#shift(this.#placeAt(to), this.#placeAt(from)),
    magnify: (factor) => this.#magnify(factor, this.#halfSize()),
  });
  readonly #element: HTMLElement;
  readonly #onChange: () => void;

  constructor(element: HTMLElement, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  get cellHeight(): number {
    return this.cellWidth * ROW_HEIGHT;
  }

  get isOverview(): boolean {
    return this.cellWidth < LEAST_CELL_PX;
  }

  /** Shows the same part of the map as another view of the same size. */
  match(other: TextViewpoint): void {
    if (this.cellWidth === other.cellWidth && this.#middle === other.#middle) return;
    this.cellWidth = other.cellWidth;
    this.#middle = other.#middle;
    this.#onChange();
  }

  drag(from: Point, to: Point): void {
    this.#followed = null;
    this.#shift(this.#placeAt(to), this.#placeAt(from));
  }

  zoom(factor: number, at: Point = this.#halfSize()): void {
    this.#framer.playerZoomed();
    this.#magnify(factor, at);
  }

  turn(): void {}

  orbit(): void {}

  follow(id: number | null): void {
    this.#followed = id;
    this.#frame();
  }

  /** The board says where its figures are, so that one can be followed. */
  showFigures(figures: readonly Figure[]): void {
    this.#figures = figures;
    this.#frame();
  }

  keepInView(cells: readonly number[], isUrgent?: boolean): void {
    this.#framer.setFight(cells, isUrgent);
    this.#frame();
  }

  setClearArea(area: Box | null): void {
    this.#framer.setClearArea(area);
    this.#frame();
  }

  centre(cell: number): void {
    this.cellWidth = this.#playWidth();
    this.#framer.choosesScale = true;
    this.#shift(this.#middle, this.#placeOf(cell));
    this.#framer.centre(cell);
  }

  reveal(cell: number): void {
    this.#framer.reveal(cell);
  }

  fit(): void {
    this.#framer.choosesScale = false;
    this.#framer.setFight([]);
    let [left, right, top, bottom] = [this.cells.columns, 0, this.cells.rows, 0];
    for (let cell = 0; cell < this.cells.words.length; cell++) {
      if (terrainAt(this.cells, cell).blank) continue;
      left = Math.min(left, columnOf(this.cells, cell));
      right = Math.max(right, columnOf(this.cells, cell));
      top = Math.min(top, rowOf(this.cells, cell));
      bottom = rowOf(this.cells, cell);
    }
    this.cellWidth = Math.min(this.#playWidth(), this.#widthToFit(right - left, bottom - top));
    this.#shift(this.#middle, { x: (left + right) / 2, y: (top + bottom) / 2 });
  }

  locate(cell: number): Point {
    const [place, half] = [this.#placeOf(cell), this.#halfSize()];
    return {
      x: half.x + (place.x - this.#middle.x) * this.cellWidth,
      y: half.y + (place.y - this.#middle.y) * this.cellHeight,
    };
  }

  pick(point: Point): number {
    const { x, y } = this.#placeAt(point);
    return cellAt(this.cells, Math.round(x - this.#stagger(Math.round(y))), Math.round(y));
  }

  visibleSpans(): { columns: number[]; rows: number[] } {
    const [first, last] = [
      this.#placeAt({ x: 0, y: 0 }),
      this.#placeAt({ x: this.#element.clientWidth, y: this.#element.clientHeight }),
    ];
    return {
      columns: span(first.x - 1, last.x, this.cells.columns),
      rows: span(first.y, last.y, this.cells.rows),
    };
  }

  /** The cells that are on screen as characters, row by row. */
  visibleRows(): number[][] {
    const { columns, rows } = this.visibleSpans();
    if (columns.length === 0 || this.isOverview) return [];
    return rows.map((row) => columns.map((column) => cellAt(this.cells, column, row)));
  }

  #frame(): void {
    const followed = this.#figures.find(({ id }) => id === this.#followed);
    if (!followed) return;
    this.#framer.isDue = true;
    if (this.#framer.fight.length > 0) this.#framer.frameFight();
    else this.#framer.follow(() => this.locate(followed.cell));
  }

  #magnify(factor: number, at: Point): void {
    const before = this.#placeAt(at);
    // A fight is never framed as an overview, and no view need be wider than the whole map.
    const whole = this.#followed === null ? this.#widthToFit(this.cells.columns, this.cells.rows) : Infinity;
    const least = Math.min(LEAST_CELL_PX, whole, this.cellWidth);
    this.cellWidth = Math.min(GREATEST_CELL_PX, Math.max(least, this.cellWidth * factor));
    this.#shift(this.#placeAt(at), before);
  }

  /** The cell width at which so many columns and rows fill the view, with a margin. */
  #widthToFit(columns: number, rows: number): number {
    const half = this.#halfSize();
    const room = (count: number): number => 3 + count * 1.04;
    // A view that is not yet on the page has no size.
    return 2 * Math.min(half.x / room(columns), half.y / room(rows) / ROW_HEIGHT) || LEAST_CELL_PX;
  }

  #playWidth(): number {
    const filling = this.#element.clientHeight / PLAY_ROWS / ROW_HEIGHT;
    return Math.min(GREATEST_CELL_PX, Math.max(PLAY_CELL_PX, filling));
  }

  #stagger(row: number): number {
    return this.cells.shape === 'hex' ? (row & 1) / 2 : 0;
  }

  #placeOf(cell: number): Point {
    const row = rowOf(this.cells, cell);
    return { x: columnOf(this.cells, cell) + this.#stagger(row), y: row };
  }

  #placeAt({ x, y }: Point): Point {
    const half = this.#halfSize();
    return {
      x: this.#middle.x + (x - half.x) / this.cellWidth,
      y: this.#middle.y + (y - half.y) / this.cellHeight,
    };
  }

  #halfSize(): Point {
    return { x: this.#element.clientWidth / 2, y: this.#element.clientHeight / 2 };
  }

  #shift(from: Point, to: Point): void {
    const half = this.#halfSize();
    const within = (place: number, count: number, spare: number): number =>
      Math.max(-spare, Math.min(count + spare, place));
    this.#middle = {
      x: within(this.#middle.x + to.x - from.x, this.cells.columns, (SPARE * half.x) / this.cellWidth),
      y: within(this.#middle.y + to.y - from.y, this.cells.rows, (SPARE * half.y) / this.cellHeight),
    };
    this.#onChange();
  }
}

/** The whole numbers that cover `from` to `to`, kept within 0 to `count - 1`. */
function span(from: number, to: number, count: number): number[] {
  const first = Math.max(0, Math.floor(from));
  return Array.from(
    { length: Math.max(0, Math.min(count - 1, Math.ceil(to)) - first + 1) },
    (_, index) => first + index,
  );
}
