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
  expect(summary).toMatch(/\| wrestler \| 2 +\| 0\.0% \| 0 /);
  for (const head of ['Died on floor', 'Killed by', 'Kills by', 'First relic'])
    expect(summary).toContain(head);
});

test.each([
  ['--seeds 1..2', /--policy is missing/],
  ['--policy careful', /--seeds is missing/],
  ['--policy clever --seeds 1', /--policy must be one of careful/],
  ['--policy careful --seeds 1 --jobs 0', /--jobs must be a whole number from 1/],
  ['--policy careful --seeds 5..1', /--seeds must be a rising range/],
  ['--policy careful --seeds 1 --hero wizard', /--hero must be one of delver/],
])('"%s" is refused', async (line, reason) => {
  await expect(printedBy(bot, line)).rejects.toThrow(reason);
});
