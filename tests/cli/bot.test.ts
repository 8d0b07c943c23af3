import { expect, test, vi } from 'vitest';
import { bot } from '../../cli/bot';
import { printedBy } from '../fixtures/printed';

test('prints one JSON line a run, the same every time', async () => {
  const lines = await printedBy(bot, '--policy random --seeds 3..4 --hero Corsair');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    ['3', '4'].map((seed) => ({
      seed,
      hero: 'corsair',
      result: 'died',
      depth: expect.any(Number),
      turns: expect.any(Number),
      commands: expect.any(Number),
      stops: expect.any(Number),
      rooms: expect.any(Array),
      cause: expect.any(String),
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    })),
  );
  expect(await printedBy(bot, '--policy random --seeds 4 --hero corsair')).toEqual([lines[1]]);
});

test('the summary has win rates by hero, deaths by floor and cause, kills by means, and relics', async () => {
  const progress = vi.spyOn(console, 'error').mockImplementation(() => {});
  const [summary] = await printedBy(bot, '--policy random --seeds 1..2 --hero all --summary');
  progress.mockRestore();
  expect(summary).toMatch(/\| Measure +\| corsair +\| delver +\| wrestler/);
  expect(summary).toMatch(/\| Won +(\| 0\.0% +){3}/);
  for (const head of [
    'Commands in a win',
    'Stops in a win',
    'Fighting turns against one enemy',
    'Died on floor',
    'Killed by',
    'Guardian',
    'Kills by',
    'First relic',
  ])
    expect(summary).toContain(head);
});

test('difficulty and flat floors each give another run', async () => {
  const hashes = new Set();
  for (const flag of ['', ' --difficulty 3', ' --without height'])
    hashes.add(JSON.parse((await printedBy(bot, `--policy random --seeds 1${flag}`))[0]).hash);
  expect(hashes.size).toBe(3);
});

test.each([
  ['--policy careful --seeds 1 --difficulty 11', /--difficulty must be a whole number from 0 to 10/],
  ['--policy careful --seeds 1 --without pits', /--without must be .*height/],
  ['--policy careful --seeds 1 --family magic', /--family must be one of pushing/],
  ['--seeds 1..2', /--policy is missing/],
  ['--policy careful', /--seeds is missing/],
  ['--policy camper --seeds 1', /--policy must be one of expert, careful, hasty, brawler, random/],
  ['--policy clever --seeds 1', /--policy must be one of expert, careful/],
  ['--policy careful --seeds 1 --jobs 0', /--jobs must be a whole number from 1/],
  ['--policy careful --seeds 5..1', /--seeds must be a rising range/],
  ['--policy careful --seeds 1 --hero wizard', /--hero must be one of delver/],
])('"%s" is refused', async (line, reason) => {
  await expect(printedBy(bot, line)).rejects.toThrow(reason);
});
