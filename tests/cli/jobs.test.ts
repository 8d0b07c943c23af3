import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { answersFromThreads } from '../../cli/threads';
import { builtCommand } from '../fixtures/built-command';
import { scratchFolder } from '../fixtures/scratch-folder';

// Threads start from the built command, so these tests build it.

const { folder, scratchFile } = scratchFolder();
const command = builtCommand(folder);

function bot(line) {
  const args = [command, 'bot', '--policy', 'random', ...line.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}

test('threads print the same lines in the same order, and record the same files', () => {
  const alone = bot('--hero all --seeds 1..2 --jobs 1 --record one');
  expect(alone.stdout.trimEnd().split('\n')).toHaveLength(6);
  expect(bot('--hero all --seeds 1..2 --jobs 3 --record three')).toEqual(alone);
  const filesIn = (name) =>
    readdirSync(join(folder, name)).map((file) => [file, readFileSync(join(folder, name, file), 'base64')]);
  expect(filesIn('three')).toEqual(filesIn('one'));
});

test('a refusal ends the threads, however many runs are left', () => {
  expect(bot('--seeds 1..999999999 --jobs 2 --record package.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^hexdelve: --record cannot write/),
  });
});

test('answers keep the order of the tasks when a later one is finished first', async () => {
  // Task 0 is held until the other thread has done task 5.
  const script = scratchFile(
    'thread.mjs',
    `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ id, gate }) => {
      if (id === 0) Atomics.wait(gate, 0, 0);
      parentPort.postMessage(id);
      if (id === 5) Atomics.store(gate, 0, 1), Atomics.notify(gate, 0);
    });`,
  );
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const ids = [...Array(100).keys()];
  const answers = [];
  for await (const id of answersFromThreads(
    pathToFileURL(script),
    2,
    ids.map((id) => ({ id, gate })),
  ))
    answers.push(id);
  expect(answers).toEqual(ids);
});
