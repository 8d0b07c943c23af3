import { VertexList } from '../vertex-list';

// A uniform struct is written once, as its values. Its WGSL and its bytes both follow from their shapes.

/** A number, a vector of three, a matrix of sixteen, or a multiple of four words. */
type Value = number | ArrayLike<number> | Uint32Array;
export type Struct = Readonly<Record<string, Value>>;

function typeOf(value: Value): string {
  if (typeof value === 'number') return 'f32';
  if (value instanceof Uint32Array) return `array<vec4u, ${value.length / 4}>`;
  return value.length === 3 ? 'vec3f' : 'mat4x4f';
}

export function declareStruct(name: string, struct: Struct): string {
  const members = Object.entries(struct).map(([field, value]) => `${field}: ${typeOf(value)}`);
  return `struct ${name} { ${members.join(', ')} }`;
}

/** In WGSL all of these types but `f32` start on a multiple of four words. */
export function packStruct(struct: Struct, list = new VertexList()): Uint32Array<ArrayBuffer> {
  list.clear();
  for (const value of Object.values(struct)) {
    const numbers = typeof value === 'number' ? [value] : value;
    if (numbers === value) list.extend(-list.length & 3);
    const at = list.extend(numbers.length);
    (value instanceof Uint32Array ? list.words : list.floats).set(numbers, at);
  }
  list.extend(-list.length & 3);
  return list.filled;
}
