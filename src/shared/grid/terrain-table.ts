import { TERRAIN_NAMES, TERRAINS, type TerrainName, terrainsIn } from '../content/terrain';
import { TERRAIN_CODES, type TerrainRow } from '../content/terrain-row';

/** The lowest bits of a cell's word: its terrain bits. */
export const TERRAIN_LAYERS = {
  ground: { shift: 0, mask: TERRAIN_CODES.ground - 1 },
  feature: { shift: 4, mask: TERRAIN_CODES.feature - 1 },
  surface: { shift: 8, mask: TERRAIN_CODES.surface - 1 },
} as const;

/** The terrain bits of a cell with these layers. Of two terrains in one layer, the later counts. */
function bitsOf(names: readonly TerrainName[]): number {
  return names.reduce((bits, name) => {
    const { shift, mask } = TERRAIN_LAYERS[TERRAINS[name].layer];
    return (bits & ~(mask << shift)) | (TERRAINS[name].code << shift);
  }, 0);
}

/** The terrain bits of a cell that has just this terrain, on a floor unless it is a ground itself. */
export const Terrain = Object.fromEntries(
  TERRAIN_NAMES.map((name) => [name, bitsOf(['floor', name])]),
) as Readonly<Record<TerrainName, number>>;

const TERRAIN_OF_GLYPH = new Map<string, number>(
  TERRAIN_NAMES.map((name) => [TERRAINS[name].glyph, Terrain[name]]),
);

export function terrainOfGlyph(glyph: string): number | undefined {
  return TERRAIN_OF_GLYPH.get(glyph);
}

const UNSET_FLAGS = {
  walkable: false,
  swimmable: false,
  opaque: false,
  encloses: false,
  lethal: false,
  liquid: false,
  offLimits: false,
  loose: false,
  restless: false,
  blank: false,
  overhangs: false,
};
type Flag = keyof typeof UNSET_FLAGS;

/** A cell's layers, and their rows merged from the bottom up. */
export interface CellTerrain
  extends Omit<TerrainRow, 'layer' | 'code' | Flag>,
    Readonly<Record<Flag, boolean>> {
  readonly ground: TerrainName;
  readonly feature: TerrainName | undefined;
  /** From the bottom up. */
  readonly layers: readonly TerrainName[];
  readonly isBareFloor: boolean;
}

/** By a word's terrain bits. It has gaps where no row has a code. */
export const TERRAIN_TABLE: readonly CellTerrain[] = combineRows();

function combineRows(): CellTerrain[] {
  // V8 reads objects fastest if they have one shape and come from a literal, so every entry gets every field.
  const unset = Object.fromEntries(
    Object.values(TERRAINS)
      .flatMap(Object.keys)
      .map((field) => [field, undefined]),
  );
  const table: CellTerrain[] = [];
  for (const ground of terrainsIn('ground')) {
    for (const surface of [undefined, ...terrainsIn('surface')]) {
      for (const feature of [undefined, ...terrainsIn('feature')]) {
        const layers = [ground, surface, feature].filter((name) => name !== undefined);
        const bits = bitsOf(layers);
        const merged = Object.assign({}, unset, UNSET_FLAGS, ...layers.map((name) => TERRAINS[name]));
        table[bits] = { ground, feature, layers, isBareFloor: bits === Terrain.floor, ...merged };
      }
    }
  }
  return table;
}

/** One column of the table, as 1 or 0, for loops that read it for every cell. */
export function terrainFlags(flag: Flag): Uint8Array {
  return Uint8Array.from(TERRAIN_TABLE, (terrain) => (terrain?.[flag] ? 1 : 0));
}
