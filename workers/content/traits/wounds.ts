import type { MonsterName } from '../../../src/shared/content/monsters';
import { cellsWithin } from '../../../src/shared/grid/hex';
import { harm, heal } from '../../game/rules/damage';
import { spendTrait } from '../../game/rules/hook-dispatch';
import { nextBeat, sayOf, showImpact } from '../../game/rules/narration';
import { meetStrangers } from '../../game/rules/sightings';
import { stun } from '../../game/rules/statuses';
import { a } from '../../game/rules/wording';
import { summonBeside } from '../../game/rules/wounds';
import type { Hooks } from '../../game/state/hooks';
import { maxHealth } from '../../game/state/unit';
import { unitsOn } from '../../game/state/world';

const BURST_DAMAGE = 2;

export const WOUND_TRAITS = {
  rises: {
    onWound({ source }): void {
      const { world, owner } = this;
      if (owner.health > 0 || source !== 'weapon') return;
      spendTrait(world, owner, 'rises');
      sayOf(world, owner, 'collapses, and will rise once more', 'warning');
      heal(world, owner, maxHealth(owner));
      stun(world, owner);
    },
  },
  splits: {
    onWound({ source }): void {
      const { world, owner } = this;
      const half =
        owner.health > 0 && source === 'weapon' && summonBeside(world, owner, owner.kind as MonsterName);
      if (!half) return;
      half.extraHealth = owner.extraHealth;
      half.health = owner.health;
      sayOf(world, owner, 'splits in two', 'warning');
      meetStrangers(world);
    },
  },
  bursts: {
    onKill({ source }): void {
      const { world, owner } = this;
      if (source === 'pit') return;
      const cells = cellsWithin(world.ground.cells, owner.cell, 1);
      const phrase = owner.id > 0 ? `caught in the burst of ${a(owner)}` : 'caught in a burst';
      nextBeat(world);
      showImpact(world, cells);
      for (const victim of unitsOn(world, cells))
        harm(world, victim, { source: 'monster', attacker: owner, amount: BURST_DAMAGE, phrase });
    },
  },
} satisfies Record<string, Hooks>;
