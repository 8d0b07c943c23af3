import type { ActionName } from '../../../src/shared/content/actions';
import { monsterAt, type World } from '../world';
import type { Action } from './action';
import { climb, leap } from './cliffs';
import { heave, hook, kick, shove } from './pushes';
import { strike, throwSpear } from './weapons';

export const ACTION_RULES: Readonly<Record<ActionName, Action>> = {
  strike,
  shove,
  kick,
  heave,
  hook,
  throw: throwSpear,
  leap,
  climb,
};

/** Why an action that the hero has is not to be had just now, wherever it is aimed; or null. */
export function unavailability(world: World, name: ActionName): string | null {
  return name === 'throw' && world.visit.spearThrown
    ? 'Your spear comes back once no monster is after you.'
    : null;
}

export function objectionTo(world: World, name: ActionName, from: number, target: number): string | null {
  const action = ACTION_RULES[name];
  if (action.aimsAt === 'foe' && !monsterAt(world, target)) return 'There is no foe there.';
  return action.objection(world, from, target);
}
