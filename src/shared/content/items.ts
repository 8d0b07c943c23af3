export type ItemEffect =
  'heal' | 'teleport' | 'hide' | 'distract' | 'shiftGround' | 'burn' | 'repel' | 'stun' | 'swap';

export interface ItemKind {
  readonly title: string;
  readonly text: string;
  /** Needs a target cell, in sight and within `range`. The others act on or around the hero. */
  readonly aimed: boolean;
  readonly range: number;
  /** How many cells round its target an aimed item reaches, if any. Its preview shows them. */
  readonly spread?: number;
  readonly effect: ItemEffect;
  /** The effect's size: health, turns, levels, damage or cells. */
  readonly power: number;
  /** How often a cache holds it, against the other rows. */
  readonly weight: number;
}

const TABLE = {
  mend: {
    title: 'Mending Salve',
    text: 'Heals 3.',
    aimed: false,
    range: 0,
    effect: 'heal',
    power: 3,
    weight: 3,
  },
  blink: {
    title: 'Blink Stone',
    text: 'Moves you to any free cell in sight within 5.',
    aimed: true,
    range: 5,
    effect: 'teleport',
    power: 0,
    weight: 2,
  },
  smoke: {
    title: 'Smoke Pot',
    text: 'For 3 turns no monster can see you, so none can mark an attack. Marks already made still land.',
    aimed: false,
    range: 0,
    effect: 'hide',
    power: 3,
    weight: 2,
  },
  lure: {
    title: 'Lure',
    text: 'Monsters within 5 of where it lands go to look, and ignore you for 3 turns. Marks already made still land.',
    aimed: true,
    range: 6,
    spread: 5,
    effect: 'distract',
    power: 5,
    weight: 1,
  },
  raise: {
    title: 'Rising Stone',
    text: 'Raises a cell by 2 levels, with whoever stands there. It may be your own.',
    aimed: true,
    range: 4,
    effect: 'shiftGround',
    power: 2,
    weight: 1,
  },
  lower: {
    title: 'Sinkhole',
    text: 'Lowers a cell by 3 levels, or as far as it goes. Whoever stands there falls.',
    aimed: true,
    range: 4,
    effect: 'shiftGround',
    power: -3,
    weight: 2,
  },
  firepot: {
    title: 'Firepot',
    text: 'Deals 2 damage on a cell and the six around it, to you as well. It lights growth and kegs.',
    aimed: true,
    range: 5,
    spread: 1,
    effect: 'burn',
    power: 2,
    weight: 2,
  },
  gale: {
    title: 'Bottled Gale',
    text: 'Shoves every foe beside you 3 cells away.',
    aimed: false,
    range: 1,
    effect: 'repel',
    power: 3,
    weight: 2,
  },
  flash: {
    title: 'Flash Powder',
    text: 'Stuns every foe within 3, and so erases their marks.',
    aimed: false,
    range: 3,
    effect: 'stun',
    power: 0,
    weight: 2,
  },
  swap: {
    title: 'Changeling Coin',
    text: 'Trades places with a foe in sight within 5. Marks stay where they are.',
    aimed: true,
    range: 5,
    effect: 'swap',
    power: 0,
    weight: 1,
  },
} as const satisfies Record<string, ItemKind>;

export type ItemName = keyof typeof TABLE;
export const ITEMS: Readonly<Record<ItemName, ItemKind>> = TABLE;
export const ITEM_NAMES = Object.keys(TABLE) as ItemName[];
