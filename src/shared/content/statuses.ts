/** Something that holds for a unit for a while. One that is given turns loses one as each of its owner's turns begins. */
export interface StatusKind {
  /** Shown beside its owner, followed by the turns that are left. Without one it is shown some other way. */
  readonly title?: string;
  /** Written on a monster that has it, followed by the turns that are left. */
  readonly tag?: string;

  /** Written on the cell of a unit that a previewed command would give it to. */
  readonly badge?: string;
  /** The hero keeps it on the stairs. */
  readonly outlastsFloor?: true;
}

const TABLE = {
  stunned: { badge: 'STUN' },
  hidden: { title: 'Hidden' },
  snared: { badge: 'SNARE' },
  furious: { title: 'Furious', badge: 'FURY', tag: 'FURY' },
  lured: { title: 'Lured', tag: 'LURED' },
  spearThrown: {},
  /** Read by the Cat’s Paw relic, which reduces damage after a leap. */
  airborne: {},
  secondLifeSpent: { title: 'Second life spent', outlastsFloor: true },
} as const satisfies Record<string, StatusKind>;

export type StatusName = keyof typeof TABLE;
export const STATUSES: Readonly<Record<StatusName, StatusKind>> = TABLE;
export const STATUS_NAMES = Object.keys(TABLE) as StatusName[];
