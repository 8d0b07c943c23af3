import * as v from 'valibot';
import { PARAMETER_NAMES, resolveParameters } from '../../src/shared/protocol/generator';
import { validated } from '../../src/shared/protocol/schemas';
import { TOO_LARGE_FOR_LINK } from '../../src/shared/protocol/workshop';
import { Refusal } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import type { Document } from '../formats/file';
import { readMapDocument } from '../formats/map-reader';
import { mapDocument } from '../formats/map-writer';
import { pack, unpack } from '../formats/packed';
import { type OpenedMap, openLevel } from './opened-map';

// In a link, a map is its file with three more fields, gzipped and written in base64url.

/** These take 30,000 characters, which Chromium's address bar can still show whole. */
const MOST_BYTES = 22_500;
/** A larger map seldom fits, and compressing it after every stroke to find out would slow the editor. */
const MOST_CELLS = 512 * 512;

const LINK_FIELDS = v.object({
  title: v.string(),
  edited: v.boolean(),
  floor: v.nullable(
    v.object({
      seed: v.pipe(v.string(), v.transform(normaliseSeed)),
      depth: v.number(),
      parameters: v.optional(v.record(v.picklist(PARAMETER_NAMES), v.number())),
    }),
  ),
});

/** The map as text for a link, or `TOO_LARGE_FOR_LINK`. Null where the seed gives the same map. */
export async function writeMapLink({ title, floor, map, isGenerated }: OpenedMap): Promise<string | null> {
  const { canUndo, isEdited } = map.status;
  if (isGenerated && !canUndo && !isEdited) return null;
  if (map.cells.words.length > MOST_CELLS) return TOO_LARGE_FOR_LINK;
  const bytes = await pack({ ...mapDocument(map.level), title, floor, edited: isEdited });
  if (bytes.length > MOST_BYTES) return TOO_LARGE_FOR_LINK;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export async function readMapLink(text: string): Promise<OpenedMap> {
  if (text === TOO_LARGE_FOR_LINK)
    throw new Refusal('It was too large for a link. Ask its sender for the file.');
  const document = await unpackText(text);
  const level = readMapDocument(document);
  const { title, floor, edited } = validated(LINK_FIELDS, document);
  if (floor) resolveParameters(floor.depth, floor.parameters);
  return openLevel(title, level, floor, edited);
}

async function unpackText(text: string): Promise<Document> {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    return await unpack(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch {
    throw new Refusal('The link is damaged or cut short.');
  }
}
