import { facesHero } from '../../game/rules/actions/weapons';
import type { Hooks } from '../../game/state/hooks';

export const BODY_TRAITS = {
  climbs: {
    modifyStats(stats): void {
      stats.scalesCliffs = true;
    },
  },
  steadfast: {
    modifyStats(stats): void {
      stats.isSteadfast = true;
    },
  },
  guardian: {
    modifyStats(stats): void {
      stats.resistsStun = true;
      stats.holdsOnAtBrink = true;
    },
  },
  shielded: {
    modifyHit(hit): void {
      const { world, owner } = this;
      const isOnGuard = !owner.unaware && !owner.dazed && facesHero(world, owner);
      if (hit.source !== 'weapon' || !isOnGuard || hit.height > 0 || hit.pierces) return;
      hit.amount = 0;
      hit.phrase += ' on its shield';
    },
  },
} satisfies Record<string, Hooks>;
