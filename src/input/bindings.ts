import type { Settings } from '../shared/protocol/settings';
import { ACTION_NAMES, ACTIONS, type InputAction, type Scope, STEPS } from './actions';
import { type KeyNames, type Keystroke, namesOf } from './keystroke';

export type Rebound = Settings['keys'];

export function keysOf(action: InputAction, rebound: Rebound): readonly string[] {
  return rebound[action] ?? ACTIONS[action].keys;
}

export function actionFor(stroke: Keystroke, scope: Scope, rebound: Rebound): InputAction | undefined {
  const names = namesOf(stroke);
  return names ? actionNamed(names, scope, rebound) : undefined;
}

/**
 * On some layouts, one key has one action's symbol and another action's place. The player's own binding wins,
 * then a step (or with Shift a shove), then the symbol, and last the place.
 */
export function actionNamed(names: KeyNames, scope: Scope, rebound: Rebound): InputAction | undefined {
  const { place, symbol, latin } = names;
  const unshifted = place.replace('Shift+', '');
  const inScope = [scope, 'everywhere'].flatMap((wanted) =>
    ACTION_NAMES.filter((action) => ACTIONS[action].scope === wanted),
  );
  const find = (keys: string[], accepts?: (action: InputAction, key: string) => boolean): InputAction[] =>
    keys.flatMap((key) =>
      inScope.filter((action) => keysOf(action, rebound).includes(key) && (accepts?.(action, key) ?? true)),
    );
  return [
    ...find([place, symbol, latin], (action, key) => !keysOf(action, {}).includes(key)),
    ...find([unshifted], (action) => STEPS.includes(action)),
    ...find([latin, place, unshifted]),
  ].at(0);
}

/** The scopes in which an action's keys must work. */
export function scopesOf(action: InputAction): Scope[] {
  const { scope } = ACTIONS[action];
  return scope === 'everywhere' ? ['play', 'workshop', 'watch'] : [scope];
}

/** Gives an action one key, taking it from any action that would clash. */
export function rebind(rebound: Rebound, action: InputAction, stroke: Keystroke): Rebound {
  const names = namesOf(stroke);
  if (!names) return rebound;
  const scopes = scopesOf(action);
  const others: Record<string, readonly string[]> = { ...rebound };
  for (const other of ACTION_NAMES) {
    if (!scopesOf(other).some((scope) => scopes.includes(scope))) continue;
    const kept = keysOf(other, rebound).filter((key) => !Object.values(names).includes(key));
    if (kept.length < keysOf(other, rebound).length) others[other] = kept;
  }
  const bySymbol = { ...others, [action]: [names.latin] };
  const symbolServes =
    !STEPS.includes(action) &&
    !stroke.code.startsWith('Numpad') &&
    scopes.every((scope) => actionNamed(names, scope, bySymbol) === action);
  return symbolServes ? bySymbol : { ...others, [action]: [names.place] };
}
