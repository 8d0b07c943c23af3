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

interface Finding {
  /** The first turn of a way out, if one was found. */
  readonly first: readonly Command[] | undefined;
  readonly gaveUp: boolean;
}

/** Searches back from the last of a floor's turns, on what the hero knew as each began. */
export function postMortemOf(
  turns: readonly Episode[],
  fatalTurn: number,
  onProgress?: Progress,
): PostMortem {
  const horizon = fatalTurn + TURNS_TO_OUTLAST;
  const [hopeless, undecided]: number[][] = [[], []];
  let positions = 0;
  const search = (run: Run): Finding => {
    const budget = new Budget(POSITIONS_A_TURN, (tried) => onProgress?.(positions + tried));
    const [line] = new TurnSearch(survival(horizon), budget).wins(positionOf(run.world), 1);
    positions += budget.positions;
    return { first: line?.[0], gaveUp: budget.hasRunOut };
  };

  let wayOut: PostMortem['wayOut'] = null;
  for (const episode of turns.toReversed()) {
    const run = runFrom(episode.start);
    const { first, gaveUp } = search(run);
    if (first) {
      wayOut = { ...episode, ...playOut(run, first, horizon, search) };
      break;
    }
    (gaveUp ? undecided : hopeless).push(episode.turn);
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

/** Takes a way out in the real game, where the unseen takes part too. Like a player, it thinks again as it learns more. */
function playOut(
  run: Run,
  first: readonly Command[],
  horizon: number,
  search: (run: Run) => Finding,
): { line: Command[]; holds: boolean } {
  const { depth } = run.state;
  const line: Command[] = [];
  const isOver = (): boolean =>
    run.state.ending !== null || run.state.turn > horizon || run.state.depth > depth;
  for (let turn: Finding['first'] = first; turn; turn = isOver() ? undefined : search(run).first) {
    const sent = line.length;
    for (const command of turn) {
      if (!run.send(command).ok) break;
      line.push(command);
      // A walk stops short when it brings a monster into view.
      if (command.type === 'move' && run.queries.view.hero.cell !== command.to) break;
    }
    if (line.length === sent) break;
  }
  return { line, holds: isOver() && run.state.ending?.result !== 'died' };
}
