import type { JSX } from 'preact';
import { counted } from '../../shared/counted';
import { isOver, type Standing } from '../../shared/protocol/scores';
import { EDITION, PERCENT_A_DIFFICULTY, scoreOf } from '../../shared/score';
import { entryFor } from '../entries';
import { DailyResult } from './daily';
import { whyPractice } from './twist';
import { editionNote } from './wording';
import './score.css';

/** The ending's score with its parts, and then the best or the daily's result. */
export function FinalScore({ standing }: { standing: Standing }): JSX.Element {
  const { run, day } = standing;
  const { total, shards, unhurtFloors, spareTurns, difficulty } = scoreOf(run);
  const parts = [
    [`${counted(shards.count, 'shard')} earned`, shards],
    [`${counted(unhurtFloors.count, 'floor')} passed unhurt`, unhurtFloors],
    [`${counted(spareTurns.count, 'turn')} to spare`, spareTurns],
    [`Difficulty ${difficulty.count} adds ${difficulty.count * PERCENT_A_DIFFICULTY}%`, difficulty],
  ] as const;
  const { edition, countedFrom } = run.merits;
  return (
    <section class="final-score" aria-label="Score">
      <div class="stack">
        <dl>
          <div class="total">
            <dt>Score</dt>
            <dd>{total}</dd>
          </div>
          {parts.map(([name, { points }]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{points}</dd>
            </div>
          ))}
        </dl>
        {edition < EDITION && (
          <p class="muted">
            This run began under the earlier rules, so it is scored and ranked with their runs.
          </p>
        )}
        {countedFrom && (
          <p class="muted">
            {`This run began in version 0.1, which counted only turns. Shards count from where it was resumed, and unhurt floors from below floor ${countedFrom}.`}
          </p>
        )}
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
  if (!best) return null;
  const kind = `the ${entryFor('unit', run.hero).title} at difficulty ${run.difficulty}${editionNote(run.merits)}`;
  return best.id === run.id ? (
    <p class="accent">{`A new best for ${kind}.`}</p>
  ) : (
    <p class="muted">{`Your best for ${kind} is ${scoreOf(best).total}.`}</p>
  );
}
