import type { Forecast } from '../../shared/protocol/queries';
import { lossOf, type View } from '../../shared/protocol/view';

/**
 * Says what being cornered would cost, after the previewed command or else after a wait. The forecast ignores
 * items, so it says only that the hero could die.
 */
export function cornerWarning({ leastHarm, health }: Forecast, view: View, isPreviewed: boolean): string {
  const cornered = `be cornered next turn and ${leastHarm >= health ? 'could die' : `take ${leastHarm} damage`}`;
  if (isPreviewed) return `You would ${cornered}.`;
  const loss = lossOf(view.hero, view);
  return loss
    ? `If you wait, you will take ${loss} damage, then ${cornered}.`
    : `If you wait, you will ${cornered}.`;
}
