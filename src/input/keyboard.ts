import { ACTIONS, type Action, type InputAction } from './actions';
import { followDevices } from './device';
import { holdsShift } from './keystroke';
import { followLayout } from './layout';

export interface KeyPress {
  readonly shift: boolean;
  /** The key is being held down. */
  readonly repeat: boolean;
}

export interface KeyListener {
  actionFor(event: KeyboardEvent): InputAction | undefined;
  /** Returns whether the action meant anything here. */
  perform(action: InputAction, press: KeyPress): boolean;
}

export function listenToKeys(listener: KeyListener): void {
  followLayout();
  followDevices();
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || belongsToControl(event)) return;
    const name = listener.actionFor(event);
    if (!name) return;
    const action: Action = ACTIONS[name];
    const ignored = event.repeat && !action.repeats;
    if (ignored || listener.perform(name, { shift: holdsShift(event), repeat: event.repeat }))
      event.preventDefault();
  });
}

/** Typing in a field, or pressing a focused button, never moves the hero. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog:modal')) return true;
  if (!(target instanceof HTMLElement)) return false;
  const isMove = /^(Arrow|Home|End|Page)/.test(key);
  if (target.matches('input[type=range]')) return isMove;
  if (target.matches('input[type=radio], [role=tab]')) return isMove || key === ' ';
  // Letters and digits choose an option by its name.
  if (target.matches('select')) return isMove || /^(Enter|[\p{L}\d])$/u.test(key);
  if (target.matches('button, a, summary, input[type=checkbox]')) return key === ' ' || key === 'Enter';
  return target.matches('input, textarea');
}
