import type { JSX } from 'preact';
import { FEATS, type FeatName } from '../../../shared/content/feats';
import { HEROES } from '../../../shared/content/heroes';
import { KITS } from '../../../shared/content/kits';
import type { Page } from '../../page/mode';
import { Portrait } from '../content/portrait';
import { Emblem } from '../emblems/emblem';
import { Button } from '../widgets/buttons';
import './feats.css';

/** A feat that has been earned, as a button that plays its kit on this seed. */
export function KitButton({ page, name, seed }: { page: Page; name: FeatName; seed: string }): JSX.Element {
  const { title, text, kit } = FEATS[name];
  return (
    <Button class="card feat earned" onClick={() => page.go({ mode: 'play', seed, kit })}>
      <KitPicture name={name} />
      <span class="passage">
        <strong class="accent">{`Play as the ${KITS[kit].title}`}</strong>
        <small>{KITS[kit].text}</small>
        <small class="muted">{`Earned by ${title}: ${text}`}</small>
      </span>
    </Button>
  );
}

/** A feat that is still to be earned. With a `count`, it is the one that a run came nearest to. */
export function FeatToEarn({ name, count }: { name: FeatName; count?: number }): JSX.Element {
  const { title, text, goal, kit } = FEATS[name];
  return (
    <div class="card feat">
      <KitPicture name={name} />
      <span class="passage">
        <strong>{count === undefined ? title : `Nearest feat: ${title}`}</strong>
        <small>{text}</small>
        {count !== undefined && (
          <label class="beside">
            <progress value={count} max={goal} />
            <small>{`${count} of ${goal}`}</small>
          </label>
        )}
        <small class="muted">{`It earns the ${KITS[kit].title} kit.`}</small>
      </span>
    </div>
  );
}

function KitPicture({ name }: { name: FeatName }): JSX.Element {
  const { hero, relic } = KITS[FEATS[name].kit];
  return (
    <span class="kit-picture">
      <Portrait look={HEROES[hero].look} />
      <Emblem table="relic" name={relic} />
    </span>
  );
}
