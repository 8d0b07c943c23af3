import { facesHero } from '../../game/rules/actions/weapons';
import type { Hooks } from '../../game/state/hooks';
import { PIERCES_SHIELDS, RESISTS_FURY } from '../stats';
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
      // Or it could lunge to its death with no help from the hero.
      RESISTS_FURY.change(stats, () => true);
    },
    onKill(): void {
      const { depth, ruleset } = this.world.run;
      if (depth !== ruleset.floors) leaveTrophy(this.world);
    },
  },
  fireproof: {
    cancelsDamage({ kind, victim }): boolean {
      return kind === 'fire' && victim === this.owner;
    },
  },
  armoured: {
    scaleDamage({ kind, victim }): number {
      return kind === 'fire' && victim === this.owner ? 2 : 1;
    },
    capDamage: ({ source }): number => (source === 'weapon' ? 1 : Infinity),
  },
  shielded: {
    cancelsDamage({ kind, source, height }): boolean {
      const { world, owner } = this;
      const isOnGuard = !owner.unaware && !owner.dazed && facesHero(world, owner);
      const isPierced = kind === 'throw' && PIERCES_SHIELDS.of(world.hero);
      return source === 'weapon' && isOnGuard && height <= 0 && !isPierced;
    },
  },
} satisfies Record<string, Hooks>;
