import { counted } from '../src/shared/counted';
import { MAX_GOAL_TURNS } from '../src/shared/grid/level';
import { readInteger } from '../src/shared/parse-input';
import { DEFAULT_BUDGET, impossibleText } from '../src/shared/protocol/solver';
import { Refusal } from '../src/shared/refusal';
import { readMap } from '../workers/formats/map-reader';
import { Budget } from '../workers/solver/search';
import { solve as solveRun } from '../workers/solver/solve';
import { startPuzzle } from '../workers/solver/start';
import { type CliCommand, print, readArguments, warn } from './command';
import { readInputFile } from './input-file';

const GREATEST_BUDGET = 100_000_000;

export const solve: CliCommand = {
  summary: 'prove that a puzzle can be won, or that it cannot',
  help: `hexdelve solve MAP [--turns N] [--budget N]

  MAP         a map file, or - for standard input
  --turns N   1 to ${MAX_GOAL_TURNS}; by default, those of the map's goal
  --budget N  the positions to try before giving up; default ${DEFAULT_BUDGET}

Prints one line of JSON: {"solved", "turns", "line", "firstMoves", "positions", "ruledOut", "gaveUp"}.
"solved" is null if the budget ran out first.`,

  async run(args: string[]): Promise<void> {
    const text = { type: 'string' } as const;
    const { values, positionals } = readArguments({
      args,
      options: { turns: text, budget: text },
      allowPositionals: true,
    });
    if (positionals.length !== 1) throw new Refusal('Give one map file, or - for standard input.');
    const turns =
      values.turns === undefined ? undefined : readInteger('--turns', values.turns, 1, MAX_GOAL_TURNS);
    const limit = readInteger('--budget', values.budget ?? `${DEFAULT_BUDGET}`, 1, GREATEST_BUDGET);
    const run = await readInputFile(positionals[0], (bytes) => {
      const level = readMap(bytes);
      if (!turns && !level.goal) throw new Refusal('This map has no goal. Give it one, or add --turns N.');
      return startPuzzle(turns ? { ...level, goal: { turns } } : level);
    });
    const solution = solveRun(run, { budget: new Budget(limit) });
    await print(JSON.stringify(solution));
    if (solution.solved === false && !turns) warn(impossibleText(solution.ruledOut));
    const cause =
      solution.positions < limit
        ? 'One turn has more ways to go than it can hold.'
        : '--budget allows it more.';
    if (solution.gaveUp)
      warn(`The search gave up after ${counted(solution.positions, 'position')}. ${cause}`);
  },
};
