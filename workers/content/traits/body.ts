import { facesHero } from '../../game/rules/actions/weapons';
import type { Hooks } from '../../game/state/hooks';
import { leaveTrophy } from '../terrain/trophy';

export const BODY_TRAITS = {
  climbs: {
    modifyStats(stats): void {
      stats.scalesCliffs = true;
      stats.isSafeFromFalls = true;
    },
  },
  steadfast: {
    modifyStats(stats): void {
      stats.isSteadfast = true;
    },
  },
  guardian: {
    modifyStats(stats): void {
      Object.assign(stats, {
        resistsStun: true,
        holdsOnAtBrink: true,
        scalesCliffs: true,
      });
    },
    onKill(): void {
      const { depth, ruleset } = this.world.run;
      if (depth !== ruleset.floors) leaveTrophy(this.world);
    },
  },
  loyal: {
    modifyStats(stats): void {
      stats.isLoyal = true;
      // Or it could lunge to its death with no help from the hero.
      stats.resistsFury = true;
    },
  },
  bowls: {
    modifyHit(hit): void {
      const { owner } = this;
      if (hit.kind === 'attack' && hit.attacker === owner && !owner.behaviour.stats.lunges)
        hit.amount += Math.max(0, hit.height);
    },
  },
  fireproof: {
    modifyHit(hit): void {
      if (hit.source === 'fire' && hit.victim === this.owner) hit.amount = 0;
    },
  },
  armoured: {
    modifyHit(hit): void {
      if (hit.victim !== this.owner) return;
      if (hit.source === 'weapon') hit.amount = Math.min(hit.amount, 1);
      if (hit.source === 'fire') hit.amount *= 2;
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
