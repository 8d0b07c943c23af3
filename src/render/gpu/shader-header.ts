import { Fog, LAYERS, type Layer } from '../../shared/grid/cells';
import { COLUMN_SPACING, HEX_ROW_SPACING, INNER_RADIUS, OUTER_RADIUS } from '../../shared/grid/position';
import { SearchState } from '../board';
import { colourChannels } from '../colour';
import { Pattern, SEARCH_COLOURS } from '../inks';
import { Placing } from '../overlay/quads';
import { Material } from '../palette';
import { CHUNK_ROW_SHIFT, CHUNK_SIDE } from '../terrain/chunks';
import { DEEPEST, LEVEL } from '../terrain/height-field';
import { LATTICE_STEPS, LIFT_STEPS, TABLE_SIDE, TEMPLATE_BITS } from '../terrain/template-table';
import { FIRST_FLOOR, FIRST_LEVEL } from './frame-uniforms';
import { TERRAIN_FIELDS } from './terrain-texels';

/** A WGSL constant for each entry, named in UPPER_SNAKE_CASE. */
function declare<T>(values: Record<string, T>, prefix = '', write: (value: T) => string = String): string[] {
  const upper = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1_$2').toUpperCase();
  return Object.entries(values).map(([name, value]) => `const ${prefix}${upper(name)} = ${write(value)};`);
}

const bitField = ({ shift, mask }: Layer): string => `vec2u(${shift}, ${mask})`;

const FLOATS = { COLUMN_SPACING, HEX_ROW_SPACING, INNER_RADIUS, OUTER_RADIUS, LEVEL, DEEPEST, LIFT_STEPS };

/** The constants that the shaders share with the TypeScript, as WGSL, so that nothing is written twice. */
export const SHADER_HEADER = [
  ...declare({ CHUNK_SIDE, CHUNK_ROW_SHIFT, TEMPLATE_BITS, TABLE_SIDE, LATTICE_STEPS }),
  ...declare({ FIRST_FLOOR, FIRST_LEVEL }),
  ...declare(FLOATS, '', (value) => `f32(${value})`),
  ...declare(LAYERS, 'LAYER_', bitField),
  ...declare(SEARCH_COLOURS, 'WASH_', (colour) => `vec4f(${colourChannels(colour)})`),
  ...declare(TERRAIN_FIELDS, 'TERRAIN_', bitField),
  ...declare(Fog, 'FOG_'),
  ...declare(Material, 'MATERIAL_'),
  ...declare(SearchState, 'SEARCH_'),
  ...declare(Pattern, 'PATTERN_'),
  ...declare(Placing, 'PLACING_'),
].join('\n');
