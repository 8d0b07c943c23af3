import { RELICS, type RelicName } from '../../../../src/shared/content/relics';
import { fullText } from '../../../../src/shared/content/wording';
import { counted } from '../../../../src/shared/counted';
import type { Command } from '../../../../src/shared/protocol/commands';
import type { Choice } from '../../../../src/shared/protocol/view';
import { canonicalJson } from '../../../digest';
import type { Offer } from '../../state/hooks';
import { changeMaxHealth, maxHealth } from '../../state/unit';
import type { World } from '../../state/world';
import { hooksAt } from '../ground/terrain';
import { attachHooks } from '../hook-dispatch';
import { cue, say } from '../narration/cues';

/** The price of an offer that has none. */
export const FREE = { shards: 0, maxHealth: 0, unavailable: null };

/** What the shrine, cache or vault under the hero offers. */
export function offersUnderfoot(world: World): Offer[] {
  const { hero, run } = world;
  const offers = run.ending
    ? []
    : hooksAt(world, hero.cell).flatMap((hooks) => hooks.offers?.(world, hero.cell) ?? []);
  return offers.map((offer) => ({
    ...offer,
    unavailable: offer.unavailable ?? objectionToPrice(world, offer),
  }));
}

export function offerFor(world: World, command: Command): Offer | undefined {
  return offersUnderfoot(world).find((offer) => canonicalJson(offer.command) === canonicalJson(command));
}

/** Pays for an offer and takes it. That takes no turn, and cannot be undone. */
export function takeOffer(world: World, command: Command): void {
  const { hero, run } = world;
  const offer = offerFor(world, command) as Offer;
  run.shards -= offer.shards;
  if (offer.maxHealth > 0) changeMaxHealth(hero, -offer.maxHealth);
  cue(world, { type: 'gain', cell: hero.cell });
  offer.take(world);
}

export function gainRelic(world: World, relic: RelicName): void {
  world.run.relics = [...world.run.relics, relic];
  attachHooks(world, world.hero);
  say(world, `You take the ${RELICS[relic].title}. ${fullText(RELICS[relic])}`, 'good');
}

function objectionToPrice({ run, hero, floor }: World, price: Choice): string | null {
  if (floor.fight && price.kind !== 'swap') return 'Clear the room first.';
  if (price.shards > run.shards) return `You have only ${counted(run.shards, 'shard')}.`;
  return price.maxHealth >= maxHealth(hero) ? 'You do not have enough maximum health.' : null;
}

/** The fields of an offer that describe a relic. */
export function relicOnOffer(name: RelicName): Omit<Choice, 'kind' | 'command'> {
  const { title, text, drawback } = RELICS[name];
  return { ...FREE, name, title, text, ...(drawback && { drawback }) };
}
