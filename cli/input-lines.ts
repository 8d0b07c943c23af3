import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export const MAX_LINE_LENGTH = 65_536;

/** The lines of a stream, as they come. One that passes the limit is null at that moment, and its rest is skipped. */
export async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string | null> {
  let line: string | null = '';
  let isAfterReturn = false;
  for await (const text of decoded(input)) {
    if (text === '') continue;
    const parts = (isAfterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    isAfterReturn = text.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        if (line !== null) yield line;
        line = '';
      }
      if (line === null) continue;
      line = line.length + part.length > MAX_LINE_LENGTH ? null : line + part;
      if (line === null) yield null;
    }
  }
  if (line) yield line;
}

/** Decodes as every file reader does, but a piece at a time. */
async function* decoded(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let bytes = Buffer.alloc(0);
  for await (const piece of input) {
    bytes = Buffer.concat([bytes, piece]);
    // This is half of a UTF-16 byte-order mark.
    if (!decoder && bytes.length === 1 && bytes[0] >= 0xfe) continue;
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
    bytes = Buffer.alloc(0);
  }
}
