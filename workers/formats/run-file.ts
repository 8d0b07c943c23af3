import * as v from 'valibot';
import { isWhole, MAX_CELLS, numbers, validated } from '../../src/shared/protocol/schemas';
import type { Snapshot } from '../game/rules/snapshot';
import { Run } from '../run';
import { type Document, type Format, isOfFormat, upgraded, versionOf } from './file';
import { runFromVersion1 } from './migrations';
import { OBJECT, type Recording, readRecording } from './recording';
import { WORDS } from './update-schema';

export const RUN_FORMAT: Format = { name: 'hexdelve-run', migrations: [runFromVersion1] };

/** In characters, of up to four bytes each: a file's name may have 255 bytes. */
const MAX_STEM_LENGTH = 50;

/** A floor's cells as stretches of equal words, since most of a floor is rock or unknown. */
interface Stretches {
  readonly words: readonly number[];
  readonly lengths: readonly number[];
}

const CELLS = v.pipe(
  v.object({
    words: WORDS,
    lengths: numbers(
      (input) => isWhole(input, 1, MAX_CELLS),
      () => 'lengths',
    ),
  }),
  v.check(({ words, lengths }) => words.length === lengths.length, 'must have a length for each word'),
  v.check(({ lengths }) => sum(lengths) <= MAX_CELLS, `has more than the limit of ${MAX_CELLS} cells`),
  v.transform(cellsOf),
);
/** The rules check the rest of the state as they restore it. */
const STATE = v.object({ state: v.looseObject({ ground: CELLS, memory: CELLS }) });
const RECORDING = v.object({ recording: OBJECT });

/** A run file holds a recording too; a snapshot in the browser's storage does not. */
export function runDocument(snapshot: Snapshot, recording?: Document): Document {
  const state = { ...snapshot, ground: stretchesOf(snapshot.ground), memory: stretchesOf(snapshot.memory) };
  return { format: RUN_FORMAT.name, version: versionOf(RUN_FORMAT), state, ...(recording && { recording }) };
}

/** Whether it should be read as a run. Anything else is taken for a recording, and refused if it is not one. */
export function holdsRun(document: Document): boolean {
  return isOfFormat(RUN_FORMAT, document);
}

export function readRun(document: Document): Run {
  return Run.restore(snapshotIn(document));
}

/** Only its cells are checked. */
export function snapshotIn(document: Document): Snapshot {
  return validated(STATE, upgraded(RUN_FORMAT, document)).state as Snapshot;
}

/** The recording in a file of either kind. It needs no rules, so it reads even if the state no longer would. */
export function recordingIn(document: Document): Recording {
  return readRecording(
    holdsRun(document) ? validated(RECORDING, upgraded(RUN_FORMAT, document)).recording : document,
  );
}

/** Safe on any file system, whatever the seed. */
export function fileNameOf(words: string, kind: 'run' | 'recording' | 'scores'): string {
  const stem = [...words.replace(/[^\p{L}\p{N}]+/gu, '-')]
    .slice(0, MAX_STEM_LENGTH)
    .join('')
    .replace(/^-|-$/g, '');
  return `${stem}.${kind}.json.gz`;
}

function stretchesOf(cells: Uint32Array): Stretches {
  const stretches = { words: [] as number[], lengths: [] as number[] };
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (end < cells.length && cells[end] === cells[start]) end++;
    stretches.words.push(cells[start]);
    stretches.lengths.push(end - start);
  }
  return stretches;
}

function cellsOf({ words, lengths }: Stretches): Uint32Array {
  const cells = new Uint32Array(sum(lengths));
  let end = 0;
  words.forEach((word, place) => {
    const start = end;
    end += lengths[place];
    cells.fill(word, start, end);
  });
  return cells;
}

function sum(lengths: readonly number[]): number {
  return lengths.reduce((total, length) => total + length, 0);
}
