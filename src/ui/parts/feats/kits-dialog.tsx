import type { JSX } from 'preact';
import { FEAT_NAMES } from '../../../shared/content/feats';
import { dailyOf } from '../../../shared/daily';
import { earningOf } from '../../../shared/protocol/scores';
import { inventSeed } from '../../../shared/seed';
import type { Page } from '../../page/mode';
import { Dialog } from '../widgets/dialog';
import { useAnswer } from '../widgets/use-answer';
import { FeatToEarn, KitButton } from './feat-card';

/** The kits that can be picked, and then the feats that earn the rest. */
export function KitsDialog({ page }: { page: Page }): JSX.Element | null {
  const shelf = useAnswer(() => page.connection.call(({ library }) => library.list()));
  if (!shelf) return null;

  const earned = FEAT_NAMES.filter((name) => earningOf(shelf.scores, name));
  const seed = dailyOf(page.seed.value) ? inventSeed() : page.seed.value;
  return (
    <Dialog title="Feats and kits" look="wide" onClose={page.closeDialog}>
      <p class="muted">
        {`Do a feat within one run to earn its kit: a hero with a starting relic and a drawback. You have earned ${earned.length} of ${FEAT_NAMES.length}.`}
      </p>
      <div class="columns feats">
        {earned.map((name) => (
          <KitButton key={name} page={page} name={name} seed={seed} />
        ))}
        {FEAT_NAMES.map((name) => !earned.includes(name) && <FeatToEarn key={name} name={name} />)}
      </div>
    </Dialog>
  );
}
