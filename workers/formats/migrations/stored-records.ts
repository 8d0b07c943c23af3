import type { Level } from '../../../src/shared/grid/level';
import type { Document } from '../file';
import { withEdition } from './first-edition';
import { widened } from './from-version-2';

// The browser's storage also holds plain records, which are not files. Those with no `version` are of version 1.

/** At first a run had no difficulty. */
export function runRecordFromVersion1(record: Document): Document {
  return withEdition({ difficulty: 0, ...record });
}

/** At first only edited maps were kept. A map that was not compressed yet has the cell words of a version 2 run. */
export function mapRecordFromVersion1(record: Document): Document {
  const level = record.level as Level | undefined;
  const cells = level && { ...level.cells, words: level.cells.words.map(widened) };
  return { isEdited: true, ...record, ...(level && { level: { ...level, cells } }) };
}
