import type { JSX } from 'preact';
import type { Daily } from '../../../shared/daily';
import { dayOf, isOver, type Scores } from '../../../shared/protocol/scores';
import { scoreOf } from '../../../shared/score';
import type { Page } from '../../page/mode';
import { DailyResult } from '../../parts/score/daily';
import { fateOf, termsOf } from '../../parts/score/wording';
import { Dialog } from '../../parts/widgets/dialog';

/** Today's hero and twist, and how the first attempt has gone. */
export function TodaysDaily({
  page,
  daily,
  scores,
}: {
  page: Page;
  daily: Daily;
  scores: Scores;
}): JSX.Element {
  const day = dayOf(scores, daily.seed);
  const attempt = day?.attempt;
  const fate = attempt ? `${fateOf(attempt)}.` : 'Only your first attempt counts.';
  return (
    <div class="field todays-daily">
      <p class="muted">
        Today: <strong>{termsOf(daily)}</strong>. {fate}
      </p>
      {attempt && isOver(attempt) && (
        <button
          type="button"
          onClick={() =>
            page.openDialog(
              <Dialog title="Daily result" onClose={page.closeDialog}>
                <DailyResult day={day} attempt={attempt} />
              </Dialog>,
            )
          }
        >
          {`Result: ${scoreOf(attempt).total}`}
        </button>
      )}
    </div>
  );
}
