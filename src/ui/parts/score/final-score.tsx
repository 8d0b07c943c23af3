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
  const row = (name: string, working: string, points: number, look?: string): JSX.Element => (
    <tr key={name} class={look}>
      <th scope="row">{name}</th>
      <td class="muted">{working}</td>
      <td>{points}</td>
    </tr>
  );
  const part = (name: string, kind: keyof typeof POINTS): JSX.Element | false =>
    (!merits.carried || counts.room > 0) &&
    row(name, `${counts[kind]} × ${POINTS[kind]}`, counts[kind] * POINTS[kind]);
  return (
    <section class="row final-score" aria-label="Score">
      <div class="stack">
        <table>
          <tbody>
            {merits.carried && row('Under the earlier rules', '', merits.carried.points)}
            {part('Rooms cleared', 'room')}
            {part('Par made', 'par')}
            {part('Medals, for under par', 'medal')}
            {part('Rooms unhurt', 'unhurt')}
            {difficulty > 0 &&
              row(`Difficulty ${difficulty}`, `+${difficulty * PERCENT_A_DIFFICULTY}%`, bonus)}
            {row('Score', '', total, 'total')}
          </tbody>
        </table>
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
