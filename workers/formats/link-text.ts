import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { Refusal } from '../../src/shared/refusal';
import { MEBIBYTE, TooLarge } from './bytes';
import type { Document } from './file';
import { pack, unpack } from './packed';

/** Chromium's address bar can still show this many whole. */
export const MOST_CHARACTERS = 30_000;
/** Of a document in a link, once it is unzipped. */
export const MOST_BYTES = 4 * MEBIBYTE;

export const DAMAGED = 'The link is damaged or cut short.';

type Content = 'map' | 'fight';

/** A document gzipped, and written in base64url. */
export async function packText(document: object): Promise<string> {
  return toBase64url(await pack(document));
}

export function checkLength(text: string, content: Content): void {
  if (text.length > MOST_CHARACTERS)
    throw new Refusal(`Its ${content} is longer than the limit of ${MOST_CHARACTERS} characters.`);
}

export async function unpackText(text: string, content: Content): Promise<Document> {
  try {
    return await unpack(fromBase64url(text), MOST_BYTES);
  } catch (error) {
    throw new Refusal(error instanceof TooLarge ? `Its ${content} is ${error.excess}.` : DAMAGED);
  }
}
