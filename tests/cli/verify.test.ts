import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { bot } from '../../cli/bot';
import { verify } from '../../cli/verify';
import { generateFloor } from '../../workers/dungeon/generate';
import { printedBy } from '../fixtures/printed';
import { recordedRun, runFileOf } from '../fixtures/recorded-run';
import { scratchFolder } from '../fixtures/scratch-folder';
import { accepted, newProfile } from '../storage/browser-profile';

const { folder, scratchFile } = scratchFolder();

async function verified(line) {
  const errors = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((text) => errors.push(text));
  const lines = await printedBy(verify, line).finally(() => spy.mockRestore());
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, lines, errors };
}

async function verdictOn(file) {
  const { status, lines, errors } = await verified(file);
  return { status, line: [...lines, ...errors].join('\n').split(`${file}: `)[1] };
}

function runFile(name, edit = (_run) => {}) {
  const run = runFileOf(recordedRun('kept'), 8);
  edit(run);
  return scratchFile(name, JSON.stringify(run));
}

function verdictOnEdited(edit) {
  const { recording } = runFileOf(recordedRun('kept'), 8);
  edit(recording);
  return verdictOn(scratchFile('edited', JSON.stringify(recording)));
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
  expect(await verdictOn(scratchFile('map', Buffer.from(await blob.arrayBuffer())))).toMatchObject({
    status: 0,
  });
});

test.each([
  ['a hash', (step) => Object.assign(step, { hash: '0' }), /hash is/],
  ['a command', (step) => Object.assign(step, { command: { type: 'fly' } }), /is refused/],
  ['a patch', (step) => Object.assign(step.patch, { reach: [0] }), /not what the player sees: its "reach"/],
])('changing %s names that turn', async (_name, edit, cause) => {
  const { turn } = runFileOf(recordedRun('kept'), 4).state.run;
  const { status, line } = await verdictOnEdited(({ steps }) => [steps[5], steps[7]].map(edit));
  expect(status).toBe(1);
  expect(line).toMatch(`differs at turn ${turn} (floor 1, step 5)`);
  expect(line).toMatch(cause);
});

test.each(['rules', 'generator'])(
  'a sound recording from another version of the %s is not replayed',
  async (part) => {
    const edit = (recording) => {
      recording[part] = 99;
      recording.steps[5].hash = '0';
    };
    expect(await verdictOnEdited(edit)).toEqual({
      status: 3,
      line: expect.stringMatching(`^sound, but not replayed.*version 99 of the ${part}`),
    });
  },
);

const otherRules = (run) => Object.assign(run.recording, { rules: 99 });
const earlierState = (run) => Object.assign(run, { state: runFileOf(recordedRun('kept'), 0).state });
const noState = (run) => Object.assign(run, { state: 42 });

test.each([
  ['nothing wrong', [], 0, /^reproduced/],
  ['a state of 42', [noState], 2, /^state must be/],
  ['an earlier state', [earlierState], 1, /^differs .*its state is not the one that its recording ends in/],
  [
    'a monster turned round',
    [({ state }) => Object.assign(state.monsters[0], { facing: state.monsters[0].facing ^ 1 })],
    1,
    /its state is not/,
  ],
  ['other rules', [otherRules], 3, /^sound/],
  ['other rules and a state of 42', [otherRules, noState], 2, /^state must be/],
  ['other rules and an earlier state', [otherRules, earlierState], 1, /its state is not/],
  ['other rules and a broken step', [otherRules, (run) => run.recording.steps.push(7)], 2, /^steps\[9\]/],
])('a run file with %s', async (_name, edits, status, verdict) => {
  const file = runFile('run', (run) => edits.map((edit) => edit(run)));
  expect(await verdictOn(file)).toEqual({ status, line: expect.stringMatching(verdict) });
});

test('every file gets its verdict, and the gravest is the exit status', async () => {
  const [good, old, wrong] = [runFile('good'), runFile('old', otherRules), runFile('wrong', earlierState)];
  expect(await verified(`nowhere.json ${wrong} package.json ${good}`)).toEqual({
    status: 2,
    lines: [expect.stringContaining('differs'), expect.stringContaining('reproduced')],
    errors: [
      'hexdelve: Cannot read nowhere.json: there is no such file.',
      expect.stringMatching(/^hexdelve: package.json: This is not a hexdelve-recording file/),
    ],
  });
  expect((await verified(`${old} ${wrong} ${old} ${good}`)).status).toBe(1);
  expect((await verified(`${old} ${good}`)).status).toBe(3);
});

test('a * that the shell has left is expanded', async () => {
  const names = ['star(1).json', 'star(2).json'].map((name) => runFile(name));
  runFile('star(3)xjson');
  const { status, lines } = await verified(join(folder, 'star(*.json'));
  expect([status, lines.map((line) => line.split(': ')[0])]).toEqual([0, names]);
  expect(await verified(join(folder, 'none*'))).toMatchObject({
    status: 2,
    errors: [expect.stringContaining('no such file')],
  });
});

test('no control character from a file or its name reaches the terminal', async () => {
  const hostile = '\u001b[2J\u009b2J\u007f\u202e';
  const files = [
    runFile('command', (run) => Object.assign(run.recording.steps[1], { command: { type: hostile } })),
    runFile('field', (run) =>
      Object.assign(run.recording.steps[1], { command: { type: 'wait', [hostile]: 1 } }),
    ),
    scratchFile('text', hostile),
    scratchFile('json', '{"a": \u001b}'),
    join(folder, hostile),
  ];
  const { lines, errors } = await verified(files.join(' '));
  expect([...lines, ...errors]).toEqual(files.map(() => expect.stringContaining('\\u001b')));
  expect([...lines, ...errors].join('')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test.each([
  ['', /RECORDING is missing/],
  ['- -', /can be read only once/],
])('"%s" is refused', async (line, message) => {
  await expect(printedBy(verify, line)).rejects.toThrow(message);
});

test('a line break in a file or its name cannot forge a verdict', async () => {
  const forgery = '\nother.json: reproduced\u2028';
  const command = { type: 'wait', [forgery]: 1 };
  const file = runFile('forged', (run) => Object.assign(run.recording.steps[1], { command }));
  expect((await verified(file)).lines).toEqual([expect.stringMatching(/^.*differs.*$/)]);
});

test('many stars in a name are matched without trying every way to place them', async () => {
  scratchFile('a'.repeat(200), '');
  expect((await verified(join(folder, `${'*a'.repeat(5)}*b`))).errors).toEqual([
    expect.stringContaining('no such file'),
  ]);
});
