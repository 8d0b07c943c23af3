import { ACTION_NAMES, ACTIONS, type InputAction } from './actions';
import { actionNamed, keysOf, type Rebound, scopesOf } from './bindings';
import { type KeyNames, US_SIGNS, usSymbol } from './keystroke';
import type { KeyboardLayout } from './layout';

/** Ctrl and Command work alike everywhere, but Apple's users look for Command. */
const IS_APPLE = globalThis.navigator?.userAgent.includes('Mac OS');

const KEY_SIGNS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** The keys that perform an action, as they are printed on this layout. One that another action wins is left out. */
export function keyLabels(action: InputAction, rebound: Rebound, layout: KeyboardLayout): string[] {
  const working = keysOf(action, rebound)
    .map((key) => namesOnLayout(key, layout))
    .filter((names) => scopesOf(action).every((scope) => actionNamed(names, scope, rebound) === action));
  return [...new Set(working.map(({ symbol }) => printed(symbol)))];
}

/** A sentence for each other action that lost a key when `action` was rebound. */
export function keysTaken(
  action: InputAction,
  before: Rebound,
  after: Rebound,
  layout: KeyboardLayout,
): string[] {
  return ACTION_NAMES.filter((other) => other !== action).flatMap((other) => {
    const left = keyLabels(other, after, layout);
    const lost = keyLabels(other, before, layout).filter((label) => !left.includes(label));
    if (lost.length === 0) return [];
    const rest = left.length > 0 ? `still has ${left.join(' and ')}` : 'now has no key';
    return [`${lost.join(' and ')} was taken from “${ACTIONS[other].label}”, which ${rest}.`];
  });
}

/** The keystroke that a bound key stands for. */
function namesOnLayout(key: string, layout: KeyboardLayout): KeyNames {
  const [modifiers, name] = split(key);
  if (name.length > 1) {
    // A digit key is known by its digit, even where that needs Shift.
    const typed = (!name.startsWith('Digit') && layout[name]) || usSymbol(name);
    const symbol = modifiers + (typed.length === 1 ? typed.toLowerCase() : typed);
    return { place: key, symbol, latin: symbol };
  }
  // Browsers do not tell what Shift types, so signs are taken to pair as on a US keyboard: ">" over ".".
  const under = Object.values(US_SIGNS).find((pair) => pair[1] === name)?.[0];
  const codeOf = (symbol?: string): string | undefined =>
    Object.keys(layout).find((code) => layout[code] === symbol);
  const place = codeOf(name) ?? (codeOf(under) ? `Shift+${codeOf(under)}` : name);
  return { place: modifiers + place, symbol: key, latin: key };
}

function printed(symbol: string): string {
  const [modifiers, name] = split(symbol);
  const plain = KEY_SIGNS[name] ?? name.replace(/^Numpad/, 'Num ');
  const held = IS_APPLE ? modifiers.replace('Ctrl+Shift+', '⇧⌘').replace('Ctrl+', '⌘') : modifiers;
  return held + (plain.length === 1 ? plain.toUpperCase() : plain);
}

function split(key: string): [modifiers: string, name: string] {
  const name = key.replace(/^(Ctrl\+)?(Shift\+)?/, '');
  return [key.slice(0, key.length - name.length), name];
}
