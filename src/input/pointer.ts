import type { Board, Point } from '../render/board';
import { NO_CELL } from '../shared/grid/grid';
import { type Device, deviceOf } from './device';

export interface Pointing {
  /** NO_CELL off the map. */
  readonly cell: number;
  readonly shift: boolean;
  readonly by: Device;
  /** A second or later click of a double click. */
  readonly repeat?: boolean;
}

/** A drag that a mode has taken for itself, such as a brush stroke. */
export interface Stroke {
  enter(cell: number): void;
  end(): void;
  /** Called in place of `end` when a second finger shows that the first meant a pinch. */
  abandon?(): void;
}

export interface Gestures {
  /** The pointer or the cell cursor is over another cell, or Shift has changed. */
  hover?(pointing: Pointing): void;
  /** Shift went down or up while the pointer was at rest. */
  shiftChanged?(shift: boolean): void;
  /** Whether the last hover was the mouse's own, and nothing has moved or cleared the cursor since. */
  followsMouse?(): boolean;
  tap?(pointing: Pointing): void;
  /** A right click, Ctrl+click or a long press. */
  secondary?(pointing: Pointing): void;
  /** The main button or one finger went down. With no Stroke, a drag pans and a release taps. */
  grab?(pointing: Pointing): Stroke | null;
}

const DRAG_THRESHOLD_PX = 7;
const LONG_PRESS_MS = 450;
const ZOOM_PER_WHEEL_PX = 0.0015;
const WHEEL_LINE_PX = 33;
/** Browsers send a trackpad's pinch as Ctrl+wheel on this scale, in steps smaller than a mouse wheel's notch. */
const ZOOM_PER_PINCH_PX = 0.01;
const WHEEL_NOTCH_PX = 99;

interface Press {
  readonly button: number;
  stroke: Stroke | null;
  cell: number;
  /** It has become a pan, a pinch or a long press, so its release is not a tap. */
  spent: boolean;
  repeat: boolean;
}

/** Turns a board's mouse and touch events into camera moves and the current mode's gestures. */
export class PointerInput {
  readonly #board: Board;
  readonly #gestures: () => Gestures;
  /** Where each pointer that is down was pressed, or has last dragged the view to. */
  readonly #points = new Map<number, Point>();
  #press: Press | null = null;
  #hovered: Pointing | null = null;

  constructor(board: Board, gestures: () => Gestures) {
    this.#board = board;
    this.#gestures = gestures;
    const { element } = board;
    element.addEventListener('pointerdown', (event) => this.#down(event));
    element.addEventListener('pointermove', (event) => this.#move(event));
    element.addEventListener('pointerup', (event) => this.#up(event));
    element.addEventListener('pointercancel', (event) => this.#up(event));
    element.addEventListener('pointerleave', (event) =>
      this.#hover({ ...this.#pointing(event), cell: NO_CELL }),
    );
    element.addEventListener('mousedown', (event) => this.#countClick(event));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    // Otherwise the tap after a flick is ignored, and a tap that opens a dialog also clicks in it.
    element.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  #down(event: PointerEvent): void {
    // This is a Mac's right click, which browsers report as the main button.
    if (event.ctrlKey && event.button === 0 && !this.#press) {
      this.#gestures().secondary?.(this.#pointing(event));
      return;
    }
    this.#board.element.setPointerCapture(event.pointerId);
    this.#points.set(event.pointerId, this.#pointOf(event));
    if (this.#press) {
      // A second finger: whatever the first was doing, this is now a pinch.
      this.#press.stroke?.abandon?.();
      this.#press.stroke = null;
      this.#press.spent = true;
      return;
    }
    const pointing = this.#pointing(event);
    const stroke = (event.button === 0 && this.#gestures().grab?.(pointing)) || null;
    this.#press = { button: event.button, stroke, cell: pointing.cell, spent: false, repeat: false };
    if (pointing.by === 'touch' && !stroke) this.#awaitLongPress(this.#press, pointing);
  }

  /** Only mouse events count clicks. `ignoreStrayPresses` prevents one whose double click began elsewhere. */
  #countClick({ detail, defaultPrevented }: MouseEvent): void {
    if (!this.#press) return;
    this.#press.repeat = detail > 1;
    this.#press.spent ||= defaultPrevented;
  }

  #move(event: PointerEvent): void {
    const [press, from, to] = [this.#press, this.#points.get(event.pointerId), this.#pointOf(event)];
    if (!press || !from) {
      // Any real move gives the preview back to the mouse, even within one cell.
      if (!this.#gestures().followsMouse?.() && (event.movementX || event.movementY)) this.#hovered = null;
      this.#hover(this.#pointing(event));
    } else if (press.stroke) {
      const pointing = this.#pointing(event);
      if (pointing.cell !== press.cell && pointing.cell !== NO_CELL) press.stroke.enter(pointing.cell);
      press.cell = pointing.cell;
      this.#hover(pointing);
    } else if (press.spent || gap(from, to) > DRAG_THRESHOLD_PX) {
      press.spent = true;
      this.#steer(event.pointerId, from, to);
      this.#points.set(event.pointerId, to);
    }
  }

  #steer(pointerId: number, from: Point, to: Point): void {
    const { viewpoint } = this.#board;
    const other = [...this.#points].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      viewpoint.drag(midpoint(from, other), midpoint(to, other));
      viewpoint.zoom(Math.max(1, gap(to, other)) / Math.max(1, gap(from, other)), midpoint(to, other));
    } else viewpoint.drag(from, to);
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    this.#points.delete(event.pointerId);
    if (!press || this.#points.size > 0) return;
    this.#press = null;
    if (press.stroke) press.stroke.end();
    if (press.stroke || press.spent || event.type === 'pointercancel') return;
    // Use the cell that was pressed, since the camera may have moved another under the pointer.
    const pointing = { ...this.#pointing(event), cell: press.cell, repeat: press.repeat };
    if (press.button === 0) this.#gestures().tap?.(pointing);
    if (press.button === 2) this.#gestures().secondary?.(pointing);
  }

  async #awaitLongPress(press: Press, pointing: Pointing): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, LONG_PRESS_MS));
    // After a stall, the timer runs before the release that ended a quick tap. Input comes before a frame does.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    if (press !== this.#press || press.spent) return;
    press.spent = true;
    this.#gestures().secondary?.(pointing);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    const isPinch = event.ctrlKey && Math.abs(pixels) < WHEEL_NOTCH_PX;
    const rate = isPinch ? ZOOM_PER_PINCH_PX : ZOOM_PER_WHEEL_PX;
    this.#board.viewpoint.zoom(Math.exp(-pixels * rate), this.#pointOf(event));
  }

  #hover(pointing: Pointing): void {
    if (pointing.by === 'touch') return;
    if (pointing.cell === this.#hovered?.cell && pointing.shift === this.#hovered.shift) return;
    this.#hovered = pointing;
    this.#gestures().hover?.(pointing);
  }

  #pointing(event: PointerEvent): Pointing {
    const cell = this.#board.pick(this.#pointOf(event));
    return { cell, shift: event.shiftKey, by: deviceOf(event) };
  }

  #pointOf(event: MouseEvent): Point {
    const { left, top } = this.#board.element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }
}

function gap(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function midpoint(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}
