import { distance } from '../../../src/shared/grid/hex';
import { become } from '../../game/ai/mind';
import { heal } from '../../game/rules/combat/damage';
import { spendTrait } from '../../game/rules/hook-dispatch';
import { sayOf } from '../../game/rules/narration/cues';
import type { Hooks } from '../../game/state/hooks';
import type { Unit } from '../../game/state/unit';
import { foesWithin } from '../../game/state/world';

const MENDING_RADIUS = 3;
const ALARM_RUN_CELLS = 14;

export const SUPPORT_TRAITS = {
  mends: {
    onMonsterTurn(): void {
      const { world, owner } = this;
      if (!owner.pursuit) return;
      for (const patient of foesWithin(world, owner.cell, MENDING_RADIUS))
        if (patient !== owner) heal(world, patient, 1);
    },
  },
  raisesAlarm: {
    onSeeHero(): void {
      const { world, owner } = this;
      const gapTo = (other: Unit): number => distance(world.ground.cells, owner.cell, other.cell);
      const [sleeper] = world.monsters
        .holding('slumber')
        .sort((first, second) => gapTo(first) - gapTo(second));
      spendTrait(world, owner, 'raisesAlarm');
      if (!sleeper || gapTo(sleeper) > ALARM_RUN_CELLS) return;
      become(world, owner, 'flee');
      owner.flight = sleeper.cell;
      sayOf(world, owner, 'runs to raise the alarm', 'warning');
    },
  },
} satisfies Record<string, Hooks>;
