import type { Forecast } from '../../shared/protocol/queries';
import { lossOf, type View } from '../../shared/protocol/view';

/**
 * What being cornered would cost after the previewed command, or with none after a wait. Items are not counted,
 * so a corner that would kill may still have a way out.
 */
export function cornerWarning({ leastHarm, health }: Forecast, view: View, isPreviewed: boolean): string {
  const price = `${leastHarm >= health ? 'a deadly ' : ''}${leastHarm}`;
  if (isPreviewed) return `Cornered next turn, for ${price}.`;
  const loss = lossOf(view.hero, view);
  return loss
    ? `A wait would cost ${loss}, and corner you for ${price} more.`
    : `A wait would corner you, for ${price}.`;
}
