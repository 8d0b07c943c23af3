/** Something that holds for a unit for a while. One that is given turns loses one as each of its owner's turns begins. */
export interface StatusKind {
  /** Shown beside its owner, followed by the turns that are left. Without one it is shown some other way. */
  readonly title?: string;
  /** A preview lists a unit that would gain it, even if nothing else happens to that unit. */
  readonly isForetold?: true;
  /** The hero keeps it on the stairs. */
  readonly outlastsFloor?: true;
}

const TABLE = {
  stunned: { isForetold: true },
  hidden: { title: 'Hidden' },
  snared: { isForetold: true },
  furious: { title: 'Furious', isForetold: true },
  lured: { title: 'Lured' },
  spearThrown: {},
  /** Read by the Cat’s Paw relic, which reduces damage after a leap. */
  airborne: {},
  secondLifeSpent: { title: 'Second life spent', outlastsFloor: true },
} as const satisfies Record<string, StatusKind>;

export type StatusName = keyof typeof TABLE;
export const STATUSES: Readonly<Record<StatusName, StatusKind>> = TABLE;
export const STATUS_NAMES = Object.keys(TABLE) as StatusName[];
