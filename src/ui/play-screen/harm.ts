import type { Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';

/** The health that a command would cost, counting the marks on the cell where a move ends. */
export function harmToHero({ effects, exposure }: Preview, { hero }: View): number {
  return Math.max(0, effects.find(({ id }) => id === hero.id)?.damage ?? 0) + exposure;
}
