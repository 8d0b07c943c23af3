import type { InputAction } from '../../input/actions';
import { type Arrow, moveCursor } from '../../input/cursor';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures, Pointing } from '../../input/pointer';
import { cellCount, NO_CELL } from '../../shared/grid/grid';
import type { Mode, Page } from '../page/mode';

const PAN_STEP_PX = 70;
const ZOOM_STEP = 1.25;

/** The actions that mean the same in every mode: dialogs, the camera, and the cell cursor that stands in for a pointer. */
export class PageControls {
  readonly #page: Page;
  readonly #mode: Mode;
  readonly #focusMap: () => void;
  #cursor: Pointing = { cell: NO_CELL, shift: false, by: 'keys' };

  /** The mode's gestures. A hover also moves the cursor, so that the arrow keys carry on from the pointer's cell. */
  readonly gestures: Gestures;

  constructor(page: Page, mode: Mode, focusMap: () => void) {
    this.#page = page;
    this.#mode = mode;
    this.#focusMap = focusMap;
    this.gestures = {
      ...mode.gestures,
      hover: (pointing) => this.#hover(pointing),
      followsMouse: () => this.#cursor.by === 'mouse',
      // Shift changes what a click would do, so the cell under the cursor is previewed again.
      shiftChanged: (shift) => {
        if (this.#cursor.cell !== NO_CELL && this.#cursor.shift !== shift)
          this.#hover({ ...this.#cursor, shift });
      },
    };
  }

  perform(action: InputAction, press: KeyPress): boolean {
    if (this.#mode.perform(action, press)) return true;
    const page = this.#page;
    const { viewpoint } = page.board;
    const handlers: Partial<Record<InputAction, () => void>> = {
      cursorUp: () => this.#moveCursor('up'),
      cursorDown: () => this.#moveCursor('down'),
      cursorLeft: () => this.#moveCursor('left'),
      cursorRight: () => this.#moveCursor('right'),
      confirm: () => this.#mode.gestures.tap?.({ cell: this.#cursor.cell, shift: press.shift, by: 'keys' }),
      cancel: () => this.#cancel(),
      panUp: () => this.#pan(0, 1),
      panDown: () => this.#pan(0, -1),
      panLeft: () => this.#pan(1, 0),
      panRight: () => this.#pan(-1, 0),
      turnLeft: () => viewpoint.turn(-1),
      turnRight: () => viewpoint.turn(1),
      zoomIn: () => viewpoint.zoom(ZOOM_STEP),
      zoomOut: () => viewpoint.zoom(1 / ZOOM_STEP),
      recentre: () => viewpoint.fit(),
      help: () => page.openDialog('help'),
      codex: () => page.openDialog('codex'),
      topDown: () => page.changeSettings({ topDown: !page.settings.peek().topDown }),
    };
    handlers[action]?.();
    return action in handlers;
  }

  pointAt(cell: number): void {
    if (cell !== NO_CELL) {
      this.#page.board.viewpoint.reveal(cell);
      // Otherwise Enter would press the focused button instead of clicking at the cursor.
      this.#focusMap();
    }
    this.#hover({ cell, shift: false, by: 'keys' });
  }

  #cancel(): void {
    this.pointAt(NO_CELL);
    // A ware or a button that kept the focus would go on taking Space and Enter from the game.
    if (this.#mode.scope === 'play') this.#focusMap();
  }

  #hover(pointing: Pointing): void {
    this.#cursor = pointing;
    this.#page.board.showOverlay(
      'cursor',
      pointing.by === 'keys' && pointing.cell !== NO_CELL
        ? { outlines: [{ cells: [pointing.cell], ink: 'cursor' }] }
        : null,
    );
    this.#mode.gestures.hover?.(pointing);
  }

  #moveCursor(arrow: Arrow): void {
    const home = this.#mode.home();
    if (!home) return;
    const { cell } = this.#cursor;
    const onMap = cell !== NO_CELL && cell < cellCount(home.grid);
    this.pointAt(moveCursor(home.grid, onMap ? cell : home.cell, arrow, this.#page.board.viewpoint.turns));
  }

  #pan(x: number, y: number): void {
    const { element, viewpoint } = this.#page.board;
    const middle = { x: element.clientWidth / 2, y: element.clientHeight / 2 };
    viewpoint.drag(middle, { x: middle.x + x * PAN_STEP_PX, y: middle.y + y * PAN_STEP_PX });
  }
}
