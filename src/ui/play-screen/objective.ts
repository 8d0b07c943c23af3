import { LAST_DEPTH } from '../../shared/content/regions';
import type { View } from '../../shared/protocol/view';
import type { IconName } from '../parts/widgets/icon';

/** What the player has to do now. */
export function objectiveOf({ status, floor }: View): { readonly icon: IconName; readonly text: string } {
  if (status.turnsLeft !== undefined) return { icon: 'strike', text: 'Kill them all, unhurt' };
  if (status.fight) return { icon: 'strike', text: 'Clear the room' };
  return status.stairsOpen || floor.depth < LAST_DEPTH
    ? { icon: 'stairs', text: 'Reach the stairs down' }
    : { icon: 'strike', text: 'Kill the guardian' };
}
