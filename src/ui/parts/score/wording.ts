import { HEROES } from '../../../shared/content/heroes';
import { TWISTS } from '../../../shared/content/twists';
import { type Day, isOver, type Peek, type Scorecard } from '../../../shared/protocol/scores';
import { EDITION, latestTurn, type Merits, scoreOf } from '../../../shared/score';
import { titleIn } from '../content/rows';
import { cardText, MARKS_KEY } from './marks';

const PEEK_NOTES: Readonly<Record<Peek, string>> = {
  workshop: 'Its floors were seen in the workshop.',
  otherRun: 'Its floors were seen in another run.',
};

/** Words to put after a score. They are empty for a score under the current rules. */
export function editionNote({ edition }: Pick<Merits, 'edition'>): string {
  return edition === EDITION ? '' : ' under the earlier rules';
}

/** Such as "Corsair, Red Sky". */
export function termsOf({ hero, twist = '' }: Pick<Scorecard, 'hero' | 'twist'>): string {
  return `${titleIn(HEROES, hero)}, ${titleIn(TWISTS, twist)}`;
}

/** Such as "Died on floor 4, turn 212". */
export function fateOf(run: Scorecard): string {
  if (run.ending?.result === 'won') return `Won on turn ${latestTurn(run)}`;
  const fate = run.ending ? 'Died' : isOver(run) ? 'Gave up' : 'Unfinished';
  return `${fate} on floor ${run.depth}, turn ${latestTurn(run)}`;
}

/** A daily's result, as text to share. It reveals nothing about the floors. */
export function resultText({ seed, peeks }: Day, attempt: Scorecard, site: string): string {
  const { rooms, carried } = attempt.merits;
  return [
    `Hexdelve ${seed}: ${termsOf(attempt)}`,
    `${fateOf(attempt)}. Score ${scoreOf(attempt).total}.`,
    ...(carried ? [carried.text] : []),
    ...(rooms.length > 0 ? [cardText(rooms), MARKS_KEY] : []),
    ...peeks.map((peek) => PEEK_NOTES[peek]),
    `${site}?${new URLSearchParams({ seed })}`,
  ].join('\n');
}
