import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { median } from './measure';
import { reportFigure } from './report';

const RUNS = 3;
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const folder = mkdtempSync(join(tmpdir(), 'hexdelve-bench-'));

/** Reports a whole command's wall time and peak memory, Node's own start-up included. Returns what it printed. */
function measure(label, args) {
  const runs = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    const command = ['--import', REPORT_MEMORY, join(folder, 'cli/hexdelve.js'), ...args];
    const { status, stdout, stderr } = spawnSync(process.execPath, command, {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    assert.equal(status, 0, stderr);
    return { ms: performance.now() - began, kilobytes: Number(stderr.trim().split('\n').at(-1)), stdout };
  });
  const note = `peak ${(Math.max(...runs.map(({ kilobytes }) => kilobytes)) / 1000).toFixed(0)} MB`;
  reportFigure(label, { value: median(runs.map(({ ms }) => ms)), note });
  return runs[0].stdout;
}

function placeOf(glyph, { terrain }) {
  const row = terrain.findIndex((line) => line.includes(glyph));
  return `${terrain[row].indexOf(glyph)},${row}`;
}

try {
  await build({ logLevel: 'error', build: { ssr: 'cli/hexdelve.ts', outDir: join(folder, 'cli') } });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');

  measure('--version', ['--version']);
  for (const size of ['80x60', '256x256', '1024x1024']) {
    const text = measure(`dungeon ${size}`, [
      'dungeon',
      '--seed',
      'unseen',
      '--size',
      size,
      '--format',
      'json',
    ]);
    const [map, file] = [JSON.parse(text), join(folder, 'map.json')];
    // An enemy may stand on a room's only ramp, and would block the path.
    writeFileSync(file, JSON.stringify({ ...map, units: [] }));
    const answer = measure(`path ${size}, from stairs to stairs`, [
      'path',
      file,
      '--from',
      placeOf('<', map),
      '--to',
      placeOf('>', map),
    ]);
    assert.ok(JSON.parse(answer).found);
  }
  const recordings = join(folder, 'recordings');
  const outcome = measure('bot, one careful run, recorded', [
    'bot',
    '--policy',
    'careful',
    '--seeds',
    '1..1',
    '--record',
    recordings,
  ]);
  measure(`verify its ${JSON.parse(outcome).turns} turns`, [
    'verify',
    join(recordings, readdirSync(recordings)[0]),
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
