import type { RegionName } from '../shared/content/regions';

type ByRegion<Value> = Record<RegionName, Value>;

function everywhere(colour: string): ByRegion<string> {
  return { crypt: colour, caves: colour, foundry: colour };
}

/** What a template is made of, and the other colours that a region gives the shaders. */
export const COLOURS = {
  /** Bridges and corners blend the colours of their cells, and a cap has the colour of its level. */
  ground: everywhere('#000000'),
  cap: everywhere('#000000'),
  wall: { crypt: '#6c6c9c', caves: '#40707a', foundry: '#565262' },
  wallTop: { crypt: '#2a2a48', caves: '#17303a', foundry: '#2a2430' },
  cliff: { crypt: '#7c6c7c', caves: '#78705c', foundry: '#845c4c' },
  water: { crypt: '#2478a0', caves: '#157c9c', foundry: '#2478a0' },
  chasm: everywhere('#000000'),
  stone: { crypt: '#b8b4cc', caves: '#8cb0b4', foundry: '#b0a8b0' },
  rubble: { crypt: '#74708c', caves: '#5c7874', foundry: '#5c5460' },
  parapet: { crypt: '#8480a4', caves: '#6a9090', foundry: '#707890' },
  road: everywhere('#9c7c5c'),
  wood: everywhere('#8a6444'),
  iron: everywhere('#33333d'),
  gold: everywhere('#e6b84f'),
  leaf: { crypt: '#8fae6a', caves: '#a4dc64', foundry: '#b0a45c' },
  moss: { crypt: '#5a8060', caves: '#3ca86c', foundry: '#7c7640' },
  backdrop: { crypt: '#0b0b1c', caves: '#04131a', foundry: '#120b0e' },
  sun: { crypt: '#fff2dc', caves: '#fcffe8', foundry: '#fff0dc' },
  sky: { crypt: '#c0c4f4', caves: '#b4dcec', foundry: '#ccc8dc' },
  lamp: { crypt: '#ffb45a', caves: '#ffcc78', foundry: '#ffa850' },
  /** The middle of the backdrop, which darkens toward the edges. */
  haze: { crypt: '#37346a', caves: '#175058', foundry: '#55301f' },
  /** What floats in the air at high quality. */
  mote: { crypt: '#5c6480', caves: '#4cc090', foundry: '#ff7428' },
  lava: everywhere('#ff6a1f'),
  /** This and those after it shine by their own light. */
  flame: everywhere('#ffc45e'),
  magic: everywhere('#7df3ff'),
  fungus: everywhere('#2f8f7c'),
  ember: everywhere('#d8481a'),
} satisfies Record<string, ByRegion<string>>;

/** A material is the number of its row in that table. */
export type Material = number;
export const Material = Object.fromEntries(Object.keys(COLOURS).map((name, row) => [name, row])) as Readonly<
  Record<keyof typeof COLOURS, Material>
>;

/** The ground at each elevation. Each is lighter than the one below, and differs from it in hue. */
export const LEVEL_COLOURS: readonly ByRegion<string>[] = [
  { crypt: '#3a3c5a', caves: '#2a4246', foundry: '#34343e' },
  { crypt: '#4e5274', caves: '#3c5a5a', foundry: '#484852' },
  { crypt: '#6a6e8e', caves: '#577a72', foundry: '#66646e' },
  { crypt: '#9890a4', caves: '#829c7c', foundry: '#9c908c' },
  { crypt: '#d8bc9c', caves: '#ccd09c', foundry: '#d8c0a0' },
  { crypt: '#f0dcb4', caves: '#e8e8b8', foundry: '#f2dcb8' },
  { crypt: '#fff2d4', caves: '#faf8d8', foundry: '#fff0d8' },
  { crypt: '#fffae8', caves: '#fffee8', foundry: '#fffae8' },
  everywhere('#fffff6'),
  everywhere('#ffffff'),
];

/** The tints of a cell's colour layer: plain; low, middle and high ground; corridor; earth; moss; two accents; and landmarks. */
export const FLOOR_TINTS = [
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
];

/** How the motes move, in world units a second. */
export const MOTE_DRIFT: ByRegion<readonly number[]> = {
  crypt: [1.6, -0.5, 0.5],
  caves: [-0.6, 0.8, 0.3],
  foundry: [1.5, 7, -0.8],
};
