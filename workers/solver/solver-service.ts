import {
  DEFAULT_BUDGET,
  type Expansion,
  type Piece,
  type SolverService,
} from '../../src/shared/protocol/solver';
import { attempt, attemptAsync } from '../../src/shared/refusal';
import { unpack } from '../formats/packed';
import { recordingIn } from '../formats/run-file';
import { generatePuzzle } from './generate';
import { reviewOf } from './review';
import { Budget, type Watcher } from './search';
import { solve } from './solve';
import { runFrom, sendAll, startPuzzle } from './start';

/** More than anyone steps through, and little to send. */
const MOST_TRACED = 3000;

export const SOLVER: SolverService = {
  generate: (seed, grade, onProgress) => attempt(() => generatePuzzle(seed, grade, onProgress)),

  advise: (start, commands, onProgress) =>
    attempt(() => {
      const run = runFrom(start);
      sendAll(run, commands);
      return solve(run, { budget: new Budget(DEFAULT_BUDGET, onProgress), enough: 1 });
    }),

  prove: (level, onProgress) =>
    attempt(() => {
      const trace: Expansion[] = [];
      let expansions = 0;
      const watcher: Watcher = ({ world: { run, hero, monsters } }, line, tried, open) => {
        if (expansions++ >= MOST_TRACED) return;
        trace.push({
          limit: run.ruleset.turns ?? 0,
          line: line.flat(),
          hero: pieceOf(hero),
          foes: monsters.holding('solid').map(pieceOf),
          tried,
          won: open.filter(({ position }) => position.world.run.ending).length,
          open: open.map(({ position }) => position.world.hero.cell),
        });
      };
      const solution = solve(startPuzzle(level), { budget: new Budget(DEFAULT_BUDGET, onProgress), watcher });
      return { ...solution, trace, expansions };
    }),

  review: (recording, onProgress) =>
    attemptAsync(async () => {
      const document = await unpack(new Uint8Array(await recording.arrayBuffer()));
      return reviewOf(recordingIn(document), onProgress);
    }),
};

function pieceOf({ kind, cell, facing }: Piece): Piece {
  return { kind, cell, facing };
}
