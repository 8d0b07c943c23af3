import type { JSX } from 'preact';
import { isOver, type Standing } from '../../../shared/protocol/scores';
import { PERCENT_A_DIFFICULTY, POINTS, scoreOf } from '../../../shared/score';
import { entryFor } from '../content/entries';
import { DailyResult } from './daily';
import { whyPractice } from './twist';
import { editionNote } from './wording';
import './score.css';

/** The ending's score as a sum, and then the best or the daily's result. */
export function FinalScore({ standing }: { standing: Standing }): JSX.Element {
  const { run, day } = standing;
  const { counts, bonus, total } = scoreOf(run);
  const { difficulty, merits } = run;
  const part = (name: string, kind: keyof typeof POINTS) =>
    [name, `${counts[kind]} × ${POINTS[kind]}`, counts[kind] * POINTS[kind]] as const;
  const parts = [
    merits.carried !== undefined && (['Under the earlier rules', '', merits.carried.points] as const),
    ...(merits.carried && counts.room === 0
      ? []
      : [
          part('Rooms cleared', 'room'),
          part('Par made', 'par'),
          part('Medals, for under par', 'medal'),
          part('Rooms unhurt', 'unhurt'),
        ]),
    difficulty > 0 &&
      ([`Difficulty ${difficulty}`, `+${difficulty * PERCENT_A_DIFFICULTY}%`, bonus] as const),
  ].filter((row) => row !== false);
  return (
    <section class="final-score" aria-label="Score">
      <div class="stack">
        <dl>
          {parts.map(([name, working, points]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd class="muted">{working}</dd>
              <dd>{points}</dd>
            </div>
          ))}
          <div class="total">
            <dt>Score</dt>
            <dd>{total}</dd>
          </div>
        </dl>
        <Verdict standing={standing} />
      </div>
      {day?.attempt && isOver(day.attempt) && (
        <div class="stack">
          {day.attempt.id !== run.id && <p class="muted">The result of your first attempt stands:</p>}
          <DailyResult day={day} attempt={day.attempt} />
        </div>
      )}
    </section>
  );
}

function Verdict({ standing }: { standing: Standing }): JSX.Element | null {
  const { run, best } = standing;
  const practice = run.twist && whyPractice(standing);
  if (practice) return <p class="muted">{practice}</p>;
  if (run.kit) return <p class="muted">A run with a kit sets no best.</p>;
  if (!best) return null;
  const kind = `the ${entryFor('unit', run.hero).title} at difficulty ${run.difficulty}${editionNote(run.merits)}`;
  return best.id === run.id ? (
    <p class="accent">{`A new best for ${kind}.`}</p>
  ) : (
    <p class="muted">{`Your best for ${kind} is ${scoreOf(best).total}.`}</p>
  );
}
