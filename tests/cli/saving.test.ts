import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { verify } from '../../cli/verify';
import { unpack } from '../../workers/formats/packed';
import { readRun } from '../../workers/formats/run-file';
import { Run } from '../../workers/run';
import { builtCommand } from '../fixtures/built-command';
import { played } from '../fixtures/played';
import { printedBy } from '../fixtures/printed';
import { scratchFolder } from '../fixtures/scratch-folder';

const { folder, scratchFile } = scratchFolder();
const command = builtCommand(folder);
const map = scratchFile('hall.json', '{"format": "hexdelve-map", "version": 1, "terrain": ["<....>"]}');
const WAIT = '{"type": "wait"}';

const commandsIn = async (name) =>
  Number(/reproduced: (\d+) commands/.exec((await printedBy(verify, join(folder, name)))[0])[1]);

/** Runs a line of shell, in which `hexdelve` is the built command. */
function shell(line) {
  const script = `hexdelve() { "${process.execPath}" "${command}" "$@"; }; ${line}`;
  return spawnSync('sh', ['-c', script], { cwd: folder, encoding: 'utf8', timeout: 50_000 });
}

function startPlaying(save) {
  const child = spawn(process.execPath, [command, 'play', '--map', map, '--save', save], { cwd: folder });
  child.stdin.on('error', () => {});
  onTestFinished(() => child.kill('SIGKILL'));
  return child;
}

describe.skipIf(process.platform === 'win32')('as a process', () => {
  test.each([
    ['play --seed 1 --save kept.gz', 'play --run kept.gz --save kept.gz', 'kept.gz'],
    [
      ...Array(2).fill('bot --policy random --seeds 1 --hero delver --record .'),
      'random-delver-1.recording.json.gz',
    ],
  ])('a write that fails leaves the file of "%s" as it was', (first, second, name) => {
    expect(shell(`hexdelve ${first}`).status).toBe(0);
    const state = () => [readdirSync(folder), readFileSync(join(folder, name), 'base64')];
    const before = state();
    const { status, stderr } = shell(`ulimit -f 1; hexdelve ${second}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^hexdelve: --\w+ cannot write.*\n$/)]);
    expect(state()).toEqual(before);
  });

  test('a closed pipe saves the run', async () => {
    expect(shell(`yes '${WAIT}' | hexdelve play --map ${map} --save piped.gz | head -2`).stderr).toBe('');
    expect(await commandsIn('piped.gz')).toBeGreaterThan(0);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('%s saves the run', async (signal, status) => {
    const child = startPlaying(signal);
    await once(child.stdout, 'data');
    child.stdin.write(`${WAIT}\n`);
    await once(child.stdout, 'data');
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([status, null]);
    expect(await commandsIn(signal)).toBe(1);
  });

  test('a signal saves the run while its reader has stopped reading', async () => {
    const child = startPlaying('stalled.gz');
    child.stdin.write(`${WAIT}\n${'{"ask": "why"}\n'.repeat(100_000)}`);
    await once(child.stdout, 'readable');
    await setTimeout(1000);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([143, null]);
    expect(await commandsIn('stalled.gz')).toBe(1);
  });

  test('a save goes through a link or a pipe, and keeps the file’s permissions', async () => {
    shell('echo old > private.gz; chmod 600 private.gz; mkfifo queue');
    symlinkSync('private.gz', join(folder, 'link.gz'));
    await played(`--map ${map} --save ${folder}/link.gz`, [WAIT]);
    expect(lstatSync(join(folder, 'link.gz')).isSymbolicLink()).toBe(true);
    expect(statSync(join(folder, 'private.gz')).mode & 0o777).toBe(0o600);
    expect(await commandsIn('private.gz')).toBe(1);

    shell(`cat queue > copy.gz & hexdelve play --map ${map} --save queue; wait`);
    expect(await commandsIn('copy.gz')).toBe(0);
  });

  test.each([
    ['nowhere/x', 'there is no such folder'],
    ['nowhere/', 'it names no file'],
    ['""', 'it names no file'],
    ['.', 'it is a folder'],
    ['hall.json/x', 'a part of its path is not a folder'],
    ['hall.json', 'would replace the map'],
  ])('--save %s is refused before play starts', (name, cause) => {
    expect(shell(`hexdelve play --map ${map} --save ${name}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

test('an error in the rules saves the run as it was before that command', async () => {
  const { send } = Run.prototype;
  const failing = vi.spyOn(Run.prototype, 'send').mockImplementation(function (input) {
    const update = send.call(this, input);
    if (input.type === 'move') throw new Error('a bug');
    return update;
  });
  onTestFinished(() => failing.mockRestore());
  const lines = [WAIT, { type: 'move', to: 2 }];
  await expect(played(`--map ${map} --save ${folder}/bug.gz`, lines)).rejects.toThrow('a bug');
  expect(await commandsIn('bug.gz')).toBe(1);
});

test('play stops and saves before its recording outgrows a file', async () => {
  const { send } = Run.prototype;
  const cues = Array(20_000).fill({ type: 'say', beat: 0, tone: 'plain', text: 'x'.repeat(1000) });
  const talkative = vi.spyOn(Run.prototype, 'send').mockImplementation(function (input) {
    return { ok: true, value: { ...send.call(this, input).value, cues } };
  });
  onTestFinished(() => talkative.mockRestore());
  const playing = played(`--map ${map} --save ${folder}/full.gz`, Array(6).fill(WAIT));
  await expect(playing).rejects.toThrow('limit of 64 MiB');
  expect(readRun(await unpack(readFileSync(join(folder, 'full.gz')))).state.turn).toBe(5);
});
