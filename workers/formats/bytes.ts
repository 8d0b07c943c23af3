import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../../src/shared/refusal';

export const MEBIBYTE = 2 ** 20;
/**
 * A run file holds the map, its present ground and the hero's memory of it. On the largest map those come to
 * about 160 MiB, and the rest is room for the recording.
 */
export const MAX_FILE_BYTES = 256 * MEBIBYTE;

export class TooLarge extends Refusal {
  /** Completes "The file is …". */
  readonly excess: string;

  constructor(excess: string) {
    super(`The file is ${excess}.`);
    this.excess = excess;
  }
}

export function checkFileSize(bytes: number, limit = MAX_FILE_BYTES): void {
  if (bytes > limit) throw new TooLarge(`larger than the limit of ${limit / MEBIBYTE} MiB`);
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal('The file could not be read. Is it a folder?');
  });
  return new Uint8Array(buffer);
}

/** UTF-8, or the UTF-16 that a byte-order mark announces, as Windows PowerShell writes with `>`. Refuses a blank file. */
export function textOf(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const text = legacyHookDecode(bytes);
  if (text.trim() === '') throw new Refusal('The file is empty.');
  return text;
}
