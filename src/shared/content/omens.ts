/** A danger and a prize that hold for one floor. The hero chooses one of two on the stairs. */
export interface OmenKind {
  readonly title: string;
  readonly danger: string;
  readonly prize: string;
}

const TABLE = {
  throng: {
    title: 'The Throng',
    danger: 'Each shut room holds one more foe.',
    prize: 'Each kill that pays, pays 1 more.',
  },
  bloodMoon: {
    title: 'The Blood Moon',
    danger: 'Monsters’ attacks deal 1 more.',
    prize: 'The shrine charges half.',
  },
  champion: {
    title: 'The Champion',
    danger: 'The toughest foe of each shut room has 2 more health.',
    prize: 'It pays 3 shards, however it dies.',
  },
  chase: {
    title: 'The Chase',
    danger: 'Monsters that can walk have 10 more movement points.',
    prize: 'You regain 1 health for each room that you clear.',
  },
  frenzy: {
    title: 'The Frenzy',
    danger: 'One miss makes a foe furious.',
    prize: 'A kill by a fall, a boulder or a leap pays 1 more.',
  },
  ironhide: {
    title: 'The Iron Hide',
    danger: 'Your weapons deal 1 at most.',
    prize: 'You gain 1 maximum health.',
  },
} as const satisfies Record<string, OmenKind>;

export type OmenName = keyof typeof TABLE;
export const OMENS: Readonly<Record<OmenName, OmenKind>> = TABLE;
export const OMEN_NAMES = Object.keys(TABLE) as OmenName[];
