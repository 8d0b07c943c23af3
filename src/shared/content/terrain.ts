/** Every cell has a ground. It may have a surface on that, and a feature on top. */
type TerrainLayer = 'ground' | 'surface' | 'feature';

export type PropName =
  'pillar' | 'door' | 'growth' | 'stairsUp' | 'stairsDown' | 'shrine' | 'cache' | 'vault' | 'gilding';

/** A field that a row leaves out is that of the layer below it. */
export interface TerrainRow {
  readonly layer: TerrainLayer;
  /** Its number in its layer, which saves store. A surface or feature of 0 is none. */
  readonly code: number;
  readonly glyph: string;
  readonly name: string;
  /** A line for Examine. */
  readonly text?: string;

  readonly walkable?: boolean;
  /** On square grids a path can run through it, but not on to land, as on Moving AI maps. */
  readonly swimmable?: boolean;
  /** Hides monsters behind it, though the cell itself can be seen. */
  readonly opaque?: boolean;
  /** Hides the ground behind it too. */
  readonly encloses?: boolean;
  /** Kills a monster that is pushed into it. */
  readonly lethal?: boolean;
  /** A body of it lies level, just below its shore. */
  readonly liquid?: boolean;
  /** Explore keeps out of it. */
  readonly offLimits?: boolean;

  /** Nothing is drawn there. */
  readonly blank?: boolean;
  /** What its top is drawn as, if not in the cell's own colour. */
  readonly material?: 'wallTop' | 'water' | 'chasm' | 'lava';
  /** How far below its elevation it is drawn, in world units. */
  readonly sunken?: number;
  readonly prop?: PropName;
  /** It shades the ground round it. */
  readonly overhangs?: boolean;
  readonly lamp?: 'flame' | 'lava' | 'magic';
  /** Its class in the text view's style sheet. */
  readonly textStyle?: 'stone' | 'water' | 'chasm' | 'lava' | 'plant' | 'gilded' | 'fixture';
  /** Its colour on the minimap, in place of the grey that shows its height. */
  readonly mapColour?: string;
  /** Makes it a landmark: the minimap shows this sign, and the editor paints one cell of it at a time. */
  readonly sign?: string;
}

const SOLID = { opaque: true, encloses: true };
const PIT = { layer: 'ground', lethal: true } as const;
const FIXTURE = { layer: 'feature', textStyle: 'fixture' } as const;
const GILT = '#7d6526';

const ROWS = {
  rock: { layer: 'ground', code: 0, glyph: ' ', name: 'rock', ...SOLID, blank: true },
  wall: {
    layer: 'ground',
    code: 1,
    glyph: '#',
    name: 'wall',
    ...SOLID,
    material: 'wallTop',
    textStyle: 'stone',
  },
  pillar: {
    layer: 'feature',
    code: 1,
    glyph: 'O',
    name: 'pillar',
    walkable: false,
    opaque: true,
    prop: 'pillar',
    overhangs: true,
    textStyle: 'stone',
  },
  water: {
    ...PIT,
    code: 3,
    glyph: '~',
    name: 'deep water',
    swimmable: true,
    liquid: true,
    material: 'water',
    sunken: 3,
    textStyle: 'water',
    mapColour: '#24568f',
  },
  chasm: {
    ...PIT,
    code: 4,
    glyph: ':',
    name: 'chasm',
    material: 'chasm',
    sunken: 22,
    textStyle: 'chasm',
    mapColour: '#1c1530',
  },
  lava: {
    ...PIT,
    code: 5,
    glyph: '=',
    name: 'lava',
    liquid: true,
    material: 'lava',
    sunken: 2.5,
    lamp: 'lava',
    textStyle: 'lava',
    mapColour: '#c8491a',
  },
  floor: { layer: 'ground', code: 2, glyph: '.', name: 'floor', walkable: true },
  door: { ...FIXTURE, code: 2, glyph: '+', name: 'door', ...SOLID, prop: 'door' },
  growth: {
    layer: 'surface',
    code: 1,
    glyph: '*',
    name: 'tall growth',
    opaque: true,
    prop: 'growth',
    overhangs: true,
    textStyle: 'plant',
  },
  stairsUp: {
    ...FIXTURE,
    code: 3,
    glyph: '<',
    name: 'stairs up',
    text: 'The way you came. Hunters come down it once the countdown ends.',
    prop: 'stairsUp',
    sign: '△',
  },
  stairsDown: {
    ...FIXTURE,
    code: 4,
    glyph: '>',
    name: 'stairs down',
    text: 'The way on. It opens when its keeper dies.',
    prop: 'stairsDown',
    lamp: 'magic',
    sign: '▼',
  },
  shrine: {
    ...FIXTURE,
    code: 5,
    glyph: '_',
    name: 'shrine',
    text: 'Step on it to buy with shards.',
    prop: 'shrine',
    lamp: 'magic',
    sign: '★',
  },
  cache: {
    ...FIXTURE,
    code: 6,
    glyph: '!',
    name: 'cache',
    text: 'Step on it to take what it holds.',
    prop: 'cache',
    sign: '+',
  },
  vault: {
    ...FIXTURE,
    code: 7,
    glyph: '$',
    name: 'vault',
    text: 'A chest that holds a prize. To open it is to spring an ambush.',
    offLimits: true,
    prop: 'vault',
    lamp: 'flame',
    mapColour: GILT,
    sign: '◆',
  },
  vaultFloor: {
    layer: 'surface',
    code: 2,
    glyph: '%',
    name: 'gilded paving',
    text: 'The floor of a vault. Explore keeps off it.',
    offLimits: true,
    prop: 'gilding',
    textStyle: 'gilded',
    mapColour: GILT,
  },
} satisfies Record<string, TerrainRow>;

export type TerrainName = keyof typeof ROWS;
export const TERRAINS: Readonly<Record<TerrainName, TerrainRow>> = ROWS;
export const TERRAIN_NAMES = Object.keys(ROWS) as TerrainName[];

export function terrainsIn(layer: TerrainLayer): TerrainName[] {
  return TERRAIN_NAMES.filter((name) => TERRAINS[name].layer === layer);
}
