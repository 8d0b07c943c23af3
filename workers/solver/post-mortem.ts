import type { Episode, PostMortem } from '../../src/shared/protocol/puzzle';
import type { Progress } from '../../src/shared/protocol/solver';
import { positionOf } from './position';
import { Budget, type Objective, TurnSearch } from './search';
import { runFrom } from './start';

export const TURNS_LOOKED_BACK = 8;
/** An escape must survive this many turns past the fatal one, or it might only delay the death. */
const TURNS_TO_OUTLAST = 2;
const POSITIONS_A_TURN = 20_000;
/** In the order of the search, a point of the hero's health counts for this many of the foes'. */
const OWN_HEALTH = 10;

/** Searches back from the last of a floor's turns. The search runs the real rules, so a line that it finds holds. */
export function postMortemOf(
  turns: readonly Episode[],
  fatalTurn: number,
  onProgress?: Progress,
): PostMortem {
  const horizon = fatalTurn + TURNS_TO_OUTLAST;
  const [hopeless, undecided]: number[][] = [[], []];
  let positions = 0;
  let wayOut: Episode | null = null;
  for (const episode of turns.toReversed()) {
    const budget = new Budget(POSITIONS_A_TURN, (tried) => onProgress?.(positions + tried));
    const [line] = new TurnSearch(survival(horizon), budget).wins(
      positionOf(runFrom(episode.start).world),
      1,
    );
    positions += budget.positions;
    if (line) {
      wayOut = { ...episode, line: line.flat() };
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
