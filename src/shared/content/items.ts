export interface ItemKind {
  readonly title: string;
  readonly text: string;
  /** Needs a target cell, in sight and within `range`. The others act on or around the hero. */
  readonly aimed: boolean;
  readonly range: number;
  /** How many cells round its target an aimed item reaches, if any. Its preview shows them. */
  readonly spread?: number;
  /** The size of its effect: health, turns, levels, damage or cells. */
  readonly power: number;
  /** How often a cache holds it, against the other rows. */
  readonly weight: number;
}

const TABLE = {
  mend: {
    title: 'Mending Salve',
    text: 'You regain 3 health.',
    aimed: false,
    range: 0,
    power: 3,
    weight: 3,
  },
  blink: {
    title: 'Blink Stone',
    text: 'You teleport to any free cell that you can see within 5 cells.',
    aimed: true,
    range: 5,
    power: 0,
    weight: 2,
  },
  smoke: {
    title: 'Smoke Pot',
    text: 'For 3 turns, enemies cannot see you or mark new attacks. Attacks that are already marked still land.',
    aimed: false,
    range: 0,
    power: 3,
    weight: 2,
  },
  lure: {
    title: 'Lure',
    text: 'Enemies within 5 cells of the lure go to look at it, and ignore you for 3 turns. Attacks that are already marked still land.',
    aimed: true,
    range: 6,
    spread: 5,
    power: 5,
    weight: 1,
  },
  raise: {
    title: 'Rising Stone',
    text: 'One cell rises by 2 levels, and lifts whoever stands on it. You can choose your own cell.',
    aimed: true,
    range: 4,
    power: 2,
    weight: 1,
  },
  lower: {
    title: 'Sinkhole',
    text: 'One cell sinks by up to 3 levels, and whoever stands on it falls.',
    aimed: true,
    range: 4,
    power: -3,
    weight: 2,
  },
  firepot: {
    title: 'Firepot',
    text: 'Everyone on one cell and the six around it takes 2 damage, including you. The flames light tall growth and kegs.',
    aimed: true,
    range: 5,
    spread: 1,
    power: 2,
    weight: 2,
  },
  gale: {
    title: 'Bottled Gale',
    text: 'Every enemy beside you is shoved 3 cells away.',
    aimed: false,
    range: 1,
    power: 3,
    weight: 2,
  },
  flash: {
    title: 'Flash Powder',
    text: 'Every enemy within 3 cells is stunned, which cancels its attack. Guardians are not affected.',
    aimed: false,
    range: 3,
    power: 0,
    weight: 2,
  },
  swap: {
    title: 'Changeling Coin',
    text: 'You trade places with an enemy that you can see within 5 cells. Its mark stays where it is.',
    aimed: true,
    range: 5,
    power: 0,
    weight: 1,
  },
} as const satisfies Record<string, ItemKind>;

export type ItemName = keyof typeof TABLE;
export const ITEMS: Readonly<Record<ItemName, ItemKind>> = TABLE;
export const ITEM_NAMES = Object.keys(TABLE) as ItemName[];
