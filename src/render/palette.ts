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
  lowland: 21,
  highland: 22,
  lava: 23,
  /** This and those after it shine by their own light. */
  flame: 24,
  magic: 25,
  fungus: 26,
  ember: 27,
} as const;
export type Material = (typeof Material)[keyof typeof Material];

export type Palette = Readonly<Record<Exclude<keyof typeof Material, 'ground' | 'cap'>, string>> & {
  /** One for each digit of a cell's colour layer. */
  readonly floors: readonly string[];
};

const EVERYWHERE = {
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

/** Floors: plain; low, middle and high ground; corridor; earth; moss; two accents; and a bright one for landmarks. */
export const PALETTES: Readonly<Record<RegionName, Palette>> = {
  crypt: {
    ...EVERYWHERE,
    floors: [
      '#cfccc6',
      '#b4b8c0',
      '#d0cec8',
      '#e8e2d2',
      '#bfbcb8',
      '#cfc2ae',
      '#b9c8b2',
      '#c0b8cc',
      '#dcc49c',
      '#f0ede4',
    ],
    lowland: '#7c8cac',
    highland: '#fffaf0',
    wall: '#6a7ca4',
    wallTop: '#353f60',
    cliff: '#82746c',
    water: '#2b6f9e',
    stone: '#d6d6d8',
    rubble: '#7f818c',
    parapet: '#76809e',
    road: '#86705c',
    cloth: '#3d5c9c',
    leaf: '#8fae6a',
    moss: '#5a8060',
    backdrop: '#101624',
    sun: '#fff0d0',
    sky: '#90b0f0',
    lamp: '#ffc873',
  },
  caves: {
    ...EVERYWHERE,
    floors: [
      '#c0ccbc',
      '#9dbcac',
      '#bcd0ae',
      '#e0e4bc',
      '#b4c0b4',
      '#ccc4a2',
      '#9cc494',
      '#b8c0cc',
      '#d8cc94',
      '#ecf0e0',
    ],
    lowland: '#64909c',
    highland: '#ffffea',
    wall: '#62858a',
    wallTop: '#223c4a',
    cliff: '#6f746a',
    water: '#197694',
    stone: '#c0d0c8',
    rubble: '#6c807c',
    parapet: '#6a8888',
    road: '#84785e',
    cloth: '#4b7b5a',
    leaf: '#8cd070',
    moss: '#3c9a78',
    backdrop: '#0a1a20',
    sun: '#f4fff0',
    sky: '#90c4dc',
    lamp: '#ffd488',
  },
  foundry: {
    ...EVERYWHERE,
    floors: [
      '#c8c0b6',
      '#aaa6a6',
      '#c8bca8',
      '#e6d2ac',
      '#b4b0ae',
      '#c6b096',
      '#b8b898',
      '#b4b4c0',
      '#dcb484',
      '#f0e6d6',
    ],
    lowland: '#7c7884',
    highland: '#fff8e8',
    wall: '#77696c',
    wallTop: '#3d3540',
    cliff: '#6a5c58',
    water: '#35707f',
    stone: '#b8b0ac',
    rubble: '#5c585e',
    parapet: '#5f6878',
    road: '#6f6668',
    cloth: '#555562',
    leaf: '#b0a45c',
    moss: '#7c7640',
    backdrop: '#181216',
    sun: '#fff0de',
    sky: '#aca8c8',
    lamp: '#ffbc68',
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
