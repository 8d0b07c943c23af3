import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { bot } from '../../cli/bot';
import { verify } from '../../cli/verify';
import { generateFloor } from '../../workers/dungeon/generate';
import { printedBy } from '../fixtures/printed';
import { recordedRun, runFileOf } from '../fixtures/recorded-run';
import { accepted, newProfile } from '../storage/browser-profile';

const folder = mkdtempSync(join(tmpdir(), 'hexdelve-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function verdictOn(file) {
  const [line] = await printedBy(verify, file);
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, line: line.slice(file.length + 2) };
}

function verdictOnEdited(edit) {
  const { recording } = runFileOf(recordedRun('kept'), 8);
  edit(recording);
  writeFileSync(join(folder, 'edited'), JSON.stringify(recording));
  return verdictOn(join(folder, 'edited'));
}

test('what bot --record writes is reproduced, down to the hash that the bot printed', async () => {
  const records = join(folder, 'new', 'records');
  const [line] = await printedBy(bot, `--policy random --seeds 3..3 --record ${records}`);
  const { hash, hero } = JSON.parse(line);
  const name = `random-${hero}-3.recording.json.gz`;
  expect(readdirSync(records)).toEqual([name]);
  expect(await verdictOn(join(records, name))).toEqual({
    status: 0,
    line: expect.stringMatching(`^reproduced: .*${hash}`),
  });
});

test('an exported run on a workshop map is reproduced', async () => {
  const tab = newProfile()();
  const { summary } = await tab.open({ seed: 'map', level: generateFloor({ seed: 'map', depth: 7 }) });
  await tab.send([{ type: 'explore' }, { type: 'wait' }]);
  const { blob } = accepted(await tab.library.exportRun(summary.id));
  writeFileSync(join(folder, 'map'), Buffer.from(await blob.arrayBuffer()));
  expect(await verdictOn(join(folder, 'map'))).toMatchObject({ status: 0 });
});

test.each([
  ['a hash', (step) => Object.assign(step, { hash: '0' }), /hash is/],
  ['a command', (step) => Object.assign(step, { command: { type: 'fly' } }), /is refused/],
  ['a patch', (step) => Object.assign(step.patch, { reach: [0] }), /not what the player sees: its "reach"/],
])('changing %s names that turn', async (_name, edit, cause) => {
  const { turn } = runFileOf(recordedRun('kept'), 4).state.career;
  const { status, line } = await verdictOnEdited(({ steps }) => [steps[5], steps[7]].map(edit));
  expect(status).toBe(1);
  expect(line).toMatch(`differs at turn ${turn} (floor 1, step 5)`);
  expect(line).toMatch(cause);
});

test('another version of the rules is mentioned, even if it reproduces', async () => {
  expect(await verdictOnEdited((recording) => Object.assign(recording, { rules: 99 }))).toEqual({
    status: 0,
    line: expect.stringMatching(/^reproduced.*version 99 of the rules/),
  });
});

test.each([
  ['', /RECORDING is missing/],
  ['nowhere.json', /no such file/],
  ['package.json', /^package.json: This is not a hexdelve-recording file/],
])('"%s" is refused', async (line, message) => {
  await expect(printedBy(verify, line)).rejects.toThrow(message);
});
