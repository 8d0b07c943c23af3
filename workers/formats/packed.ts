import { quote } from '../../src/shared/quote';
import { Refusal } from '../../src/shared/refusal';
import { checkFileSize, MAX_FILE_BYTES, TooLarge, textOf } from './bytes';
import type { Document } from './file';
import { jsonOf, parseJson } from './json';

export type Bytes = Uint8Array<ArrayBuffer>;

const GZIP_SIGNATURE = [0x1f, 0x8b];
/** Gzip expands at most a thousandfold, so a bomb fed in pieces of this size overshoots the limit by little. */
const PIECE_BYTES = 2 ** 14;

/** A document as gzipped JSON, whose checksum is gzip's CRC-32. Refuses one that is too large for `unpack`. */
export async function pack(document: object): Promise<Bytes> {
  const stream = new Blob([jsonOf(document)]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Reads what `pack` wrote, or the same JSON unzipped, as some browsers leave a download. */
export async function unpack(bytes: Uint8Array, limit = MAX_FILE_BYTES): Promise<Document> {
  checkFileSize(bytes.length);
  const isZipped = GZIP_SIGNATURE.every((byte, place) => bytes[place] === byte);
  const text = textOf(isZipped ? await unzip(bytes, limit) : bytes).trimStart();
  if (text.startsWith('{')) return parseJson(text) as Document;
  throw new Refusal(`This is not a Hexdelve file: it starts with ${quote(text.split(/[\r\n]/, 1)[0])}.`);
}

async function unzip(bytes: Uint8Array, limit: number): Promise<Uint8Array> {
  let offset = 0;
  let size = 0;
  const pieces: Bytes[] = [];
  const source = new ReadableStream<BufferSource>({
    pull(controller: ReadableStreamDefaultController<BufferSource>): void {
      controller.enqueue(new Uint8Array(bytes.subarray(offset, offset + PIECE_BYTES)));
      offset += PIECE_BYTES;
      if (offset >= bytes.length) controller.close();
    },
  });
  const sink = new WritableStream<Bytes>({
    write(piece: Bytes): void {
      size += piece.length;
      checkFileSize(size, limit);
      pieces.push(piece);
    },
  });
  try {
    await source.pipeThrough(new DecompressionStream('gzip')).pipeTo(sink);
  } catch (error) {
    if (error instanceof TooLarge) throw new TooLarge(`${error.excess} once it is unzipped`);
    throw new Refusal('The file is damaged or cut short: its checksum does not match.');
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
