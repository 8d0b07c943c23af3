import type { JSX } from 'preact';
import type { Day, Scorecard } from '../../../shared/protocol/scores';
import { dayOf, isOver, type Scores } from '../../../shared/protocol/scores';
import { scoreOf } from '../../../shared/score';
import type { Page } from '../../page/mode';
import { DailyResult, playDaily } from '../../parts/score/daily';
import { useDaily } from '../../parts/score/today';
import { fateOf, termsOf } from '../../parts/score/wording';
import { Button } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';

/** The way into today's daily, with its hero and twist, or with how the first attempt has gone. */
export function TodaysDaily({ page, scores }: { page: Page; scores: Scores }): JSX.Element {
  const daily = useDaily();
  const day = dayOf(scores, daily.seed);
  const attempt = day?.attempt;
  return (
    <div class="row todays-daily">
      <Button label="Daily dungeon" onClick={() => playDaily(page, daily)} />
      {attempt && isOver(attempt) ? (
        <Button label={`Result: ${scoreOf(attempt).total}`} onClick={() => showResult(page, day, attempt)} />
      ) : (
        <small class="muted">{attempt ? fateOf(attempt) : termsOf(daily)}</small>
      )}
    </div>
  );
}

function showResult(page: Page, day: Day, attempt: Scorecard): void {
  page.openDialog(
    <Dialog title="Daily result" onClose={page.closeDialog}>
      <DailyResult day={day} attempt={attempt} />
    </Dialog>,
  );
}
