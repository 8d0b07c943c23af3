import type { ActionName } from './actions';

/** What a relic builds toward. `discord` is for fighting in a crowd, and turning monsters on each other. */
export const FAMILIES = ['pushing', 'missiles', 'leaping', 'discord'] as const;
export type Family = (typeof FAMILIES)[number];

export const FAMILY_TITLES: Readonly<Record<Family, string>> = {
  pushing: 'Pushing',
  missiles: 'Missiles',
  leaping: 'Leaping',
  discord: 'Discord',
};

export interface RelicKind {
  readonly title: string;
  readonly family: Family;
  readonly text: string;
  readonly drawback?: string;
  /** An action that it gives to a hero who lacks it. */
  readonly teaches?: ActionName;
  /** Only guardians leave these. A capstone is left to a hero who holds most of its family. */
  readonly rarity?: 'rare' | 'capstone';
  /** A relic that leaves this one nothing to do. Its holder is not offered this one. */
  readonly outdoneBy?: string;
}

const PUSHING = { family: 'pushing' } as const;
/** Any spear relic comes with a spear, so that the family is of use to every hero. */
const SPEAR = { family: 'missiles', teaches: 'throw' } as const;
const LEAPING = { family: 'leaping' } as const;
const DISCORD = { family: 'discord' } as const;

const TABLE = {
  gauntlets: { ...PUSHING, title: 'Giant’s Gauntlets', text: 'Foes that you push go one cell further.' },
  domino: {
    ...PUSHING,
    title: 'Bone Domino',
    text: 'A foe that you push into another passes the push on, as well as being hurt.',
  },
  knuckle: {
    ...PUSHING,
    title: 'Iron Knuckle',
    text: 'A foe that you push against a wall or a body takes 1 more, and that body takes 2.',
  },
  clapper: {
    ...PUSHING,
    title: 'Bell Clapper',
    text: 'A foe that you push against a wall or a body is stunned.',
  },
  millstone: {
    ...PUSHING,
    title: 'Millstone',
    text: 'Foes take 2 more from a fall, and from you landing on them.',
  },
  hourglass: { ...PUSHING, title: 'Cracked Hourglass', text: 'Stuns last a turn longer.' },
  chalice: {
    ...PUSHING,
    title: 'Deep Chalice',
    text: 'You heal 1 when water, a chasm or lava takes a foe.',
  },
  greasePot: {
    ...PUSHING,
    title: 'Grease Pot',
    text: 'A slope is a fall to a foe that you push down it, for 1 damage a level.',
  },
  bullHorn: {
    ...PUSHING,
    title: 'Bull’s Horn',
    text: 'Your strike also shoves.',
    drawback: 'But height adds nothing to it.',
  },
  yoke: {
    ...PUSHING,
    rarity: 'rare',
    title: 'Ox Yoke',
    text: 'Your pushes deal 1 damage as well.',
    drawback: 'But attacks from higher ground deal you 1 more.',
  },
  girdle: {
    ...PUSHING,
    rarity: 'capstone',
    title: 'Titan’s Girdle',
    text: 'When you shove, kick or heave, every other foe beside you is shoved too. Nothing is too heavy for you.',
  },

  grapnel: {
    family: 'missiles',
    teaches: 'hook',
    title: 'Grapnel',
    text: 'You can Hook a foe from 2 or 3 cells away and pull it toward you, and your hook deals 1.',
  },
  barb: { ...SPEAR, title: 'Barbed Head', text: 'Your spear pins: whoever it wounds is stunned.' },
  needle: {
    ...SPEAR,
    title: 'Needle Point',
    text: 'Your spear goes through everyone in its line, and through shields. If it hits two, it comes straight back.',
  },
  leadShaft: {
    ...SPEAR,
    title: 'Leaden Shaft',
    text: 'Your spear shoves whoever it hits, and comes back whenever you push a foe into a wall or a body.',
  },
  cord: {
    ...SPEAR,
    title: 'Red Cord',
    text: 'Your spear comes back whenever a foe dies.',
    outdoneBy: 'quiver',
  },
  misericorde: {
    ...SPEAR,
    title: 'Misericorde',
    text: 'Your strike and your spear deal 2 more to a stunned foe, and give you back your spear.',
  },
  hawkFeather: {
    ...SPEAR,
    title: 'Hawk Feather',
    text: 'A spear thrown from higher ground deals 1 more for each level, and comes straight back.',
  },
  powderTip: {
    ...SPEAR,
    title: 'Powder Tip',
    text: 'Your spear bursts for 1 more on whoever it hits and the foes beside them, and lights growth and kegs.',
  },
  atlatl: {
    ...SPEAR,
    title: 'Spear-thrower',
    text: 'Your spear goes 2 cells further, and deals 1 more.',
    drawback: 'But it deals nothing to a foe beside you.',
  },
  harpoon: {
    ...SPEAR,
    rarity: 'rare',
    title: 'Whaler’s Iron',
    text: 'Your spear deals 2 more.',
    drawback: 'But while it is thrown, attacks deal you 1 more.',
  },
  quiver: {
    ...SPEAR,
    rarity: 'capstone',
    title: 'Endless Quiver',
    text: 'You have a spear to throw in every turn.',
  },

  quakeBoots: {
    ...LEAPING,
    title: 'Quake Boots',
    text: 'Your Leap deals 1 to every foe beside where you land, and shoves it away.',
  },
  feltSoles: {
    ...LEAPING,
    title: 'Felt Soles',
    text: 'Stepping out of a melee attacker’s mark costs you nothing extra.',
  },
  claws: {
    ...LEAPING,
    title: 'Climbing Claws',
    text: 'A foe at the top of your climb is thrown down the cliff, and falls.',
  },
  springHeels: {
    ...LEAPING,
    title: 'Spring Heels',
    text: 'You can leap down a slope as well as off a cliff.',
  },
  plumbLine: { ...LEAPING, title: 'Plumb Line', text: 'You can strike down a cliff.' },
  crest: {
    ...LEAPING,
    title: 'Eagle Crest',
    text: 'Attacks from lower ground deal you 1 less.',
  },
  leadSoles: {
    ...LEAPING,
    title: 'Leaden Soles',
    text: 'A foe that you land on takes 1 more, and is stunned.',
    drawback: 'But your own falls hurt twice as much.',
  },
  catsPaw: {
    ...LEAPING,
    title: 'Cat’s Paw',
    text: 'In a turn in which you leap, attacks deal you 1 less.',
  },
  featherCloak: {
    ...LEAPING,
    title: 'Feather Cloak',
    text: 'Only a monster’s attack or burst can hurt you.',
  },
  meteor: {
    ...LEAPING,
    rarity: 'rare',
    title: 'Meteor Boots',
    text: 'Where you land from a Leap, the ground round you drops 2 levels, and whoever stands there falls.',
  },
  wings: {
    ...LEAPING,
    rarity: 'capstone',
    title: 'Wax Wings',
    text: 'You can leap to any ground beside you, even upward, and always land as if from 2 levels or more.',
  },

  scythe: { ...DISCORD, title: 'Scythe', text: 'A strike also hits the foes on either side of its target.' },
  stiletto: {
    ...DISCORD,
    title: 'Stiletto',
    text: 'A strike spins a foe a third of a turn to its right, and its mark with it. From behind, it deals 1 more.',
  },
  anchor: { ...DISCORD, title: 'Anchor', text: 'Nothing can push, drag or snare you.' },
  horn: { ...DISCORD, title: 'Horn of Discord', text: 'Monsters’ attacks deal 2 more to each other.' },
  ember: {
    ...DISCORD,
    title: 'Last Ember',
    text: 'Once, a blow that would kill you leaves you with 4 health.',
  },
  gall: { ...DISCORD, title: 'Bitter Gall', text: 'A monster that is hurt by another is stunned.' },
  carrionTooth: {
    ...DISCORD,
    title: 'Carrion Tooth',
    text: 'You heal 1 when a monster kills another.',
  },
  plagueJar: {
    ...DISCORD,
    title: 'Plague Jar',
    text: 'A foe that dies bursts, for 1 damage to the foes beside it.',
    drawback: 'But whatever heals you heals half as much.',
  },
  redRag: {
    ...DISCORD,
    title: 'Red Rag',
    text: 'A foe whose attack hits nobody takes 1.',
    drawback: 'But one miss makes it furious.',
  },
  foolsCap: {
    ...DISCORD,
    rarity: 'rare',
    title: 'Fool’s Cap',
    text: 'Monsters try to catch each other in their marks, as well as you.',
    drawback: 'But shrines charge a quarter more.',
  },
  crown: {
    ...DISCORD,
    rarity: 'capstone',
    title: 'Usurper’s Crown',
    text: 'A monster’s mark that covers another foe deals you nothing.',
  },
} as const satisfies Record<string, RelicKind>;

export type RelicName = keyof typeof TABLE;
export const RELICS: Readonly<Record<RelicName, RelicKind>> = TABLE;
export const RELIC_NAMES = Object.keys(TABLE) as RelicName[];

export function countInFamily(relics: readonly RelicName[], family: Family): number {
  return relics.filter((relic) => RELICS[relic].family === family).length;
}
