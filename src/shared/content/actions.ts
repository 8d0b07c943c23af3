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
    text: 'Deal 1 damage to a foe beside you, or 2 from higher ground. A strike reaches across a slope, but not a cliff.',
    aimed: true,
  },
  shove: {
    title: 'Shove',
    pushes: true,
    text: 'Push a foe, a boulder or a keg one cell away, and one more for each slope that it goes down. A foe that is stopped by a wall, a cliff or a body takes 1.',
    aimed: true,
  },
  throw: {
    title: 'Throw',
    preposition: 'at',
    text: 'Deal 1 damage, or 2 from higher ground, to the first foe in a straight line. The spear goes 3 cells plus your height above the foe, and you have it once in each fight.',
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
    text: 'Jump off a cliff, unharmed. A foe below takes 2 for each level, and is knocked aside, or trades places with you if it has no room.',
    aimed: true,
  },
  climb: {
    title: 'Climb',
    preposition: 'up to',
    text: 'Go up a cliff of any height. A foe at the top trades places with you.',
    aimed: true,
  },
  wait: { title: 'Wait', text: 'End your turn where you stand.', aimed: false },
  enter: {
    title: 'Enter',
    text: 'Go into a room, and start a new turn there. Its doors stay shut until its foes are dead.',
    aimed: false,
  },
  descend: {
    title: 'Descend',
    text: 'Take the stairs down, and choose an omen for the floor below.',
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
