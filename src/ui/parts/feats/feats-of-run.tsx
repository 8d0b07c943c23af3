import type { JSX } from 'preact';
import type { Standing } from '../../../shared/protocol/scores';
import { inventSeed } from '../../../shared/seed';
import type { Page } from '../../page/mode';
import { FeatToEarn, KitButton } from './feat-card';

/** For an ending: the kits that the run earned, and the feat that it came nearest to. */
export function FeatsOfRun({ page, standing }: { page: Page; standing: Standing }): JSX.Element {
  const { earned, nearest } = standing;
  return (
    <section class="feats" aria-label="Feats">
      {earned.map((name) => (
        <KitButton key={name} page={page} name={name} seed={inventSeed()} />
      ))}
      {nearest && <FeatToEarn {...nearest} />}
    </section>
  );
}
