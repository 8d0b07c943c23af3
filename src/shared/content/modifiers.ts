/** A rule that a ruleset can add to a whole run. */
export interface ModifierKind {
  readonly title: string;
  readonly text: string;
}

const TABLE = {
  hunters: {
    title: 'Hunters',
    text: 'When a floor’s countdown ends, hunters start to enter by the up stairs.',
  },
} as const satisfies Record<string, ModifierKind>;

export type ModifierName = keyof typeof TABLE;
export const MODIFIER_NAMES = Object.keys(TABLE) as ModifierName[];
