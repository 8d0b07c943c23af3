/** A danger and a prize that hold for one floor. The hero chooses one of two on the stairs. */
export interface OmenKind {
  readonly title: string;
  readonly danger: string;
  readonly prize: string;
}

const TABLE = {
  throng: {
    title: 'The Throng',
    danger: 'Each room has one more enemy.',
    prize: 'Each kill that earns shards earns 1 more.',
  },
  bloodMoon: {
    title: 'The Blood Moon',
    danger: 'Enemy attacks deal 1 more damage.',
    prize: 'Everything at the shrine is half price.',
  },
  champion: {
    title: 'The Champion',
    danger: 'The toughest enemy in each room has 2 more health.',
    prize: 'That enemy carries 3 shards, which any kind of kill earns.',
  },
  chase: {
    title: 'The Chase',
    danger: 'Enemies that can walk have 10 more movement points.',
    prize: 'You regain 1 health for each room that you clear.',
  },
  frenzy: {
    title: 'The Frenzy',
    danger: 'Enemies become furious after one miss.',
    prize: 'A kill by a fall, a boulder or a leap earns 1 more shard.',
  },
  ironhide: {
    title: 'The Iron Hide',
    danger: 'Your weapons deal at most 1 damage.',
    prize: 'You gain 1 maximum health.',
  },
} as const satisfies Record<string, OmenKind>;

export type OmenName = keyof typeof TABLE;
export const OMENS: Readonly<Record<OmenName, OmenKind>> = TABLE;
export const OMEN_NAMES = Object.keys(TABLE) as OmenName[];
