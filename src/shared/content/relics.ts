import type { ActionName } from './actions';

/** What a relic builds toward. `discord` is for fighting in a crowd, and turning monsters on each other. */
export const FAMILIES = ['pushing', 'missiles', 'leaping', 'discord'] as const;
export type Family = (typeof FAMILIES)[number];

export interface RelicKind {
  readonly title: string;
  readonly family: Family;
  readonly text: string;
  /** An action that it gives. It is not offered to a hero who has that already. */
  readonly teaches?: ActionName;
  /** It is offered only to a hero who has this action. */
  readonly needs?: ActionName;
}

const TABLE = {
  gauntlets: {
    title: 'Giant’s Gauntlets',
    family: 'pushing',
    text: 'Foes that you push go one cell further.',
  },
  domino: {
    title: 'Bone Domino',
    family: 'pushing',
    text: 'A foe pushed into another passes the push on, as well as being hurt.',
  },
  knuckle: {
    title: 'Iron Knuckle',
    family: 'pushing',
    text: 'A foe pushed against a wall or a body takes 1 more.',
  },
  clapper: {
    title: 'Bell Clapper',
    family: 'pushing',
    text: 'A foe pushed against a wall or a body is stunned, unless it has been stunned before.',
  },
  millstone: {
    title: 'Millstone',
    family: 'pushing',
    text: 'Foes take 2 more from a fall, and from you landing on them.',
  },
  hourglass: { title: 'Cracked Hourglass', family: 'pushing', text: 'Stuns last a turn longer.' },
  grapnel: {
    title: 'Grapnel',
    family: 'missiles',
    text: 'You can Hook: pull a foe toward you from 2 or 3 cells away.',
    teaches: 'hook',
  },
  quakeBoots: {
    title: 'Quake Boots',
    family: 'leaping',
    text: 'Your Leap deals 1 to every foe beside where you land, and shoves it away.',
  },
  feltSoles: {
    title: 'Felt Soles',
    family: 'leaping',
    text: 'Your steps, leaps and blows make no noise, nor do the falls that you cause.',
  },
  claws: { title: 'Climbing Claws', family: 'leaping', text: 'A climb takes one turn.' },
  springHeels: {
    title: 'Spring Heels',
    family: 'leaping',
    text: 'You can leap down a slope as well as off a cliff.',
  },
  barb: {
    title: 'Barbed Head',
    family: 'missiles',
    text: 'Your spear pins: whoever it hits is stunned.',
    needs: 'throw',
  },
  needle: {
    title: 'Needle Point',
    family: 'missiles',
    text: 'Your spear goes through everyone in its line, and through shields.',
    needs: 'throw',
  },
  leadShaft: {
    title: 'Leaden Shaft',
    family: 'missiles',
    text: 'Your spear shoves whoever it hits.',
    needs: 'throw',
  },
  cord: {
    title: 'Red Cord',
    family: 'missiles',
    text: 'Your spear comes back whenever a foe dies.',
    needs: 'throw',
  },
  scythe: {
    title: 'Scythe',
    family: 'discord',
    text: 'A strike also hits the foes on either side of its target.',
  },
  misericorde: {
    title: 'Misericorde',
    family: 'missiles',
    text: 'A strike deals 2 more to a stunned foe.',
  },
  stiletto: {
    title: 'Stiletto',
    family: 'discord',
    text: 'A strike deals 1 more from the three cells behind a foe.',
  },
  plumbLine: { title: 'Plumb Line', family: 'leaping', text: 'You can strike down a cliff.' },
  anchor: { title: 'Anchor', family: 'discord', text: 'Nothing can push, drag or snare you.' },
  crest: {
    title: 'Eagle Crest',
    family: 'leaping',
    text: 'Attacks from lower ground deal you 1 less.',
  },
  chalice: {
    title: 'Deep Chalice',
    family: 'pushing',
    text: 'You heal 1 when water, a chasm or lava takes a foe that pays shards.',
  },
  horn: {
    title: 'Horn of Discord',
    family: 'discord',
    text: 'Monsters’ attacks deal 2 more to each other.',
  },
  ember: {
    title: 'Last Ember',
    family: 'discord',
    text: 'Once, a blow that would kill you leaves you with 4 health.',
  },
} as const satisfies Record<string, RelicKind>;

export type RelicName = keyof typeof TABLE;
export const RELICS: Readonly<Record<RelicName, RelicKind>> = TABLE;
export const RELIC_NAMES = Object.keys(TABLE) as RelicName[];
