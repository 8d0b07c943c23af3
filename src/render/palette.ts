import type { RegionName } from '../shared/content/regions';

/** What a template is made of, and the other colours that a region gives the shaders. */
export const Material = {
  /** Bridges and corners, which blend the colours of their cells. */
  ground: 0,
  cap: 1,
  wall: 2,
  wallTop: 3,
  cliff: 4,
  water: 5,
  chasm: 6,
  stone: 7,
  rubble: 8,
  parapet: 9,
  road: 10,
  wood: 11,
  iron: 12,
  gold: 13,
  leaf: 14,
  moss: 15,
  backdrop: 16,
  sun: 17,
  sky: 18,
  lamp: 19,
  /** The middle of the backdrop, which darkens toward the edges. */
  haze: 20,
  lava: 21,
  /** This and those after it shine by their own light. */
  flame: 22,
  magic: 23,
  fungus: 24,
  ember: 25,
} as const;
export type Material = (typeof Material)[keyof typeof Material];

export type Palette = Readonly<Record<Exclude<keyof typeof Material, 'ground' | 'cap'>, string>> & {
  /** The tints of a cell's colour layer: plain; low, middle and high ground; corridor; earth; moss; two accents; and landmarks. */
  readonly floors: readonly string[];
  /** The ground at each elevation. Each is lighter than the one below, and differs from it in hue. */
  readonly levels: readonly string[];
};

const EVERYWHERE = {
  floors: [
    '#ffffff',
    '#e4e8f4',
    '#f4f4f4',
    '#fffcf0',
    '#e8e4e4',
    '#f4dcc0',
    '#cce8c0',
    '#dcccf4',
    '#ffdc98',
    '#ffffff',
  ],
  chasm: '#000000',
  wood: '#8a6444',
  iron: '#33333d',
  gold: '#e6b84f',
  lava: '#ff6a1f',
  flame: '#ffc45e',
  magic: '#7df3ff',
  fungus: '#2f8f7c',
  ember: '#d8481a',
};

export const PALETTES: Readonly<Record<RegionName, Palette>> = {
  crypt: {
    ...EVERYWHERE,
    levels: [
      '#3a3c5a',
      '#4e5274',
      '#6a6e8e',
      '#9890a4',
      '#d8bc9c',
      '#f0dcb4',
      '#fff2d4',
      '#fffae8',
      '#fffff6',
      '#ffffff',
    ],
    backdrop: '#0b0b1c',
    haze: '#37346a',
    wall: '#6c6c9c',
    wallTop: '#2a2a48',
    cliff: '#7c6c7c',
    water: '#2478a0',
    stone: '#b8b4cc',
    rubble: '#74708c',
    parapet: '#8480a4',
    road: '#9c7c5c',
    leaf: '#8fae6a',
    moss: '#5a8060',
    sun: '#fff2dc',
    sky: '#c0c4f4',
    lamp: '#ffb45a',
  },
  caves: {
    ...EVERYWHERE,
    levels: [
      '#2a4246',
      '#3c5a5a',
      '#577a72',
      '#829c7c',
      '#ccd09c',
      '#e8e8b8',
      '#faf8d8',
      '#fffee8',
      '#fffff6',
      '#ffffff',
    ],
    backdrop: '#04131a',
    haze: '#175058',
    wall: '#40707a',
    wallTop: '#17303a',
    cliff: '#78705c',
    water: '#157c9c',
    stone: '#8cb0b4',
    rubble: '#5c7874',
    parapet: '#6a9090',
    road: '#9c7c5c',
    leaf: '#a4dc64',
    moss: '#3ca86c',
    sun: '#fcffe8',
    sky: '#b4dcec',
    lamp: '#ffcc78',
  },
  foundry: {
    ...EVERYWHERE,
    levels: [
      '#34343e',
      '#484852',
      '#66646e',
      '#9c908c',
      '#d8c0a0',
      '#f2dcb8',
      '#fff0d8',
      '#fffae8',
      '#fffff6',
      '#ffffff',
    ],
    backdrop: '#120b0e',
    haze: '#55301f',
    wall: '#565262',
    wallTop: '#2a2430',
    cliff: '#845c4c',
    water: '#2478a0',
    stone: '#b0a8b0',
    rubble: '#5c5460',
    parapet: '#707890',
    road: '#9c7c5c',
    leaf: '#b0a45c',
    moss: '#7c7640',
    sun: '#fff0dc',
    sky: '#ccc8dc',
    lamp: '#ffa850',
  },
};

/** What floats in each region's air at high quality: its colour, and its drift in world units a second. */
export const AIRS: Readonly<
  Record<RegionName, { readonly colour: string; readonly drift: readonly number[] }>
> = {
  crypt: { colour: '#5c6480', drift: [1.6, -0.5, 0.5] },
  caves: { colour: '#4cc090', drift: [-0.6, 0.8, 0.3] },
  foundry: { colour: '#ff7428', drift: [1.5, 7, -0.8] },
};
