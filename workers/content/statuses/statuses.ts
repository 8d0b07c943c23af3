import { DEAREST_STEP } from '../../../src/shared/grid/steps';
import { become } from '../../game/ai/mind';
import { say, sayOf } from '../../game/rules/narration';
import { removeStatus } from '../../game/rules/statuses';
import { capitalised, the } from '../../game/rules/wording';
import type { Content } from '../../game/state/hooks';
import { isThreatened } from '../../game/state/world';
import { SECOND_LIFE } from '../relics/discord';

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
  furious: {
    modifyStats(stats): void {
      stats.lunges = true;
    },
    onGain(): void {
      sayOf(this.world, this.owner, 'is furious, and will lunge', 'warning');
    },
  },
  broken: {
    modifyStats(stats): void {
      // Slower than the hero, so that it can be caught.
      stats.topSpeed = DEAREST_STEP;
    },
    onGain(): void {
      sayOf(this.world, this.owner, this.owner.shards ? 'runs off with its shards' : 'breaks, and runs');
    },
    // A blow turns it to the hunt, as it does any monster, so it is set running again each turn.
    onMonsterTurn({ unit }): void {
      if (!unit.pursuit) return;
      become(this.world, unit, 'flee');
      unit.flight = { to: this.world.floor.entrance, rings: false, lingers: true };
      // Seen to run, it is no threat, even if it is out of sight by the end of this phase.
      if (unit.sighted) unit.menacedAt = undefined;
    },
    onExpire(): void {
      const { world, owner } = this;
      if (owner.id > 0) say(world, `${capitalised(the(owner))} gets away.`);
      world.monsters.remove(owner);
      world.occupants.delete(owner.cell);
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
  // The Cat’s Paw asks for it.
  airborne: {},
  secondLifeSpent: {
    modifyStats(stats): void {
      stats.spareHealth -= SECOND_LIFE;
    },
  },
};
