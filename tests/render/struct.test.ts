import { expect, test } from 'vitest';
import { allocateStruct, declareStruct } from '../../src/render/gpu/struct';

test("a struct's fields lie where WGSL puts them", () => {
  const table = { a: 'f32', b: 'vec3f', c: 'f32', d: 'vec3f', e: { words: 7 }, f: 'mat4x4f', g: 'f32' };
  const { words, fields } = allocateStruct(table);
  expect(Object.values(fields).map(({ byteOffset }) => byteOffset)).toEqual([0, 16, 28, 32, 48, 80, 144]);
  expect(words.byteLength).toBe(160);
  expect(declareStruct('S', { a: table.a, e: table.e })).toBe('struct S { a: f32, e: array<vec4u, 2> }');
});
