import * as v from 'valibot';
import { validated } from '../../src/shared/protocol/schemas';
import { WORDS } from '../../src/shared/protocol/view-schema';
import type { Snapshot } from '../game/saving/snapshot';
import { Run } from '../run';
import {
  checkHeader,
  type Document,
  type Format,
  isOfFormat,
  OBJECT,
  stamped,
  upgraded,
  versionOf,
} from './file';
import { restoreMigrated } from './migrations/fitting';
import { runFromVersion1 } from './migrations/from-version-1';
import { runFromVersion2 } from './migrations/from-version-2';
import { type Recording, readRecording } from './recording';
import { stretched, stretchesOf } from './stretches';

export const RUN_FORMAT: Format = { name: 'hexdelve-run', migrations: [runFromVersion1, runFromVersion2] };

/** In characters, of up to four bytes each: a file's name may have 255 bytes. */
const MAX_STEM_LENGTH = 50;

const CELLS = stretched(WORDS);
/** The rules check the rest of the state as they restore it. */
const STATE = v.object({ state: v.looseObject({ ground: CELLS, memory: CELLS }) });
const RECORDING = v.object({ recording: OBJECT });

/** A run's recording, and its state if it has one. */
export interface History<Recorded = Recording> {
  readonly recording: Recorded;
  readonly run: Run | null;
}

/** A run file holds a recording too; a snapshot in the browser's storage does not. */
export function runDocument(snapshot: Snapshot, recording?: Document): Document {
  const state = { ...snapshot, ground: stretchesOf(snapshot.ground), memory: stretchesOf(snapshot.memory) };
  return stamped(RUN_FORMAT, { state, ...(recording && { recording }) });
}

export function readRun(document: Document): Run {
  const { state } = validated(STATE, upgraded(RUN_FORMAT, document));
  return document.version === versionOf(RUN_FORMAT) ? Run.restore(state) : restoreMigrated(state);
}

/** The recording in a file of either kind. It needs no rules, so it reads even if the state no longer would. */
export function recordingIn(document: Document): Recording {
  if (!isOfFormat(RUN_FORMAT, document)) return readRecording(document);
  checkHeader(RUN_FORMAT, document);
  return readRecording(validated(RECORDING, document).recording);
}

/** Anything but a run file is taken for a recording, and refused if it is not one. */
export function readHistory(document: Document): History {
  const recording = recordingIn(document);
  return { recording, run: isOfFormat(RUN_FORMAT, document) ? readRun(document) : null };
}

/** Safe on any file system, whatever the seed. */
export function fileNameOf(words: string, kind: 'run' | 'recording' | 'scores'): string {
  const stem = [...words.replace(/[^\p{L}\p{N}]+/gu, '-')]
    .slice(0, MAX_STEM_LENGTH)
    .join('')
    .replace(/^-|-$/g, '');
  return `${stem}.${kind}.json.gz`;
}
