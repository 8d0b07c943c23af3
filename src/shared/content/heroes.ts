import type { ActionName } from './actions';
import type { ItemName } from './items';
import { arms, cube, type Look, pair } from './look';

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
    text: 'Shoves foes off ledges, and has one spear to throw in each fight.',
    health: 5,
    actions: ['strike', 'shove', 'throw', 'leap', 'climb'],
    items: ['mend'],
    look: {
      glyph: '@',
      body: '#3f8ff5',
      trim: '#f6d9b0',
      cubes: [
        ...pair('dark', [1.3, 0, 0], [1.8, 2.5, 2.2]),
        cube('body', [0, 2.5, 0], [5.2, 4.6, 3.6]),
        cube('wood', [0, 3.2, 0], [5.5, 0.9, 3.9]),
        cube('trim', [0, 7.1, 0.3], [3.8, 3, 3.6]),
        ...pair('dark', [0.9, 8.2, 2.1], [0.7, 0.9, 0.3]),
        cube('body', [0, 9.6, -0.1], [4.6, 1.7, 4.6]),
        cube('body', [0, 6.8, -1.9], [4.6, 2.8, 1]),
        cube('wood', [0, 3, -2.8], [4, 3.8, 2]),
        cube('metal', [0, 6.4, -3.1], [5, 1.3, 1.3]),
        cube('glow', [0, 9.9, 2.3], [1.4, 1.1, 0.6]),
        ...arms(
          6.4,
          cube('trim', [3.2, 5, 0.6], [1.3, 1.3, 2.2]),
          cube('wood', [3.7, 0, 1.2], [0.7, 12.5, 0.7]),
          cube('metal', [3.7, 12.5, 1.2], [1.3, 2.4, 0.8]),
          cube('trim', [-3.2, 5, 1.2], [1.3, 1.3, 2.6]),
          cube('glow', [-3.5, 2.6, 2.3], [1.9, 2.3, 1.9]),
        ),
      ],
    },
  },
  wrestler: {
    title: 'Wrestler',
    text: 'Has no spear, but can heave a foe overhead, so that a drop at your back is as good as one at theirs.',
    health: 4,
    actions: ['strike', 'shove', 'heave', 'leap', 'climb'],
    items: ['gale'],
    look: {
      glyph: '@',
      body: '#2fc4b2',
      trim: '#f0c498',
      cubes: [
        ...pair('dark', [1.6, 0, 0], [2.2, 2.6, 2.6]),
        cube('metal', [0, 2.6, 0], [5.4, 1.2, 4]),
        cube('body', [0, 3.8, 0], [6.8, 4.6, 4.4]),
        cube('trim', [0, 8.4, 0.5], [3.4, 3.2, 3.4]),
        ...pair('dark', [0.8, 9.4, 2.2], [0.7, 0.8, 0.3]),
        cube('body', [0, 10.5, 0.5], [3.8, 0.8, 3.8]),
        cube('dark', [0, 6.4, -2.4], [1.4, 4.4, 1.4]),
        ...arms(
          7.8,
          ...pair('trim', [4.4, 5.2, 0.2], [2.2, 3.2, 2.8]),
          ...pair('trim', [4.6, 3.2, 1.8], [2.6, 2.4, 3]),
        ),
        cube('glow', [0, 2.6, 2.1], [1.8, 1.3, 0.6]),
      ],
    },
  },
  corsair: {
    title: 'Corsair',
    text: 'Hooks foes from afar and pulls them over the edge, and springs back from every kick.',
    health: 4,
    actions: ['strike', 'kick', 'hook', 'leap', 'climb'],
    items: ['lure'],
    look: {
      glyph: '@',
      body: '#6fc8ff',
      trim: '#f6d9b0',
      cubes: [
        ...pair('dark', [1.2, 0, 0], [1.6, 3, 2]),
        cube('body', [0, 2.6, -0.2], [4.6, 4.8, 3.4]),
        cube('metal', [0, 4, 1.6], [1.4, 3.2, 0.4]),
        cube('trim', [0, 7.4, 0.2], [3.4, 2.8, 3.4]),
        cube('dark', [0, 8.6, 1.9], [2.6, 0.7, 0.3]),
        cube('body', [0, 10.1, -0.2], [7, 0.9, 3.6]),
        cube('body', [0, 11, -0.2], [3.4, 1.4, 3]),
        cube('dark', [0, 1.4, -2.2], [4.2, 6, 0.7]),
        cube('metal', [1.8, 11, -1.2], [0.7, 3, 1.6]),
        ...arms(
          6.8,
          ...pair('body', [2.9, 4.3, 0.3], [1.2, 2.9, 1.4]),
          cube('wood', [3.1, 4.2, 2.2], [0.7, 0.7, 6]),
          cube('metal', [3.1, 4.2, 5.4], [0.8, 3, 0.8]),
          cube('metal', [3.1, 6.5, 4.4], [0.8, 0.7, 1.4]),
          cube('glow', [-3, 2.6, 0.8], [1.5, 2, 1.5]),
        ),
      ],
    },
  },
} as const satisfies Record<string, HeroKind>;

export type HeroName = keyof typeof TABLE;
export const HEROES: Readonly<Record<HeroName, HeroKind>> = TABLE;
export const HERO_NAMES = Object.keys(TABLE) as HeroName[];
export const DEFAULT_HERO: HeroName = 'delver';
