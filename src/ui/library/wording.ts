import { HEROES } from '../../shared/content/heroes';
import type { RunSummary } from '../../shared/protocol/library';
import { titleIn } from '../titles';

const RESULTS = { won: 'Won', died: 'Died', lost: 'Lost' };

/** Such as "Delver, difficulty 2, floor 3, turn 214". */
export function progressOf({ hero, difficulty, isMap, depth, turn }: RunSummary): string {
  return `${titleIn(HEROES, hero)}, difficulty ${difficulty}, ${isMap ? 'workshop map' : `floor ${depth}`}, turn ${turn}`;
}

export function outcomeOf({ ending, canResume }: Pick<RunSummary, 'ending' | 'canResume'>): string {
  if (ending) return `${RESULTS[ending.result]}: ${ending.cause}`;
  return canResume ? 'Unfinished' : 'Recording only';
}

export function whenOf(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
