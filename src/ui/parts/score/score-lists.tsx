import type { JSX } from 'preact';
import { HERO_NAMES, HEROES } from '../../../shared/content/heroes';
import { bestOf, isOver, type Scorecard, type Scores } from '../../../shared/protocol/scores';
import { scoreOf } from '../../../shared/score';
import { Button } from '../widgets/buttons';
import { DailyResult } from './daily';
import { editionNote, fateOf, termsOf } from './wording';
import './score.css';

/** Every best and every daily result, for the Runs dialog. Null if there are none. */
export function ScoreLists({ scores, onExport }: { scores: Scores; onExport(): void }): JSX.Element | null {
  const editions = ascending(scores.bests.map(({ merits }) => merits.edition)).reverse();
  const attempted = scores.days
    .flatMap((day) => (day.attempt ? { day, attempt: day.attempt } : []))
    .sort((a, b) => (a.day.seed < b.day.seed ? 1 : -1));
  if (editions.length + attempted.length + scores.feats.length === 0) return null;
  return (
    <details class="score-lists">
      <summary>Bests and daily results</summary>
      <div class="stack">
        <div class="field">
          <p class="muted">These and your feats stay when a run is deleted.</p>
          <Button label="Export scores" onClick={onExport} />
        </div>
        {editions.map((edition) => (
          <Bests key={edition} scores={scores} edition={edition} />
        ))}
        {attempted.map(({ day, attempt }) => (
          <details key={day.seed}>
            <summary>{`${day.seed}: ${scoreOf(attempt).total}${editionNote(attempt.merits)}`}</summary>
            {isOver(attempt) ? (
              <DailyResult day={day} attempt={attempt} />
            ) : (
              <p class="muted">{`${termsOf(attempt)}. ${fateOf(attempt)}.`}</p>
            )}
          </details>
        ))}
      </div>
    </details>
  );
}

function Bests({ scores, edition }: { scores: Scores; edition: number }): JSX.Element {
  const bests = scores.bests.filter(({ merits }) => merits.edition === edition);
  const title = `Bests${editionNote({ edition })}`;
  return (
    <table aria-label={title}>
      <caption>{title}</caption>
      <thead>
        <tr>
          <th>Difficulty</th>
          {HERO_NAMES.map((hero) => (
            <th key={hero}>{HEROES[hero].title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ascending(bests.map(({ difficulty }) => difficulty)).map((difficulty) => (
          <tr key={difficulty}>
            <th scope="row">{difficulty}</th>
            {HERO_NAMES.map((hero) => (
              <td key={hero}>{bestText(bestOf(scores, { hero, difficulty }, edition))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each number once. */
function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** Such as "1830, floor 6". */
function bestText(best: Scorecard | undefined): string {
  if (!best) return 'none';
  return `${scoreOf(best).total}, ${best.ending?.result === 'won' ? 'won' : `floor ${best.depth}`}`;
}
