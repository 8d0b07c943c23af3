import type { Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';

// A dodge is a move and then a wait, for one input. The wait is sent only where it surely does no harm.

/** The health that a command would cost, counting the marks on the cell where a move ends. */
export function harmToHero({ effects, exposure }: Preview, { hero }: View): number {
  return Math.max(0, effects.find(({ id }) => id === hero.id)?.damage ?? 0) + exposure;
}

export function isHarmless(preview: Preview, view: View): boolean {
  return preview.certain && harmToHero(preview, view) === 0;
}

/** Whether this is a move under threat that gets all the way to a safe cell. */
export function canDodge(preview: Preview, view: View): boolean {
  const { command, stop } = preview;
  return (
    view.status.threatened && command.type === 'move' && command.to === stop && isHarmless(preview, view)
  );
}
