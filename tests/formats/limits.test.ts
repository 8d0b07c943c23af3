import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../workers/formats/bytes';
import { pack } from '../../workers/formats/packed';
import { readRecording } from '../../workers/formats/recording';
import { recordedRun, runFileOf } from '../fixtures/recorded-run';

// tests/soak/largest-map.test.ts checks that the limit has room for a run on the largest map.

test('a document too large to be read back is not written', async () => {
  await expect(pack({ text: 'x'.repeat(MAX_FILE_BYTES) })).rejects.toThrow('larger than the limit');
});

test('a recording may have as many steps as fit in a file', () => {
  const { recording } = runFileOf(recordedRun('kept'), 0);
  const waits = Array(200_000).fill({ command: { type: 'wait' }, hash: '', patch: {}, cues: [] });
  expect(readRecording({ ...recording, steps: [...recording.steps, ...waits] }).steps).toHaveLength(200_001);
});
