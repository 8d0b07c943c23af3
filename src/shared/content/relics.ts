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
  gauntlets: { ...PUSHING, title: 'Giant’s Gauntlets', text: 'Enemies that you push go one cell further.' },
  domino: {
    ...PUSHING,
    title: 'Bone Domino',
    text: 'When you push one enemy into another, the second is pushed too.',
  },
  knuckle: {
    ...PUSHING,
    title: 'Iron Knuckle',
    text: 'An enemy that you push into something takes 1 more damage. If it hits another enemy, that one takes 2 damage.',
  },
  clapper: {
    ...PUSHING,
    title: 'Bell Clapper',
    text: 'An enemy that you push into an obstacle or another enemy is stunned.',
  },
  millstone: {
    ...PUSHING,
    title: 'Millstone',
    text: 'Enemies take 2 more damage when they fall, and when you land on them.',
  },
  hourglass: { ...PUSHING, title: 'Cracked Hourglass', text: 'Stuns last one turn longer.' },
  chalice: {
    ...PUSHING,
    title: 'Deep Chalice',
    text: 'You regain 1 health when an enemy dies in water, lava or a chasm.',
  },
  greasePot: {
    ...PUSHING,
    title: 'Grease Pot',
    text: 'An enemy takes 1 damage for each slope that you push it down, which counts as fall damage.',
  },
  bullHorn: {
    ...PUSHING,
    title: 'Bull’s Horn',
    text: 'Your strike also shoves the enemy.',
    drawback: 'But it deals no extra damage from higher ground.',
  },
  yoke: {
    ...PUSHING,
    rarity: 'rare',
    title: 'Ox Yoke',
    text: 'Your pushes also deal 1 damage, which earns no shards if it kills.',
    drawback: 'But you take 1 more damage from attacks from higher ground.',
  },
  girdle: {
    ...PUSHING,
    rarity: 'capstone',
    title: 'Titan’s Girdle',
    text: 'When you shove, kick or heave, all the other enemies beside you are shoved too. No enemy is too heavy for you to push.',
  },

  grapnel: {
    family: 'missiles',
    teaches: 'hook',
    title: 'Grapnel',
    text: 'You can Hook an enemy that is 2 or 3 cells away, to pull it toward you. Your hook also deals 1 damage.',
  },
  barb: { ...SPEAR, title: 'Barbed Head', text: 'Your spear stuns any enemy that it hurts.' },
  needle: {
    ...SPEAR,
    title: 'Needle Point',
    text: 'Your spear pierces shields and hits every enemy in its line. If it hits two or more, you get it back at once.',
  },
  leadShaft: {
    ...SPEAR,
    title: 'Leaden Shaft',
    text: 'Your spear shoves the enemy that it hits. You get it back whenever you push an enemy into an obstacle or another enemy.',
  },
  cord: {
    ...SPEAR,
    title: 'Red Cord',
    text: 'You get your spear back whenever an enemy dies.',
    outdoneBy: 'quiver',
  },
  misericorde: {
    ...SPEAR,
    title: 'Misericorde',
    text: 'Your strike and your spear deal 2 more damage to a stunned enemy. When they hit one, you get your spear back.',
  },
  hawkFeather: {
    ...SPEAR,
    title: 'Hawk Feather',
    text: 'When you throw your spear from higher ground, it deals 1 more damage for each level, and you get it back at once.',
  },
  powderTip: {
    ...SPEAR,
    title: 'Powder Tip',
    text: 'Your spear explodes, and deals 1 more damage to its target and to the enemies beside it. It also lights tall growth and kegs.',
  },
  atlatl: {
    ...SPEAR,
    title: 'Spear-thrower',
    text: 'Your spear flies 2 cells further, and deals 1 more damage.',
    drawback: 'But it deals no damage to an enemy beside you.',
  },
  harpoon: {
    ...SPEAR,
    rarity: 'rare',
    title: 'Whaler’s Iron',
    text: 'Your spear deals 2 more damage.',
    drawback: 'But until you get it back, you take 1 more damage from attacks.',
  },
  quiver: {
    ...SPEAR,
    rarity: 'capstone',
    title: 'Endless Quiver',
    text: 'You can throw your spear every turn.',
  },

  quakeBoots: {
    ...LEAPING,
    title: 'Quake Boots',
    text: 'When you land from a leap, every enemy beside you takes 1 damage and is shoved away. This does not reach across a cliff.',
  },
  feltSoles: {
    ...LEAPING,
    title: 'Felt Soles',
    text: 'Stepping out of a melee attack’s mark costs you no extra movement points.',
  },
  claws: {
    ...LEAPING,
    title: 'Climbing Claws',
    text: 'When you climb up to an enemy, you throw it down the cliff, and it takes damage from the fall.',
  },
  springHeels: {
    ...LEAPING,
    title: 'Spring Heels',
    text: 'You can leap down a slope as well as off a cliff.',
  },
  plumbLine: { ...LEAPING, title: 'Plumb Line', text: 'You can strike an enemy at the foot of your cliff.' },
  crest: {
    ...LEAPING,
    title: 'Eagle Crest',
    text: 'You take 1 less damage from attacks from lower ground.',
  },
  leadSoles: {
    ...LEAPING,
    title: 'Leaden Soles',
    text: 'An enemy that you land on takes 1 more damage, and is stunned.',
    drawback: 'But you take double damage when you fall.',
  },
  catsPaw: {
    ...LEAPING,
    title: 'Cat’s Paw',
    text: 'After you leap, you take 1 less damage from attacks that turn.',
  },
  featherCloak: {
    ...LEAPING,
    title: 'Feather Cloak',
    text: 'Nothing can hurt you except an enemy’s attack, or an enemy that bursts.',
  },
  meteor: {
    ...LEAPING,
    rarity: 'rare',
    title: 'Meteor Boots',
    text: 'When you land from a leap, the ground around you drops 2 levels, and whoever stands on it falls. This does not reach across a cliff.',
  },
  wings: {
    ...LEAPING,
    rarity: 'capstone',
    title: 'Wax Wings',
    text: 'You can leap to any ground beside you, even upward. Every leap counts as a drop of at least 2 levels.',
  },

  scythe: {
    ...DISCORD,
    title: 'Scythe',
    text: 'Your strike also hits the enemies on either side of its target.',
  },
  stiletto: {
    ...DISCORD,
    title: 'Stiletto',
    text: 'Your strike deals 1 more damage from any of the three cells behind an enemy. If the enemy has marked an attack and can be pushed, it also spins, and its mark swings a third of a circle to its right.',
  },
  anchor: { ...DISCORD, title: 'Anchor', text: 'Nothing can push, drag or snare you.' },
  horn: { ...DISCORD, title: 'Horn of Discord', text: 'Enemy attacks deal 2 more damage to other enemies.' },
  ember: {
    ...DISCORD,
    title: 'Last Ember',
    text: 'The first time that you would die, you survive with up to 4 health.',
  },
  gall: { ...DISCORD, title: 'Bitter Gall', text: 'An enemy that is hurt by another enemy is stunned.' },
  carrionTooth: {
    ...DISCORD,
    title: 'Carrion Tooth',
    text: 'You regain 1 health when one enemy kills another.',
  },
  plagueJar: {
    ...DISCORD,
    title: 'Plague Jar',
    text: 'When an enemy dies, it bursts and deals 1 damage to the enemies beside it.',
    drawback: 'But healing gives you half as much health.',
  },
  redRag: {
    ...DISCORD,
    title: 'Red Rag',
    text: 'An enemy that has more than 1 health takes 1 damage when its attack misses.',
  },
  foolsCap: {
    ...DISCORD,
    rarity: 'rare',
    title: 'Fool’s Cap',
    text: 'Enemies try to hit each other as well as you.',
    drawback: 'But everything at a shrine costs 25% more.',
  },
  crown: {
    ...DISCORD,
    rarity: 'capstone',
    title: 'Usurper’s Crown',
    text: 'You take no damage from an attack whose mark also covers another enemy.',
  },
} as const satisfies Record<string, RelicKind>;

export type RelicName = keyof typeof TABLE;
export const RELICS: Readonly<Record<RelicName, RelicKind>> = TABLE;
export const RELIC_NAMES = Object.keys(TABLE) as RelicName[];

export function countInFamily(relics: readonly RelicName[], family: Family): number {
  return relics.filter((relic) => RELICS[relic].family === family).length;
}
