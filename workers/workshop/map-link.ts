import * as v from 'valibot';
import { MAX_SIDE } from '../../src/shared/grid/grid';
import { PARAMETER_NAMES, resolveParameters } from '../../src/shared/protocol/generator';
import { TEXT, validated, whole } from '../../src/shared/protocol/schemas';
import { TOO_LARGE_FOR_LINK } from '../../src/shared/protocol/workshop';
import { Refusal } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import { checkLength, MOST_BYTES, MOST_CHARACTERS, packText, unpackText } from '../formats/link-text';
import { readMapDocument } from '../formats/map-reader';
import { mapOfOnePartLink } from '../formats/migrations/one-part-link';
import { documentOfParts, linkPartsOf } from './link-parts';
import { type OpenedMap, openLevel } from './opened-map';

// In a link, a map is its two parts with a dot between them, each gzipped and written in base64url.
// The first part has three more fields than a file.

/** A larger map seldom fits, and compressing it after every stroke to find out would slow the editor. */
const MOST_CELLS = 512 * 512;

const SIZE = v.object({ size: v.tuple([whole(1, MAX_SIDE), whole(1, MAX_SIDE)]) });
const LINK_FIELDS = v.object({
  title: TEXT,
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
  const [fields, cells] = linkPartsOf(map.level);
  const parts = [{ ...fields, title, floor, edited: isEdited }, cells];
  if (parts.some((part) => new Blob([JSON.stringify(part)]).size > MOST_BYTES)) return TOO_LARGE_FOR_LINK;
  const text = (await Promise.all(parts.map(packText))).join('.');
  return text.length > MOST_CHARACTERS ? TOO_LARGE_FOR_LINK : text;
}

export async function readMapLink(text: string): Promise<OpenedMap> {
  if (text === TOO_LARGE_FOR_LINK)
    throw new Refusal('The map was too large for a link. Ask the sender for the file.');
  checkLength(text, 'map');
  const [fields, cells] = await Promise.all(text.split('.', 2).map((part) => unpackText(part, 'map')));
  const { title, floor, edited } = validated(LINK_FIELDS, fields);
  const [columns, rows] = cells || fields.size ? validated(SIZE, fields).size : [0, 0];
  if (columns * rows > MOST_CELLS)
    throw new Refusal(`Its map has more than the limit of ${MOST_CELLS} cells.`);
  const level = readMapDocument(
    cells ? documentOfParts(fields, cells, { shape: 'hex', columns, rows }) : mapOfOnePartLink(fields),
  );
  if (floor) resolveParameters(floor.depth, floor.parameters);
  return openLevel(title, level, floor, edited);
}
