import type { Level } from '../../src/shared/grid/level';
import type { Grade } from '../../src/shared/protocol/puzzle';
import type { Progress } from '../../src/shared/protocol/solver';
import { normaliseSeed } from '../../src/shared/seed';
import { Random } from '../random';
import { drawRoom } from './room';
import { Budget } from './search';
import { isWonByGreed, solve } from './solve';
import { startPuzzle } from './start';

interface Demands {
  readonly foes: number;
  readonly turns: number;
  readonly mostFirstMoves: number;
}

const DEMANDS: Readonly<Record<Grade, Demands>> = {
  easy: { foes: 2, turns: 2, mostFirstMoves: 2 },
  medium: { foes: 3, turns: 3, mostFirstMoves: 2 },
  hard: { foes: 4, turns: 3, mostFirstMoves: 1 },
};

/** A room that takes more than this to prove is dropped. That favours tight ones, which are the better puzzles. */
const POSITIONS_A_ROOM = 6000;

/** The first of a seed's rooms that the solver proves to be a puzzle of this grade. */
export function generatePuzzle(seed: string, grade: Grade, onProgress?: Progress): Level {
  const random = Random.named(normaliseSeed(seed), 'puzzle', grade);
  const demands = DEMANDS[grade];
  for (let positions = 0; ; ) {
    const level = drawRoom(random, demands.foes, demands.turns);
    const budget = new Budget(POSITIONS_A_ROOM);
    if (isPuzzle(level, demands, budget)) return level;
    positions += budget.positions;
    onProgress?.(positions);
  }
}

function isPuzzle(level: Level, { turns, mostFirstMoves }: Demands, budget: Budget): boolean {
  const run = startPuzzle(level);
  if (isWonByGreed(run, budget)) return false;
  const solution = solve(run, { budget, enough: mostFirstMoves + 1 });
  return solution.turns === turns && solution.firstMoves !== null;
}
