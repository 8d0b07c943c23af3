import { HEROES } from '../../../shared/content/heroes';
import { LAST_DEPTH } from '../../../shared/content/regions';
import { TWISTS } from '../../../shared/content/twists';
import { counted } from '../../../shared/counted';
import { type Day, isOver, type Peek, type Scorecard } from '../../../shared/protocol/scores';
import { EDITION, firstEditionScore, latestTurn, type Merits, scoreOf } from '../../../shared/score';
import { titleIn } from '../content/titles';
import { cardText, MARKS_KEY } from './marks';

const PEEK_NOTES: Readonly<Record<Peek, string>> = {
  workshop: 'Its floors were seen in the workshop.',
  otherRun: 'Its floors were seen in another run.',
};

/** Follows a score, and is empty for one of today's edition. */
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

/** A daily's result, as lines to pass on. It gives away nothing that the floors hold. */
export function resultText({ seed, peeks }: Day, attempt: Scorecard, site: string): string {
  return [
    `Hexdelve ${seed}: ${termsOf(attempt)}`,
    ...resultLines(attempt),
    ...peeks.map((peek) => PEEK_NOTES[peek]),
    `${site}?${new URLSearchParams({ seed })}`,
  ].join('\n');
}

/** A result from the first edition keeps its text, which had a mark for each floor. */
function resultLines(attempt: Scorecard): string[] {
  const [{ rooms }, fate, score] = [attempt.merits, fateOf(attempt), `Score ${scoreOf(attempt).total}`];
  const first = firstEditionScore(attempt);
  if (!first) return [`${fate}. ${score}.`, ...(rooms.length > 0 ? [cardText(rooms), MARKS_KEY] : [])];
  const marks = first.floors.map((isUnhurt) => (isUnhurt ? '◆' : '◇')).join('');
  return [
    `${`${marks}✕`.padEnd(LAST_DEPTH, '·').slice(0, LAST_DEPTH)} ${fate}`,
    `${score}: ${counted(first.shards, 'shard')}, ${counted(first.floors.filter(Boolean).length, 'floor')} unhurt`,
  ];
}
