import { whole } from '../../../src/shared/protocol/schemas';
import { addStatus, removeStatus } from '../../game/rules/combat/statuses';
import { saved } from '../../game/state/fields';
import type { Hooks } from '../../game/state/hooks';
import { speedOf, statusOf, UNIT } from '../../game/state/unit';

const ownOf = UNIT.extend({
  /** Its attacks in a row that have hit nobody. */
  misses: saved(whole(), 0),
});

/** Fury stops the hero from dodging the same attack for ever. */
export const fury: Hooks = {
  onAttack({ unit, hasHit }): void {
    const { world, owner } = this;
    if (unit.behaviour.stats.resistsFury) return;
    const hasLunged = statusOf(unit, 'furious') !== undefined;
    removeStatus(world, unit, 'furious');
    const own = ownOf(unit);
    own.misses = hasHit || hasLunged ? 0 : own.misses + 1;
    if (own.misses >= owner.behaviour.stats.missesToFury && speedOf(unit) > 0)
      addStatus(world, unit, { name: 'furious' });
  },
  modifyDescription({ unit, lines }): void {
    if (ownOf(unit).misses === 1 && !unit.behaviour.stats.lunges) lines.push('Its last attack missed.');
  },
};
