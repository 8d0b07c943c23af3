import { counted } from '../../../shared/counted';
import type { PostMortem } from '../../../shared/protocol/puzzle';
import { type Expansion, impossibleText, type Solution } from '../../../shared/protocol/solver';

// What the solver found, in words that claim no more than it showed.

const LIST = new Intl.ListFormat('en-GB');

export function positionsText(positions: number): string {
  return `${positions.toLocaleString('en')} position${positions === 1 ? '' : 's'}`;
}

export function solutionText({ solved, turns, firstMoves, positions, ruledOut }: Solution): string {
  const tried = positionsText(positions);
  if (solved === false)
    return `It cannot be won in ${counted(ruledOut, 'turn')}. The solver tried all ${tried}.`;
  if (turns === null) {
    const shown =
      ruledOut > 0 ? ` It cannot be won in ${counted(ruledOut, 'turn')}, but it may be in more.` : '';
    return `The solver gave up after ${tried}.${shown}`;
  }
  const count =
    firstMoves === null
      ? 'The winning first moves were not all counted'
      : `It has ${counted(firstMoves, 'winning first move')}`;
  return `It can be won in ${counted(turns, 'turn')}, and no fewer. ${count}. The solver tried ${tried}.`;
}

/** What a player should know before trying a puzzle that was made elsewhere. Empty if it can be won. */
export function warningText({ solved, ruledOut, positions }: Solution): string {
  if (solved === false) return impossibleText(ruledOut);
  return solved
    ? ''
    : `This puzzle may be impossible: the solver found no win in ${positionsText(positions)}, and gave up.`;
}

/** What came of one position's turns, as the rest of a sentence about the solver. */
export function expansionText({ tried, won, open }: Expansion): string {
  return `tries ${counted(tried, 'turn')}: ${won} won, ${tried - open.length} lost, and ${open.length - won} still open.`;
}

export function wayOutHeadline({ wayOut, hopeless, undecided }: PostMortem): string {
  if (wayOut)
    return `${undecided.length > 0 ? 'There was a way out' : 'Your last way out was'} on turn ${wayOut.turn}.`;
  const earliest = Math.min(...hopeless, ...undecided);
  const lack = undecided.length > 0 ? 'The solver gave up before it found a way out' : 'There was no way out';
  return `${lack}, from turn ${earliest} on. The solver did not look further back.`;
}

export function wayOutText({ turn, horizon, hopeless, undecided, positions }: PostMortem): string {
  const sentences = [
    `You died on turn ${turn}. These moves keep you alive past turn ${horizon}, which is as far as the solver looked.`,
    hopeless.length > 0 && `There was no way out from ${turnsText(hopeless)}.`,
    undecided.length > 0 && `The solver gave up on ${turnsText(undecided)}, where there may be one too.`,
    `It tried ${positionsText(positions)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function turnsText(turns: readonly number[]): string {
  return `turn${turns.length > 1 ? 's' : ''} ${LIST.format(turns.toReversed().map(String))}`;
}
