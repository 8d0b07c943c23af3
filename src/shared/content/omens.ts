/** A danger and a prize that hold for one floor. The hero chooses one of two on the stairs. */
export interface OmenKind {
  readonly title: string;
  readonly danger: string;
  readonly prize: string;
}

const TABLE = {
  throng: {
    title: 'The Throng',
    danger: 'One monster in three has a twin.',
    prize: 'Each kill that pays, pays 1 more.',
  },
  bloodMoon: {
    title: 'The Blood Moon',
    danger: 'Monsters’ attacks deal 1 more.',
    prize: 'The shrine charges half.',
  },
  champion: { title: 'The Champion', danger: 'The keeper has 4 more health.', prize: 'It carries 7 shards.' },
  chase: { title: 'The Chase', danger: 'The countdown is half as long.', prize: 'You regain 4 health.' },
  frenzy: {
    title: 'The Frenzy',
    danger: 'One miss makes a foe furious, and a lunge deals 1 more.',
    prize: 'A kill by a fall, a boulder or a leap pays 2 more.',
  },
  ironhide: {
    title: 'The Iron Hide',
    danger: 'Height and surprise add nothing to a strike.',
    prize: 'You gain 1 maximum health.',
  },
} as const satisfies Record<string, OmenKind>;

export type OmenName = keyof typeof TABLE;
export const OMENS: Readonly<Record<OmenName, OmenKind>> = TABLE;
export const OMEN_NAMES = Object.keys(TABLE) as OmenName[];
