import type { Command } from '../../src/shared/protocol/commands';
import type { Episode, PostMortem } from '../../src/shared/protocol/puzzle';
import type { Progress } from '../../src/shared/protocol/solver';
import type { Run } from '../run';
import { positionOf } from './position';
import { Budget, type Objective, TurnSearch } from './search';
import { runFrom } from './start';

export const TURNS_LOOKED_BACK = 8;
/** A way out must outlast the fatal turn by this many, or it might only put the death off. */
const TURNS_TO_OUTLAST = 2;
const POSITIONS_A_TURN = 20_000;
/** In the order of the search, a point of the hero's health counts for this many of the foes'. */
const OWN_HEALTH = 10;

/** Searches back from the last of a floor's turns, on what the hero knew as each began. */
export function postMortemOf(
  turns: readonly Episode[],
  fatalTurn: number,
  onProgress?: Progress,
): PostMortem {
  const horizon = fatalTurn + TURNS_TO_OUTLAST;
  const [hopeless, undecided]: number[][] = [[], []];
  let positions = 0;
  let wayOut: PostMortem['wayOut'] = null;
  for (const episode of turns.toReversed()) {
    const run = runFrom(episode.start);
    const budget = new Budget(POSITIONS_A_TURN, (tried) => onProgress?.(positions + tried));
    const [line] = new TurnSearch(survival(horizon), budget).wins(positionOf(run.known()), 1);
    positions += budget.positions;
    if (line) {
      wayOut = { ...episode, ...playedOut(run, line.flat(), horizon) };
      break;
    }
    (budget.hasRunOut ? undecided : hopeless).push(episode.turn);
  }
  return { turn: fatalTurn, horizon, wayOut, hopeless, undecided, positions };
}

function survival(horizon: number): Objective {
  return {
    verdict({ run, context }): 'won' | 'lost' | null {
      if (run.ending) return run.ending.result === 'won' ? 'won' : 'lost';
      return run.turn > horizon || context.hasDescended ? 'won' : null;
    },
    promise: ({ hero, monsters }) =>
      monsters.all.reduce((worth, { health }) => worth - health, OWN_HEALTH * hero.health),
  };
}

/** As much of a line as the real game accepts, where the unseen takes part too. */
function playedOut(
  run: Run,
  planned: readonly Command[],
  horizon: number,
): { line: Command[]; holds: boolean } {
  const { depth } = run.state;
  const line: Command[] = [];
  // A walk stops short when it brings a monster into view, and is then taken up again.
  const isDone = (command: Command): boolean =>
    command.type !== 'move' || run.queries.view.hero.cell === command.to;
  const waiting = [...planned];
  while (waiting.length > 0 && run.send(waiting[0]).ok) {
    line.push(waiting[0]);
    if (isDone(waiting[0])) waiting.shift();
  }
  const { ending, turn } = run.state;
  return { line, holds: ending ? ending.result === 'won' : turn > horizon || run.state.depth > depth };
}
