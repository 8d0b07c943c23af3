import { HEROES } from '../../shared/content/heroes';
import type { RunSummary } from '../../shared/protocol/library';
import { latestTurn } from '../../shared/score';
import { titleIn } from '../titles';

const RESULTS = { won: 'Won', died: 'Died', lost: 'Lost' };

/** Such as "Delver, difficulty 2, floor 3, turn 214". */
export function progressOf(run: RunSummary): string {
  const { hero, difficulty, isMap, depth } = run;
  return `${titleIn(HEROES, hero)}, difficulty ${difficulty}, ${isMap ? 'workshop map' : `floor ${depth}`}, turn ${latestTurn(run)}`;
}

export function outcomeOf({ ending, canResume }: Pick<RunSummary, 'ending' | 'canResume'>): string {
  if (ending) return `${RESULTS[ending.result]}: ${ending.cause}`;
  return canResume ? 'Unfinished' : 'Recording only';
}

export function whenOf(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
