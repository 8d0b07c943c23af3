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
  cloth: 12,
  iron: 13,
  gold: 14,
  leaf: 15,
  moss: 16,
  backdrop: 17,
  sun: 18,
  sky: 19,
  lamp: 20,
  /** The middle of the backdrop, which darkens toward the edges. */
  haze: 21,
  rim: 22,
  lava: 23,
  /** This and those after it shine by their own light. */
  flame: 24,
  magic: 25,
  fungus: 26,
  ember: 27,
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
  chasm: '#281545',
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
      '#2c2e4a',
      '#41446a',
      '#62668a',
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
    wallTop: '#8583b0',
    cliff: '#8c6c70',
    rim: '#fff4dc',
    water: '#2f9cc4',
    stone: '#b8b4cc',
    rubble: '#74708c',
    parapet: '#8480a4',
    road: '#86705c',
    cloth: '#3d5c9c',
    leaf: '#8fae6a',
    moss: '#5a8060',
    sun: '#fff2dc',
    sky: '#c0c4f4',
    lamp: '#ffb45a',
  },
  caves: {
    ...EVERYWHERE,
    levels: [
      '#1e3438',
      '#2e4c4c',
      '#4c706a',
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
    wallTop: '#5c949a',
    cliff: '#78705c',
    rim: '#faffe0',
    water: '#1ea4d4',
    stone: '#a4c4bc',
    rubble: '#5c7874',
    parapet: '#6a9090',
    road: '#84785e',
    cloth: '#4b7b5a',
    leaf: '#a4dc64',
    moss: '#3ca86c',
    sun: '#fcffe8',
    sky: '#b4dcec',
    lamp: '#ffcc78',
  },
  foundry: {
    ...EVERYWHERE,
    levels: [
      '#2c2430',
      '#453a46',
      '#6a5a64',
      '#a08a84',
      '#dcc0a0',
      '#f2dcb8',
      '#fff0d8',
      '#fffae8',
      '#fffff6',
      '#ffffff',
    ],
    backdrop: '#150a10',
    haze: '#5c2a2c',
    wall: '#585468',
    wallTop: '#7c788c',
    cliff: '#845c4c',
    rim: '#fff0dc',
    water: '#2f9cc4',
    stone: '#b0a8b0',
    rubble: '#5c5460',
    parapet: '#707890',
    road: '#77707c',
    cloth: '#555562',
    leaf: '#b0a45c',
    moss: '#7c7640',
    sun: '#fff0dc',
    sky: '#d0c4dc',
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
