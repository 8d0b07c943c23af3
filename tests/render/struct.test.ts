import { expect, test } from 'vitest';
import { declareStruct, packStruct } from '../../src/render/gpu/struct';

test("a struct's fields lie where WGSL puts them", () => {
  const vector = (first) => [first, 0, 0];
  const matrix = [6, ...Array(15).fill(0)];
  const struct = {
    a: 1,
    b: vector(2),
    c: 3,
    d: vector(4),
    e: Uint32Array.of(5, 0, 0, 0, 0, 0, 0, 0),
    f: matrix,
    g: 7,
  };
  const words = packStruct(struct);
  const starts = [...words.keys()].filter((at) => words[at] !== 0);
  expect(starts.map((at) => 4 * at)).toEqual([0, 16, 28, 32, 48, 80, 144]);
  expect([words.byteLength, words[12], new Float32Array(words.buffer)[20]]).toEqual([160, 5, 6]);
  expect(declareStruct('S', { a: struct.a, e: struct.e })).toBe('struct S { a: f32, e: array<vec4u, 2> }');
});
