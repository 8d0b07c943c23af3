export const UNKNOWN_GLYPH = -1;
const ASCII_CODES = 128;

/** Values by character code, for readers that look up millions of characters. */
export function glyphTable(values: Iterable<readonly [glyph: string, value: number]>): Int16Array {
  const table = new Int16Array(ASCII_CODES).fill(UNKNOWN_GLYPH);
  for (const [glyph, value] of values) table[glyph.charCodeAt(0)] = value;
  return table;
}
