import { become } from '../../game/ai/mind';
import { say, sayOf } from '../../game/rules/narration';
import { removeStatus } from '../../game/rules/statuses';
import type { Content } from '../../game/state/hooks';
import { isThreatened } from '../../game/state/world';
import { SECOND_LIFE } from '../relics/defence';

export const STATUS_HOOKS: Content['statuses'] = {
  stunned: {
    onGain(): void {
      const { world, owner } = this;
      become(world, owner, 'stunned');
      owner.stunnedBefore = true;
      if (owner.health > 0) sayOf(world, owner, 'is stunned');
    },
    onExpire(): void {
      become(this.world, this.owner, 'hunt');
    },
  },
  climbing: {
    onHurt({ victim }): void {
      if (victim !== this.owner) return;
      removeStatus(this.world, victim, 'climbing');
      say(this.world, 'You lose your grip on the cliff.', 'bad');
    },
  },
  hidden: {
    modifyStats(stats): void {
      stats.isHidden = true;
    },
  },
  snared: {
    modifyStats(stats): void {
      stats.points /= 2;
    },
  },
  spearThrown: {
    onTurnEnd(): void {
      const { world, owner } = this;
      if (isThreatened(world) || world.monsters.all.some(({ sighted, menace }) => sighted && menace)) return;
      removeStatus(world, owner, 'spearThrown');
      say(world, 'You take up your spear again.');
    },
  },
  secondLifeSpent: {
    modifyStats(stats): void {
      stats.spareHealth -= SECOND_LIFE;
    },
  },
};
