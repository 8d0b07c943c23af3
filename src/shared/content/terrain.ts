import { BOULDER_DAMAGE, BRINK_DAMAGE, FIRE_DAMAGE, KEG_DAMAGE, LEDGE_DROP, TIDE_TURNS } from './damage';
import { TROPHY } from './economy';

/** Every cell has a ground. It may have a surface on that, and a feature on top. A cell's word has room for this many codes of each. */
export const TERRAIN_CODES = { ground: 16, surface: 8, feature: 16 } as const;
type TerrainLayer = keyof typeof TERRAIN_CODES;

/** The whole numbers from 0 to just below `Limit`. */
type Below<Limit, Found extends number[] = []> = Found['length'] extends Limit
  ? Found[number]
  : Below<Limit, [...Found, Found['length']]>;

/** A code that its layer has no room for does not compile. */
type Fitting = {
  [Layer in TerrainLayer]: { layer: Layer; code: Below<(typeof TERRAIN_CODES)[Layer]> };
}[TerrainLayer];

export type PropName =
  | 'pillar'
  | 'door'
  | 'shutDoor'
  | 'growth'
  | 'stairsUp'
  | 'stairsDown'
  | 'shrine'
  | 'cache'
  | 'vault'
  | 'gilding'
  | 'trophy'
  | 'boulder'
  | 'keg'
  | 'litKeg'
  | 'brittle'
  | 'cracked'
  | 'fire'
  | 'seam'
  | 'puddles';

/** A field that a row leaves out is that of the layer below it. */
export interface TerrainRow {
  readonly layer: TerrainLayer;
  /** Its number in its layer, which saves store. A surface or feature of 0 is none. */
  readonly code: number;
  readonly glyph: string;
  readonly name: string;
  /** A line for Examine and the codex. */
  readonly text?: string;

  readonly walkable?: boolean;
  /** On square grids a path can run through it, but not on to land, as on Moving AI maps. */
  readonly swimmable?: boolean;
  /** It blocks sight, and so anything that is aimed. */
  readonly opaque?: boolean;
  /** It can close a room. */
  readonly encloses?: boolean;
  /** Kills a monster that is pushed into it. */
  readonly lethal?: boolean;
  /** A body of it lies level, just below its shore. */
  readonly liquid?: boolean;
  /** Explore keeps out of it. */
  readonly offLimits?: boolean;
  /** It blocks a step, but blows and missiles reach its cell, and it can be pushed. */
  readonly loose?: boolean;
  /** It can move or change, so the rules keep a list of its cells. */
  readonly restless?: boolean;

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
  readonly textStyle?: 'stone' | 'water' | 'chasm' | 'lava' | 'plant' | 'gilded' | 'fixture' | 'barred';
  /** Its colour on the minimap, in place of the grey that shows its height. */
  readonly mapColour?: string;
  /** Makes it a landmark: the minimap shows this sign, and the editor paints one cell of it at a time. */
  readonly sign?: string;
}

const SOLID = { opaque: true, encloses: true };
const PIT = { layer: 'ground', lethal: true } as const;
const FIXTURE = { layer: 'feature', textStyle: 'fixture' } as const;
const LOOSE = { layer: 'feature', walkable: false, loose: true, restless: true } as const;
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
  shutDoor: {
    ...FIXTURE,
    code: 12,
    glyph: '{',
    name: 'shut door',
    text: 'Nothing crosses it but you, on your way in. It opens once the foes of its room are dead.',
    ...SOLID,
    walkable: false,
    prop: 'shutDoor',
    textStyle: 'barred',
    mapColour: '#d8481a',
  },
  growth: {
    layer: 'surface',
    code: 1,
    glyph: '*',
    name: 'tall growth',
    text: 'It burns.',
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
    text: 'The way you came.',
    prop: 'stairsUp',
    sign: '△',
  },
  stairsDown: {
    ...FIXTURE,
    code: 4,
    glyph: '>',
    name: 'stairs down',
    text: 'The way on.',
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
    text: 'A chest that holds a relic. Step on it to open it.',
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
    text: 'The floor of a vault. Explore leaves it alone.',
    offLimits: true,
    prop: 'gilding',
    textStyle: 'gilded',
    mapColour: GILT,
  },
  trophy: {
    ...FIXTURE,
    code: 11,
    glyph: '(',
    name: 'trophy',
    text: `A guardian’s prize. Step on it to take one of its rare relics, and ${TROPHY.maxHealth} maximum health.`,
    prop: 'trophy',
    lamp: 'magic',
    sign: '♛',
  },

  // Ground that moves. What is due at the end of a turn happens in this order.
  boulder: {
    ...LOOSE,
    code: 8,
    glyph: '&',
    name: 'boulder',
    text: `Pushed, it rolls until a wall or higher ground stops it. It deals ${BOULDER_DAMAGE}, and 1 more for each level that it has come down, and breaks on whoever survives that. It fills a pit.`,
    prop: 'boulder',
    textStyle: 'fixture',
  },
  keg: {
    ...LOOSE,
    code: 9,
    glyph: '[',
    name: 'keg',
    text: 'A blow, a flame or a push lights it, and it bursts a turn later, or at once if it falls. Pushed, it slides a cell further than a foe would.',
    prop: 'keg',
    textStyle: 'fixture',
  },
  litKeg: {
    ...LOOSE,
    code: 10,
    glyph: ']',
    name: 'lit keg',
    text: `It bursts at the end of the turn, for ${KEG_DAMAGE} on the cells round it, and leaves a crater. It can still be pushed.`,
    prop: 'litKeg',
    lamp: 'flame',
    textStyle: 'lava',
  },
  brittle: {
    layer: 'surface',
    code: 3,
    glyph: '-',
    name: 'brittle ledge',
    text: 'It cracks under you, or under a foe that is after you, and drops a turn later.',
    prop: 'brittle',
  },
  cracked: {
    layer: 'surface',
    code: 4,
    glyph: '/',
    name: 'cracked ledge',
    text: `It drops ${LEDGE_DROP} levels at the end of the turn, and whoever stands there falls.`,
    restless: true,
    prop: 'cracked',
  },
  fire: {
    layer: 'surface',
    code: 5,
    glyph: '^',
    name: 'fire',
    text: `It deals ${FIRE_DAMAGE} at the end of the turn, and then goes out. It spreads a cell through growth, or two uphill, and lights kegs.`,
    restless: true,
    prop: 'fire',
    lamp: 'flame',
    textStyle: 'lava',
  },
  seam: {
    layer: 'surface',
    code: 6,
    glyph: '|',
    name: 'glowing seam',
    text: `It melts into lava at the end of the turn. That kills a foe, and deals you ${BRINK_DAMAGE}.`,
    restless: true,
    prop: 'seam',
    lamp: 'lava',
    textStyle: 'lava',
  },
  shoal: {
    layer: 'ground',
    code: 6,
    glyph: ';',
    name: 'shoal',
    text: `The tide turns every ${TIDE_TURNS} turns of a fight. Coming in, it floods the shoals, which drowns a foe and deals you ${BRINK_DAMAGE}.`,
    walkable: true,
    restless: true,
    prop: 'puddles',
    mapColour: '#5b7f96',
  },
  tidewater: {
    ...PIT,
    code: 7,
    glyph: '}',
    name: 'tidewater',
    text: 'It is a shoal again once the tide goes out.',
    restless: true,
    material: 'water',
    textStyle: 'water',
    mapColour: '#3570ad',
  },
} satisfies Record<string, TerrainRow & Fitting>;

export type TerrainName = keyof typeof ROWS;
export const TERRAINS: Readonly<Record<TerrainName, TerrainRow>> = ROWS;
export const TERRAIN_NAMES = Object.keys(ROWS) as TerrainName[];

export function terrainsIn(layer: TerrainLayer): TerrainName[] {
  return TERRAIN_NAMES.filter((name) => TERRAINS[name].layer === layer);
}
