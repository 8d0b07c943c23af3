import type { ActionName } from '../../../../src/shared/content/actions';
import { monsterAt, type World } from '../../state/world';
import { hooksAt } from '../ground/terrain';
import type { Action } from './action';
import { climb, leap } from './cliffs';
import { heave, hook, kick, shove } from './shoves';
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

export function unavailability(world: World, name: ActionName): string | null {
  return ACTION_RULES[name].unavailability?.(world) ?? null;
}

export function objectionTo(world: World, name: ActionName, from: number, target: number): string | null {
  const action = ACTION_RULES[name];
  const { aimsAt, affects } = action;
  const isReactive = (): boolean => hooksAt(world, target).some((hooks) => affects && hooks[affects]);
  if (aimsAt === 'foe' && !monsterAt(world, target) && !isReactive()) return 'There is no enemy there.';
  return action.objection(world, from, target);
}
