import { heal } from '../../game/rules/damage';
import { say } from '../../game/rules/narration';
import { addStatus } from '../../game/rules/statuses';
import type { Hooks } from '../../game/state/hooks';
import { statusOf } from '../../game/state/unit';

export const SECOND_LIFE = 4;

export const DEFENCE_RELICS = {
  anchor: {
    modifyStats(stats): void {
      stats.isSteadfast = true;
    },
  },
  crest: {
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.victim === this.owner && hit.height < 0) hit.amount -= 1;
    },
  },
  horn: {
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.victim !== this.owner) hit.amount += 2;
    },
  },
  ember: {
    modifyStats(stats): void {
      stats.spareHealth += SECOND_LIFE;
    },
    onHurt(): void {
      const { world, owner } = this;
      if (owner.health > 0 || world.run.ending || statusOf(owner, 'secondLifeSpent')) return;
      addStatus(world, owner, { name: 'secondLifeSpent' });
      say(world, 'You should be dead, but a relic burns out in your place.', 'good');
      heal(world, owner, SECOND_LIFE);
    },
  },
} satisfies Record<string, Hooks>;
