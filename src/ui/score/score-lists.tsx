import type { JSX } from 'preact';
import { HERO_NAMES, HEROES } from '../../shared/content/heroes';
import { bestOf, isOver, type Scorecard, type Scores } from '../../shared/protocol/scores';
import { scoreOf } from '../../shared/score';
import { DailyResult } from './daily';
import { fateOf, termsOf } from './wording';
import './score.css';

/** Every best and every daily result, for the Runs dialog. Null if there are none. */
export function ScoreLists({
  scores,
  onExport,
}: {
  scores: Scores;
  onExport: () => void;
}): JSX.Element | null {
  const difficulties = [...new Set(scores.bests.map(({ difficulty }) => difficulty))].sort((a, b) => a - b);
  const attempted = scores.days
    .flatMap((day) => (day.attempt ? { day, attempt: day.attempt } : []))
    .sort((a, b) => (a.day.seed < b.day.seed ? 1 : -1));
  if (difficulties.length + attempted.length === 0) return null;
  return (
    <details class="score-lists">
      <summary>Bests and daily results</summary>
      <div class="stack">
        <div class="field">
          <p class="muted">These stay when a run is deleted.</p>
          <button type="button" onClick={onExport}>
            Export scores
          </button>
        </div>
        {difficulties.length > 0 && (
          <table aria-label="Bests">
            <thead>
              <tr>
                <th>Difficulty</th>
                {HERO_NAMES.map((hero) => (
                  <th key={hero}>{HEROES[hero].title}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {difficulties.map((difficulty) => (
                <tr key={difficulty}>
                  <th scope="row">{difficulty}</th>
                  {HERO_NAMES.map((hero) => (
                    <td key={hero}>{bestText(bestOf(scores, { hero, difficulty }))}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {attempted.map(({ day, attempt }) => (
          <details key={day.seed}>
            <summary>{`${day.seed}: ${scoreOf(attempt).total}`}</summary>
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

/** Such as "1830, floor 6". */
function bestText(best: Scorecard | undefined): string {
  if (!best) return 'none';
  return `${scoreOf(best).total}, ${best.ending?.result === 'won' ? 'won' : `floor ${best.depth}`}`;
}
