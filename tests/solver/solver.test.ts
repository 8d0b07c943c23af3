import { expect, test, vi } from 'vitest';
import { puzzle } from '../../cli/puzzle';
import { solve as solveCommand } from '../../cli/solve';
import { LESSONS } from '../../src/shared/content/lessons';
import { writeMap } from '../../workers/formats/map-writer';
import { levelOfDrawing } from '../../workers/solver/drawn-puzzle';
import { generatePuzzle } from '../../workers/solver/generate';
import { Budget } from '../../workers/solver/search';
import { isWonByGreed, solve } from '../../workers/solver/solve';
import { startPuzzle } from '../../workers/solver/start';
import { printedBy } from '../fixtures/printed';
import { sampleOr } from '../fixtures/sample';
import { scratchFolder } from '../fixtures/scratch-folder';
import { expectAgreement, expectSoundPuzzles } from './promises';

const { scratchFile } = scratchFolder();
const TWO_TURNS = levelOfDrawing(LESSONS.marks);
const solved = async (level, flags = '') =>
  JSON.parse((await printedBy(solveCommand, `${scratchFile('map.json', writeMap(level))} ${flags}`))[0]);

test('it agrees with a plain search on whether a random room can be won, how soon, and by how many first moves', () => {
  expect(new Set([...expectAgreement(24, 2), ...expectAgreement(2, 3)])).toSatisfy((answers) =>
    [null, 1, 2].every((turns) => answers.has(turns)),
  );
});

test('a seed’s puzzle is proved, and its line wins through `hexdelve play`', async () => {
  expect(await expectSoundPuzzles(3, scratchFile)).toBeLessThan(3);
});

test('a puzzle depends only on its seed and grade, and greed does not win it', () => {
  const level = generatePuzzle('Mossy  Cairn', 'easy');
  expect(generatePuzzle('mossy cairn', 'easy')).toEqual(level);
  const isGreedEnough = (room) => isWonByGreed(startPuzzle(room), new Budget(Infinity));
  expect([level, TWO_TURNS].map(isGreedEnough)).toEqual([false, true]);
});

test('--turns replaces the goal, and too few are refuted', async () => {
  expect(await solved({ ...TWO_TURNS, goal: undefined }, '--turns 5')).toMatchObject({
    solved: true,
    turns: 2,
  });
  expect(await solved(TWO_TURNS, '--turns 1')).toMatchObject({
    solved: false,
    line: null,
    firstMoves: 0,
    ruledOut: 1,
  });
});

test('a puzzle that an earlier release solved, and today’s rules cannot, is said to be impossible', async () => {
  const warning = vi.spyOn(console, 'error').mockImplementation(() => {});
  const [answer] = await printedBy(solveCommand, 'tests/fixtures/release/6855e84/outdated-puzzle.map.json');
  await solved(TWO_TURNS);
  expect(JSON.parse(answer)).toMatchObject({ solved: false, ruledOut: 2, gaveUp: false });
  expect(warning.mock.calls).toEqual([
    [expect.stringContaining('cannot be won in 2 turns under today’s rules')],
  ]);
  warning.mockRestore();
});

test('at any budget, it claims only what it has shown', () => {
  const whole = solve(startPuzzle(TWO_TURNS));
  const answers = new Set();
  for (let limit = 1; limit < whole.positions; limit += sampleOr(15, 3)) {
    const cut = solve(startPuzzle(TWO_TURNS), { budget: new Budget(limit) });
    expect(cut).toMatchObject({ gaveUp: true, positions: limit, firstMoves: null, turns: cut.solved && 2 });
    answers.add(`${cut.solved} ${cut.ruledOut}`);
  }
  expect([...answers]).toEqual(['null 0', 'null 1', 'true 1']);
  expect(solve(startPuzzle(TWO_TURNS), { budget: new Budget(whole.positions) })).toEqual(whole);
});

test('bad input is refused by its cause', async () => {
  await expect(solved({ ...TWO_TURNS, goal: undefined })).rejects.toThrow('has no goal');
  await expect(solved({ ...TWO_TURNS, units: [] })).rejects.toThrow('needs from 1 to 100 enemies');
  await expect(solved({ ...TWO_TURNS, goal: { turns: 0 } })).rejects.toThrow(
    'goal.turns must be a whole number',
  );
  await expect(solved(TWO_TURNS, '--turns 0')).rejects.toThrow('--turns must be');
  await expect(printedBy(solveCommand, '')).rejects.toThrow('Give one map file');
  await expect(printedBy(puzzle, '')).rejects.toThrow('--seed is missing');
  await expect(printedBy(puzzle, '--seed 1 --grade x')).rejects.toThrow('--grade must be one of');
});
