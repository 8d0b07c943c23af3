import { deviceOf } from './device';
import { listenFirst } from './listen-first';

/** Browsers do not count taps reliably, so two within this time and distance are taken for a double tap. */
const DOUBLE_TAP = { ms: 300, px: 20 };

/**
 * A press often replaces the screen under it. The rest of a double click, a double tap or a held Enter
 * must then not press whatever has taken the place of the control on which it began.
 */
export function ignoreStrayPresses(): void {
  let began: Element | null = null;
  let lifted: PointerEvent | null = null;
  let isStrayTap = false;

  listenFirst('pointerdown', (event) => {
    const isSecond = lifted !== null && isDoubleTap(lifted, event);
    isStrayTap = isSecond && controlOf(event) !== began;
    if (isStrayTap) swallow(event);
    else if (deviceOf(event) === 'touch') began = controlOf(event);
  });
  listenFirst('pointerup', (event) => {
    lifted = event;
  });
  listenFirst('mousedown', (event) => {
    if (event.detail <= 1) began = controlOf(event);
    // This stops it from selecting text or moving the focus, and tells the board to ignore it.
    else if (controlOf(event) !== began) event.preventDefault();
  });
  listenFirst('click', (event) => {
    // A click that a key or a script makes has no count.
    if (event.detail > 0 && (isStrayTap || (event.detail > 1 && controlOf(event) !== began))) swallow(event);
  });
  listenFirst('keydown', (event) => {
    if (event.key !== 'Enter') return;
    const control = controlOf(event);
    if (!event.repeat) began = control;
    else if (control && control !== began) swallow(event);
  });
}

function isDoubleTap(up: PointerEvent, down: PointerEvent): boolean {
  return (
    deviceOf(down) === 'touch' &&
    down.timeStamp - up.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(down.clientX - up.clientX, down.clientY - up.clientY) < DOUBLE_TAP.px
  );
}

/** Null for the board, and for anything else that is not pressed as a whole. */
function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('button, label, dialog') : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
