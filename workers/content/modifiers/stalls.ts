import { addStatus, removeStatus } from '../../game/rules/statuses';
import type { Hooks } from '../../game/state/hooks';
import { maxHealth, speedOf, statusOf } from '../../game/state/unit';
import { foesWithin, SIGHT_RADIUS } from '../../game/state/world';

// The two rules that end stalls and mopping up.

/** The turns that a broken monster runs for, and the one in which it is gone. */
const TURNS_TO_GET_AWAY = 4;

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

export const rout: Hooks = {
  onKill({ unit }): void {
    for (const other of foesWithin(this.world, unit.cell, SIGHT_RADIUS))
      if (!other.unaware) other.shaken = true;
  },

  onMonsterTurn({ unit }): void {
    const { world } = this;
    const canRun = unit.pursuit && !unit.keeper && !unit.latecomer && !unit.loot && speedOf(unit) > 0;
    if (!canRun || statusOf(unit, 'broken')) return;
    const isBeaten =
      unit.shaken &&
      unit.health < maxHealth(unit) &&
      !foesWithin(world, unit.cell, SIGHT_RADIUS).some((other) => other !== unit && other.menace);
    if (isBeaten || unit.shards) addStatus(world, unit, { name: 'broken', turns: TURNS_TO_GET_AWAY });
  },
};
