import { LAST_DEPTH } from '../../shared/content/regions';
import type { View } from '../../shared/protocol/view';

/** What the player has to do now. */
export function objectiveOf({ status, floor }: View): string {
  if (status.turnsLeft !== undefined) return 'Kill every enemy without taking damage.';
  if (status.threatened) return 'Move if you like, then act or wait.';
  return status.stairsOpen || floor.depth < LAST_DEPTH ? 'Reach the stairs down.' : 'Kill the guardian.';
}
