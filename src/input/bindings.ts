import type { Settings } from '../shared/settings';
import { ACTION_NAMES, ACTIONS, type ActionName, type Scope } from './actions';

type Rebound = Settings['keys'];

export type Keystroke = Pick<
  KeyboardEvent,
  'code' | 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'
>;

const KEY_SIGNS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

export function keysOf(action: ActionName, rebound: Rebound): readonly string[] {
  return rebound[action] ?? ACTIONS[action].keys;
}

/** A keystroke's names: by its place on the keyboard, and by its symbol. Alt chords belong to the browser. */
export function namesOf(stroke: Keystroke): { place: string; symbol: string } | null {
  // Windows reports AltGr as Ctrl+Alt, and many layouts need it for symbols such as [ and >.
  const altGraph = stroke.getModifierState('AltGraph');
  if (stroke.altKey && !altGraph) return null;
  const ctrl = (stroke.ctrlKey || stroke.metaKey) && !altGraph ? 'Ctrl+' : '';
  const shift = stroke.shiftKey ? 'Shift+' : '';
  const key = stroke.key === ' ' ? 'Space' : stroke.key;
  const isSign = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  // Shift is part of typing a sign such as "?", not a modifier of it.
  const symbol = ctrl + (isSign ? key : shift + (key.length === 1 ? key.toLowerCase() : key));
  return { place: altGraph ? symbol : ctrl + shift + stroke.code, symbol };
}

export function actionFor(stroke: Keystroke, scope: Scope, rebound: Rebound): ActionName | undefined {
  const names = namesOf(stroke);
  if (!names) return undefined;
  const inScope = [scope, 'everywhere'].flatMap((wanted) =>
    ACTION_NAMES.filter((name) => ACTIONS[name].scope === wanted),
  );
  const boundTo = (key: string): ActionName | undefined =>
    inScope.find((name) => keysOf(name, rebound).includes(key));
  // Last, Shift is let through as a modifier of the action: Shift with a step is a shove.
  return boundTo(names.place) ?? boundTo(names.symbol) ?? boundTo(names.place.replace('Shift+', ''));
}

/** Gives an action one key, taking it from any action that would clash. */
export function rebind(rebound: Rebound, action: ActionName, stroke: Keystroke): Rebound {
  const names = namesOf(stroke);
  if (!names) return rebound;
  const { scope } = ACTIONS[action];
  const result: Record<string, readonly string[]> = { ...rebound };
  for (const other of ACTION_NAMES) {
    const scopes: Scope[] = [scope, ACTIONS[other].scope];
    if (scopes[0] !== scopes[1] && !scopes.includes('everywhere')) continue;
    const kept = keysOf(other, rebound).filter((key) => key !== names.place && key !== names.symbol);
    if (kept.length < keysOf(other, rebound).length) result[other] = kept;
  }
  const byPlace = action.startsWith('step') || stroke.code.startsWith('Numpad');
  result[action] = [byPlace ? names.place : names.symbol];
  return result;
}

/** A key's name as printed for the player. */
export function keyLabel(key: string): string {
  const [, modifiers, name] = /^((?:Ctrl\+|Shift\+)*)(.+)$/.exec(key) ?? ['', '', key];
  const plain = KEY_SIGNS[name] ?? name.replace(/^(Key|Digit)(?=.$)/, '').replace(/^Numpad/, 'Num ');
  return modifiers + (plain.length === 1 ? plain.toUpperCase() : plain);
}
