import { DEFAULT_BUDGET, type RoomLine, type Solution } from '../../src/shared/protocol/solver';
import { Refusal } from '../../src/shared/refusal';
import type { World } from '../game/state/world';
import type { Run } from '../run';
import { lineThroughRoom } from './par';
import { type Position, positionOf } from './position';
import { Budget, type Line, type Objective, TurnSearch, type Watcher } from './search';

/** More than any monster's health, so that a kill counts for more than any wound. */
const KILL = 1000;

/** The rules themselves end a puzzle, at its last turn if not before. */
const CLEAR_THE_ROOM: Objective = {
  verdict: ({ run: { ending } }) => ending && (ending.result === 'won' ? 'won' : 'lost'),
  promise: ({ monsters }) => -monsters.holding('solid').reduce((sum, { health }) => sum + KILL + health, 0),
};

export interface SolveOptions {
  readonly budget?: Budget;
  /** It stops at this many winning first moves, and then gives no count of them. */
  readonly enough?: number;
  readonly watcher?: Watcher;
}

/** Solves a puzzle from where its run has got to: in one turn if it can, then in two, and so on. */
export function solve(run: Run, options: SolveOptions = {}): Solution {
  const { budget = new Budget(DEFAULT_BUDGET), enough = Infinity, watcher } = options;
  const { turn, ruleset, ending } = run.state;
  const turnsLeft = ending ? 0 : (ruleset.turns ?? 0) + 1 - turn;
  let ruledOut = 0;
  let lines: Line[] = [];
  while (ruledOut < turnsLeft) {
    lines = new TurnSearch(CLEAR_THE_ROOM, budget, watcher).wins(withTurns(run.world, ruledOut + 1), enough);
    if (lines.length > 0 || budget.hasRunOut) break;
    ruledOut++;
  }
  const { positions, hasRunOut: gaveUp } = budget;
  const firstMoves = gaveUp || lines.length === enough ? null : lines.length;
  const [line] = lines;
  const answer = line
    ? { solved: true, turns: line.length, line: line.flat() }
    : { solved: gaveUp ? null : false, turns: null, line: null };
  return { ...answer, firstMoves, positions, ruledOut, gaveUp };
}

/** The search that gives par, from where a run stands. Throws a Refusal unless the hero is shut in a room. */
export function solveRoom({ world }: Run, budget: Budget, watcher?: Watcher): RoomLine {
  if (world.run.ending) throw new Refusal('The run is over.');
  if (!world.floor.fight)
    throw new Refusal('The hero is not in a room with shut doors, so there is no fight to solve.');
  const line = lineThroughRoom(world, budget, watcher);
  return { turns: line?.length ?? null, line: line?.flat() ?? null };
}

/** Whether a puzzle can be won by taking the most kills, and then the most damage, each turn, however ties are broken. */
export function isWonByGreed(run: Run, budget: Budget): boolean {
  const search = new TurnSearch({ ...CLEAR_THE_ROOM, isGreedy: true }, budget);
  return search.wins(positionOf(run.world), 1).length > 0;
}

function withTurns(world: World, turns: number): Position {
  const position = positionOf(world);
  const { run } = position.world;
  run.ruleset = { ...run.ruleset, turns: run.turn + turns - 1 };
  return position;
}
