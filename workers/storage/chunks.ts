import type { Step } from '../../src/shared/recording';
import { attemptAsync, Refusal } from '../../src/shared/refusal';
import { type Document, upgraded } from '../formats/file';
import { unpack } from '../formats/packed';
import { RECORDING_FORMAT, recordingDocument } from '../formats/recording';
import type { Run } from '../game/run';
import { originOf, wholeStep } from '../recording/recorder';
import type { Piece } from './run-store';

/**
 * One recording from a run's chunks. After a chunk that is damaged or missing it skips to the next whole view,
 * which is the run's present state if there is no other.
 */
export async function joinChunks(chunks: readonly Piece[], run: Run | null): Promise<Document> {
  const read = (bytes: Uint8Array): Promise<Document> =>
    unpack(new Uint8Array(bytes)).then((chunk) => upgraded(RECORDING_FORMAT, chunk));
  const steps: Step[] = [];
  let header: Document | null = null;
  let expected = 0;
  let isInGap = true;
  for (const { after, bytes } of chunks) {
    const chunk = await attemptAsync(() => read(bytes));
    isInGap ||= !chunk.ok || after !== expected;
    if (!chunk.ok) continue;
    const found = chunk.value.steps as Step[];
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
