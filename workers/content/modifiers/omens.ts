import { heal } from '../../game/rules/combat/damage';
import type { Content } from '../../game/state/hooks';
import { changeMaxHealth } from '../../game/state/unit';
import { oneMoreFoe, swifterFoes } from './foes';

const CHAMPION = { health: 2, shards: 3 };

export const OMEN_HOOKS: Content['omens'] = {
  throng: {
    ...oneMoreFoe,
    modifyPay(pay): void {
      if (pay.amount > 0) pay.amount += 1;
    },
  },
  bloodMoon: {
    addDamage: ({ kind }): number => Number(kind === 'attack'),
    scales: { priceShare: 0.5 },
  },
  champion: {
    onRoomFound(): void {
      const champion = this.world.monsters.all.reduce((best, foe) => (foe.health > best.health ? foe : best));
      changeMaxHealth(champion, CHAMPION.health);
      champion.shards = (champion.shards ?? 0) + CHAMPION.shards;
    },
  },
  chase: {
    ...swifterFoes(10),
    onRoomCleared(): void {
      heal(this.world, this.owner, 1);
    },
  },
  frenzy: {
    sets: { missesToFury: 1 },
    modifyPay(pay): void {
      if (pay.source === 'fall') pay.amount += 1;
    },
  },
  ironhide: {
    onArrive(): void {
      changeMaxHealth(this.owner, 1);
    },
    capDamage: ({ source }): number => (source === 'weapon' ? 1 : Infinity),
  },
};
