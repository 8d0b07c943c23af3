/** Every cell has a ground. It may have a surface on that, and a feature on top. A cell's word has room for this many codes of each. */
export const TERRAIN_CODES = { ground: 16, surface: 8, feature: 16 } as const;
export type TerrainLayer = keyof typeof TERRAIN_CODES;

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

export type TextStyle = 'stone' | 'water' | 'chasm' | 'lava' | 'plant' | 'gilded' | 'fixture' | 'barred';

/** A field that a row leaves out is that of the layer below it. */
export interface TerrainRow {
  readonly layer: TerrainLayer;
  /** Its number in its layer, which saves store. A surface or feature of 0 is none. */
  readonly code: number;
  /** Its character in map files and the text view. Digits are heights, and drawn maps use letters and `,` and `@`. */
  readonly glyph: CharacterOf<' O!"#$%&\'()*+-./:;<=>?[\\]^_`{|}~'>;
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
  /** How the text view colours it. */
  readonly textStyle?: TextStyle;
  /** Its colour on the minimap, in place of the grey that shows its height. */
  readonly mapColour?: string;
  /** Makes it a landmark: the minimap shows this sign, and the editor paints one cell of it at a time. */
  readonly sign?: string;
}

type CharacterOf<Text> = Text extends `${infer First}${infer Rest}` ? First | CharacterOf<Rest> : never;

/** The whole numbers from 0 to just below `Limit`. */
type Below<Limit, Found extends number[] = []> = Found['length'] extends Limit
  ? Found[number]
  : Below<Limit, [...Found, Found['length']]>;

type In<Layer extends TerrainLayer> = { layer: Layer; code: Below<(typeof TERRAIN_CODES)[Layer]> };

/**
 * A row's code must fit its layer, and it must say how it is shown. A ground has nothing below it, so it says so for
 * every view. It may say `undefined`, to look like floor there.
 */
export type CompleteRow = TerrainRow &
  (
    | (In<'ground'> & Record<'material' | 'textStyle' | 'mapColour', unknown>)
    | ((In<'surface'> | In<'feature'>) & { prop: PropName })
  );

/** Refuses each row whose values of these fields are also another row's. */
export type Distinct<Rows extends Record<string, TerrainRow>, Fields extends keyof TerrainRow> = {
  [Name in keyof Rows]: Pick<Rows[Name], Fields> extends Others<Rows, Name, Fields>
    ? `a row with its own ${Fields}`
    : unknown;
};

type Others<Rows extends Record<string, TerrainRow>, Name, Fields extends keyof TerrainRow> = {
  [Other in keyof Rows]: Other extends Name ? never : Pick<Rows[Other], Fields>;
}[keyof Rows];
