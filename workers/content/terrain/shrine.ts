import {
  BLOOD_PRICE,
  CURE,
  RELIC_PRICE,
  RELIC_PRICE_RISE,
  RELICS_ON_SALE,
} from '../../../src/shared/content/economy';
import type { RelicName } from '../../../src/shared/content/relics';
import { counted } from '../../../src/shared/counted';
import { whole } from '../../../src/shared/protocol/schemas';
import { FREE, gainRelic, relicOnOffer } from '../../game/rules/actions/choices';
import { heal, healingFor } from '../../game/rules/combat/damage';
import { say } from '../../game/rules/narration/cues';
import { saved } from '../../game/state/fields';
import type { Offer, TerrainHooks } from '../../game/state/hooks';
import { RUN_STATE } from '../../game/state/run-state';
import { maxHealth } from '../../game/state/unit';
import type { World } from '../../game/state/world';
import { drawRelics } from './relic-deck';
import { changeStock, clearFeature, type Stock, stockAt, stocked } from './stocks';

const ownOf = RUN_STATE.extend({ relicsBought: saved(whole(), 0) });

export const shrine: TerrainHooks = {
  onFound: stocked((world, cell) => {
    const relics = drawRelics(world, cell, RELICS_ON_SALE);
    return { relics, bloodRelic: relics.at(0), hasCure: true };
  }),

  /** It is worth a second visit once the hero can afford a relic, and could not the last time. */
  isWorthVisiting(world, cell): boolean {
    const { visitedWith } = stockAt(world, cell);
    return visitedWith === undefined || (visitedWith < relicPrice(world) && canAffordRelic(world, cell));
  },

  onEnter(world, cell): void {
    if (world.floor.fight || !shrine.isWorthVisiting?.(world, cell)) return;
    changeStock(world, cell, { visitedWith: world.run.shards });
    world.context.hasNewChoice = true;
    say(world, 'The shrine shows you what it has for sale.', 'good');
  },

  offers(world, cell): Offer[] {
    const { relics = [], bloodRelic, hasCure } = stockAt(world, cell);
    const offerOf = (relic: RelicName): Offer => ({
      ...relicOnOffer(relic),
      kind: 'relic',
      command: { type: 'choose', relic },
      take(buyer): void {
        sell(buyer, cell, { relics: relics.filter((other) => other !== relic) });
        ownOf(buyer.run).relicsBought++;
        gainRelic(buyer, relic);
        say(buyer, `The next relic will cost ${counted(relicPrice(buyer), 'shard')}.`, 'warning');
      },
    });
    const offers = relics.flatMap((relic): Offer[] => [
      { ...offerOf(relic), shards: relicPrice(world) },
      ...(relic === bloodRelic
        ? [
            {
              ...offerOf(relic),
              maxHealth: BLOOD_PRICE,
              command: { type: 'choose', relic, pay: 'health' } as const,
            },
          ]
        : []),
    ]);
    return hasCure ? [...offers, cureAt(world, cell)] : offers;
  },

  describe: (world, cell) =>
    shrine
      .offers?.(world, cell)
      .map(
        ({ title, shards, maxHealth }) =>
          `${title}: ${shards > 0 ? counted(shards, 'shard') : `${maxHealth} maximum health`}.`,
      ) ?? [],

  reminder(world, cell): string | null {
    if (stockAt(world, cell).visitedWith === undefined) return 'You have not used this floor’s shrine.';
    return canAffordRelic(world, cell) ? 'You can afford a relic at the shrine.' : null;
  },
};

function priceOf({ hero }: World, price: number): number {
  return Math.ceil(price * hero.behaviour.stats.priceShare);
}

function relicPrice(world: World): number {
  return priceOf(world, RELIC_PRICE + RELIC_PRICE_RISE * ownOf(world.run).relicsBought);
}

function canAffordRelic(world: World, cell: number): boolean {
  return Boolean(stockAt(world, cell).relics?.length) && world.run.shards >= relicPrice(world);
}

function cureAt(world: World, cell: number): Offer {
  const { hero } = world;
  return {
    ...FREE,
    kind: 'cure',
    name: '',
    title: 'Cure',
    text: `You regain up to ${healingFor(hero, CURE.health)} health.`,
    shards: priceOf(world, CURE.price),
    unavailable: hero.health < maxHealth(hero) ? null : 'You are already at full health.',
    command: { type: 'cure' },
    take(buyer): void {
      sell(buyer, cell, { hasCure: false });
      heal(buyer, buyer.hero, CURE.health);
    },
  };
}

function sell(world: World, cell: number, changes: Partial<Stock>): void {
  changeStock(world, cell, { ...changes, visitedWith: world.run.shards });
  const { relics, hasCure } = stockAt(world, cell);
  if (!relics?.length && !hasCure) clearFeature(world, cell);
}
