import { addStatus, removeStatus } from '../../game/rules/combat/statuses';
import type { Hooks } from '../../game/state/hooks';
import { speedOf, statusOf } from '../../game/state/unit';

/** It ends stand-offs, in which the hero could step aside for ever. */
export const fury: Hooks = {
  onAttack({ unit, hasHit }): void {
    const { world, owner } = this;
    if (unit.behaviour.stats.resistsFury) return;
    const hasLunged = statusOf(unit, 'furious') !== undefined;
    removeStatus(world, unit, 'furious');
    unit.misses = hasHit || hasLunged ? undefined : (unit.misses ?? 0) + 1;
    if ((unit.misses ?? 0) >= owner.behaviour.stats.missesToFury && speedOf(unit) > 0)
      addStatus(world, unit, { name: 'furious' });
  },
};
