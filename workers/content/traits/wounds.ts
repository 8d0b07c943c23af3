import type { MonsterName } from '../../../src/shared/content/monsters';
import { cellsWithin } from '../../../src/shared/grid/hex';
import { harm, heal } from '../../game/rules/combat/damage';
import { spawnNear } from '../../game/rules/combat/spawns';
import { stun } from '../../game/rules/combat/statuses';
import { spendTrait } from '../../game/rules/hook-dispatch';
import { nextBeat, sayOf, showImpact } from '../../game/rules/narration/cues';
import { a } from '../../game/rules/narration/wording';
import type { Hooks } from '../../game/state/hooks';
import { maxHealth } from '../../game/state/unit';
import { unitsOn } from '../../game/state/world';

const BURST_DAMAGE = 2;

export const WOUND_TRAITS = {
  rises: {
    onWound({ source, isFatal }): void {
      const { world, owner } = this;
      if (!isFatal || source !== 'weapon') return;
      spendTrait(world, owner, 'rises');
      sayOf(world, owner, 'collapses, and will rise once more', 'warning');
      heal(world, owner, maxHealth(owner));
      stun(world, owner);
    },
  },
  splits: {
    onWound({ source }): void {
      const { world, owner } = this;
      const { kind, cell, facing, health } = owner;
      const half =
        health > 0 &&
        source === 'weapon' &&
        spawnNear(world, { kind: kind as MonsterName, cell, facing, state: 'hunt' });
      if (!half) return;
      half.extraHealth = owner.extraHealth;
      half.health = owner.health;
      sayOf(world, owner, 'splits in two', 'warning');
    },
  },
  bursts: {
    onKill({ source }): void {
      const { world, owner } = this;
      if (source === 'pit') return;
      const cells = cellsWithin(world.ground.cells, owner.cell, 1);
      const phrase = `caught in the burst of ${a(owner)}`;
      nextBeat(world);
      showImpact(world, cells);
      for (const victim of unitsOn(world, cells))
        harm(world, victim, { kind: 'burst', attacker: owner, amount: BURST_DAMAGE, phrase });
    },
  },
} satisfies Record<string, Hooks>;
