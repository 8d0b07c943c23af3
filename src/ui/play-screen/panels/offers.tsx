import type { ComponentProps, JSX } from 'preact';
import { DIRECTION_NAMES, directionToward } from '../../../shared/grid/hex';
import type { Command } from '../../../shared/protocol/commands';
import { omenFor } from '../../parts/content/entries';
import { keyOf } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import { Icon } from '../../parts/widgets/icon';
import { omensOf } from '../choices';
import { OMEN_SLOTS } from '../controls';
import type { PlayProps } from '../play-screen';
import { doorsOnOffer } from '../surroundings';

type OfferProps = ComponentProps<typeof Button> & Pick<PlayProps, 'screen'> & { readonly gives: Command };

/** A button for a command, which is previewed while the pointer is on it. */
function Offer({ screen, gives, ...button }: OfferProps): JSX.Element {
  return (
    <Button
      {...button}
      // A double click would send the command twice.
      onClick={({ detail }) => detail <= 1 && screen.controls.command(gives)}
      onPointerEnter={() => screen.state.propose(gives)}
      onPointerLeave={() => screen.state.propose(null)}
    />
  );
}

/** A button for each shut door beside the hero. The key belongs to the first. */
export function EnterButtons({ screen, view }: PlayProps): JSX.Element[] {
  const doors = doorsOnOffer(view);
  const key = keyOf(screen.page, 'enterRoom');
  return doors.map((door, index) => (
    <Offer key={door} class="primary enter" icon="enter" screen={screen} gives={{ type: 'enter', door }}>
      Enter the room
      {doors.length > 1 && ` to the ${DIRECTION_NAMES[directionToward(view.cells, view.hero.cell, door)]}`}
      {key && index === 0 && <kbd>{key}</kbd>}
    </Offer>
  ));
}

export function OmenTerms({ name }: { name: string }): JSX.Element {
  const { danger, prize } = omenFor(name);
  return (
    <span class="passage">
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
export function OmenButtons({ screen, view }: PlayProps): JSX.Element | null {
  const omens = omensOf(view);
  if (omens.length === 0) return null;
  const { reminders } = view.status;
  return (
    <fieldset class="grid omens" aria-label="Descend under an omen">
      {reminders.length > 0 && <p class="shaded">{reminders.join(' ')}</p>}
      {omens.map(({ name, title, command }, slot) => {
        const key = keyOf(screen.page, OMEN_SLOTS[slot]);
        return (
          <Offer key={name} class="panel" screen={screen} gives={command}>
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
