import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { verify } from '../../cli/verify';
import { played, playedFrom } from '../fixtures/played';
import { printedBy } from '../fixtures/printed';
import { scratchFolder } from '../fixtures/scratch-folder';

const { folder } = scratchFolder();
const SHOVE = { type: 'act', action: 'shove', target: 1 };

test('answers each line, and plays on after a bad one', async () => {
  const map = join(folder, 'map.json');
  const units = [{ at: [1, 0], kind: 'guard' }];
  writeFileSync(
    map,
    JSON.stringify({
      format: 'hexdelve-map',
      version: 1,
      terrain: ['<.:', '..>'],
      hero: { kind: 'corsair' },
      units,
    }),
  );
  const lines = ['{oops', '', '7', { ask: 'why' }, { type: 'cure' }];
  const asks = [{ ask: 'options' }, { ask: 'preview', command: SHOVE }, { ask: 'examine', cell: 1 }, SHOVE];
  const [start, ...answers] = await played(`--map ${map} --hero wrestler`, [...lines, ...asks]);
  expect(start.value.patch).toMatchObject({ floor: { columns: 3 }, hero: { kind: 'wrestler' } });
  expect(answers.slice(0, 5).map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^The line is not JSON/),
    expect.stringMatching(/^The line is not JSON/),
    expect.stringMatching(/^The line must be an object/),
    'ask must be "options", "preview", "forecast" or "examine".',
    'You are not at a shrine that offers a cure.',
  ]);
  const [options, preview, examination, update] = answers.slice(5).map(({ value }) => value);
  expect(options).toEqual(expect.arrayContaining([{ ...SHOVE, from: 0 }, { type: 'wait' }]));
  expect(preview).toMatchObject({ fatal: false, effects: [{ id: 1, killed: true }] });
  expect(examination).toMatchObject({ title: 'Guard', zone: expect.arrayContaining([0]) });
  expect(update.patch.status).toMatchObject({ kills: 1, stairsOpen: true });
});

test('a saved run carries on, and verifies', async () => {
  const file = join(folder, 'saved.run.json.gz');
  const [, first] = await played(`--seed 7 --save ${file}`, [{ type: 'wait' }]);
  const [resumed] = await played(`--run ${file} --save ${file}`, [{ type: 'wait' }], 'utf16le');
  expect(resumed.value.patch.status).toEqual(first.value.patch.status);
  expect(await printedBy(verify, file)).toEqual([expect.stringContaining('reproduced: 2 commands')]);
});

test.each([
  ['', /exactly one of/],
  ['--seed 1 --map x', /exactly one of/],
  ['--run x --hero delver', /cannot be used with/],
  ['--map -', /Standard input is for commands/],
  ['--seed 1 --save /no/such/folder/x', /--save cannot write/],
])('refuses "%s"', async (flags, reason) => {
  await expect(played(flags, [])).rejects.toThrow(reason);
});

const OPTIONS = '{"ask": "options"}';
const verdictsOn = async (pieces) =>
  (await playedFrom('--seed 1', pieces)).slice(1).map(({ ok, reason }) => ok || reason);

test('a CRLF is one line ending, however far apart its halves come', async () => {
  async function* slowly() {
    yield Buffer.from(`${OPTIONS}\r`);
    await setTimeout(150);
    yield Buffer.from(`\n${OPTIONS}\r${OPTIONS}\n${OPTIONS}`);
  }
  expect(await verdictsOn(slowly())).toEqual([true, true, true, true]);
});

test.each(['utf8', 'utf16le'])('input in %s may come a byte at a time', async (encoding) => {
  const bytes = Buffer.from(`\ufeff${OPTIONS}\r\n${OPTIONS}\r\n`, encoding);
  expect(await verdictsOn([...bytes].map((byte) => Buffer.of(byte)))).toEqual([true, true]);
});

test('a line of 700 MB is refused once, and play goes on', async () => {
  const megabyte = Buffer.alloc(1e6, 'x');
  const atTheLimit = OPTIONS.padEnd(65_536);
  const pieces = [...Array(700).fill(megabyte), Buffer.from(`\n${atTheLimit}\n${atTheLimit} \n${OPTIONS}`)];
  const refusal = 'The line is longer than the limit of 65536 characters.';
  expect(await verdictsOn(pieces)).toEqual([refusal, true, refusal, true]);
});
