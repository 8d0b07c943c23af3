import { facesHero } from '../../game/rules/actions/weapons';
import type { Hooks } from '../../game/state/hooks';
import { leaveTrophy } from '../terrain/trophy';

export const BODY_TRAITS = {
  climbs: { sets: { scalesCliffs: true, isSafeFromFalls: true } },
  steadfast: { sets: { isSteadfast: true } },
  guardian: {
    // If it could become furious, it could lunge to its death with no help from the hero.
    sets: { resistsStun: true, holdsOnAtBrink: true, scalesCliffs: true, resistsFury: true },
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
      const isPierced = kind === 'throw' && world.hero.behaviour.stats.piercesShields;
      return source === 'weapon' && isOnGuard && height <= 0 && !isPierced;
    },
  },
} satisfies Record<string, Hooks>;
