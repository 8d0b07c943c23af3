import type { ComponentChildren, JSX } from 'preact';
import { FEATS, type FeatName } from '../../../shared/content/feats';
import { HEROES } from '../../../shared/content/heroes';
import { KITS } from '../../../shared/content/kits';
import type { Page } from '../../page/mode';
import { Portrait } from '../content/portrait';
import { Emblem } from '../emblems/emblem';
import { twistText } from '../score/twist';
import './feats.css';

/** A feat that has been earned, as a button that plays its kit on this seed. */
export function KitButton({ page, name, seed }: { page: Page; name: FeatName; seed: string }): JSX.Element {
  const { title, kit } = FEATS[name];
  const play = (): void => {
    page.closeDialog();
    page.go({ mode: 'play', seed, kit });
  };
  return (
    <button type="button" class="feat earned" onClick={play}>
      <KitPicture name={name} />
      <span>
        <strong>{`Play as the ${KITS[kit].title}`}</strong>
        <small>{twistText(KITS[kit])}</small>
        <small class="muted">{`You earned this kit with ${title}: ${FEATS[name].text}`}</small>
      </span>
    </button>
  );
}

/** A feat that is still to be earned. */
export function FeatToEarn({
  name,
  children,
}: {
  name: FeatName;
  children?: ComponentChildren;
}): JSX.Element {
  const { title, text, kit } = FEATS[name];
  return (
    <div class="feat">
      <KitPicture name={name} />
      <span>
        <strong>{title}</strong>
        <small>{text}</small>
        <small class="muted">{`It earns the ${KITS[kit].title}, a kit for the ${HEROES[KITS[kit].hero].title}.`}</small>
        {children}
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
