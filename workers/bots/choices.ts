import type { ItemName } from '../../src/shared/content/items';
import type { OmenName } from '../../src/shared/content/omens';
import { type Family, RELICS, type RelicName } from '../../src/shared/content/relics';
import type { Choice, HeroView, View } from '../../src/shared/protocol/view';
import type { Random } from '../random';

// What a careful player takes at a shrine, a cache, a vault and the stairs.

/** It pays for a relic with maximum health only if this much would be left. */
const LEAST_MAX_HEALTH = 6;
/** The wounds for which it buys a cure after relics, and before them. */
const WOUNDS = { slight: 2, grave: 3 };

/** Which items it would rather carry. */
const ITEM_RANKS: Readonly<Record<ItemName, number>> = {
  mend: 5,
  flash: 4,
  firepot: 4,
  lower: 4,
  gale: 3,
  blink: 3,
  swap: 2,
  smoke: 2,
  raise: 1,
  lure: 1,
};

/** What each omen is likely to cost and to give, both in points of health. */
const OMEN_STAKES: Readonly<Record<OmenName, (hero: HeroView) => { danger: number; prize: number }>> = {
  throng: () => ({ danger: 2, prize: 2 }),
  bloodMoon: ({ shards }) => ({ danger: 3, prize: 1 + Math.min(2, shards / 10) }),
  champion: () => ({ danger: 1, prize: 1.5 }),
  chase: (hero) => ({ danger: 2, prize: Math.min(4, woundsOf(hero)) }),
  frenzy: () => ({ danger: 1, prize: 2 }),
  ironhide: () => ({ danger: 2, prize: 2 }),
};

export function woundsOf({ health, maxHealth }: HeroView): number {
  return maxHealth - health;
}

/** The wares that it would pay for, of which it takes any one: the cure first if it is badly hurt, and otherwise last. */
export function waresWanted(choices: readonly Choice[], hero: HeroView, family?: Family): Choice[] {
  const affordable = choices.filter(({ shards }) => shards <= hero.shards);
  const relics = affordable.filter(
    ({ kind, name }) => kind === 'relic' && (!family || RELICS[name as RelicName].family === family),
  );
  const cures = affordable.filter(({ kind }) => kind === 'cure');
  const byPreference = [
    woundsOf(hero) >= Math.min(WOUNDS.grave, hero.health) ? cures : [],
    relics.filter(({ maxHealth }) => maxHealth === 0),
    woundsOf(hero) >= WOUNDS.slight ? cures : [],
    relics.filter(({ maxHealth }) => hero.maxHealth - maxHealth >= LEAST_MAX_HEALTH),
  ];
  return byPreference.find((wares) => wares.length > 0) ?? [];
}

/** What it takes of all that is on offer underfoot. It picks relics blindly, so that results by relic say something about the relics. */
export function choiceUnderfoot(view: View, random: Random, family?: Family): Choice | undefined {
  const choices = view.status.choices.filter(({ unavailable }) => !unavailable);
  const prizes = choices.filter(({ kind }) => kind === 'prize');
  if (prizes.length > 0)
    return prizes.find(({ name }) => RELICS[name as RelicName].family === family) ?? random.pick(prizes);
  const wares = waresWanted(choices, view.hero, family);
  if (wares.length > 0) return random.pick(wares);
  return bestSwap(choices, view.hero) ?? choices.find(({ kind }) => kind === 'vault');
}

function bestSwap(choices: readonly Choice[], { items }: HeroView): Choice | undefined {
  // Each further item of a kind is worth less.
  const rankOf = (item: ItemName, more: number): number =>
    ITEM_RANKS[item] / (items.filter((held) => held === item).length + more);
  const gainOf = ({ name, command }: Choice): number =>
    command.type === 'swap' ? rankOf(name as ItemName, 1) - rankOf(command.item, 0) : 0;
  return choices
    .filter((choice) => gainOf(choice) > 0)
    .sort((first, second) => gainOf(second) - gainOf(first))[0];
}

/** The omen whose prize most outweighs its danger. Danger counts for more as health runs out. */
export function bestOmen({ hero, status }: View): Choice | undefined {
  const worthOf = ({ name }: Choice): number => {
    const { danger, prize } = OMEN_STAKES[name as OmenName](hero);
    return prize - danger * (1 + woundsOf(hero) / hero.maxHealth);
  };
  return status.choices
    .filter(({ kind }) => kind === 'omen')
    .sort((first, second) => worthOf(second) - worthOf(first))[0];
}
