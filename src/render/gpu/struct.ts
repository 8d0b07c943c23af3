// A uniform struct is declared once, as a table. Its WGSL and its offsets both follow from that.

const FLOATS = { f32: 1, vec3f: 3, mat4x4f: 16 };

type Fields = Readonly<Record<string, keyof typeof FLOATS | { readonly words: number }>>;

export function declareStruct(name: string, fields: Fields): string {
  const members = Object.entries(fields).map(
    ([field, type]) =>
      `${field}: ${typeof type === 'string' ? type : `array<vec4u, ${Math.ceil(type.words / 4)}>`}`,
  );
  return `struct ${name} { ${members.join(', ')} }`;
}

/** A struct's memory, and a view of each field. In WGSL all of these types but `f32` start on a multiple of four floats. */
export function allocateStruct<Table extends Fields>(
  table: Table,
): { words: Uint32Array<ArrayBuffer>; fields: Record<keyof Table, Float32Array | Uint32Array> } {
  const aligned = (offset: number): number => 4 * Math.ceil(offset / 4);
  let end = 0;
  const spans = Object.entries(table).map(([name, type]) => {
    const start = type === 'f32' ? end : aligned(end);
    end = start + (typeof type === 'string' ? FLOATS[type] : aligned(type.words));
    return { name, start, end, View: typeof type === 'string' ? Float32Array : Uint32Array };
  });
  const words = new Uint32Array(aligned(end));
  const views = spans.map(({ name, start, end, View }) => [
    name,
    new View(words.buffer, 4 * start, end - start),
  ]);
  return { words, fields: Object.fromEntries(views) };
}
