import { heal } from '../../game/rules/damage';
import type { Content } from '../../game/state/hooks';
import { changeMaxHealth } from '../../game/state/unit';
import { twinOneIn } from './twins';

export const OMEN_HOOKS: Content['omens'] = {
  throng: {
    onArrive(): void {
      twinOneIn(this.world, 3);
    },
    modifyPay(pay): void {
      if (pay.amount > 0) pay.amount += 1;
    },
  },
  bloodMoon: {
    modifyHit(hit): void {
      if (hit.kind === 'attack') hit.amount += 1;
    },
    modifyStats(stats): void {
      stats.priceShare /= 2;
    },
  },
  champion: {
    onArrive(): void {
      for (const keeper of this.world.monsters.holding('keeper')) {
        changeMaxHealth(keeper, 4);
        keeper.shards = 7;
      }
    },
  },
  chase: {
    onArrive(): void {
      const { world, owner } = this;
      world.floor.countdown = Math.floor(world.floor.countdown / 2);
      heal(world, owner, 4);
    },
  },
  frenzy: {
    modifyStats(stats): void {
      stats.missesToFury = 1;
    },
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.attacker.behaviour.stats.lunges) hit.amount += 1;
    },
    modifyPay(pay): void {
      if (pay.source === 'fall') pay.amount += 2;
    },
  },
  ironhide: {
    onArrive(): void {
      changeMaxHealth(this.owner, 1);
    },
    modifyHit(hit): void {
      if (hit.source === 'weapon') hit.amount = Math.min(hit.amount, 1);
    },
  },
};
