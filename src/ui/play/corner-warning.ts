import type { Preview } from '../../shared/protocol/queries';
import { lossOf, type View } from '../../shared/protocol/view';
import { harmToHero } from './dodge';

/**
 * What being cornered would cost after the previewed command, or with none after a wait. Items are not counted,
 * so a corner that would kill may still have a way out.
 */
export function cornerWarning(leastHarm: number, view: View, preview?: Preview): string {
  const loss = preview ? harmToHero(preview, view) : (lossOf(view.hero, view) ?? 0);
  const price = `${leastHarm >= view.hero.health - loss ? 'a deadly ' : ''}${leastHarm}`;
  if (preview) return `Cornered next turn, for ${price}.`;
  if (loss === 0) return `A wait would corner you, for ${price}.`;
  return `A wait would cost ${loss}, and corner you for ${price} more.`;
}
