import type { Look } from '../look';
import type { ActionName } from './actions';
import type { ItemName } from './items';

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
    health: 10,
    actions: ['strike', 'shove', 'throw', 'leap', 'climb'],
    items: ['mend'],
    look: {
      glyph: '@',
      body: '#4f9dff',
      trim: '#f4e2c0',
      cubes: [
        { at: [0, 0, 0], size: [5, 7, 4], shade: 'body' },
        { at: [0, 7, 0], size: [4, 4, 4], shade: 'trim' },
        { at: [3.3, 0, 1.5], size: [0.8, 14, 0.8], shade: 'metal' },
        { at: [-3.4, 4, 1.5], size: [2, 2.5, 2], shade: 'glow' },
      ],
    },
  },
  wrestler: {
    title: 'Wrestler',
    text: 'Has no spear, but can heave a foe overhead, so that a drop at your back is as good as one at theirs.',
    health: 10,
    actions: ['strike', 'shove', 'heave', 'leap', 'climb'],
    items: ['mend'],
    look: {
      glyph: '@',
      body: '#38c0a0',
      trim: '#f4e2c0',
      cubes: [
        { at: [0, 0, 0], size: [5, 4, 4], shade: 'dark' },
        { at: [0, 4, 0], size: [8, 5, 5], shade: 'body' },
        { at: [0, 9, 0.5], size: [3.5, 3.5, 3.5], shade: 'trim' },
        { at: [-5, 3, 1.5], size: [2.5, 5, 3], shade: 'trim' },
        { at: [5, 3, 1.5], size: [2.5, 5, 3], shade: 'trim' },
      ],
    },
  },
  corsair: {
    title: 'Corsair',
    text: 'Hooks foes from afar and pulls them over the edge, and springs back from every kick.',
    health: 10,
    actions: ['strike', 'kick', 'hook', 'leap', 'climb'],
    items: ['mend'],
    look: {
      glyph: '@',
      body: '#f0f0f8',
      trim: '#f4e2c0',
      cubes: [
        { at: [0, 0, 0], size: [4, 7, 3.5], shade: 'body' },
        { at: [0, 7, 0], size: [3.5, 3.5, 3.5], shade: 'trim' },
        { at: [0, 10.5, 0], size: [7, 1.2, 4], shade: 'dark' },
        { at: [3, 4, 3], size: [0.8, 0.8, 7], shade: 'metal' },
        { at: [3, 4, 6.2], size: [0.8, 3, 0.8], shade: 'metal' },
      ],
    },
  },
} as const satisfies Record<string, HeroKind>;

export type HeroName = keyof typeof TABLE;
export const HEROES: Readonly<Record<HeroName, HeroKind>> = TABLE;
export const HERO_NAMES = Object.keys(TABLE) as HeroName[];
export const DEFAULT_HERO: HeroName = 'delver';
