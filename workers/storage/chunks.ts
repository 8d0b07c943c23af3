import { LOG_LENGTH, type LogEntry, logOf } from '../../src/shared/protocol/log';
import type { Step } from '../../src/shared/protocol/recording';
import { attemptAsync, Refusal, type Result } from '../../src/shared/refusal';
import { type Document, upgraded } from '../formats/file';
import { unpack } from '../formats/packed';
import { RECORDING_FORMAT, recordingDocument } from '../formats/recording';
import { originOf, wholeStep } from '../recording/recorder';
import type { Run } from '../run';
import type { Piece } from './run-store';

/** A recording's document. This game wrote it, so its steps are not checked. */
export type StoredRecording = Document & { readonly steps: Step[] };

/**
 * One recording from a run's chunks. After a chunk that is damaged or missing it skips to the next whole view,
 * which is the run's present state if there is no other.
 */
export async function joinChunks(chunks: readonly Piece[], run: Run | null): Promise<StoredRecording> {
  const steps: Step[] = [];
  let header: Document | null = null;
  let expected = 0;
  let isInGap = true;
  for (const { after, bytes } of chunks) {
    const chunk = await readChunk(bytes);
    isInGap ||= !chunk.ok || after !== expected;
    if (!chunk.ok) continue;
    const found = chunk.value.steps;
    header ??= chunk.value;
    expected = after + found.length;
    for (const step of found) {
      isInGap &&= !step.patch.floor;
      if (!isInGap) steps.push(step);
    }
  }
  if (isInGap && run) steps.push(wholeStep(run, []));
  header ??= run && recordingDocument({ ...originOf(run), steps });
  if (!header || steps.length === 0)
    throw new Refusal('This run’s recording is damaged, and none of it can be read.');
  return { ...header, steps };
}

/** It reads only the latest steps: enough to fill the log, and one more that gives the turn in which they begin. */
export async function logIn(chunks: readonly Piece[]): Promise<LogEntry[]> {
  let steps: Step[] = [];
  let lines = 0;
  for (const { bytes } of chunks.toReversed()) {
    const chunk = await readChunk(bytes);
    const found = chunk.ok ? chunk.value.steps : [];
    steps = [...found, ...steps];
    if (lines >= LOG_LENGTH && found.some(({ patch }) => patch.status)) break;
    lines += found.flatMap(({ cues }) => cues).filter(({ type }) => type === 'say').length;
  }
  return logOf(steps);
}

function readChunk(bytes: Uint8Array): Promise<Result<StoredRecording>> {
  return attemptAsync(
    async () => upgraded(RECORDING_FORMAT, await unpack(new Uint8Array(bytes))) as StoredRecording,
  );
}
