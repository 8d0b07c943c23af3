import type { ActionName } from './actions';
import type { ItemName } from './items';
import { cube, DYES, FEET, head, held, type Look, PERSON, pair } from './look';

export interface HeroKind {
  readonly title: string;
  readonly text: string;
  readonly health: number;
  readonly actions: readonly ActionName[];
  /** Carried from the start. */
  readonly items: readonly ItemName[];
  readonly look: Look;
}

const TABLE = {
  delver: {
    title: 'Delver',
    text: 'The Delver shoves enemies off ledges, and can throw a spear once in each fight.',
    health: 5,
    actions: ['strike', 'shove', 'throw', 'leap', 'climb'],
    items: ['mend'],
    look: {
      glyph: '@',
      body: DYES.azure,
      cubes: [
        ...FEET,
        cube('body', [0, 1.6, 0], [4.8, 4.6, 3.6]),
        cube('body', [0, 6, -0.2], [7.2, 6.4, 5]),
        ...head('skin', [0, 6.4, 0.8], [5.6, 4.4, 4]),
        cube('glow', [0, 11.2, 2], [2.2, 2, 1.6]),
        ...held(
          cube('wood', [4, 0.6, 0.2], [1, 14, 1], 9),
          cube('bone', [5.3, 14, 0.2], [2.8, 2.8, 1.2], 45),
        ),
      ],
    },
  },
  wrestler: {
    title: 'Wrestler',
    text: 'The Wrestler has no spear, but can heave an enemy overhead and off the cliff behind.',
    health: 4,
    actions: ['strike', 'shove', 'heave', 'leap', 'climb'],
    items: ['gale'],
    look: {
      glyph: '@',
      body: DYES.azure,
      cubes: [
        ...pair('ink', [1.9, 0, 0.4], [2.4, 2.4, 3]),
        cube('body', [0, 2.4, 0], [6.4, 5.2, 4.2]),
        cube('gold', [0, 2.6, 2.1], [3, 2, 0.8]),
        ...head('skin', [0, 7.4, 0.6], [5.6, 4.2, 4.2]),
        cube('body', [0, 11.4, 0.5], [6, 1.8, 4.8]),
        ...held(
          ...pair('body', [2.8, 5.4, 0], [2.4, 4.6, 2.6], 76),
          ...pair('skin', [6.5, 6.8, 0], [2.8, 3.4, 3]),
        ),
      ],
    },
  },
  corsair: {
    title: 'Corsair',
    text: 'The Corsair hooks distant enemies and pulls them over edges, and springs back after a kick.',
    health: 4,
    actions: ['strike', 'kick', 'hook', 'leap', 'climb'],
    items: ['lure'],
    look: {
      glyph: '@',
      body: DYES.azure,
      cubes: [
        ...PERSON,
        ...head('skin', [0, 6.2, 0.4], [6, 4.8, 5]),
        ...pair('body', [2.4, 10.9, 0.2], [6.4, 2.2, 5.6], -18),
        cube('bone', [0, 12, 0], [2, 3.6, 1.6], 15),
        ...held(
          cube('gold', [4, 2, 2], [1.2, 6.4, 1.2], 14),
          cube('gold', [5, 8, 2], [1.2, 2.8, 1.3], 90),
          cube('gold', [7.2, 5.6, 2], [1.2, 2.6, 1.2]),
        ),
      ],
    },
  },
} as const satisfies Record<string, HeroKind>;

export type HeroName = keyof typeof TABLE;
export const HEROES: Readonly<Record<HeroName, HeroKind>> = TABLE;
export const HERO_NAMES = Object.keys(TABLE) as HeroName[];
export const DEFAULT_HERO: HeroName = 'delver';
