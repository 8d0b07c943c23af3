export interface ActionKind {
  readonly title: string;
  readonly text: string;
  /** Needs a target cell, and is sent as an `act` command. The others are commands of their own. */
  readonly aimed: boolean;
  /** Shift picks the first such action that the hero has. */
  readonly pushes?: true;
  /** What goes between its title and a foe's name. */
  readonly preposition?: string;
}

const TABLE = {
  strike: {
    title: 'Strike',
    text: 'Deal 1 damage to a foe beside you: 1 more from higher ground, and 1 more if it is asleep or on patrol.',
    aimed: true,
  },
  shove: {
    title: 'Shove',
    pushes: true,
    text: 'Push a foe one cell away, and its mark with it, or push a boulder or a keg. A wall or a body hurts it, a cliff hurts and stuns it, and water, a chasm or lava kills it.',
    aimed: true,
  },
  throw: {
    title: 'Throw',
    preposition: 'at',
    text: 'Deal 1 damage to the first foe in a straight line, 3 cells away plus your height above it. The spear comes back once no monster is after you.',
    aimed: true,
  },
  heave: {
    title: 'Heave',
    text: 'Swing a foe overhead to the cell behind you, and its mark with it. It lands as if shoved there.',
    aimed: true,
  },
  kick: {
    title: 'Kick',
    pushes: true,
    text: 'Shove a foe. If it gives way, you spring one cell back, where there is level room.',
    aimed: true,
  },
  hook: {
    title: 'Hook',
    text: 'Pull a foe that is 2 or 3 cells away in a straight line one cell toward you, over any edge between.',
    aimed: true,
  },
  leap: {
    title: 'Leap',
    preposition: 'on',
    text: 'Jump off a cliff: harmless to you, but loud. A foe below takes the drop as damage, and is knocked aside or trades places with you.',
    aimed: true,
  },
  climb: {
    title: 'Climb',
    preposition: 'up to',
    text: 'Go up a cliff. It takes two turns, and damage makes you start again. A foe at the top trades places with you.',
    aimed: true,
  },
  wait: { title: 'Wait', text: 'End your turn where you stand.', aimed: false },
  descend: {
    title: 'Descend',
    text: 'Take the stairs down, once their keeper is dead, and choose an omen for the floor below.',
    aimed: false,
  },
} as const satisfies Record<string, ActionKind>;

type Table = typeof TABLE;
/** The aimed actions. */
export type ActionName = {
  [Name in keyof Table]: Table[Name]['aimed'] extends true ? Name : never;
}[keyof Table];
export const ACTIONS: Readonly<Record<keyof Table, ActionKind>> = TABLE;
export const ACTION_NAMES = (Object.keys(TABLE) as (keyof Table)[]).filter(
  (name): name is ActionName => TABLE[name].aimed,
);
