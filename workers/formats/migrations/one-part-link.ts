import { Refusal } from '../../../src/shared/refusal';
import type { Document } from '../file';
import { DAMAGED } from '../link-text';

/** A map's link was once a whole map file. Any other link with one part has been cut short. */
export function mapOfOnePartLink(part: Document): Document {
  if (!part.format) throw new Refusal(DAMAGED);
  return part;
}
