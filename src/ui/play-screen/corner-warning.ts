import type { Forecast } from '../../shared/protocol/queries';
import { lossOf, type View } from '../../shared/protocol/view';

/**
 * What being cornered would cost after the previewed command, or with none after a wait. Items are not counted,
 * so a corner that would kill may still have a way out.
 */
export function cornerWarning({ leastHarm, health }: Forecast, view: View, isPreviewed: boolean): string {
  const cornered = `be cornered next turn and ${leastHarm >= health ? 'could die' : `take ${leastHarm} damage`}`;
  if (isPreviewed) return `You would ${cornered}.`;
  const loss = lossOf(view.hero, view);
  return loss
    ? `If you wait, you will take ${loss} damage, then ${cornered}.`
    : `If you wait, you will ${cornered}.`;
}
