import { become } from '../../game/ai/mind';
import { removeStatus } from '../../game/rules/combat/statuses';
import { say, sayOf } from '../../game/rules/narration/cues';
import type { Content } from '../../game/state/hooks';
import { statusOf } from '../../game/state/unit';
import { isThreatened } from '../../game/state/world';
import { SECOND_LIFE } from '../relics/discord';

export const STATUS_HOOKS: Content['statuses'] = {
  stunned: {
    onGain(): void {
      const { world, owner } = this;
      become(world, owner, 'stunned');
      if (owner.health > 0) sayOf(world, owner, 'is stunned');
    },
    onExpire(): void {
      become(this.world, this.owner, 'hunt');
    },
  },
  hidden: { sets: { isHidden: true } },
  snared: { scales: { points: 0.5 } },
  furious: {
    sets: { lunges: true },
    onGain(): void {
      sayOf(this.world, this.owner, 'is furious, and will lunge', 'warning');
    },
  },
  lured: {
    sets: { isDistracted: true },
    onMonsterTurn({ unit }): void {
      if (unit.dazed) return;
      become(this.world, unit, 'search');
      unit.quarry = statusOf(unit, 'lured')?.cell;
    },
  },
  spearThrown: {
    onDoorsShut(): void {
      removeStatus(this.world, this.owner, 'spearThrown');
    },
    onTurnEnd(): void {
      const { world, owner } = this;
      if (isThreatened(world)) return;
      removeStatus(world, owner, 'spearThrown');
      say(world, 'You get your spear back.');
    },
  },
  airborne: {},
  secondLifeSpent: { adds: { spareHealth: -SECOND_LIFE } },
};
