import type { ComponentProps, JSX } from 'preact';
import { DIRECTION_NAMES, directionToward } from '../../../shared/grid/hex';
import type { Command } from '../../../shared/protocol/commands';
import { omenFor } from '../../parts/content/entries';
import { keyOf } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import { Icon } from '../../parts/widgets/icon';
import { omensOf } from '../choices';
import type { PlayProps } from '../controls';
import { type Controls, OMEN_SLOTS } from '../controls';
import { doorsOnOffer } from '../surroundings';

type OfferProps = ComponentProps<typeof Button> & { readonly controls: Controls; readonly gives: Command };

/** A button for a command, which is previewed while the pointer is on it. */
function Offer({ controls, gives, ...button }: OfferProps): JSX.Element {
  return (
    <Button
      {...button}
      // A double click would send the command twice.
      onClick={({ detail }) => detail <= 1 && controls.command(gives)}
      onPointerEnter={() => controls.preview(gives)}
      onPointerLeave={() => controls.preview(null)}
    />
  );
}

/** A button for each shut door beside the hero. The key belongs to the first. */
export function EnterButtons({ page, view, controls }: PlayProps): JSX.Element[] {
  const doors = doorsOnOffer(view);
  const key = keyOf(page, 'enterRoom');
  return doors.map((door, index) => (
    <Offer key={door} class="primary enter" icon="enter" controls={controls} gives={{ type: 'enter', door }}>
      Enter the room
      {doors.length > 1 && ` to the ${DIRECTION_NAMES[directionToward(view.cells, view.hero.cell, door)]}`}
      {key && index === 0 && <kbd>{key}</kbd>}
    </Offer>
  ));
}

export function OmenTerms({ name }: { name: string }): JSX.Element {
  const { danger, prize } = omenFor(name);
  return (
    <span class="omen-terms">
      <span>
        <b class="bad">Danger:</b> {danger}
      </span>{' '}
      <span>
        <b class="good">Prize:</b> {prize}
      </span>
    </span>
  );
}

/** Once the hero can leave the floor: a button for each omen, which walks to the stairs and descends. */
export function OmenButtons({ page, view, controls }: PlayProps): JSX.Element | null {
  const omens = omensOf(view);
  if (omens.length === 0) return null;
  const { reminders } = view.status;
  return (
    <fieldset class="omens" aria-label="Descend under an omen">
      {reminders.length > 0 && <p class="shaded">{reminders.join(' ')}</p>}
      {omens.map(({ name, title, command }, slot) => {
        const key = keyOf(page, OMEN_SLOTS[slot]);
        return (
          <Offer key={name} class="panel" controls={controls} gives={command}>
            <strong class="beside accent">
              <Icon name="stairs" />
              <span class="spoken">Descend: </span>
              {title}
              {key && <kbd>{key}</kbd>}
            </strong>
            <OmenTerms name={name} />
          </Offer>
        );
      })}
    </fieldset>
  );
}
