import {
  DEFAULT_BUDGET,
  type Expansion,
  type Piece,
  type SolverService,
  type Traced,
} from '../../src/shared/protocol/solver';
import { attempt, attemptAsync } from '../../src/shared/refusal';
import { unpack } from '../formats/packed';
import { recordingIn } from '../formats/run-file';
import { generatePuzzle } from './generate';
import { PAR_BUDGET } from './par';
import { reviewOf } from './review';
import { Budget, type Watcher } from './search';
import { solve, solveRoom } from './solve';
import { STAGES, stageFight } from './staged-fight';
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
    attempt(() =>
      traced((watcher) =>
        solve(startPuzzle(level), { budget: new Budget(DEFAULT_BUDGET, onProgress), watcher }),
      ),
    ),

  clearRoom: (start, onProgress) =>
    attempt(() =>
      traced((watcher) => solveRoom(runFrom(start), new Budget(PAR_BUDGET, onProgress), watcher)),
    ),

  stage: (place) => attempt(() => stageFight(STAGES[place % STAGES.length])),

  review: (recording, onProgress) =>
    attemptAsync(async () => {
      const document = await unpack(new Uint8Array(await recording.arrayBuffer()));
      return reviewOf(recordingIn(document), onProgress);
    }),
};

function traced<Answer>(search: (watcher: Watcher) => Answer): Answer & Traced {
  const trace: Expansion[] = [];
  let expansions = 0;
  const answer = search(({ world: { run, hero, monsters } }, line, tried, open) => {
    if (expansions++ >= MOST_TRACED) return;
    trace.push({
      limit: run.ruleset.turns ?? line.length + 1,
      line: line.flat(),
      hero: pieceOf(hero),
      foes: monsters.holding('solid').map(pieceOf),
      tried,
      won: open.filter(({ wins }) => wins).length,
      open: open.map(({ position }) => position.world.hero.cell),
    });
  });
  return { ...answer, trace, expansions };
}

function pieceOf({ kind, cell, facing }: Piece): Piece {
  return { kind, cell, facing };
}
