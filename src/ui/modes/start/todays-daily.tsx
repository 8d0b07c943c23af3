import type { JSX } from 'preact';
import { dayOf, isOver, type Scores } from '../../../shared/protocol/scores';
import { scoreOf } from '../../../shared/score';
import type { Page } from '../../page/mode';
import { DailyResult, playDaily } from '../../parts/score/daily';
import { useDaily } from '../../parts/score/today';
import { fateOf, termsOf } from '../../parts/score/wording';
import { Buttons } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';

/** The way into today's daily, with its hero and twist, or with how the first attempt has gone. */
export function TodaysDaily({ page, scores }: { page: Page; scores: Scores }): JSX.Element {
  const daily = useDaily();
  const day = dayOf(scores, daily.seed);
  const attempt = day?.attempt;
  return (
    <div class="row todays-daily">
      <Buttons of={{ 'Daily dungeon': () => playDaily(page, daily) }} />
      {attempt && isOver(attempt) ? (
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
      ) : (
        <small class="muted">{attempt ? fateOf(attempt) : termsOf(daily)}</small>
      )}
    </div>
  );
}
