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
    text: 'Deal 1 damage to an enemy beside you, or 2 damage from higher ground. You can strike across a slope, but not across a cliff.',
    aimed: true,
  },
  shove: {
    title: 'Shove',
    pushes: true,
    text: 'Push an enemy, a boulder or a keg one cell away. It slides one more cell for each slope that it goes down. An enemy that hits a wall, a cliff face or another enemy takes 1 damage.',
    aimed: true,
  },
  throw: {
    title: 'Throw',
    preposition: 'at',
    text: 'Throw your spear at the first enemy that you can see in a straight line. It deals 1 damage, or 2 from higher ground. Its range is 3 cells, plus 1 for each level that you stand above the enemy. You can throw it once in each fight.',
    aimed: true,
  },
  heave: {
    title: 'Heave',
    text: 'Swing an enemy over your head to the cell behind you. It lands as if you had shoved it there, and its mark moves with it.',
    aimed: true,
  },
  kick: {
    title: 'Kick',
    pushes: true,
    text: 'Shove an enemy. If it moves, you spring one cell back, as long as that cell is free and you could step there.',
    aimed: true,
  },
  hook: {
    title: 'Hook',
    text: 'Pull an enemy one cell toward you, even off a cliff or into a pit. It must be 2 or 3 cells away in a straight line.',
    aimed: true,
  },
  leap: {
    title: 'Leap',
    preposition: 'on',
    text: 'Jump off a cliff without being hurt. An enemy that you land on takes 2 damage for each level that you dropped, and is knocked aside. If there is no room, it trades places with you.',
    aimed: true,
  },
  climb: {
    title: 'Climb',
    preposition: 'up to',
    text: 'Climb up a cliff of any height. An enemy at the top trades places with you.',
    aimed: true,
  },
  wait: { title: 'Wait', text: 'End your turn where you stand.', aimed: false },
  enter: {
    title: 'Enter',
    text: 'Go into a room, and start a new turn there. The doors stay shut until every enemy in it is dead.',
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
