import { counted } from '../src/shared/counted';
import { MAX_GOAL_TURNS } from '../src/shared/grid/level';
import { DEFAULT_BUDGET, impossibleText } from '../src/shared/protocol/solver';
import { Refusal } from '../src/shared/refusal';
import { readMap } from '../workers/formats/map-reader';
import { unpack } from '../workers/formats/packed';
import { readRun } from '../workers/formats/run-file';
import { PAR_BUDGET } from '../workers/solver/par';
import { Budget } from '../workers/solver/search';
import { solveRoom, solve as solveRun } from '../workers/solver/solve';
import { startPuzzle } from '../workers/solver/start';
import { type CliCommand, integer, print, readArguments, TEXT, warn } from './command';
import { readInputFile } from './input-file';

const OPTIONS = { run: TEXT, turns: integer(1, MAX_GOAL_TURNS), budget: integer(1, 100_000_000) };

export const solve: CliCommand = {
  summary: 'prove whether a puzzle can be won, or find a solution to a run’s fight',
  help: `hexdelve solve MAP [--turns N] [--budget N]
hexdelve solve --run FILE [--budget N]

  MAP         a map file, or - for standard input
  --run FILE  an exported run whose hero is shut in a room, or - for standard input
  --turns N   1 to ${MAX_GOAL_TURNS}; by default, those of the map's goal
  --budget N  the positions to try before giving up; default ${DEFAULT_BUDGET}, or ${PAR_BUDGET} for a run

Prints one line of JSON: {"solved", "turns", "line", "firstMoves", "positions", "ruledOut", "gaveUp"}.
"solved" is null if the budget ran out first. For a run it prints {"turns", "line", "positions", "gaveUp"}:
the solver's way to clear the room unhurt from where the hero stands, or nulls if it finds none.`,

  async run(args: string[]): Promise<void> {
    const { values, files } = readArguments(args, OPTIONS, { takesFiles: true });
    if (values.run !== undefined) {
      if (files.length > 0 || values.turns)
        throw new Refusal('--run cannot be used with a map or with --turns.');
      return solveFight(values.run, new Budget(values.budget ?? PAR_BUDGET));
    }
    if (files.length !== 1) throw new Refusal('Give one map file, or - for standard input, or --run FILE.');
    const { turns, budget: limit = DEFAULT_BUDGET } = values;
    const run = await readInputFile(files[0], (bytes) => {
      const level = readMap(bytes);
      if (!turns && !level.goal) throw new Refusal('This map has no goal. Give it one, or add --turns N.');
      return startPuzzle(turns ? { ...level, goal: { turns } } : level);
    });
    const solution = solveRun(run, { budget: new Budget(limit) });
    await print(JSON.stringify(solution));
    if (solution.solved === false && !turns) warn(impossibleText(solution.ruledOut));
    const cause =
      solution.positions < limit
        ? 'One turn has more possible moves than the solver can hold.'
        : 'Raise --budget to search further.';
    if (solution.gaveUp)
      warn(`The search gave up after ${counted(solution.positions, 'position')}. ${cause}`);
  },
};

async function solveFight(file: string, budget: Budget): Promise<void> {
  const answer = await readInputFile(file, async (bytes) => solveRoom(readRun(await unpack(bytes)), budget));
  await print(JSON.stringify({ ...answer, positions: budget.positions, gaveUp: budget.hasRunOut }));
  if (!answer.line)
    warn(
      `No solution without damage was found in ${counted(budget.positions, 'position')}. There may still be one.`,
    );
}
